package structure_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/bundle"
	"untopic/engine/corpus"
	"untopic/engine/labelled"
	"untopic/engine/pretrain"
	"untopic/engine/record"
	"untopic/engine/structure"
	"untopic/engine/vocab"
)

func dataFolder(t *testing.T) string {
	t.Helper()
	dir := os.Getenv("UNTOPIC_DATA")
	if dir == "" {
		t.Skip("UNTOPIC_DATA is not set")
	}
	return dir
}

// TestPresenceOnBIORC800 checks the pretrained bundle's "not found" against every
// label that BIORC800's annotators gave.
func TestPresenceOnBIORC800(t *testing.T) {
	abstracts, err := labelled.ReadFile(filepath.Join(dataFolder(t), "zones", "dev", "biorc800.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	model, err := assets.Model()
	if err != nil {
		t.Fatal(err)
	}
	judge := func(sentences []string) []record.ZoneSummary {
		return model.Annotate(engine.Document{Sentences: sentences}, engine.Options{}).Structure.Zones
	}
	var said, wrong int
	whenCut := map[record.Presence]int{}
	for _, a := range abstracts {
		for z, summary := range judge(a.Sentences) {
			var others []string
			for i, labels := range a.AllLabels {
				if !slices.Contains(labels, summary.Zone) {
					others = append(others, a.Sentences[i])
				}
			}
			if summary.Zone == "other" || len(others) == 0 {
				continue
			}
			present := len(others) < len(a.Sentences)
			if present {
				whenCut[judge(others)[z].Presence]++
			}
			if summary.Presence == record.NotFound {
				if said++; present {
					wrong++
				}
			}
		}
	}
	t.Logf(`"not found" was wrong %d times in %d; a zone that was cut out was judged %v`, wrong, said, whenCut)
	if wrong*10 >= said || 3*whenCut[record.Found] > whenCut[record.NotFound]+whenCut[record.Unsure] {
		t.Error(`want under a tenth wrong, and at most a quarter of the zones that were cut out "found"`)
	}
}

// TestGuessOnHeldOutAbstracts trains on nine tenths of the unlabelled abstracts
// and guesses the field of the rest.
func TestGuessOnHeldOutAbstracts(t *testing.T) {
	dir := dataFolder(t)
	if os.Getenv("UNTOPIC_FULL") != "1" {
		t.Skip("UNTOPIC_FULL is not 1")
	}
	sources, err := pretrain.ReadAbstracts(dir)
	if err != nil {
		t.Fatal(err)
	}
	b, err := bundle.OpenTrusted(assets.Bundle())
	if err != nil {
		t.Fatal(err)
	}
	v, err := vocab.Open(b.Get(vocab.Section))
	if err != nil {
		t.Fatal(err)
	}
	train, heldOut := &corpus.Corpus{Vocabulary: v}, []corpus.Document{}
	for i, d := range corpus.Build(sources, corpus.Config{Vocabulary: v}).Documents {
		if d.Zones = make([]uint8, len(d.Sentences)); i%10 == 0 {
			heldOut = append(heldOut, d)
		} else {
			train.Documents = append(train.Documents, d)
		}
	}
	norms := structure.Train(train, 1)
	seen, hits := map[string]int{}, map[string]int{}
	all, right := 0, 0
	for _, d := range heldOut {
		if norms.Of(d.Field) == nil {
			continue
		}
		seen[d.Field]++
		if all++; norms.Guess(d.Sentences).Field == d.Field {
			hits[d.Field]++
			right++
		}
	}
	for _, field := range slices.Sorted(maps.Keys(seen)) {
		t.Logf("%s: %d of %d", field, hits[field], seen[field])
	}
	t.Logf("all: %d of %d (%.1f%%), from %d bytes", right, all, 100*float64(right)/float64(all), len(norms.Encode()))
	if right*10 < all*9 {
		t.Error("under 90% of fields were guessed right")
	}
}
