package phrases_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/formats"
	"untopic/engine/formats/fields"
	"untopic/engine/sampler"
)

var wordPattern = regexp.MustCompile(`\pL{2,}`)

func contentWords(s string) []string {
	stop := sampler.EnglishStopWords()
	return slices.DeleteFunc(wordPattern.FindAllString(strings.ToLower(s), -1), func(w string) bool { return slices.Contains(stop, w) })
}

func countIn(words, wanted []string) (n float64) {
	for _, word := range words {
		if slices.Contains(wanted, word) {
			n++
		}
	}
	return n
}

// visitMarked gives each record of a file with all its content words, and those
// that are marked.
func visitMarked(t *testing.T, name string, visit func(rec engine.Record, all, marked []string)) {
	t.Helper()
	model, err := assets.Model()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(os.Getenv("UNTOPIC_DATA"), "boilerplate", name)
	for entry, err := range formats.ReadPaths([]string{path}, formats.Options{Selection: fields.Selection{Keep: []string{"expression"}}}) {
		if err != nil {
			t.Fatal(err)
		}
		rec := model.Annotate(entry.Document, engine.Options{})
		var marked []string
		for _, s := range rec.Sentences {
			for _, span := range s.Boilerplate {
				marked = append(marked, contentWords(span.Text)...)
			}
		}
		visit(rec, contentWords(rec.Text), marked)
	}
}

func TestRecallAndOverMarking(t *testing.T) {
	if os.Getenv("UNTOPIC_DATA") == "" {
		t.Skip("UNTOPIC_DATA is not set")
	}
	var found, formulaic, markedWords, words, markedTopical, topical float64
	visitMarked(t, "formulaic.jsonl.gz", func(rec engine.Record, all, marked []string) {
		expression := contentWords(rec.Metadata["expression"])
		found, formulaic = found+countIn(expression, marked), formulaic+float64(len(expression))
		markedWords, words = markedWords+float64(len(marked)), words+float64(len(all))
	})
	visitMarked(t, "titles.jsonl.gz", func(rec engine.Record, all, marked []string) {
		title := slices.DeleteFunc(contentWords(rec.Metadata[fields.Title]), func(w string) bool { return len(w) <= 3 })
		markedTopical, topical = markedTopical+countIn(marked, title), topical+countIn(all, title)
	})
	recall, share, over := 100*found/formulaic, 100*markedWords/words, 100*markedTopical/topical
	t.Logf("marked: %.1f%% of formulaic words, %.1f%% of their sentences' words, %.1f%% of title words", recall, share, over)
	if passes := recall >= 77 && share <= 50 && over <= 8; !passes {
		t.Error("want at least 77%, at most 50% and at most 8%")
	}
}
