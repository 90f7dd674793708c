// Package represent describes the segments of an article in the six ways of the
// text-type paper, each as a distribution over features.
package represent

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/article"
	"untopic/engine/article/classify"
	"untopic/engine/linear"
	"untopic/engine/text"
)

// A Representation is one way to describe a segment, by its name in the paper.
type Representation string

// The representations.
const (
	WordForms     Representation = "wf"
	CompoundHeads Representation = "ch"
	Size          Representation = "sz"
	Paths         Representation = "dbp"
	Selected      Representation = "df"
	PartsOfSpeech Representation = "pos"
)

// All returns the six representations.
func All() Combination {
	return Combination{WordForms, CompoundHeads, Size, Paths, Selected, PartsOfSpeech}
}

// A Combination is one or more representations, which count equally.
type Combination []Representation

// ParseCombination reads names joined by "+", such as "ch+dbp".
func ParseCombination(names string) (Combination, error) {
	var c Combination
	for name := range strings.SplitSeq(names, "+") {
		r := Representation(strings.TrimSpace(name))
		if !slices.Contains(All(), r) || slices.Contains(c, r) {
			return nil, fmt.Errorf("%q is not a combination of representations: join some of %s, each once", names, All())
		}
		c = append(c, r)
	}
	return c, nil
}

func (c Combination) String() string {
	names := make([]string, len(c))
	for i, r := range c {
		names[i] = string(r)
	}
	return strings.Join(names, "+")
}

// Within returns the place of each of c's representations in a larger combination.
func (c Combination) Within(larger Combination) []int {
	places := make([]int, len(c))
	for i, r := range c {
		places[i] = slices.Index(larger, r)
	}
	return places
}

// A Space numbers the features of some representations.
type Space struct {
	Combination Combination
	// Elements are those that [Selected] looks for.
	Elements []Selector
	// Features holds the names of all features, each after its representation's.
	Features linear.Alphabet
	// Supplied is true if heads or tags come from CoNLL-U files. They cannot be
	// compared with the built-in ones.
	Supplied bool
}

// NewSpace represents a corpus. Without elements, it selects [DefaultElements].
func NewSpace(corpus *article.Corpus, c Combination, elements []Selector) (*Space, []classify.Sequence, error) {
	s := &Space{Combination: c, Elements: elements}
	if len(elements) == 0 {
		s.Elements = DefaultElements(corpus.Articles)
	}
	s.Supplied = (slices.Contains(c, CompoundHeads) || slices.Contains(c, PartsOfSpeech)) &&
		slices.ContainsFunc(corpus.Articles, func(a *article.Article) bool { return a.Grammar != nil })
	sequences := make([]classify.Sequence, len(corpus.Articles))
	for i, a := range corpus.Articles {
		examples, err := s.examples(a, s.Features.Add)
		if err != nil {
			return nil, nil, err
		}
		sequences[i] = classify.Sequence{Examples: examples, Labels: corpus.Truth(a)}
	}
	return s, sequences, nil
}

// Examples represents the segments of a new article. It is safe for concurrent use.
func (s *Space) Examples(a *article.Article) ([]classify.Example, error) {
	return s.examples(a, func(name string) int32 {
		if id, ok := s.Features.Lookup(name); ok {
			return id
		}
		return -1
	})
}

func (s *Space) examples(a *article.Article, number func(string) int32) ([]classify.Example, error) {
	all, err := s.features(a)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", a.Path, err)
	}
	examples := make([]classify.Example, len(all))
	for i, byRepresentation := range all {
		for r, names := range byRepresentation {
			if len(names) == 0 {
				names = []string{""} // To have nothing is also a way to be alike.
			}
			ids := make([]int32, len(names))
			for j, name := range names {
				ids[j] = number(string(s.Combination[r]) + " " + name)
			}
			examples[i] = append(examples[i], classify.Count(ids))
		}
	}
	return examples, nil
}

// features returns the names of each segment's features in each representation.
func (s *Space) features(a *article.Article) ([][][]string, error) {
	grammar, err := s.grammarOf(a)
	if err != nil {
		return nil, err
	}
	all := make([][][]string, len(a.Segments))
	for i, segment := range a.Segments {
		tokens := a.Tokens(segment)
		for _, r := range s.Combination {
			var names []string
			switch r {
			case WordForms:
				names = wordForms(tokens)
			case CompoundHeads:
				names = grammar.heads(i, tokens)
			case Size:
				names = size(tokens)
			case Paths:
				names = paths(a.Document, segment.Span)
			case Selected:
				names = selected(a.Document, segment.Span, s.Elements)
			case PartsOfSpeech:
				names = grammar.tags(i, tokens)
			}
			all[i] = append(all[i], names)
		}
	}
	return all, nil
}

func wordForms(tokens []article.Token) []string {
	names := make([]string, len(tokens))
	for i, t := range tokens {
		names[i] = t.Norm
	}
	return names
}

// size describes the number of words at three resolutions, so that segments of
// nearly the same size are still somewhat alike.
func size(tokens []article.Token) []string {
	words := 0
	for _, t := range tokens {
		if t.Kind != text.Punctuation {
			words++
		}
	}
	octaves := math.Log2(float64(words + 1))
	return []string{strconv.Itoa(words), "third " + strconv.Itoa(int(3*octaves)), "octave " + strconv.Itoa(int(octaves))}
}
