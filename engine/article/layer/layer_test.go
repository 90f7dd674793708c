package layer

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"untopic/engine/article/document"
)

var articles = []string{"peat.docbook.xml", "peat.jats.xml", "peat.tei.xml", "peat.scixml.xml", "peat.html", "peat.txt", "moor.xml"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(name string) []byte { return must(os.ReadFile(filepath.Join("..", "testdata", name))) }

func article(text string) *document.Document { return must(document.Parse([]byte(text), "")) }

// draft labels the segments of an article in turn.
func draft(t testing.TB, doc *document.Document) Draft {
	d := Draft{Document: doc, Segments: doc.Segments(doc.Language), Source: `a "b" & c.xml`, Language: doc.Language, Hierarchy: hierarchy(t)}
	for i := range d.Segments {
		d.Segments[i].Label = append(d.Hierarchy.Labels(), "")[i%5]
	}
	return d
}

func written(write func(io.Writer) error) []byte {
	var b bytes.Buffer
	return must(b.Bytes, write(&b))()
}

func labelled(doc *document.Document, segments []document.Segment) string {
	var parts []string
	for _, s := range segments {
		parts = append(parts, s.Label+": "+doc.Prose(s.Span))
	}
	return strings.Join(parts, " | ")
}

func TestRoundTrips(t *testing.T) {
	for _, name := range articles {
		d := draft(t, article(string(fixture(name))))
		for kind, l := range map[string]*Layer{
			"XML":       must(ParseXML(written(d.WriteXML))),
			"relations": must(ParseXML(written(d.WriteRelationsXML))),
			"sheet":     must(ParseSheet(written(d.WriteSheet))),
		} {
			if got, err := l.On(d.Document, d.Language); err != nil || !slices.Equal(got, d.Segments) || l.Source != d.Source {
				t.Errorf("%s as %s: got %v, %v from %q; want %v", name, kind, got, err, l.Source, d.Segments)
			}
		}
	}
}

// The stored layers were written by the first release, and must always open.
func TestStoredLayers(t *testing.T) {
	doc := article(string(fixture("moor.xml")))
	for _, l := range []*Layer{must(ParseXML(fixture("stored/moor.thm.xml"))), must(ParseSheet(fixture("stored/moor.thm.csv")))} {
		check(t, labelled(doc, must(l.On(doc, "de"))), "evidence: Am 3. Mai wurden z. B. die Torf-Proben gezählt (vgl. Abb. 2). | background: Sie lagen im Hochmoor.")
	}
}

const (
	bog = "<article><sect1><title>Bogs</title><para>It is wet, and it is old. It burns.</para><para>So we dig.</para></sect1></article>"
	// bogLayer splits the first sentence, and joins the others across paragraphs.
	bogLayer = `<text><group id="g1" topic="content"/><group id="g2" parent="g1" topic="problem"/>Bogs
		<segment id="s1" parent="g2" topic="background">It is wet,</segment>
		<segment id="s1a" parent="g1" topic="evidence">and it
			is old.</segment>
		<segment id="s2" parent="g2" topic="aim">It burns. So we dig.</segment></text>`
)

func TestThePapersFlatXML(t *testing.T) {
	l, doc := must(ParseXML([]byte(bogLayer))), article(bog)
	check(t, l.Hierarchy, "[{content  } {problem  content} {background  problem} {evidence  content} {aim  problem}]")
	segments := must(l.On(doc, "en"))
	check(t, labelled(doc, segments), "background: It is wet, | evidence: and it is old. | aim: It burns. So we dig.")
	check(t, string(written(Draft{Document: doc, Segments: segments, Hierarchy: l.Hierarchy}.WriteXML)), `<?xml version="1.0" encoding="UTF-8"?>
<thematic version="1">
<group id="g0"/>
<group id="g1" parent="g0" topic="content"/>
<group id="g2" parent="g1" topic="problem"/>
Bogs
<segment id="s1" parent="g2" topic="background">It is wet,</segment>
<segment id="s1a" parent="g1" topic="evidence">and it is old.</segment>
<segment id="s2" parent="g2" topic="aim">It burns.
So we dig.</segment>
</thematic>
`)
}

func TestBadXML(t *testing.T) {
	for text, want := range map[string]string{
		`<t/>`:                    "no <segment>",
		`<t><segment/></t>`:       "has no id",
		`<thematic version="2"/>`: "use a newer untopic",
		"<t><segment id='a'/>\n<segment id='a'/></t>":                  `line 2: the id "a" is also on line 1`,
		`<t><segment id="a"><segment id="b"/></segment></t>`:           "within another",
		`<t><segment id="a" parent="g"/></t>`:                          `"g" is not the id of a <group>`,
		`<t><group id="g" parent="g" topic="x"/><segment id="a"/></t>`: "its own ancestor",
	} {
		_, err := ParseXML([]byte(text))
		fails(t, err, want)
	}
}

func TestEditedSheets(t *testing.T) {
	doc := article(bog)
	for _, c := range []struct{ name, sheet, want string }{
		{"sorted, with one deleted", "ID;Topic;Text\ns3;a;So we dig.\n;;\ns1;b;It is wet, and it is old.", "b: It is wet, and it is old. | a: So we dig."},
		{"split", "id;topic;text\ns1;a;It is wet,\n;b;and it\ns1a;c;is old.", "a: It is wet, | b: and it | c: is old."},
		{"joined", "id\ttopic\ttext\ns2\ta\tIt burns. So we dig.", "a: It burns. So we dig."},
	} {
		t.Run(c.name, func(t *testing.T) {
			check(t, labelled(doc, must(must(ParseSheet([]byte(c.sheet))).On(doc, "en"))), c.want)
		})
	}
	_, err := must(ParseSheet([]byte("id,topic,text\ns1,a,It is dry."))).On(doc, "en")
	fails(t, err, `line 2: the text of s1, "It is dry.", is not in the article`)
	_, err = ParseSheet([]byte("id,topic,text\ns1,a,x\ns1,a,y"))
	fails(t, err, "line 3")
	_, err = ParseSheet([]byte("id,label\n1,a"))
	fails(t, err, "needs the columns")
}

func TestSheetsSurviveASpreadsheet(t *testing.T) {
	d := draft(t, article("<p>=SUM(α) grows."))
	sheet := string(written(d.WriteSheet))
	if !strings.Contains(sheet, ",'=SUM") {
		t.Errorf("a spreadsheet would run a cell of %q", sheet)
	}
	// Saved in a one-byte encoding, it has lost the Greek letter.
	got := must(must(ParseSheet([]byte(strings.ReplaceAll(sheet, "α", "?")))).On(d.Document, "en"))
	check(t, labelled(d.Document, got), "background: =SUM(α) grows.")
}

func TestCompare(t *testing.T) {
	edited := must(ParseXML([]byte(strings.NewReplacer("wet", "dry", " dig.", " dig. Deep.").Replace(bogLayer))))
	var got []string
	for _, d := range Compare(article(bog), edited.Document) {
		got = append(got, d.First.Where, d.First.Text, d.Second.Where, d.Second.Text)
	}
	check(t, strings.Join(got, "\n"), `/article[1]/sect1[1]/para[1]
Bogs It is ⟦wet⟧, and it is old. It burns.
segment s1
Bogs It is ⟦dry⟧, and it is old. It burns.
the end of the text
old. It burns. So we dig.⟦⟧
segment s2
old. It burns. So we dig. ⟦Deep.⟧`)
	_, err := edited.On(article(bog), "en")
	fails(t, err, "the texts differ: segment s1 has")
}

func TestRefine(t *testing.T) {
	doc := article(bog)
	got := Refine(doc, draft(t, doc).Segments, must(must(ParseXML([]byte(bogLayer))).On(doc, "en")))
	check(t, got, "[[background background aim evidence] [background evidence aim aim]]")
}

// relations returns the relation of the first segment to each element.
func relations(doc *document.Document, segments []document.Segment) map[string]string {
	var line struct {
		Relations []struct{ Path, Relation, General string }
	}
	out := written(func(w io.Writer) error { return Draft{Document: doc, Segments: segments}.WriteRelationsJSONL(w, true) })
	must(0, json.NewDecoder(bytes.NewReader(out)).Decode(&line))
	found := map[string]string{}
	for _, r := range line.Relations {
		found[r.Path] = strings.TrimSpace(r.Relation + " " + r.General)
	}
	return found
}

func TestAllThirteenRelations(t *testing.T) {
	const list = "/article[1]/sect1[1]/itemizedlist[1]" // Does peat shrink? Does it recover?
	for _, name := range []string{"peat.docbook.xml", "peat.jats.xml"} {
		doc := article(string(fixture(name)))
		for text, want := range map[string]string{
			"We ask":            "before",
			"two things:":       "meets",
			"things: Does peat": "overlaps overlap",
			"things: Does peat shrink? Does it recover?":        "finished-by includes",
			"things: Does peat shrink? Does it recover? Method": "contains includes",
			"Does peat shrink?":                                 "starts included",
			"Does peat shrink? Does it recover?":                "equals identity",
			"Does peat shrink? Does it recover? Method":         "started-by includes",
			"shrink? Does":     "during included",
			"Does it recover?": "finishes included",
			"recover? Method":  "overlapped-by overlap",
			"Method":           "met-by",
			"Sites":            "after",
		} {
			segments := must(must(ParseSheet([]byte("id,topic,text\nx1,a,"+text))).On(doc, "en"))
			if got := relations(doc, segments)[list]; got != want {
				t.Errorf("%s, %q: got %q, want %q", name, text, got, want)
			}
		}
	}
}

// checkLaid checks the segments of a layer, if they can be laid on the article.
func checkLaid(t *testing.T, l *Layer, doc *document.Document) {
	segments, _ := l.On(doc, "en")
	end := 0
	for _, s := range segments {
		if s.Start < end || s.Start >= s.End || s.End > len(doc.Text) {
			t.Fatalf("segment %s is empty or out of order", s.ID)
		}
		end = s.End
	}
	Refine(doc, segments, doc.Segments("en"))
}

func FuzzParseXML(f *testing.F) {
	f.Add([]byte(bogLayer))
	f.Add(fixture("stored/moor.thm.xml"))
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := ParseXML(data)
		if err != nil {
			return
		}
		checkLaid(t, l, article(bog))
		again, err := ParseXML(written(Draft{Document: l.Document, Segments: l.Document.Segments(""), Hierarchy: l.Hierarchy}.WriteXML))
		if err != nil || len(Compare(l.Document, again.Document)) > 0 {
			t.Fatalf("the layer does not read back: %v", err)
		}
	})
}

func FuzzParseSheet(f *testing.F) {
	f.Add(written(draft(f, article(bog)).WriteSheet))
	f.Add([]byte("id;topic;text\ns1;a;It is\n;b;wet\ns9"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, err := ParseSheet(data); err == nil {
			checkLaid(t, l, article(bog))
		}
	})
}
