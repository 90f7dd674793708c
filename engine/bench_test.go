package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"untopic/engine"
	"untopic/engine/labelled"
)

// BenchmarkPublished has the abstracts of "./build.sh bench annotate", for profiling.
func BenchmarkPublished(b *testing.B) {
	sets, err := labelled.ReadSets(filepath.Join(os.Getenv("UNTOPIC_DATA"), "zones", "dev"))
	if err != nil {
		b.Skip("needs UNTOPIC_DATA")
	}
	var texts []string
	for _, a := range labelled.Pool(sets) {
		texts = append(texts, strings.Join(a.Sentences, " "))
	}
	m := pretrained(b)
	var line []byte
	for i := 0; b.Loop(); i++ {
		rec := m.Annotate(engine.Document{Text: texts[i%len(texts)]}, engine.Options{})
		line = rec.AppendJSON(line[:0])
	}
}
