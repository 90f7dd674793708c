// Package text splits scientific prose into sentences and tokens, as people
// really paste it: with markup, formulae, printed headings and the damage that
// copying from a PDF does.
//
// It works in three passes, each linear in the input. The first makes a view of
// the text as a reader would see it, the second cuts that view into tokens, and
// the third groups the tokens into sentences. All offsets that leave the package
// count bytes in the untouched input, which should be valid UTF-8.
//
// Word lists are switch statements, which need no work at start-up.
package text

import (
	"strings"

	"untopic/engine/bundle"
)

// Section names the section of a bundle that holds its [Settings].
const Section = "tokeniser"

// Settings adjust the splitter. The zero value suits English.
type Settings struct {
	// Language is a BCP 47 tag. "de" adds German abbreviations and ordinals.
	Language string
}

func (set Settings) german() bool {
	primary, _, _ := strings.Cut(set.Language, "-")
	return strings.EqualFold(primary, "de")
}

// Encode returns the data of the section.
func (set Settings) Encode() []byte {
	var w bundle.Writer
	w.Text(set.Language)
	return w.Bytes()
}

// OpenSettings reads what [Settings.Encode] wrote. No data gives the default.
func OpenSettings(data []byte) (Settings, error) {
	if len(data) == 0 {
		return Settings{}, nil
	}
	r := bundle.NewReader(Section, data)
	set := Settings{Language: r.Text()}
	return set, r.Err()
}

// A Kind is a class of tokens.
type Kind uint8

// The kinds of token.
const (
	Word Kind = iota
	Number
	Math
	Citation
	Link
	// Punctuation is any other single mark or symbol.
	Punctuation
)

// The norms of tokens whose spelling says nothing about a sentence's job.
const (
	IntegerNorm  = "<integer>"
	DecimalNorm  = "<decimal>"
	YearNorm     = "<year>"
	MathNorm     = "<math>"
	CitationNorm = "<citation>"
	LinkNorm     = "<link>"
)

// A Token is a word, a number, a formula, a citation, a link or a mark.
type Token struct {
	Start, End int
	// Norm is what the models see: lower case, with compatibility forms folded
	// and breaks mended. It is never empty and holds no space.
	Norm string
	Kind Kind
}

// A Sentence is a stretch of the input with its tokens.
type Sentence struct {
	Start, End int
	// Heading is the heading printed at the sentence's start, within its span,
	// or on a line of its own before it. It is as displayed, without its colon,
	// and its words are not in Tokens.
	Heading string
	Tokens  []Token
}

// Split returns the sentences of s in order. They are disjoint, and each has at
// least one token. Only space, markup and headings lie between them.
func Split(s string, set Settings) []Sentence {
	p := newPassage(s, set)
	return p.sentences(p.divide())
}

// Join joins sentences that are already split with single spaces, and returns
// that text with exactly one Sentence for each. A blank one has no tokens.
func Join(sentences []string, set Settings) (string, []Sentence) {
	passages := make([]*passage, len(sentences))
	unmarked := 0
	for i, s := range sentences {
		passages[i] = newPassage(s, set)
		if passages[i].headingAt(0).doubtful {
			unmarked++
		}
	}
	joined := make([]Sentence, len(sentences))
	offset := 0
	for i, p := range passages {
		p.structured = unmarked >= minHeadings
		d := p.opening(0)
		if d.body == len(p.tokens) {
			d = division{}
		}
		p.restoreOffsets()
		tokens := p.tokens[d.body:]
		for j := range tokens {
			tokens[j].Start += offset
			tokens[j].End += offset
		}
		joined[i] = Sentence{Start: offset, End: offset + len(sentences[i]), Heading: d.heading, Tokens: tokens}
		offset = joined[i].End + 1
	}
	return strings.Join(sentences, " "), joined
}
