package phrases_test

import (
	"os"
	"slices"
	"testing"
	"unicode/utf8"

	"untopic/assets"
	"untopic/assets/labels"
	"untopic/engine/bundle"
	"untopic/engine/corpus"
	"untopic/engine/foldin"
	"untopic/engine/labeller"
	"untopic/engine/phrases"
	"untopic/engine/pretrain"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

// publishedAbstracts skips the test unless there are any, and time to read them.
func publishedAbstracts(t *testing.T) []corpus.Source {
	t.Helper()
	if os.Getenv("UNTOPIC_DATA") == "" || os.Getenv("UNTOPIC_FULL") != "1" {
		t.Skip("needs UNTOPIC_DATA and UNTOPIC_FULL=1")
	}
	abstracts, err := pretrain.ReadAbstracts(os.Getenv("UNTOPIC_DATA"))
	if err != nil {
		t.Fatal(err)
	}
	return abstracts
}

// A reader turns texts into what [phrases.Model.Mark] takes.
type reader struct {
	words    *vocab.Vocabulary
	labeller *labeller.Labeller
	sampler  *foldin.Model
	phrases  *phrases.Model
}

func newReader(t testing.TB) reader {
	t.Helper()
	b, err := bundle.Open(assets.Bundle())
	if err != nil {
		t.Fatal(err)
	}
	return reader{
		section(t, b, vocab.Section, vocab.Open), section(t, b, labeller.Section, labeller.Open),
		section(t, b, foldin.Section, foldin.Open), section(t, b, phrases.Section, phrases.Open),
	}
}

func section[T any](t testing.TB, b *bundle.Bundle, name string, open func([]byte) (T, error)) T {
	t.Helper()
	value, err := open(b.Get(name))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func (r reader) read(abstract string) []phrases.Sentence {
	split := text.Split(abstract, text.Settings{})
	ids, rows := corpus.Number(split, r.words)
	switches := r.sampler.Infer(ids, r.labeller.Probabilities(rows)).Boilerplate
	var sentences []phrases.Sentence
	for i, s := range split {
		sentences = append(sentences, phrases.Sentence{Text: abstract, Tokens: s.Tokens, Words: ids[i], Switches: switches[i]})
	}
	return sentences
}

// A markedSentence comes from a model-marked abstract.
type markedSentence struct {
	phrases.Sentence
	marked []bool // by token
}

// markedSentences reads those of the abstracts that are model-marked.
func (r reader) markedSentences(abstracts []corpus.Source) []markedSentence {
	var all []markedSentence
	for _, a := range abstracts {
		spans, err := labels.Boilerplate(a.ID, a.Text)
		if err != nil {
			continue
		}
		for _, s := range r.read(a.Text) {
			marked := make([]bool, len(s.Tokens))
			for i, token := range s.Tokens {
				at := utf8.RuneCountInString(a.Text[:token.Start])
				marked[i] = slices.ContainsFunc(spans, func(span [2]int) bool { return span[0] <= at && at < span[1] })
			}
			all = append(all, markedSentence{s, marked})
		}
	}
	return all
}
