package mine

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/corpus"
	"untopic/engine/sampler"
)

// A role is the part that a token can play in a phrase.
type role uint8

const (
	// A barrier is in no phrase: a number, a formula, a stop or a bracket.
	barrier role = iota
	// A comma or a hyphen stands only within one.
	comma
	hyphen
	function
	content
)

// englishFunctionWords adds to the sampler's stop words the pronouns, determiners
// and prepositions that it spares because they tell zones apart.
func englishFunctionWords() []string {
	return append(sampler.EnglishStopWords(), strings.Fields(`'s about after among any before between
		during each he her his how i might more most must my n't nor one only other our out over per
		she should so some through two under up upon us via we what whom whose why within without`)...)
}

// assignRoles returns the role of each word of the vocabulary.
func assignRoles(c *corpus.Corpus, language string) []role {
	roles := make([]role, c.Vocabulary.Len())
	for id := range roles {
		word := c.Vocabulary.Word(int32(id))
		switch first, _ := utf8.DecodeRuneInString(word); {
		case word == ",":
			roles[id] = comma
		case word == "-":
			roles[id] = hyphen
		case unicode.IsLetter(first):
			roles[id] = content
		}
	}
	if primary, _, _ := strings.Cut(language, "-"); !strings.EqualFold(primary, "en") {
		guessFunctionWords(roles, c)
		return roles
	}
	for _, word := range englishFunctionWords() {
		if id := c.Vocabulary.ID(word); id >= 0 {
			roles[id] = function
		}
	}
	return roles
}

// guessFunctionWords takes the words that are short and frequent. The longer a
// word, the more frequent it has to be.
func guessFunctionWords(roles []role, c *corpus.Corpus) {
	counts, total := make([]float64, len(roles)), 0.0
	for _, d := range c.Documents {
		for _, sentence := range d.Sentences {
			for _, word := range sentence {
				if total++; word >= 0 {
					counts[word]++
				}
			}
		}
	}
	// By length, in letters.
	minShares := [...]float64{1: 0.0005, 2: 0.0005, 3: 0.001, 4: 0.0018, 5: 0.0022, 6: 0.004}
	for id, count := range counts {
		word := c.Vocabulary.Word(int32(id))
		length := utf8.RuneCountInString(word)
		if first, _ := utf8.DecodeRuneInString(word); isSpaceless(first) {
			length = len(minShares) - 1
		}
		if roles[id] == content && length < len(minShares) && count >= minShares[length]*total {
			roles[id] = function
		}
	}
}

// isSpaceless reports whether r is from a script that is written without spaces,
// in which each character is a token.
func isSpaceless(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }
