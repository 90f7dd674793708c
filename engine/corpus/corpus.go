// Package corpus turns abstracts into the numbers that the trainers learn from.
package corpus

import (
	"strings"
	"unicode/utf8"

	"untopic/engine/labeller"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

// A Source is an abstract as it was read.
type Source struct {
	ID, Field, Title string
	Text             string
	// Sentences, used when Text is empty, is taken as already split.
	Sentences []string
}

// Split returns the abstract's text, as valid UTF-8, and its sentences.
func (s Source) Split(settings text.Settings) (string, []text.Sentence) {
	if s.Text != "" {
		valid := mend(s.Text)
		return valid, text.Split(valid, settings)
	}
	valid := make([]string, len(s.Sentences))
	for i, sentence := range s.Sentences {
		valid[i] = mend(sentence)
	}
	return text.Join(valid, settings)
}

// mend replaces each invalid byte by U+FFFD, as decoders of JSON do.
func mend(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	return string([]rune(s))
}

// A Corpus is tokenised abstracts with their vocabulary.
type Corpus struct {
	Vocabulary *vocab.Vocabulary
	Documents  []Document
}

// A Document is one tokenised abstract.
type Document struct {
	ID, Field string
	Title     []int32
	// Sentences holds each token's number in the vocabulary, or [vocab.Unknown].
	Sentences [][]int32
	// Rows holds each token's [labeller.Row].
	Rows [][]int32
	// Words counts each sentence's words, as records do.
	Words []int
	// Zones is nil until a labeller has assigned one to each sentence.
	Zones []uint8
}

// Config says how to build a corpus.
type Config struct {
	Settings text.Settings
	// Vocabulary, if nil, becomes the Size commonest tokens among those that
	// occur in at least MinAbstracts abstracts.
	Vocabulary         *vocab.Vocabulary
	Size, MinAbstracts int
}

// Build tokenises the sources, and keeps one document for each, in order.
func Build(sources []Source, c Config) *Corpus {
	if c.Vocabulary == nil {
		c.Vocabulary = Commonest(sources, c)
	}
	corpus := &Corpus{Vocabulary: c.Vocabulary, Documents: make([]Document, len(sources))}
	for i, source := range sources {
		corpus.Documents[i] = NewDocument(source, c.Settings, c.Vocabulary)
	}
	return corpus
}

// Commonest returns the vocabulary that [Build] chooses. It ranks tokens by the
// number of abstracts that use them, so that the jargon which one abstract
// repeats does not crowd out ordinary words.
func Commonest(sources []Source, c Config) *vocab.Vocabulary {
	type usage struct{ abstracts, last int }
	usages := map[string]*usage{}
	for i, source := range sources {
		_, sentences := source.Split(c.Settings)
		for _, sentence := range sentences {
			for _, token := range sentence.Tokens {
				switch u := usages[token.Norm]; {
				case u == nil:
					usages[strings.Clone(token.Norm)] = &usage{1, i}
				case u.last != i:
					*u = usage{u.abstracts + 1, i}
				}
			}
		}
	}
	counts := make(map[string]int, len(usages))
	for word, u := range usages {
		counts[word] = u.abstracts
	}
	return vocab.Commonest(counts, c.Size, c.MinAbstracts)
}

// NewDocument tokenises one abstract against a vocabulary.
func NewDocument(source Source, settings text.Settings, v *vocab.Vocabulary) Document {
	whole, sentences := source.Split(settings)
	d := Document{ID: source.ID, Field: source.Field, Words: make([]int, len(sentences))}
	d.Sentences, d.Rows = Number(sentences, v)
	for i, s := range sentences {
		d.Words[i] = text.CountWords(whole[s.Start:s.End])
	}
	if source.Title != "" {
		_, title := Source{Sentences: []string{source.Title}}.Split(settings)
		ids, _ := Number(title, v)
		d.Title = ids[0]
	}
	return d
}

// Number returns each token's number in the vocabulary, and its [labeller.Row].
func Number(sentences []text.Sentence, v *vocab.Vocabulary) (ids, rows [][]int32) {
	tokens := 0
	for _, s := range sentences {
		tokens += len(s.Tokens)
	}
	free := make([]int32, 2*tokens)
	ids, rows = make([][]int32, len(sentences)), make([][]int32, len(sentences))
	for i, s := range sentences {
		n := len(s.Tokens)
		ids[i], rows[i], free = free[:n:n], free[n:2*n:2*n], free[2*n:]
		for t, token := range s.Tokens {
			ids[i][t] = v.ID(token.Norm)
			rows[i][t] = labeller.Row(ids[i][t], token.Norm)
		}
	}
	return ids, rows
}

// Sentences returns every document's sentences, as the sampler takes them.
func (c *Corpus) Sentences() [][][]int32 {
	all := make([][][]int32, len(c.Documents))
	for i, d := range c.Documents {
		all[i] = d.Sentences
	}
	return all
}

// Rows returns the rows of all sentences, as word vectors are learned from them.
func (c *Corpus) Rows() [][]int32 {
	var all [][]int32
	for _, d := range c.Documents {
		all = append(all, d.Rows...)
	}
	return all
}
