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
// label that BIORC800's annotators gave. UNTOPIC_SPLIT names another split than dev.
func TestPresenceOnBIORC800(t *testing.T) {
	split := os.Getenv("UNTOPIC_SPLIT")
	if split == "" {
		split = "dev"
	}
	abstracts, err := labelled.ReadFile(filepath.Join(dataFolder(t), "zones", split, "biorc800.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	model, err := assets.Model()
	if err != nil {
		t.Fatal(err)
	}
	said, absent := map[record.Presence]int{}, map[record.Presence]int{}
	var wrongZones []string
	for _, a := range abstracts {
		labels := slices.Concat(a.AllLabels...)
		for _, z := range model.Annotate(engine.Document{Sentences: a.Sentences}, engine.Options{}).Structure.Zones {
			if z.Zone != "other" {
				said[z.Presence]++
				if !slices.Contains(labels, z.Zone) {
					absent[z.Presence]++
				} else if z.Presence == record.NotFound {
					wrongZones = append(wrongZones, z.Zone)
				}
			}
		}
	}
	for _, p := range []record.Presence{record.Found, record.Unsure, record.NotFound} {
		t.Logf("%s: said %d times; the zone was absent in %d", p, said[p], absent[p])
	}
	t.Logf("wrongly not found: %v", wrongZones)
	right := absent[record.NotFound]
	if wrong := said[record.NotFound] - right; wrong*10 >= said[record.NotFound] {
		t.Errorf(`"not found" was wrong %d times in %d`, wrong, said[record.NotFound])
	}
	if all := right + absent[record.Unsure] + absent[record.Found]; right*3 < all {
		t.Errorf(`"not found" was said for only %d of %d absent zones`, right, all)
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
