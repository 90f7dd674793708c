package phrases

import (
	"slices"

	"untopic/engine/text"
)

// A Sentence is what marking needs to know of one.
type Sentence struct {
	// Text is what the tokens' offsets point into.
	Text   string
	Tokens []text.Token
	// Words holds each token's number in the vocabulary.
	Words []int32
	// Switches holds each token's probability of being a zone word, which is
	// negative for a word that the sampler does not model. It may be nil.
	Switches []float64
}

// A Range is the tokens of a sentence from Start up to End.
type Range struct{ Start, End int }

// usualTokens is a length that few sentences exceed. Up to it, marking needs no
// memory from the heap.
const usualTokens = 64

// Mark appends a sentence's boilerplate to dst, as ordered ranges that do not
// touch. The time is linear in the tokens.
//
// Every token has a score for being in a mark, and for starting and ending one.
// The marks are those with the highest total, less any stray words among them.
func (m *Model) Mark(dst []Range, s Sentence) []Range {
	w := withPhrases
	if m.empty() {
		w = withSwitchesAlone
	}
	w[contentWord] += generosity
	var (
		factsSpace  [usualTokens]facts
		scoresSpace [usualTokens]scores
	)
	tokens := m.gather(factsSpace[:0], s)
	found := bestMarks(dst, w.score(scoresSpace[:0], tokens))
	for _, mark := range found[len(dst):] {
		if !isStray(tokens, mark) {
			dst = append(dst, mark)
		}
	}
	return dst
}

// bestMarks appends the ranges with the highest total score, by the Viterbi
// algorithm over two states.
func bestMarks(dst []Range, tokens []scores) []Range {
	// For the best path in which a token is marked, whether its mark opens there;
	// for the best in which it is not, whether a mark closed just before.
	type step struct{ opens, closed bool }
	var space [usualTokens + 1]step
	steps := space[:0]
	outside, inside, closing := 0.0, impossible, impossible
	for _, t := range tokens {
		opening := outside + t.open
		steps = append(steps, step{opening > inside, closing > outside})
		outside, inside = max(outside, closing), max(inside, opening)+t.inside
		closing = inside + t.close
	}
	steps = append(steps, step{closed: closing > outside})

	first := len(dst)
	for i := len(tokens); i > 0; i-- {
		if end := i; steps[end].closed {
			for i--; !steps[i].opens; i-- {
			}
			dst = append(dst, Range{i, end})
		}
	}
	slices.Reverse(dst[first:])
	return dst
}

// isStray reports whether a mark is too slight to read as a phrase: it has only
// function words, or is one word that punctuation does not set off, as it does
// "However".
func isStray(tokens []facts, mark Range) bool {
	if mark.End-mark.Start == 1 && (classAt(tokens, mark.Start-1).isWord() || classAt(tokens, mark.End).isWord()) {
		return true
	}
	return !slices.ContainsFunc(tokens[mark.Start:mark.End], func(t facts) bool { return t.class == content })
}
