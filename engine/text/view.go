package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Piece is a stretch of the input and what a reader sees of it. Where Text
// equals that stretch, the piece may be cut at any character; others are whole.
type Piece struct {
	Start, End int
	Text       string
}

// Display returns s as a reader should see it: markup hidden, entities decoded,
// broken words and lines mended. Paragraphs end in a newline, and LaTeX formulae
// stay as written.
func Display(s string) string { return newView(s).shown }

// Pieces returns [Display] of s as consecutive pieces that cover s.
func Pieces(s string) []Piece {
	edits := newView(s).edits
	pieces := make([]Piece, 0, 2*len(edits)+1)
	at := 0
	for _, e := range edits {
		if at < e.Start {
			pieces = append(pieces, Piece{at, e.Start, s[at:e.Start]})
		}
		pieces = append(pieces, e.Piece)
		at = e.End
	}
	if at < len(s) {
		pieces = append(pieces, Piece{at, len(s), s[at:]})
	}
	return pieces
}

// A role says what an edit means to the later passes.
type role uint8

const (
	respelling role = iota
	lineBreak
	paragraphBreak
	titleStart // a paragraph break before a marked-up title
	inlineStart
	inlineEnd
	formula
	citation
)

// An edit is a piece that is shown differently or has a role.
type edit struct {
	Piece
	role role
	at   int // of Text in the view
}

// A view is a text as displayed, with the edits that lead back to its source.
// Its only white space is ' ' and '\n'.
type view struct {
	source, shown string
	edits         []edit
}

// A viewer makes a view.
type viewer struct {
	view
	done    int    // the end of the last edit
	last    byte   // the last byte that edits and the text before them show, or 0
	braces  []bool // for each open brace, whether it is hidden
	starred bool   // whether a "**" is open
}

func newView(s string) view {
	v := viewer{view: view{source: s}}
	for i := 0; i < len(s); {
		if mayEdit[s[i]]&mayFollow[byteAt(s, i+1)] == 0 {
			i++
			continue
		}
		v.editAt(i)
		i = max(i+1, v.done)
	}
	v.assemble()
	return v.view
}

// An edit can start only at a byte that shares a bit in mayEdit with the next
// byte's in mayFollow. Testing that is one branch, which is seldom taken.
var mayEdit, mayFollow = func() (edit, follow [256]uint8) {
	const always, afterSpace, afterF = 1, 2, 4
	for c := range 256 {
		follow[c] = always
		if c <= ' ' || c >= 0x7f {
			edit[c], follow[c] = always, always|afterSpace
		}
	}
	for _, c := range []byte("<&\\${}~*-") {
		edit[c] = always
	}
	for _, c := range []byte("fil") {
		follow[c] |= afterF
	}
	edit[' '], edit['f'] = afterSpace, afterF
	return edit, follow
}()

// editAt makes the edit that starts at i, if there is one.
func (v *viewer) editAt(i int) {
	switch c := v.source[i]; c {
	case '<':
		v.tag(i, i+1)
	case '&':
		v.entity(i)
	case '\\':
		v.command(i)
	case '$':
		v.dollars(i)
	case '{', '}':
		v.brace(i)
	case '~':
		v.tie(i)
	case '*':
		v.asterisks(i)
	case 'f':
		v.strandedLigature(i)
	case '-':
		if !v.treebankBracket(i) {
			v.hyphen(i, i+1)
		}
	default:
		if c <= ' ' || c >= 0x7f && utf8.RuneStart(c) {
			v.character(i)
		}
	}
}

// character deals with space, and with what is not printable ASCII.
func (v *viewer) character(i int) {
	r, size := utf8.DecodeRuneInString(v.source[i:])
	switch {
	case r == softHyphen || r == pdfHyphen:
		end, breaks := skipSpace(v.source, i+size)
		if breaks == 0 {
			end = i + size
		}
		v.replace(i, end, "", respelling)
	case r == '‐' || r == '‑':
		v.hyphen(i, i+size)
	case 'ﬀ' <= r && r <= 'ﬆ':
		if !v.strandedLigature(i) {
			v.replace(i, i+size, ligature(r), respelling)
		}
	case isSpace(r):
		v.space(i)
	case r == '\u200b' || r == '\u2060' || r == '\ufeff' || r == '\u200e' || r == '\u200f':
		v.replace(i, i+size, "", respelling)
	}
}

// space reduces the run of white space at i to one character. A line break
// stays one only where it cannot be the wrapping of a sentence.
func (v *viewer) space(i int) {
	end, breaks := skipSpace(v.source, i)
	switch before := v.shownBefore(i); {
	case breaks > 1:
		v.separate(i, end, "\n", paragraphBreak)
	case breaks == 1 && (strings.IndexByte(".:?!", before) >= 0 && !isLower(byteAt(v.source, end)) || endsInHeadingLine(v.source[:i])):
		v.separate(i, end, "\n", lineBreak)
	case breaks == 1:
		v.separate(i, end, " ", lineBreak)
	case v.source[i:end] != " " || isBlank(before):
		v.separate(i, end, " ", respelling)
	}
}

// separate shows white space, unless as much has just been shown.
func (v *viewer) separate(start, end int, space string, r role) {
	if before := v.shownBefore(start); before == '\n' || before == space[0] {
		space = ""
	}
	v.replace(start, end, space, r)
}

// shownBefore returns the last byte that is shown before i, or 0.
func (v *viewer) shownBefore(i int) byte {
	if i > v.done {
		return v.source[i-1]
	}
	return v.last
}

func (v *viewer) replace(start, end int, shown string, r role) {
	v.last = v.shownBefore(start)
	if shown != "" {
		v.last = shown[len(shown)-1]
	}
	v.edits = append(v.edits, edit{Piece: Piece{start, end, shown}, role: r})
	v.done = end
}

// assemble applies the edits.
func (v *viewer) assemble() {
	if len(v.edits) == 0 {
		v.shown = v.source
		return
	}
	// Tags and blank lines at the very end separate nothing.
	for i, end := len(v.edits)-1, len(v.source); i >= 0 && v.edits[i].End == end && strings.TrimSpace(v.edits[i].Text) == ""; i-- {
		if end = v.edits[i].Start; !isSpace(rune(v.source[end])) {
			v.edits[i].Text = ""
		}
	}
	var b strings.Builder
	b.Grow(len(v.source))
	at := 0
	for i := range v.edits {
		e := &v.edits[i]
		b.WriteString(v.source[at:e.Start])
		e.at = b.Len()
		b.WriteString(e.Text)
		at = e.End
	}
	b.WriteString(v.source[at:])
	v.shown = b.String()
}

// skipSpace returns the end of the white space at i and its count of line breaks.
func skipSpace(s string, i int) (end, breaks int) {
	for i < len(s) {
		r, size := utf8.DecodeRuneInString(s[i:])
		switch {
		case !isSpace(r):
			return i, breaks
		case r == '\u2029':
			breaks += 2
		case r == '\n' || r == '\r' && byteAt(s, i+1) != '\n' || r == '\v' || r == '\f' || r == '\u0085' || r == '\u2028':
			breaks++
		}
		i += size
	}
	return i, breaks
}

// collapse reduces each run of white space in s to one space.
func collapse(s string) string {
	if !strings.Contains(s, "  ") && !strings.ContainsFunc(s, func(r rune) bool { return r != ' ' && isSpace(r) }) {
		return s
	}
	return strings.Join(strings.FieldsFunc(s, isSpace), " ")
}

// isSpace counts control characters as space.
func isSpace(r rune) bool { return r <= ' ' || r >= 0x7f && (r <= 0xa0 || unicode.IsSpace(r)) }
