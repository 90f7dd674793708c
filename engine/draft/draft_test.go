package draft

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"untopic/engine/record"
)

var model = record.ModelInfo{Zones: []record.Zone{{Name: "plain"}, {Name: "chosen"}}, Fields: []string{"earth"}}

// annotate stands in for a model. It ends a sentence at ". ", calls each one
// "plain", and like the engine refuses options that it does not know.
func annotate(doc record.Document, opts record.Options) record.Record {
	rec := record.Record{ID: doc.ID, Model: "test", Text: doc.Text, Structure: &record.Structure{Field: opts.Field}}
	at := 0
	for part := range strings.SplitAfterSeq(doc.Text, ". ") {
		if s := strings.TrimSuffix(part, " "); s != "" {
			span := record.Span{Start: at, End: at + utf8.RuneCountInString(s), Text: s}
			rec.Sentences = append(rec.Sentences, record.Sentence{Span: span, Zone: "plain"})
		}
		at += utf8.RuneCountInString(part)
	}
	for _, c := range opts.Corrections {
		if c.Zone != "chosen" && c.Zone != "plain" {
			return record.Failed(doc, record.InvalidOption, "no such zone")
		}
		rec.Sentences[c.Sentence].Zone, rec.Sentences[c.Sentence].DecidedBy = c.Zone, record.ByAuthor
	}
	if opts.Field != "" && opts.Field != "earth" {
		return record.Failed(doc, record.InvalidOption, "no such field")
	}
	return rec
}

// corrected returns a draft in which the author has chosen one sentence's zone.
func corrected(text string, sentence int) *Draft {
	d := &Draft{Text: text}
	d.Correct(d.Annotate(annotate, model).Sentences[sentence].Span, "chosen")
	return d
}

// show returns the draft's sentences, with each corrected one in brackets.
func show(d *Draft) string {
	var parts []string
	for _, s := range d.Annotate(annotate, model).Sentences {
		if s.Zone == "chosen" {
			s.Text = "[" + s.Text + "]"
		}
		parts = append(parts, s.Text)
	}
	return strings.Join(parts, " ")
}

var unbracket = strings.NewReplacer("[", "", "]", "")

func TestCorrectionsFollowEdits(t *testing.T) {
	for name, steps := range map[string][]string{
		"edit before":          {"Wet 🌱 peat burns. [We cored bogs.] Carbon fell."},
		"edit after":           {"Peat burns. [We cored bogs.] Carbon fell fast."},
		"edit within":          {"Peat burns. [We cored twelve bogs.] Carbon fell."},
		"new opening":          {"Peat burns. [Then we cored bogs.] Carbon fell."},
		"edits on both sides":  {"Fens burn. [We cored bogs.] Methane rose!"},
		"sentence put before":  {"Peat burns. We dug pits. [We cored bogs.] Carbon fell."},
		"sentence put after":   {"Peat burns. [We cored bogs.] We dug pits. Carbon fell."},
		"copy put at the end":  {"Peat burns. [We cored bogs.] Carbon fell. We cored bogs."},
		"first one deleted":    {"[We cored bogs.] Carbon fell."},
		"deleted":              {"Peat burns. Carbon fell."},
		"rewritten":            {"Peat burns. Wet fens were mapped. Carbon fell."},
		"deleted and restored": {"Peat burns. Carbon fell.", "Peat burns. [We cored bogs.] Carbon fell."},
		"cut and pasted":       {"Peat burns. Carbon fell.", "Peat burns. Carbon fell. [We cored bogs.]"},
		"all cut and pasted":   {"", "Peat burns. [We cored bogs.] Carbon fell."},
		"joined and parted":    {"[Peat burns We cored bogs.] Carbon fell.", "Peat burns. [We cored bogs.] Carbon fell."},
		"another abstract":     {"Stars form. We saw nine. Dust cools."},
	} {
		d := corrected("Peat burns. We cored bogs. Carbon fell.", 1)
		for _, want := range steps {
			if d.Edit(unbracket.Replace(want)); show(d) != want {
				t.Errorf("%s: got %q, want %q", name, show(d), want)
			}
		}
	}
}

func TestCorrectionSurvivesAnyEditsElsewhere(t *testing.T) {
	const kept = "Zinc 😀 was dosed."
	sentences := rapid.SliceOfN(rapid.StringMatching(`[A-Cé][a-c🌱 ]{0,8}x\.`), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		d := corrected(kept, 0)
		for range 5 {
			want := strings.Join(slices.Concat(sentences.Draw(t, "before"), []string{"[" + kept + "]"}, sentences.Draw(t, "after")), " ")
			if d.Edit(unbracket.Replace(want)); show(d) != want {
				t.Fatalf("got %q, want %q", show(d), want)
			}
		}
	})
}

func TestCorrectReplacesAndTakesBack(t *testing.T) {
	d := corrected("Peat burns. We cored bogs.", 1)
	span := d.Corrections[0].Span
	if d.Correct(span, "plain"); len(d.Corrections) != 1 || d.Corrections[0].Zone != "plain" {
		t.Errorf("after a second choice: %+v", d.Corrections)
	}
	if d.Correct(span, ""); len(d.Corrections) != 0 {
		t.Errorf("after taking it back: %+v", d.Corrections)
	}
}

func TestDormantCorrectionsAreBounded(t *testing.T) {
	d := &Draft{}
	for i := range 3 * maxDormant {
		d.Edit(strings.Repeat("a", i+1))
		d.Correct(d.Annotate(annotate, model).Sentences[0].Span, "chosen")
		d.Edit("")
	}
	if len(d.Corrections) != maxDormant || len(d.Corrections[maxDormant-1].Text) != 3*maxDormant {
		t.Errorf("want the latest %d, got %+v", maxDormant, d.Corrections)
	}
}

func TestChoicesForAnotherModelAreKeptButIdle(t *testing.T) {
	d := corrected("Peat burns. We cored bogs.", 1)
	d.Field, d.Corrections[0].Zone = "law", "ruling"
	if rec := d.Annotate(annotate, model); rec.Error != nil || rec.Sentences[1].Zone != "plain" {
		t.Errorf("got %+v", rec)
	}
	if d.Field != "law" || d.Corrections[0].Zone != "ruling" {
		t.Errorf("the draft became %+v", d)
	}
}
