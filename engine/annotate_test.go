package engine_test

import (
	"math"
	"reflect"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/record"
)

// peat is a made-up abstract with one sentence for each zone.
var peat = []string{
	"Peatlands store a third of the world's soil carbon, but little is known about how quickly they recover after drainage.",
	"The aim of this study was to determine whether blocking ditches restores carbon uptake.",
	"We measured gas exchange monthly in 24 plots, which were randomly assigned to blocked or open ditches.",
	"Uptake was significantly higher in blocked plots than in open ones (41 vs. 12 g a year, p < 0.01).",
	"These results suggest that rewetting may be an effective way to protect peat.",
}

func pretrained(t testing.TB) *engine.Model {
	t.Helper()
	m, err := engine.Load(assets.Bundle())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func zonesOf(rec engine.Record) string {
	var zones []string
	for _, s := range rec.Sentences {
		zones = append(zones, s.Zone)
	}
	return strings.Join(zones, " ")
}

func TestAnnotatesAnAbstract(t *testing.T) {
	m := pretrained(t)
	rec := m.Annotate(engine.Document{ID: "a1", Text: strings.Join(peat, " ")}, engine.Options{})
	if got, want := zonesOf(rec), "background objective method result conclusion"; got != want {
		t.Errorf("zones: got %q, want %q", got, want)
	}
	if rec.ID != "a1" || rec.Model != m.Info().ID || len(rec.Warnings) != 0 {
		t.Errorf("id %q, model %q, warnings %v", rec.ID, rec.Model, rec.Warnings)
	}
	if split := m.Annotate(engine.Document{ID: "a1", Sentences: peat}, engine.Options{}); !reflect.DeepEqual(split, rec) {
		t.Errorf("given as sentences:\n%+v\ngiven as text:\n%+v", split, rec)
	}
}

func TestTheSameTextGivesTheSameRecordConcurrently(t *testing.T) {
	m := pretrained(t)
	annotate := func(n int) engine.Record { return m.Annotate(engine.Document{Sentences: peat[:n]}, engine.Options{}) }
	var running sync.WaitGroup
	for n := 1; n <= len(peat); n++ {
		want := annotate(n)
		running.Go(func() {
			for range 20 {
				if got := annotate(n); !reflect.DeepEqual(got, want) {
					t.Errorf("%d sentences: got %+v, want %+v", n, got, want)
					return
				}
			}
		})
	}
	running.Wait()
}

func TestRefusals(t *testing.T) {
	m, word := pretrained(t), engine.Document{Text: "Peat."}
	for name, c := range map[string]struct {
		doc  engine.Document
		opts engine.Options
		want string
	}{
		"nothing":          {want: record.EmptyText},
		"space":            {doc: engine.Document{Text: " \n\t"}, want: record.EmptyText},
		"markup alone":     {doc: engine.Document{Text: "<p></p>"}, want: record.EmptyText},
		"blank sentences":  {doc: engine.Document{Sentences: []string{"", " "}}, want: record.EmptyText},
		"too long":         {doc: engine.Document{Text: strings.Repeat("é", engine.MaxTextLength+1)}, want: record.TextTooLong},
		"too many":         {doc: engine.Document{Sentences: make([]string, engine.MaxTextLength+2)}, want: record.TextTooLong},
		"unknown field":    {word, engine.Options{Field: "alchemy"}, record.InvalidOption},
		"unknown zone":     {word, engine.Options{Corrections: []record.Correction{{Zone: "joke"}}}, record.InvalidOption},
		"unknown sentence": {word, engine.Options{Corrections: []record.Correction{{Sentence: 1, Zone: "method"}}}, record.InvalidOption},
		"negative limit":   {word, engine.Options{Requirements: record.Requirements{WordLimit: -1}}, record.InvalidOption},
	} {
		if rec := m.Annotate(c.doc, c.opts); rec.Error == nil || rec.Error.Code != c.want || rec.Error.Message == "" {
			t.Errorf("%s: got %+v, want the code %s", name, rec.Error, c.want)
		}
	}
}

func TestExtremeTextsGetARecord(t *testing.T) {
	m := pretrained(t)
	for name, text := range map[string]string{
		"one word":      "Peat",
		"one mark":      "?",
		"long":          strings.Repeat(strings.Join(peat, " ")+" ", 220),
		"one long word": strings.Repeat("a", engine.MaxTextLength),
		"no full stop":  strings.Repeat("we show that ", 8000),
	} {
		rec := m.Annotate(engine.Document{Text: text}, engine.Options{})
		if rec.Error != nil {
			t.Errorf("%s: %v", name, rec.Error)
		}
		checkInvariants(t, text, rec)
	}
}

func TestInvalidBytesAreReplacedAndReported(t *testing.T) {
	rec := pretrained(t).Annotate(engine.Document{Text: "We study p\xff\xfeat."}, engine.Options{})
	if rec.Text != "We study p\uFFFD\uFFFDat." || len(rec.Warnings) == 0 || rec.Warnings[0].Code != record.InvalidEncoding {
		t.Errorf("text %q, warnings %v", rec.Text, rec.Warnings)
	}
}

func TestACorrectionChangesOneSentence(t *testing.T) {
	opts := engine.Options{Corrections: []record.Correction{{Sentence: 2, Zone: "result"}}}
	rec := pretrained(t).Annotate(engine.Document{Sentences: peat}, opts)
	if got, want := zonesOf(rec), "background objective result result conclusion"; got != want || rec.Sentences[2].DecidedBy != record.ByAuthor {
		t.Errorf("got %q, decided by %s", got, rec.Sentences[2].DecidedBy)
	}
}

func TestInvariantsHoldForAnyText(t *testing.T) {
	m := pretrained(t)
	scraps := append([]string{" ", "\n", "\n\n", ". ", "<i>", "</p>", "&amp;", "$", "\\emph{", "}", "METHODS:", "𝐺", "ﬁ", "-\n", "\xff", "© 2020 "}, peat...)
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOf(rapid.OneOf(rapid.SampledFrom(scraps), rapid.String())).Draw(t, "parts")
		text := strings.Join(parts, "")
		checkInvariants(t, text, m.Annotate(engine.Document{Text: text}, engine.Options{}))
		checkInvariants(t, strings.Join(parts, " "), m.Annotate(engine.Document{Sentences: parts}, engine.Options{}))
	})
}

