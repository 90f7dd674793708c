package engine_test

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/bundle"
	"untopic/engine/vocab"
)

// edited returns the pretrained bundle after a change to its sections.
func edited(t testing.TB, edit func(*bundle.Bundle)) []byte {
	t.Helper()
	b, err := bundle.Open(assets.Bundle())
	if err != nil {
		t.Fatal(err)
	}
	edit(b)
	return b.Encode()
}

func TestSectionsAreOptional(t *testing.T) {
	for sections, want := range map[string]struct{ zones, marks bool }{
		"":                 {},
		"labeller":         {zones: true},
		"sampler":          {zones: true, marks: true},
		"labeller sampler": {zones: true, marks: true},
	} {
		m, err := engine.Load(edited(t, func(b *bundle.Bundle) {
			var kept bundle.Bundle
			for _, name := range strings.Fields("about vocabulary " + sections) {
				kept.Set(name, b.Get(name))
			}
			*b = kept
		}))
		if err != nil {
			t.Fatalf("with %q: %v", sections, err)
		}
		rec := m.Annotate(engine.Document{Sentences: peat}, engine.Options{})
		line := string(rec.AppendJSON(nil))
		if len(rec.Sentences) != len(peat) || strings.Contains(line, `"probabilities"`) != want.zones || strings.Contains(line, `"boilerplate`) != want.marks {
			t.Errorf("with %q: %s", sections, line)
		}
	}
}

func TestUnknownSectionsAreSkipped(t *testing.T) {
	m, err := engine.Load(edited(t, func(b *bundle.Bundle) { b.Set("of the future", []byte("x")) }))
	if err != nil {
		t.Fatal(err)
	}
	doc := engine.Document{Sentences: peat}
	if got, want := m.Annotate(doc, engine.Options{}), pretrained(t).Annotate(doc, engine.Options{}); !reflect.DeepEqual(got.Sentences, want.Sentences) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSectionsThatDoNotFitAreRefused(t *testing.T) {
	edits := map[string]func(*bundle.Bundle){
		"no about":           func(b *bundle.Bundle) { b.Set(bundle.AboutSection, nil) },
		"another vocabulary": func(b *bundle.Bundle) { b.Set(vocab.Section, vocab.New([]string{"peat"}).Encode()) },
	}
	for _, name := range pretrained(t).Info().Sections {
		edits["half of "+name] = func(b *bundle.Bundle) { b.Set(name, b.Get(name)[:len(b.Get(name))/2]) }
	}
	for name, edit := range edits {
		if _, err := engine.Load(edited(t, edit)); !errors.Is(err, bundle.ErrCorrupt) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// FuzzLoad overwrites part of a small bundle that has every section, behind the
// checksum's back. Whatever then loads must answer without a panic.
func FuzzLoad(f *testing.F) {
	small, err := os.ReadFile("../cmd/untopic/testdata/stored/abstracts-v1.untopic")
	if err != nil {
		f.Fatal(err)
	}
	for at := 0; at < len(small); at += 500 {
		f.Add(uint16(at), []byte{0xff, 0xff, 0xff, 0x7f})
	}
	f.Fuzz(func(t *testing.T, at uint16, patch []byte) {
		data := slices.Clone(small)
		copy(data[int(at)%len(data):], patch)
		m, err := engine.LoadTrusted(data)
		if err != nil {
			return
		}
		if rec := m.Annotate(engine.Document{Sentences: peat}, engine.Options{}); rec.Error == nil && len(rec.Sentences) != len(peat) {
			t.Fatalf("sentences were lost: %+v", rec)
		}
		m.Inspect()
	})
}

func BenchmarkLoadTrusted(b *testing.B) {
	for b.Loop() {
		if _, err := engine.LoadTrusted(assets.Bundle()); err != nil {
			b.Fatal(err)
		}
	}
}
