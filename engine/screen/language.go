package screen

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/text"
	"untopic/engine/vocab"
)

// Evidence is counted in tenths of a nat, roughly, for the bundle's language.
const (
	// switchCost is the evidence that a change of language needs.
	switchCost = 45
	// minVocabulary is the size below which a word's absence says nothing.
	minVocabulary = 500
)

// Declared reports whether a BCP 47 tag names a language that a bundle's list
// lacks. It is false if either is not stated.
func Declared(tag string, known []string) (foreign bool) {
	language := primary(tag)
	if language == "" || language == "und" || language == "mul" {
		return false
	}
	for _, k := range known {
		if primary(k) == language {
			return false
		}
	}
	return len(known) > 0
}

func primary(tag string) string {
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		tag = tag[:end]
	}
	return strings.ToLower(strings.TrimSpace(tag))
}

// Foreign reports for each sentence whether it is in another language than the
// vocabulary's, given each token's number in it.
//
// It needs no list for any language. Common words of the vocabulary speak for a
// sentence and unknown ones against it, while numbers, formulae and names say
// nothing. The Viterbi algorithm then finds the best run of languages, so a short
// sentence goes with its neighbours. Asides always do.
func Foreign(source string, sentences []text.Sentence, ids [][]int32, asides []bool, v *vocab.Vocabulary) []bool {
	foreign := make([]bool, len(sentences))
	if v.Len() < minVocabulary {
		return foreign
	}
	// lead[i] is by how much the best path to a known sentence i beats the best
	// to a foreign one. With two states, that is all that Viterbi needs.
	lead := make([]int, len(sentences))
	carried := switchCost
	for i, s := range sentences {
		lead[i] = carried
		if !asides[i] {
			lead[i] += line{source, s.Tokens}.evidence(ids[i])
		}
		carried = max(-switchCost, min(switchCost, lead[i]))
	}
	pull := 0 // of the following sentence's language
	for i := len(sentences) - 1; i >= 0; i-- {
		// An aside between two languages belongs to the text before it.
		foreign[i] = lead[i]+pull < 0 || lead[i]+pull == 0 && lead[i] < 0
		if pull = switchCost; foreign[i] {
			pull = -switchCost
		}
	}
	return foreign
}

// evidence sums what a line's words say for the vocabulary's language.
func (l line) evidence(ids []int32) int {
	sum := 0
	for i := range l.tokens {
		t := &l.tokens[i]
		if t.Kind != text.Word {
			continue
		}
		weight := wordEvidence(t.Norm, ids[i])
		switch {
		case weight >= 0 || isCaseless(t.Norm):
		case l.mayBeName(i, ids):
			weight = -1
		case len(t.Norm) > 4 && (i == 0 || l.capitalised(i-1) && ids[i-1] == vocab.Unknown):
			weight /= 2 // perhaps a genus and its species
		}
		sum += weight
	}
	return sum
}

// wordEvidence weighs a word by its rank. Languages share short words by chance,
// so those count for less when common and against when rare.
func wordEvidence(word string, rank int32) int {
	const functionWords, frequentWords, commonWords, usualWords = 120, 800, 2500, 10_000
	length := utf8.RuneCountInString(word)
	switch known := rank != vocab.Unknown; {
	case isCaseless(word) && length == 1:
		if known && rank < commonWords {
			return 10
		}
		return -8
	case length == 1 && (known || word[0] >= 0xce && word[0] <= 0xcf) || isCode(word):
		return 0 // a symbol, Greek perhaps, or a code
	case !known && length > 4 && length == len(word):
		return -9 // jargon is long, and seldom has an accent
	case !known:
		return -18
	case rank < functionWords && length == 2:
		return 6
	case rank < functionWords:
		return 25
	case rank < commonWords && length > 3:
		return 9
	case rank < frequentWords:
		return 3
	case length <= 3:
		return -16
	case rank < usualWords:
		return 2
	}
	return 0
}

// isCode reports whether a word has a digit, a full stop or the like in it.
func isCode(word string) bool {
	for i := range len(word) {
		if c := word[i]; c <= '9' && (c >= '0' || c == '#' || c == '.' || c == '\'') {
			return true
		}
	}
	return false
}

// mayBeName reports whether word i stands as names, units and technical terms do
// in any language: with a capital, beside a number or a hyphen, in a list, or as
// the second half of "Quercus robur".
func (l line) mayBeName(i int, ids []int32) bool {
	if i == 0 {
		return l.capitalised(0) && len(l.tokens) > 1 && l.tokens[1].Kind != text.Word
	}
	before, after := l.tokens[i-1], l.norm(i+1)
	ends := i+1 == len(l.tokens) || l.tokens[i+1].Kind != text.Word
	switch {
	case l.capitalised(i) && !l.shouts(i), before.Norm == "-", after == "-", before.Norm == "/", after == "/":
		return true
	case before.Kind != text.Word:
		return ends || before.Kind == text.Number && len(l.norm(i)) <= 4 && (l.capitalised(i+1) || after == "x" || after == "per")
	case after == "(" && l.tokens[i+1].Start == l.tokens[i].End:
		return true
	}
	return l.capitalised(i-1) && (ends || ids[i+1] != vocab.Unknown && ids[i+1] < 20)
}

// shouts reports whether word i and both its neighbours are in capitals, which
// then mark no name.
func (l line) shouts(i int) bool {
	if i+1 == len(l.tokens) {
		return false
	}
	for _, t := range l.tokens[i-1 : i+2] {
		if t.Kind != text.Word || strings.ContainsFunc(l.source[t.Start:t.End], unicode.IsLower) {
			return false
		}
	}
	return true
}

func startsUpper(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsUpper(r)
}

// isCaseless reports whether a word is in a script without capitals.
func isCaseless(word string) bool {
	if word[0] < utf8.RuneSelf {
		return false
	}
	r, _ := utf8.DecodeRuneInString(word)
	return unicode.Is(unicode.Lo, r)
}