func FuzzAnnotate(f *testing.F) {
	m := pretrained(f)
	f.Add(strings.Join(peat, " "))
	f.Add("<p>AIM: We ﬁnd $x_1$ in 𝐺.</p>© 2020")
	f.Fuzz(func(t *testing.T, text string) {
		checkInvariants(t, text, m.Annotate(engine.Document{Text: text}, engine.Options{}))
	})
}

func checkInvariants(t interface{ Fatalf(string, ...any) }, text string, rec engine.Record) {
	if rec.Error != nil {
		if rec.Error.Code != record.EmptyText && utf8.RuneCountInString(text) <= engine.MaxTextLength {
			t.Fatalf("%q: %v", text, rec.Error)
		}
		return
	}
	points := []rune(text)
	if rec.Text != string(points) {
		t.Fatalf("the text %q became %q", text, rec.Text)
	}
	within := func(s record.Span, from, to int) {
		if s.Start < from || s.End < s.Start || s.End > to || string(points[s.Start:s.End]) != s.Text {
			t.Fatalf("%q: the span %+v is not its text between %d and %d", text, s, from, to)
		}
	}
	end := 0
	for _, s := range rec.Sentences {
		within(s.Span, end, len(points))
		end = s.Start
		for _, mark := range s.Boilerplate {
			within(mark, end, s.End)
			end = mark.End
		}
		end = s.End
		sum := 0.0
		for _, p := range s.Probabilities {
			if sum += p; p < 0 || p > s.Probabilities[s.Zone] {
				t.Fatalf("%q: the zone is %s, with %v", text, s.Zone, s.Probabilities)
			}
		}
		if s.Zone != "" && math.Abs(sum-1) > 1e-9 {
			t.Fatalf("%q: probabilities sum to %v", text, sum)
		}
	}
	if share := rec.BoilerplateShare; share != nil && !(*share >= 0 && *share <= 1) {
		t.Fatalf("%q: the boilerplate share is %v", text, *share)
	}
}

func BenchmarkAnnotate(b *testing.B) {
	for name, copies := range map[string]int{"250 words": 3, "2,500 words": 30} {
		b.Run(name, func(b *testing.B) {
			m, doc := pretrained(b), engine.Document{Text: strings.Repeat(strings.Join(peat, " ")+" ", copies)}
			var line []byte
			for b.Loop() {
				rec := m.Annotate(doc, engine.Options{})
				line = rec.AppendJSON(line[:0])
			}
		})
	}
}
