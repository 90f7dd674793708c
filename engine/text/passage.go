package text

import (
	"sort"
	"unicode"
	"unicode/utf8"
)

// A gap is what stands before a token. Wider ones compare greater.
type gap uint8

const (
	noGap gap = iota
	spaceGap
	lineGap
	paragraphGap
	titleGap
)

// A setting is how a token is printed.
type setting struct {
	gap gap
	// afterStyle is set when bold, italics or the like end just before it.
	afterStyle bool
	// enclosed is set within a short pair of brackets or quotation marks.
	enclosed bool
}

// A passage is a text cut into tokens. Their offsets count in the view until
// restoreOffsets. Its accessors take any index, and treat what lies outside the
// text as an empty mark after a paragraph break.
type passage struct {
	view
	german   bool
	tokens   []Token
	settings []setting
	// structured is set when the text has several headings, so that one without
	// a colon can be believed.
	structured bool
}

func newPassage(s string, set Settings) *passage {
	p := &passage{view: newView(s), german: set.german()}
	p.tokenise()
	return p
}

func (p *passage) has(i int) bool { return uint(i) < uint(len(p.tokens)) }

func (p *passage) norm(i int) string {
	if !p.has(i) {
		return ""
	}
	return p.tokens[i].Norm
}

func (p *passage) kind(i int) Kind {
	if !p.has(i) {
		return Punctuation
	}
	return p.tokens[i].Kind
}

func (p *passage) gap(i int) gap {
	if !p.has(i) {
		return paragraphGap
	}
	return p.settings[i].gap
}

// spelling returns a token as it is displayed.
func (p *passage) spelling(i int) string {
	if !p.has(i) {
		return ""
	}
	return p.shown[p.tokens[i].Start:p.tokens[i].End]
}

// A shape is the pattern of capitals in a word.
type shape uint8

const (
	notWord   shape = iota
	lowerCase       // peat
	mixedCase       // mRNA, p53, β, and scripts without case
	titleCase       // Peat
	upperCase       // A, DNA, CD4, McNemar
)

func (p *passage) shape(i int) shape {
	if p.kind(i) != Word {
		return notWord
	}
	word := p.spelling(i)
	first, size := utf8.DecodeRuneInString(word)
	plain := true
	for _, r := range word[size:] {
		plain = plain && !unicode.IsUpper(r) && !unicode.IsDigit(r)
	}
	switch {
	case unicode.IsUpper(first) && plain && size < len(word):
		return titleCase
	case unicode.IsUpper(first):
		return upperCase
	case unicode.IsLower(first) && plain && (first < 0x370 || size < len(word) && word[size] >= utf8.RuneSelf || unicode.Is(unicode.Cyrillic, first)):
		return lowerCase
	}
	return mixedCase
}

func (p *passage) capitalised(i int) bool { return p.shape(i) >= titleCase }

// isSingleLetter reports whether token i is one letter of an alphabet with case.
func (p *passage) isSingleLetter(i int) bool {
	r, size := utf8.DecodeRuneInString(p.spelling(i))
	return p.kind(i) == Word && size == len(p.spelling(i)) && (unicode.IsUpper(r) || unicode.IsLower(r))
}

// restoreOffsets makes the tokens' offsets count in the source.
func (p *passage) restoreOffsets() {
	if len(p.edits) == 0 {
		return
	}
	next, shift, done := 0, 0, 0 // the first edit not yet passed, and what those before it add
	pass := func() {
		e := p.edits[next]
		shift = e.End - e.at - len(e.Text)
		next++
	}
	for i := range p.tokens {
		t := &p.tokens[i]
		for next < len(p.edits) && p.edits[next].at+len(p.edits[next].Text) <= t.Start {
			pass()
		}
		start := t.Start + shift
		if next < len(p.edits) {
			start = min(start, p.edits[next].Start)
		}
		end := 0
		for next < len(p.edits) && p.edits[next].at < t.End {
			end = p.edits[next].End
			pass()
		}
		t.Start = max(start, done)
		t.End = max(t.End+shift, end, t.Start)
		done = t.End
	}
}

// sentences turns divisions into sentences. Each span takes in the inline markup
// that touches it, so that "<i>E. coli</i> grew." keeps both tags.
func (p *passage) sentences(divisions []division) []Sentence {
	p.restoreOffsets()
	sentences := make([]Sentence, len(divisions))
	for i, d := range divisions {
		start, end := p.tokens[d.start].Start, p.tokens[d.end-1].End
		for e := p.editFrom(start) - 1; e >= 0 && p.edits[e].End == start && p.edits[e].role == inlineStart; e-- {
			start = p.edits[e].Start
		}
		for e := p.editFrom(end); e < len(p.edits) && p.edits[e].Start == end && p.edits[e].role == inlineEnd; e++ {
			end = p.edits[e].End
		}
		sentences[i] = Sentence{Start: start, End: end, Heading: d.heading, Tokens: p.tokens[d.body:d.end:d.end]}
	}
	return sentences
}

// editFrom returns the index of the first edit at or after an offset in the source.
func (p *passage) editFrom(offset int) int {
	return sort.Search(len(p.edits), func(e int) bool { return p.edits[e].Start >= offset })
}
