package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A lexer cuts a stretch of a view that holds no formula into tokens.
type lexer struct {
	*passage
	s, lower string  // the view up to the next formula, and the same in lower case
	pending  setting // of the next token
}

func (p *passage) tokenise() {
	const bytesPerToken = 5 // a little under the mean, so that the slices seldom grow
	p.tokens = make([]Token, 0, len(p.shown)/bytesPerToken+4)
	p.settings = make([]setting, 0, cap(p.tokens))
	lower := lowerASCII(p.shown)
	l := lexer{passage: p, pending: setting{gap: paragraphGap}}
	at, applied := 0, 0
	for stop := 0; stop <= len(p.edits); stop++ {
		limit := len(p.shown)
		if stop < len(p.edits) {
			if p.edits[stop].role < formula || p.edits[stop].Text == "" {
				continue
			}
			limit = p.edits[stop].at
		}
		l.s, l.lower = p.shown[:limit], lower[:limit]
		for {
			for ; applied < stop && p.edits[applied].at <= at; applied++ {
				l.apply(p.edits[applied], at)
			}
			if at >= limit {
				break
			}
			at = l.next(at)
		}
		if stop < len(p.edits) {
			at = l.whole(p.edits[stop])
		}
	}
}

// apply notes what an edit means for the token at or after an offset.
func (l *lexer) apply(e edit, at int) {
	switch e.role {
	case lineBreak:
		l.pending.gap = max(l.pending.gap, lineGap)
	case paragraphBreak:
		l.pending.gap = paragraphGap
	case titleStart:
		l.pending.gap = titleGap
	case inlineEnd:
		l.pending.afterStyle = l.pending.afterStyle || e.at == at
	default:
	}
}

// whole makes one token of a formula or a citation.
func (l *lexer) whole(e edit) int {
	if e.role == citation {
		return l.emit(e.at, e.at+len(e.Text), CitationNorm, Citation)
	}
	return l.emit(e.at, e.at+len(e.Text), MathNorm, Math)
}

func (l *lexer) emit(start, end int, norm string, kind Kind) int {
	l.tokens = append(l.tokens, Token{start, end, norm, kind})
	l.settings = append(l.settings, l.pending)
	l.pending = setting{}
	return end
}

// next reads the space or token at i and returns its end.
func (l *lexer) next(i int) int {
	switch c := l.s[i]; {
	case isBlank(c):
		l.pending.gap = max(l.pending.gap, spaceGap)
		return i + 1
	case isLetter(c):
		return l.word(i)
	case isDigit(c):
		return l.number(i)
	case c < utf8.RuneSelf:
		return l.mark(i)
	}
	r, size := utf8.DecodeRuneInString(l.s[i:])
	switch {
	case isIdeograph(r):
		return l.emit(i, i+size, l.s[i:i+size], Word)
	case isSuperscript(r):
		return l.superscript(i)
	case unicode.IsLetter(r):
		return l.word(i)
	case unicode.IsNumber(r):
		return l.emit(i, skipRunes(l.s, i, unicode.IsNumber), IntegerNorm, Number)
	case r == '’':
		if end := cliticEnd(l.lower, i+size); end > 0 {
			return l.emit(i, end, "'"+l.lower[i+size:end], Word)
		}
	case r == '–' && l.pending.gap != noGap && isBlank(byteAt(l.s, i+size)):
		return l.emit(i, i+size, "—", Punctuation)
	}
	return l.emit(i, skipRunes(l.s, i+size, unicode.IsMark), foldMark(r, l.s[i:i+size]), Punctuation)
}

// word reads a word, or the link that starts like one.
func (l *lexer) word(i int) int {
	s := l.s
	end := skip(s, i+1, isLower)
	if s[i] < utf8.RuneSelf && byteAt(s, end) == ' ' && l.lower[i:end] != "cannot" {
		return l.emit(i, end, l.lower[i:end], Word)
	}
	if link := l.linkEnd(i); link > 0 {
		return l.emit(i, link, LinkNorm, Link)
	}
	if heading := l.gluedHeadingEnd(i); heading > 0 {
		return l.emit(i, heading, l.lower[i:heading], Word)
	}
	ascii := skip(s, i, isAlphanumeric)
	end = skipRunes(s, ascii, isWordRune)
	switch word := l.lower[i:end]; {
	case end > ascii:
		return l.emit(i, end, foldWord(s[i:end]), Word)
	case word == "cannot":
		return l.emit(l.emit(i, i+3, "can", Word), end, "not", Word)
	case word[len(word)-1] == 'n' && negationEnd(l.lower, end) > 0:
		if len(word) > 1 {
			l.emit(i, end-1, word[:len(word)-1], Word)
		}
		return l.emit(end-1, negationEnd(l.lower, end), "n't", Word)
	}
	end = dottedEnd(s, i, end)
	return l.emit(i, end, foldSerial(l.lower[i:end]), Word)
}

// dottedEnd extends the word from i to end over an abbreviation such as "e.g"
// or "Ph.D". Its last full stop is a token of its own, as it may end a sentence.
func dottedEnd(s string, i, end int) int {
	if end-i > 2 || !isLetter(s[i]) || end-i == 2 && (!isUpper(s[i]) || !isLower(s[i+1])) {
		return end
	}
	for byteAt(s, end) == '.' && isLetter(byteAt(s, end+1)) {
		next := skip(s, end+1, isAlphanumeric)
		if next-end > 2 && s[end+1:next] != "Sc" || byteAt(s, next) >= utf8.RuneSelf && byteAt(s, next) < 0xe0 {
			break
		}
		end = next
	}
	return end
}

