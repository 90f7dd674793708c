package labels

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
)

func TestFind(t *testing.T) {
	const text = "Let α be small. We prove β."
	entries := index{"a": {
		SHA256: "b11df5b109596fd5540030504cfba7cb86aa41cb025da8e795589b63f3c0c311", // by sha256sum
		Split:  "dev", Ends: []int{15, 27}, Labels: []string{"background", "result"}, set: "mathematics",
	}}
	want := Abstract{"mathematics", "dev", []string{"Let α be small.", "We prove β."}, []string{"background", "result"}}
	if got, err := entries.abstract("a", text); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := entries.abstract("a", text+" "); !errors.Is(err, ErrChanged) {
		t.Errorf("a changed text gave %v", err)
	}
	if _, err := Find("a", text); !errors.Is(err, ErrUnlabelled) {
		t.Errorf("an unknown id gave %v", err)
	}
}

func TestFilesAreWellFormed(t *testing.T) {
	zones := []string{"background", "objective", "method", "result", "conclusion", "other"}
	sizes := map[string]map[string]int{}
	for _, set := range Sets() {
		sizes[set] = map[string]int{}
	}
	for id, e := range zoned() {
		sizes[e.set][e.Split]++
		if len(e.Ends) == 0 || len(e.Ends) != len(e.Labels) || !slices.IsSorted(e.Ends) {
			t.Errorf("%s: ends %v for %d labels", id, e.Ends, len(e.Labels))
		}
		for _, label := range e.Labels {
			if !slices.Contains(zones, label) {
				t.Errorf("%s: unknown zone %q", id, label)
			}
		}
	}
	for set, got := range sizes {
		if !maps.Equal(got, map[string]int{"train": 90, "dev": 20, "test": 40}) {
			t.Errorf("%s is split %v", set, got)
		}
	}
}

func TestSpansAreOrdered(t *testing.T) {
	if len(marked()) != 110 {
		t.Errorf("%d marked abstracts, want 110", len(marked()))
	}
	for id, e := range marked() {
		end := 0
		for _, span := range e.Spans {
			if span[0] < end || span[1] <= span[0] {
				t.Errorf("%s: span %v after one that ends at %d", id, span, end)
			}
			end = span[1]
		}
	}
}

func TestEveryAbstractIsInTheData(t *testing.T) {
	folder := os.Getenv("UNTOPIC_DATA")
	if folder == "" {
		t.Skip("UNTOPIC_DATA is not set")
	}
	paths, err := filepath.Glob(filepath.Join(folder, "abstracts", "*.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for _, path := range paths {
		found += countLabelled(t, path)
	}
	if found != 600 {
		t.Errorf("found %d labelled abstracts, want 600", found)
	}
}

func countLabelled(t *testing.T, path string) (found int) {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	for lines := json.NewDecoder(unzipped); lines.More(); {
		var line struct{ ID, Abstract string }
		if err := lines.Decode(&line); err != nil {
			t.Fatal(err)
		}
		switch a, err := Find(line.ID, line.Abstract); {
		case errors.Is(err, ErrUnlabelled):
		case err != nil || slices.Contains(a.Sentences, ""):
			t.Errorf("%s: sentences %q, error %v", line.ID, a.Sentences, err)
		default:
			found++
		}
	}
	return found
}
