package render

import (
	"strings"
	"testing"

	"untopic/engine/record"
	"untopic/engine/text"
)

func TestViews(t *testing.T) {
	first, second, third := "We measured 🌱 peat.", "Little is known of bogs.", "Cores were dried."
	view := func(v View) string { return renderer.Reading(peat(), v, Focus{}) }

	expect(t, view(Zones), "sentence", first, second, third)
	expect(t, view(Zones), "mark", "We measured", "Little is known")
	expect(t, view(Zones), "label", "Method or Result", "Background", "Method your choice")
	if got := values(t, view(Zones), "data-zone"); got != "method background method" {
		t.Errorf("data-zone: got %q", got)
	}
	if view("unknown") != view(Zones) {
		t.Error("an unknown view is not the zones")
	}
	expect(t, view(Boilerplate), "faded", first+" "+second+" "+third+" ")
	expect(t, view(Template), "sentence", "We measured _____.", second, third)
	expect(t, view(Template), "blank", record.Blank)
	expect(t, view(Structured), "h3", "Background 5 words", "Method 7 words")
	expect(t, view(Structured), "sentence", second, first, third)
	for _, v := range []View{Zones, Boilerplate, Structured} {
		if !strings.Contains(view(v), "not a list of things to cut") {
			t.Errorf("the marks of view %s stand unexplained", v)
		}
	}
}

func TestSentencesShareOneTabStop(t *testing.T) {
	for focus, want := range map[Focus]string{
		{}:                                "",
		{Interactive: true, Selected: -1}: "0 -1 -1",
		{Interactive: true, Selected: 2}:  "-1 -1 0",
		{Interactive: true, Selected: 3}:  "0 -1 -1",
	} {
		if got := values(t, renderer.Reading(peat(), Zones, focus), "tabindex"); got != want {
			t.Errorf("%+v: got %q, want %q", focus, got, want)
		}
	}
}

func TestMarkupIsHiddenAndMarksStayInPlace(t *testing.T) {
	shown := renderer.Reading(sketch("<p>«method|CO<sub>2</sub> &amp; 😀 ‹were <i>measured</i>› in peat.»</p>"), Zones, Focus{})
	expect(t, shown, "sentence", text.Display("CO<sub>2</sub> & 😀 were measured in peat."))
	expect(t, shown, "mark", "were measured")
	expect(t, shown, "i")
}

func TestPrintedHeadingsAreSetApart(t *testing.T) {
	rec := sketch("Background\n«background|Peat burns.» «method|METHODS: We cored it.» «method|Methods varied.»\nResults:")
	rec.Sentences[0].Heading, rec.Sentences[1].Heading, rec.Sentences[2].Heading = "Background", "METHODS", "METHODS"
	expect(t, renderer.Reading(rec, Zones, Focus{}), "printed", "Background", "METHODS:", "Results:")
	if got, want := renderer.StructuredText(rec), "Background: Peat burns.\n\nMethod: We cored it. Methods varied."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExcessIsWhatLiesOverTheLimit(t *testing.T) {
	for _, c := range []struct {
		check     record.Check
		allowance string
		excess    []string
	}{
		{record.Check{Rule: record.WordLimit, Count: 12, Limit: 12}, "0 words left of 12", nil},
		{record.Check{Rule: record.WordLimit, Count: 12, Limit: 11}, "1 word over the limit of 11", []string{"dried."}},
		{record.Check{Rule: record.WordLimit, Count: 12, Limit: 6}, "6 words over the limit of 6", []string{"known", " of bogs.", "Cores were dried."}},
		{record.Check{Rule: record.CharacterLimit, Count: 63, Limit: 60}, "3 characters over the limit of 60", []string{"ed."}},
	} {
		rec := peat()
		rec.Checklist = []record.Check{c.check}
		expect(t, renderer.Length(rec), "allowance", c.allowance)
		expect(t, renderer.Reading(rec, Zones, Focus{}), "excess", c.excess...)
		expect(t, renderer.Reading(rec, Structured, Focus{}), "excess")
	}
}

func TestDetail(t *testing.T) {
	detail := renderer.Detail(peat(), 0)
	expect(t, detail, "choice", "Background 5%", "Method 55%", "Result 40%", "Other 0%")
	if got := values(t, detail, "aria-pressed"); got != "false true false false" {
		t.Errorf("pressed: got %q", got)
	}
	expect(t, detail, "link", "Edit")
	expect(t, renderer.Detail(peat(), 2), "link", "Undo my choice", "Edit")
	expect(t, renderer.Detail(sketch("«|Tourbe.»"), 0), "choice")
	if got := renderer.Detail(peat(), -1) + renderer.Detail(peat(), 3); got != "" {
		t.Errorf("out of range: got %q", got)
	}
}

// FuzzReading gives a text spans that the engine never would. No view may fail,
// and the running text may neither lose nor repeat a character.
func FuzzReading(f *testing.F) {
	f.Add("We <b>cut</b> &eacute; 😀 peat-\nland. Then $x^2$.", 0, 30, 4, 17, 3)
	f.Add("METHODS: ﬁve \\emph{bogs}", 9, 2, -5, 900, 900)
	f.Add("", 1, 2, 3, 4, 5)
	f.Fuzz(func(t *testing.T, source string, start, end, markStart, markEnd, excess int) {
		sentence := record.Sentence{
			Span: record.Span{Start: start, End: end}, Heading: "Methods",
			Boilerplate: []record.Span{{Start: markStart, End: markEnd}},
		}
		rec := record.Record{
			Text: strings.ToValidUTF8(source, "?"), Sentences: []record.Sentence{sentence, sentence},
			Checklist: []record.Check{{Rule: record.CharacterLimit, Count: excess}},
		}
		renderer.Standalone(rec)
		renderer.Terminal(rec, true)
		squeeze := func(s string) string { return strings.Join(strings.Fields(strings.ReplaceAll(s, "\x00", "")), "") }
		for _, el := range elements(t, renderer.Reading(rec, Boilerplate, Focus{})) {
			if attribute(el, "class") == "text faded" && squeeze(textOf(el)) != squeeze(text.Display(rec.Text)) {
				t.Errorf("got %q, want %q", textOf(el), text.Display(rec.Text))
			}
		}
	})
}
