package mine_test

import (
	"os"
	"slices"
	"testing"
	"unicode/utf8"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"untopic/assets"
	"untopic/assets/labels"
	"untopic/engine"
	"untopic/engine/corpus"
	"untopic/engine/linear"
	"untopic/engine/phrases/mine"
	"untopic/engine/pretrain"
	"untopic/engine/record"
	"untopic/engine/text"
)

// zonedCorpus gives the abstracts the zones of the pretrained bundle.
func zonedCorpus(t *testing.T, abstracts []corpus.Source) (*corpus.Corpus, []record.Zone) {
	t.Helper()
	model, err := assets.Model()
	if err != nil {
		t.Fatal(err)
	}
	c, zones := corpus.Build(abstracts, corpus.Config{Size: 30_000, MinAbstracts: 5}), model.Info().Zones
	for d, a := range abstracts {
		c.Documents[d].Zones = make([]uint8, len(c.Documents[d].Sentences))
		for i, s := range model.Annotate(engine.Document{Text: a.Text}, engine.Options{}).Sentences {
			c.Documents[d].Zones[i] = uint8(max(slices.IndexFunc(zones, func(z record.Zone) bool { return z.Name == s.Zone }), 0))
		}
	}
	return c, zones
}

func TestWeightsFitTheMarkedAbstracts(t *testing.T) {
	if os.Getenv("UNTOPIC_DATA") == "" || os.Getenv("UNTOPIC_FULL") != "1" {
		t.Skip("needs UNTOPIC_DATA and UNTOPIC_FULL=1")
	}
	abstracts, err := pretrain.ReadAbstracts(os.Getenv("UNTOPIC_DATA"))
	if err != nil {
		t.Fatal(err)
	}
	c, zones := zonedCorpus(t, abstracts)
	usesIn := mine.Uses(c, mine.Config{Language: "en", Zones: zones})

	var data []linear.Sequence
	var signals [][]float64
	for d, a := range abstracts {
		spans, err := labels.Boilerplate(a.ID, a.Text)
		if err != nil {
			continue
		}
		for i, s := range text.Split(a.Text, text.Settings{}) {
			unmarked := func(token int) bool {
				at := utf8.RuneCountInString(a.Text[:s.Tokens[token].Start])
				return !slices.ContainsFunc(spans, func(span [2]int) bool { return span[0] <= at && at < span[1] })
			}
			for _, use := range usesIn(c.Documents[d].Sentences[i]) {
				example := linear.Sequence{Items: make([]linear.Vector, 1), Labels: []int{1}}
				if slices.ContainsFunc(use.Content, unmarked) {
					example.Labels[0] = 0
				}
				for id, value := range use.Signals {
					example.Items[0] = append(example.Items[0], linear.Feature{ID: int32(id), Value: float32(value)})
				}
				data, signals = append(data, example), append(signals, use.Signals)
			}
		}
	}

	model, best := linear.TrainLogistic(data, 2, linear.Config{L2: 0.5, Tolerance: 1e-6}), slices.Clone(mine.Fitted())
	for i := range best {
		best[i] = model.Weights[2*i+1] - model.Weights[2*i]
	}
	t.Logf("weights: %.2f", best)
	var got, want []float64
	for _, s := range signals {
		got, want = append(got, floats.Dot(s, mine.Fitted())), append(want, floats.Dot(s, best))
	}
	if r := stat.Correlation(got, want, nil); r < 0.99 {
		t.Errorf("the scores correlate with those of the weights above by only %.3f", r)
	}
}
