package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"untopic/assets"
	"untopic/engine/bundle"
	"untopic/engine/draft"
	"untopic/engine/record"
	"untopic/wasm/protocol"
)

const abstract = "Little is known about peat. In this paper we study twelve bogs. Our results show that drained bogs lose carbon."

func loaded(t *testing.T, data []byte) *service {
	t.Helper()
	s := new(service)
	if _, err := s.handle(protocol.OpLoad, data); err != nil {
		t.Fatal(err)
	}
	return s
}

// ask runs an operation on a request, which is bytes or else written as JSON.
func ask(t *testing.T, s *service, op string, request any) []byte {
	t.Helper()
	body, isBytes := request.([]byte)
	if !isBytes {
		body, _ = json.Marshal(request)
	}
	reply, err := s.handle(op, body)
	if err != nil {
		t.Fatalf("%s: %v", op, err)
	}
	return reply
}

func as[Reply any](t *testing.T, data []byte) (reply Reply) {
	t.Helper()
	if err := json.Unmarshal(data, &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func work(text string) protocol.Work { return protocol.Work{Typed: &text} }

func TestACorrectionOutlivesAnEditAndReachesEveryExport(t *testing.T) {
	s := loaded(t, assets.Bundle())
	shown := as[protocol.Shown](t, ask(t, s, protocol.OpShow, protocol.Show{Work: work(abstract), Selected: 1}))
	if shown.Selection == nil || shown.Selection.Text != "In this paper we study twelve bogs." || shown.Panes.Detail == "" {
		t.Fatalf("got %+v", shown)
	}
	w := work("Bogs are wet. " + abstract)
	w.Draft, w.Choice = shown.Draft, &draft.Correction{Span: *shown.Selection, Zone: "other"}
	for format, want := range map[string]string{
		"structured": "Other: In this paper we study twelve bogs.",
		"json":       `"decided_by": "author"`,
		"csv":        "twelve bogs.,7,,other,,author,",
		"html":       `data-sentence="2" data-zone="other"`,
		"labelled":   `,"other","`,
	} {
		if got := ask(t, s, protocol.OpExport, protocol.Export{Work: w, Format: format}); !strings.Contains(string(got), want) {
			t.Errorf("%s lacks %q:\n%s", format, want, got)
		}
	}
	saved := ask(t, s, protocol.OpExport, protocol.Export{Work: w, Format: "json"})
	if d := as[draft.Draft](t, ask(t, s, protocol.OpReopen, saved)); d.Text != *w.Typed || len(d.Corrections) != 1 || d.Corrections[0].Start != 42 {
		t.Errorf("reopened as %+v", d)
	}
}

// Browsers hold such drafts, so this test and its file must never change.
func TestStoredDraftOfVersion1IsShown(t *testing.T) {
	stored, err := os.ReadFile("../../engine/draft/testdata/stored-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	shown := as[protocol.Shown](t, ask(t, loaded(t, assets.Bundle()), protocol.OpShow, stored))
	if !strings.HasPrefix(shown.Draft.Text, "Wet peat") || shown.Draft.Field != "earth" ||
		!strings.Contains(shown.Panes.Reading, `data-sentence="1" data-zone="other"`) ||
		!strings.Contains(shown.Panes.Length, "4 words over the limit of 10") {
		t.Errorf("got %+v", shown)
	}
}

func TestEmptyAndOverlongTexts(t *testing.T) {
	s := loaded(t, assets.Bundle())
	show := func(text string) protocol.Panes {
		return as[protocol.Shown](t, ask(t, s, protocol.OpShow, protocol.Show{Work: work(text)})).Panes
	}
	if panes := show(" \n"); panes.Reading+panes.Warnings+panes.Detail+panes.Structure != "" || !strings.Contains(panes.Length, "0 words") {
		t.Errorf("an empty text gave %+v", panes)
	}
	if panes := show(strings.Repeat("a", 200_001)); panes.Reading != "" || !strings.Contains(panes.Warnings, "one abstract at a time") {
		t.Errorf("a long text gave %+v", panes)
	}
}

func TestAnyOneSectionMayBeAllThatABundleHas(t *testing.T) {
	whole, err := bundle.Open(assets.Bundle())
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range whole.Sections {
		var part bundle.Bundle
		for _, name := range []string{"about", "vocabulary", section.Name} {
			part.Set(name, whole.Get(name))
		}
		s := loaded(t, part.Encode())
		for _, view := range []string{"zones", "boilerplate", "template", "structured"} {
			panes := as[protocol.Shown](t, ask(t, s, protocol.OpShow, protocol.Show{Work: work(abstract), View: view})).Panes
			if panes.Warnings != "" || !strings.Contains(panes.Reading, "bogs") && view != "template" || panes.Reading == "" {
				t.Errorf("with %s, view %s is %+v", section.Name, view, panes)
			}
		}
		for _, format := range []string{"structured", "json", "csv", "html"} {
			if got := ask(t, s, protocol.OpExport, protocol.Export{Work: work(abstract), Format: format}); !strings.Contains(string(got), "bogs") {
				t.Errorf("with %s, export %s is %s", section.Name, format, got)
			}
		}
		if got := as[string](t, ask(t, s, protocol.OpInspect, nil)); strings.Contains(got, `class="heat"`) != (section.Name == "sampler") {
			t.Errorf("with %s, the model page is %s", section.Name, got)
		}
	}
}

func TestErrorsLeaveTheServiceAsItWas(t *testing.T) {
	if _, err := new(service).handle(protocol.OpInfo, nil); err == nil {
		t.Error("a service without a bundle answered")
	}
	s := loaded(t, assets.Bundle())
	for _, c := range []struct{ op, body, want string }{
		{protocol.OpLoad, string(assets.Bundle()[:1000]), "truncated"},
		{protocol.OpShow, `{"selected": "first"}`, "not valid"},
		{protocol.OpCheck, `{"field": "alchemy"}`, "alchemy"},
		{protocol.OpExport, `{"typed": "Peat.", "format": "docx"}`, "docx"},
		{protocol.OpExport, `{"format": "json"}`, "no text"},
		{protocol.OpReopen, `{"draft_version": 99}`, "newer"},
		{"dance", "", "no operation"},
	} {
		if _, err := s.handle(c.op, []byte(c.body)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.op, err, c.want)
		}
	}
	rec := as[record.Record](t, ask(t, s, protocol.OpAnnotate, protocol.Annotate{Document: record.Document{Text: abstract}}))
	if len(rec.Sentences) != 3 || rec.Model != as[record.ModelInfo](t, ask(t, s, protocol.OpInfo, nil)).ID {
		t.Errorf("afterwards: %+v", rec)
	}
	if got := ask(t, s, protocol.OpReopen, []byte(`{"text": "Peat."}`)); string(got) != "null\n" {
		t.Errorf("a file of abstracts reopened as %s", got)
	}
}
