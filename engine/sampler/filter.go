package sampler

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/vocab"
)

// A Filter says which words of a vocabulary the sampler models. The zero value
// leaves out only punctuation, and suits any language.
type Filter struct {
	// StopWords are left out. They are spelt as the vocabulary spells them.
	StopWords []string
	// Alphanumeric also leaves out words of one character, and words with any
	// character that is neither a letter nor a digit.
	Alphanumeric bool
}

// ShortStopWords returns the commonest English articles, conjunctions and
// prepositions. It spares auxiliaries, whose tense helps to induce zones.
func ShortStopWords() []string {
	return strings.Fields("a an and as at by for from in of on or the with")
}

// EnglishStopWords adds auxiliaries, pronouns and the like to [ShortStopWords].
// Like the paper's list, which is not published, it spares words such as "we",
// "however" and "between".
func EnglishStopWords() []string {
	return append(ShortStopWords(), strings.Fields(`all also are be been being both but can could did do does
		had has have if into is it its may no not such than that their them then there these they this those
		to was were when where which while who will would`)...)
}

// DefaultFilter is the filter of the pretrained bundle.
func DefaultFilter() Filter { return Filter{StopWords: EnglishStopWords()} }

// PaperFilter is the filter of the paper's section 5.1.
func PaperFilter() Filter { return Filter{StopWords: EnglishStopWords(), Alphanumeric: true} }

// Skip returns the value for [Config.Skip]. Fold-in needs no filter, because it
// passes over every word that has no counts.
func (f Filter) Skip(v *vocab.Vocabulary) []bool {
	skip := make([]bool, v.Len())
	for id := range skip {
		word := v.Word(int32(id))
		skip[id] = !strings.ContainsFunc(word, isAlphanumeric) ||
			f.Alphanumeric && (utf8.RuneCountInString(word) == 1 || strings.TrimFunc(word, isAlphanumeric) != "")
	}
	for _, word := range f.StopWords {
		if id := v.ID(word); id != vocab.Unknown {
			skip[id] = true
		}
	}
	return skip
}

// isAlphanumeric counts combining marks as letters, as Indic scripts need.
func isAlphanumeric(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
