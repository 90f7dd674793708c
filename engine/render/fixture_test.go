package render

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/net/html"

	"untopic/engine/record"
)

var renderer = Renderer{Model: record.ModelInfo{
	ID: "0badcafe", NamedZones: true, Fields: []string{"earth", "law"},
	Zones: []record.Zone{
		{Name: "background"}, {Name: "method"},
		{Name: "result", Formulae: []string{"we found that"}},
		{Name: "other", Aside: true},
	},
}}

// sketch makes a record from a text in which a sentence is «zone|its words»,
// and boilerplate stands in ‹these›.
func sketch(s string) record.Record {
	rec := record.Record{ID: "a1", Model: "0badcafe", BoilerplateShare: new(0.25)}
	var text []rune
	var sentence record.Sentence
	var mark int
	span := func(start int) record.Span {
		return record.Span{Start: start, End: len(text), Text: string(text[start:])}
	}
	for s != "" {
		c, size := utf8.DecodeRuneInString(s)
		switch s = s[size:]; c {
		case '«':
			sentence = record.Sentence{Span: record.Span{Start: len(text)}, DecidedBy: record.ByModel}
			sentence.Zone, s, _ = strings.Cut(s, "|")
		case '»':
			sentence.Span = span(sentence.Start)
			sentence.Words = len(strings.Fields(sentence.Text))
			rec.Sentences = append(rec.Sentences, sentence)
		case '‹':
			mark = len(text)
		case '›':
			sentence.Boilerplate = append(sentence.Boilerplate, span(mark))
		default:
			text = append(text, c)
		}
	}
	rec.Text = string(text)
	return rec
}

// peat is a record with something in every field that is shown.
func peat() record.Record {
	rec := sketch("«method|‹We measured› 🌱 peat.» «background|‹Little is known› of bogs.» «method|Cores were dried.»")
	rec.Sentences[0].Probabilities = map[string]float64{"background": 0.05, "method": 0.55, "result": 0.4, "other": 0}
	rec.Sentences[0].SecondZone, rec.Sentences[2].DecidedBy = "result", record.ByAuthor
	rec.Sentences[0].Template = "We measured " + record.Blank + "."
	rec.Template = rec.Sentences[0].Template
	rec.Structure = &record.Structure{
		Words: 12, Characters: 63, Field: "earth", FieldGuessed: true,
		Zones: []record.ZoneSummary{
			{Zone: "background", Words: 5, Share: 5.0 / 12, Presence: record.Found, NormShare: new(0.2)},
			{Zone: "method", Words: 7, Share: 7.0 / 12, Presence: record.Found, NormShare: new(0.3)},
			{Zone: "result", Presence: record.NotFound, NormShare: new(0.5)},
			{Zone: "other", Presence: record.NotFound, NormShare: new(0.0)},
		},
		Notes: []record.Note{{Code: "missing_zone", Zone: "result", Message: "No result was found."}},
	}
	return rec
}

// elements parses HTML as a browser does, and returns its elements in order.
func elements(t testing.TB, source string) []*html.Node {
	t.Helper()
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(slices.Collect(root.Descendants()), func(n *html.Node) bool { return n.Type != html.ElementNode })
}

// expect checks the texts of the elements that have a tag, or else a class.
func expect(t testing.TB, source, tagOrClass string, want ...string) {
	t.Helper()
	var got []string
	for _, el := range elements(t, source) {
		if el.Data == tagOrClass || slices.Contains(strings.Fields(attribute(el, "class")), tagOrClass) {
			got = append(got, textOf(el))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", tagOrClass, got, want)
	}
}

// values returns an attribute's value in each element that has one.
func values(t testing.TB, source, key string) string {
	t.Helper()
	var found []string
	for _, el := range elements(t, source) {
		if value := attribute(el, key); value != "" {
			found = append(found, value)
		}
	}
	return strings.Join(found, " ")
}

func attribute(el *html.Node, key string) string {
	for _, a := range el.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func textOf(el *html.Node) string {
	var text strings.Builder
	for n := range el.Descendants() {
		if n.Type == html.TextNode {
			text.WriteString(n.Data)
		}
	}
	return text.String()
}
