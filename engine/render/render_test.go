package render

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"untopic/engine/record"
)

func TestZoneNames(t *testing.T) {
	r := Renderer{Strings: Strings{"zone.method": "Methode"}}
	for zone, want := range map[string]string{
		"method": "Methode", "result": "Result", "état": "État", "zone12": "Zone 12", "7": "Zone 7", "zone": "Zone", "": "No zone",
	} {
		if got := r.ZoneName(zone); got != want {
			t.Errorf("%q: got %q, want %q", zone, got, want)
		}
	}
}

func TestStructure(t *testing.T) {
	shown := renderer.Structure(peat())
	expect(t, shown, "bar-label", "This abstract", "Usual in earth science")
	expect(t, shown, "td", "5", "42%", "20%", "7", "58%", "30%", "not found", "50%")
	expect(t, shown, "notes", "No result was found.")
	expect(t, shown, "formulae", "we found that")
	if got, want := values(t, shown, "width"), "41.7% 58.3% 20.0% 30.0% 50.0%"; got != want {
		t.Errorf("the bars are %q, want %q", got, want)
	}
	expect(t, renderer.FieldOptions(peat()), "option", "Guessed: earth science", "Earth science", "Law")
	if got, want := renderer.Summary(peat()), "3 sentences. Not found: Result."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnnamedZonesAreNeverMissing(t *testing.T) {
	r := renderer
	r.Model.NamedZones = false
	expect(t, r.Structure(peat()), "absent")
	expect(t, r.Structure(peat()), "offer")
	if got := r.Summary(peat()); got != "3 sentences." {
		t.Errorf("got %q", got)
	}
}

func TestInspection(t *testing.T) {
	r := Renderer{Model: record.ModelInfo{Zones: []record.Zone{{Name: "zone1"}}}}
	in := record.Inspection{ModelInfo: r.Model}
	expect(t, r.Inspection(in), "h2", "Zones and their words")

	in.ZoneWords, in.Transitions = [][]string{{"we", "<year>", "<"}}, [][]float64{{0.25, 0.75}, {1, 0}}
	in.Topics = slices.Repeat([]record.Topic{{Share: 0.05, Words: []string{"peat"}}}, topicsShown+1)
	shown := r.Inspection(in)
	expect(t, shown, "text", "we, year, <")
	expect(t, shown, "tr", "Zone 1End", "Start1000", "Zone 12575")
	expect(t, shown, "summary", "1 more topic")
}

func TestTable(t *testing.T) {
	failed := record.Failed(record.Document{Metadata: map[string]string{"title": "On <i>fens</i>"}}, record.EmptyText, "there is no text.")
	shown := renderer.Table([]record.Record{peat(), failed}, 1000)
	expect(t, shown, "link", peat().Text)
	expect(t, shown, "absent", "Not found: Result", "There is no text.")
	if got := values(t, shown, "data-record"); got != "1000" || !strings.Contains(shown, "<td>1,002</td><td>On fens</td>") {
		t.Errorf("got %s", shown)
	}
}

// Every string of a record, a bundle and a translation is given as markup, and
// none may become an element or an attribute.
func TestEveryStringStaysText(t *testing.T) {
	const bad = `"'><x-bad x-bad="`
	r := Renderer{Strings: Strings{"zone.b": bad}, Model: record.ModelInfo{
		ID: bad, Name: bad, NamedZones: true, Fields: []string{bad}, Sections: []string{bad},
		Zones: []record.Zone{{Name: bad, Description: bad}, {Name: "b", Formulae: []string{bad}}},
	}}
	escaped := strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace(bad) // The display decodes it.
	rec := sketch(escaped + " «" + bad + "|‹" + escaped + "› " + escaped + "» " + escaped)
	rec.ID, rec.Template, rec.Metadata = bad, bad, map[string]string{"title": escaped + bad}
	rec.Sentences[0].Template, rec.Sentences[0].SecondZone, rec.Sentences[0].DecidedBy = bad, bad, bad
	rec.Warnings = []record.Problem{{Code: bad, Message: bad}}
	rec.Checklist = []record.Check{{Rule: record.WordLimit, Status: bad, Count: 9, Limit: 6}, {Rule: record.RequiredZone, Zone: bad}}
	rec.Structure = &record.Structure{
		Field: bad, FieldGuessed: true, Notes: []record.Note{{Message: bad}},
		Zones: []record.ZoneSummary{{Zone: bad, Words: 1, Share: 1, NormShare: new(1.0)}, {Zone: "b", Presence: record.NotFound}},
	}
	in := record.Inspection{
		ModelInfo: r.Model, ZoneWords: [][]string{{bad, "<" + bad + ">"}}, Transitions: make([][]float64, 3),
		Topics: []record.Topic{{Words: []string{bad}}},
	}
	for name, shown := range map[string]string{
		"standalone": r.Standalone(rec),
		"reading":    r.Reading(rec, Zones, Focus{Interactive: true}),
		"detail":     r.Detail(rec, 0),
		"checklist":  r.Checklist(rec),
		"fields":     r.FieldOptions(rec),
		"table":      r.Table([]record.Record{rec, record.Failed(record.Document{ID: bad}, bad, bad)}, 0),
		"inspection": r.Inspection(in),
	} {
		if !strings.Contains(shown, Escape(bad)) {
			t.Errorf("%s does not show the string: %s", name, shown)
		}
		for _, el := range elements(t, shown) {
			for _, a := range el.Attr {
				if el.Data == "x-bad" || a.Key == "x-bad" || a.Key == "style" {
					t.Fatalf("%s has <%s %s>: %s", name, el.Data, a.Key, shown)
				}
			}
		}
	}
}

func TestCSV(t *testing.T) {
	rec := peat()
	rec.Sentences[1].Text = "=1+1, \"two\"\nlines"
	data, err := renderer.CSV(rec)
	body, marked := bytes.CutPrefix(data, []byte("\ufeff"))
	if err != nil || !marked {
		t.Fatalf("got %q, %v", data, err)
	}
	rows, err := csv.NewReader(bytes.NewReader(body)).ReadAll()
	if err != nil || len(rows) != 4 {
		t.Fatalf("got %q, %v", rows, err)
	}
	for i, want := range []string{
		"id;sentence;start;end;text;words;heading;zone;second_zone;decided_by;p_background;p_method;p_result;p_other;boilerplate",
		"a1;1;0;19;We measured 🌱 peat.;4;;method;result;model;0.05;0.55;0.4;0;We measured",
		"a1;2;20;44;'=1+1, \"two\"\nlines;5;;background;;model;;;;;Little is known",
	} {
		if got := strings.Join(rows[i], ";"); got != want {
			t.Errorf("row %d: got %q, want %q", i, got, want)
		}
	}
}

func TestCell(t *testing.T) {
	for cell, formula := range map[string]bool{
		"=A1": true, "+1": true, "-1": true, "@x": true, " \n=A1": true, "\tx": true, "\rx": true, "＝A1": true,
		"": false, "a=b": false, "0.5": false,
	} {
		if got := Cell(cell); (got == "'"+cell) != formula || !formula && got != cell {
			t.Errorf("%q became %q", cell, got)
		}
	}
}

func TestTerminal(t *testing.T) {
	const want = `a1
Method      [We measured] 🌱 peat. (or Result)
Background  [Little is known] of bogs.
Method      Cores were dried. (your choice)
- No result was found.
`
	if got := renderer.Terminal(peat(), false); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got := renderer.Terminal(peat(), true); !strings.Contains(got, "\x1b[4mWe measured\x1b[0m") {
		t.Errorf("no underline in %q", got)
	}
	rec := sketch("«\x1b[2J|‹We\x1b[2J› \u009b2J\a.»")
	rec.ID, rec.Warnings = "\x1b[2J", []record.Problem{{Message: "\x1b[2J"}}
	if got := renderer.Terminal(rec, false); strings.ContainsAny(got, "\x1b\u009b\a") {
		t.Errorf("control characters in %q", got)
	}
}