// negationEnd returns the end of the "'t" at i, or 0.
func negationEnd(lower string, i int) int {
	for _, suffix := range [...]string{"'t", "’t"} {
		if end := i + len(suffix); strings.HasPrefix(lower[i:], suffix) && !isLetter(byteAt(lower, end)) {
			return end
		}
	}
	return 0
}

// cliticEnd returns the end of the "s", "ve" or the like at i, or 0.
func cliticEnd(lower string, i int) int {
	end := skipRunes(lower, i, isWordRune)
	switch lower[i:end] {
	case "s", "re", "ve", "ll":
		if byteAt(lower, end) != '\'' {
			return end
		}
	}
	return 0
}

// mark reads what starts with ASCII punctuation.
func (l *lexer) mark(i int) int {
	s := l.s
	c, after := s[i], byteAt(s, i+1)
	switch {
	case c == '.' && isDigit(after) && (l.pending.gap != noGap || strings.IndexByte("=<>(-[,", s[i-1]) >= 0 || isRelation(l.norm(len(l.tokens)-1))):
		return l.emit(i, skip(s, i+1, isDigit), DecimalNorm, Number)
	case c == '.' && strings.HasPrefix(s[i:], "..."):
		return l.emit(i, skip(s, i, func(c byte) bool { return c == '.' }), "…", Punctuation)
	case c == '-' && after == '-':
		end := skip(s, i, func(c byte) bool { return c == '-' })
		if end == i+2 && l.pending.gap == noGap && !isBlank(byteAt(s, end)) && !isLower(byteAt(s, end)) {
			return l.emit(i, end, "-", Punctuation) // the en dash of "3--5" and "Navier--Stokes"
		}
		return l.emit(i, end, "—", Punctuation)
	case (c == '`' || c == '\'') && after == c:
		return l.emit(i, i+2, `"`, Punctuation)
	case c == '`':
		return l.emit(i, i+1, "'", Punctuation)
	case c == '\'' && cliticEnd(l.lower, i+1) > 0:
		end := cliticEnd(l.lower, i+1)
		return l.emit(i, end, l.lower[i:end], Word)
	case c == '[' && bracketedCitationEnd(s, i) > 0:
		return l.emit(i, bracketedCitationEnd(s, i), CitationNorm, Citation)
	case c == '@' && (l.pending.gap != noGap || l.kind(len(l.tokens)-1) != Word):
		return l.emit(i, i+1, IntegerNorm, Number) // corpora mask numbers so
	}
	return l.emit(i, i+1, s[i:i+1], Punctuation)
}

func isRelation(norm string) bool {
	return norm == "≤" || norm == "≥" || norm == "-" || norm == "±"
}

func skipRunes(s string, i int, class func(rune) bool) int {
	for i < len(s) {
		r, size := utf8.DecodeRuneInString(s[i:])
		if !class(r) {
			break
		}
		i += size
	}
	return i
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return isAlphanumeric(byte(r))
	}
	return unicode.IsLetter(r) && !isIdeograph(r) || unicode.IsMark(r) || '₀' <= r && r <= '₉' || r == '\u200c' || r == '\u200d'
}

// isIdeograph reports whether r is Chinese or Japanese. Those are written
// without spaces, so each character is a token.
func isIdeograph(r rune) bool {
	return 0x3041 <= r && r <= 0x30fa || 0x3400 <= r && r <= 0x9fff || 0xf900 <= r && r <= 0xfaff || 0x20000 <= r && r <= 0x323af
}

// foldWord gives the norm of a word that is not all ASCII.
func foldWord(word string) string {
	folded := strings.ToLower(norm.NFKC.String(word))
	if strings.Contains(folded, " ") { // a few characters stand for whole phrases
		return word
	}
	return folded
}

// foldSerial gives all identifiers of one register, such as NCT01234567, the
// same norm.
func foldSerial(word string) string {
	const minDigits = 5
	letters := skip(word, 0, isLetter)
	if len(word)-letters >= minDigits && skip(word, letters, isDigit) == len(word) {
		return word[:letters] + "#"
	}
	return word
}

// foldMark gives the norm of a mark that is not ASCII.
func foldMark(r rune, mark string) string {
	switch r {
	case '“', '”', '„', '‟', '«', '»', '「', '」', '『', '』':
		return `"`
	case '‘', '’', '‚', '‹', '›', '′', '´':
		return "'"
	case '‐', '‑', '‒', '–', '−':
		return "-"
	case '―':
		return "—"
	case '。', '｡', '।', '۔', '։', '።':
		return "."
	case '、', '،':
		return ","
	case '؟':
		return "?"
	case '【':
		return "["
	case '】':
		return "]"
	case '∼':
		return "~"
	case '⩽', '≦':
		return "≤"
	case '⩾', '≧':
		return "≥"
	case 'Ⓒ', 'ⓒ':
		return "©"
	}
	if '！' <= r && r <= '～' {
		return string(r - '！' + '!')
	}
	return mark
}
