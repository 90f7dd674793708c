package model

import (
	"os"
	"slices"
	"testing"

	"untopic/engine/article"
	"untopic/engine/bundle"
)

// FuzzLoad overwrites part of a model, and mends its checksum. Whatever then
// loads must answer without a panic.
func FuzzLoad(f *testing.F) {
	a, err := article.Open("../testdata/peat.jats.xml", article.Options{})
	if err != nil {
		f.Fatal(err)
	}
	var models [][]byte
	for i, classifier := range []Classifier{CRF, KNN, Rocchio} {
		data, err := os.ReadFile("../../../cmd/untopic/testdata/stored/article-" + string(classifier) + "-v1.untopic")
		if err != nil {
			f.Fatal(err)
		}
		models = append(models, data)
		for at := 0; at < len(data); at += 100 {
			f.Add(uint8(i), uint16(at), []byte{0xff, 0xff, 0xff, 0x7f})
		}
	}
	f.Fuzz(func(t *testing.T, model uint8, at uint16, patch []byte) {
		data := slices.Clone(models[int(model)%len(models)])
		copy(data[int(at)%len(data):], patch)
		b, err := bundle.OpenTrusted(data)
		if err != nil {
			return
		}
		m, err := Load(b.Encode())
		if err != nil {
			return
		}
		if z, err := m.Annotate(a); err == nil && len(z.Scores) != len(z.Segments) {
			t.Fatalf("%d rows of scores for %d segments", len(z.Scores), len(z.Segments))
		}
	})
}
