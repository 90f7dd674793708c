package mine

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"untopic/engine/corpus"
	"untopic/engine/phrases"
	"untopic/engine/record"
	"untopic/engine/text"
)

// madeUp returns abstracts that put one of forty subjects into the same frames.
func madeUp(frames ...string) *corpus.Corpus {
	random := rand.New(rand.NewPCG(1, 2))
	noun := func(n int) string { return fmt.Sprintf("k%co%cenberg", 'a'+n%20, 'a'+n/20) }
	var sources []corpus.Source
	for range 300 {
		subject := noun(random.IntN(40))
		source := corpus.Source{Title: subject}
		for _, frame := range frames {
			source.Sentences = append(source.Sentences, fmt.Sprintf(frame, fmt.Sprint(subject, " ", noun(random.IntN(400)), " ", subject, " ", noun(random.IntN(400)), " ", subject)))
		}
		sources = append(sources, source)
	}
	c := corpus.Build(sources, corpus.Config{Size: 1000, MinAbstracts: 1})
	for d := range c.Documents {
		c.Documents[d].Zones = []uint8{0, 1}
	}
	return c
}

var twoZones = []record.Zone{{Name: "opening"}, {Name: "close"}}

func TestCountsMatchAPlainSearch(t *testing.T) {
	c := madeUp("Little is known about %s.", "We show that little is %s, and that it is known.")
	m := newMiner(c, Config{Language: "en"})
	if len(m.all) < 100 {
		t.Fatalf("only %d candidates", len(m.all))
	}
	for _, candidate := range m.all {
		var count, abstracts float64
		for _, d := range c.Documents {
			before := count
			for _, sentence := range d.Sentences {
				for i := 0; i+len(candidate.words) <= len(sentence); i++ {
					if slices.Equal(sentence[i:i+len(candidate.words)], candidate.words) {
						count++
					}
				}
			}
			abstracts += min(count-before, 1)
		}
		if candidate.count != count || candidate.abstracts != abstracts || abstracts < 5 {
			t.Errorf("%q: %v uses in %v abstracts, want %v in %v", m.spell(candidate.words), candidate.count, candidate.abstracts, count, abstracts)
		}
	}
}

func TestFramesAreMarkedInAnyLanguage(t *testing.T) {
	for language, frames := range map[string][]string{
		"en": {"Little is known about", "These results suggest that"},
		"de": {"Bisher ist wenig bekannt über", "Diese Ergebnisse sprechen deutlich für"},
	} {
		c := madeUp(frames[0]+" %s.", frames[1]+" %s.")
		model := Mine(c, Config{Language: language, Zones: twoZones})
		if !bytes.Equal(model.Encode(), Mine(c, Config{Language: language, Zones: twoZones}).Encode()) {
			t.Errorf("%s: mining again gave another model", language)
		}
		for zone, frame := range frames {
			if got := model.Formulae(zone); !slices.Contains(got, strings.ToLower(frame)) {
				t.Errorf("%s: the formulae of zone %d are %q", language, zone, got)
			}
			source := frame + " kaoaenberg kboaenberg."
			split := text.Split(source, text.Settings{})
			ids, _ := corpus.Number(split, c.Vocabulary)
			got := model.Mark(nil, phrases.Sentence{Text: source, Tokens: split[0].Tokens, Words: ids[0]})
			if want := (phrases.Range{End: len(strings.Fields(frame))}); len(got) != 1 || got[0] != want {
				t.Errorf("%s is marked at %v", source, got)
			}
		}
	}
}

func TestNextToNothingGivesNoFormulae(t *testing.T) {
	for _, sources := range [][]corpus.Source{nil, {{Text: "Peat."}}, {{Text: "1 2 3"}}} {
		model := Mine(corpus.Build(sources, corpus.Config{Size: 10, MinAbstracts: 1}), Config{Zones: twoZones})
		if _, err := phrases.Open(model.Encode()); err != nil || len(model.Formulae(0)) > 0 {
			t.Errorf("%v: formulae %q, error %v", sources, model.Formulae(0), err)
		}
	}
}
