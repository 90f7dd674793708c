package document

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"untopic/engine/article/interval"
	"untopic/engine/safexml"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func parse(t *testing.T, data string) *Document {
	t.Helper()
	doc, err := Parse([]byte(data), "")
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// placed returns each segment after its path from the root, with "[1]" left out.
func placed(doc *Document) []string {
	var lines []string
	for _, s := range doc.Segments(doc.Language) {
		path := strings.TrimPrefix(strings.ReplaceAll(doc.Container(s.Span).Path(), "[1]", ""), "/article/")
		lines = append(lines, strings.TrimSpace(path+" "+doc.Prose(s.Span)+" "+s.Label))
	}
	return lines
}

func equal(t *testing.T, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n\t%s\nwant\n\t%s", strings.Join(got, "\n\t"), strings.Join(want, "\n\t"))
	}
}

func TestEveryFormatHasOneStructure(t *testing.T) {
	all := []string{
		"abstract/para We study peat.",
		"abstract/para It shrinks.",
		"sect1/para Bogs store much carbon (Fen et al. 1990).",
		"sect1/para Few are drained.",
		"sect1/para We ask two things:",
		"sect1/itemizedlist/listitem/para Does peat shrink?",
		"sect1/itemizedlist/listitem[2]/para Does it recover?",
		"sect1[2]/sect2/para A survey describes them.",
		"sect1[2]/sect2/blockquote/para The ground quakes.",
		"sect1[2]/sect2/orderedlist/listitem/para Cut a core.",
		"sect1[2]/sect2/table Depths North 4",
		"sect1[2]/sect2/example Core 7 was wet. Core 8 was dry.",
	}
	for _, c := range []struct {
		file, language, surnames string
		format                   Format
		segments                 int
		headings, sourcePath     string // of the eighth segment
	}{
		{"peat.docbook.xml", "en", "Moss", DocBook, 12, "Method > Sites", "/article[1]/sect1[2]/sect2[1]/para[1]"},
		{"peat.jats.xml", "en", "Moss", JATS, 12, "Method > Sites", "/article[1]/body[1]/sec[2]/sec[1]/p[1]"},
		{"peat.tei.xml", "en", "Moss", TEI, 12, "Method > Sites", "/TEI[1]/text[1]/body[1]/div[3]/p[1]"},
		{"peat.html", "en", "", HTML, 12, "Method > Sites", "/html[1]/body[1]/article[1]/p[2]"},
		{"peat.txt", "", "", Plain, 10, "2 Method > 2.1 Sites", ""},
	} {
		t.Run(c.file, func(t *testing.T) {
			doc := parse(t, string(fixture(t, c.file)))
			equal(t, placed(doc), all[:c.segments])
			para := doc.Container(doc.Segments("en")[7].Span)
			equal(t,
				[]string{string(doc.Format), doc.Title, doc.Language, strings.Join(doc.Surnames, " "), strings.Join(doc.Headings(para), " > "), para.Path(), para.SourcePath()},
				[]string{string(c.format), "Peat in dry summers", c.language, c.surnames, c.headings, "/article[1]/sect1[2]/sect2[1]/para[1]", c.sourcePath})
		})
	}
}

func TestSciXMLKeepsItsSentences(t *testing.T) {
	doc := parse(t, string(fixture(t, "peat.scixml.xml")))
	equal(t, placed(doc), []string{
		"abstract/para We study peat . It shrinks . AIM",
		"sect1/para Fen 1990 found carbon . OTH",
		"sect1/para But Fen left [equation] out . CTR",
		"sect1/sect2/para Section [ref] has a core : TXT",
		"sect1/sect2/example Core 7 was wet .",
		"sect1/sect2/para[2] Nobody labelled this .",
	})
	equal(t, append(doc.Surnames, doc.Title), []string{"Moss", "Peat in dry summers"})
}

func TestGermanSentences(t *testing.T) {
	equal(t, placed(parse(t, string(fixture(t, "moor.xml")))), []string{
		"sect1/para Am 3. Mai wurden z. B. die Torf-Proben gezählt (vgl. Abb. 2).",
		"sect1/para Sie lagen im Hochmoor.",
	})
}

func TestSegments(t *testing.T) {
	jats := func(body string) string { return "<article><body>" + body + "</body></article>" }
	const cite = `<xref ref-type="bibr">`
	for _, c := range []struct{ name, input, want string }{
		{"raised citations", jats("<p>It is dry.<sup>" + cite + "1</xref>," + cite + "2</xref></sup> It is old.</p>"), "para It is dry.1,2|para It is old."},
		{"stops in a citation", jats("<p>See " + cite + "Fen. Bogs. 1990</xref> for more.</p>"), "para See Fen. Bogs. 1990 for more."},
		{"stops in a formula", jats(`<p>Let <inline-formula>\n! A. B</inline-formula> hold. It does.</p>`), "para Let [equation] hold.|para It does."},
		{"list in a paragraph", jats("<p>We saw<list><list-item><p>moss</p></list-item></list>and left.</p>"), "para We saw|para/itemizedlist/listitem/para moss|para and left."},
		{"typed list", jats("<p>a. Was it wet?</p>"), "para a. Was it wet?"},
		{"caption of a file", jats("<p><media><caption><p>Data. (PDF)</p></caption></media></p>"), "para/figure Data. (PDF)"},
		{"markup in a word", jats("<p>CO<sub>2</sub> rose by &le;&#160;5.</p>"), "para CO2 rose by ≤ 5."},
		{"empty paragraph", jats("<p/><p>Wet.</p>"), "para[2] Wet."},
		{"Latin-1", "<?xml version='1.0' encoding='ISO-8859-1'?>" + jats("<p>Gr\xfcn.</p>"), "para Grün."},
		{"own entity", `<!DOCTYPE article [<!ENTITY p "peat">]>` + jats("<p>On &p;.</p>"), "para On peat."},
		{"set of one", "<pmc-articleset>" + jats("<p>Wet.</p>") + "</pmc-articleset>", "para Wet."},
		{"HTML fragment", "<h2>One</h2>Loose text.<h4>Deep</h4><p>Wet.<h2>Two</h2><p>Dry.", "sect1/para Loose text.|sect1/sect2/para Wet.|sect1[2]/para Dry."},
		{"Markdown", "# Peat\n\n## One\nWet.\n\n### Deep\n\nDry.", "sect1/para Wet.|sect1/sect2/para Dry."},
		{"no blank lines", "Peat\r\nIntroduction\r\nIt is wet and\r\nold.\r\nIt burns.", "sect1/para It is wet and old.|sect1/para[2] It burns."},
		{"text that opens with <", "<5% of it burns.", "para <5% of it burns."},
	} {
		t.Run(c.name, func(t *testing.T) { equal(t, placed(parse(t, c.input)), strings.Split(c.want, "|")) })
	}
}

func TestExternalEntitiesStayUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "outside.txt")
	if err := os.WriteFile(path, []byte("Outside"), 0o600); err != nil {
		t.Fatal(err)
	}
	doc := parse(t, `<!DOCTYPE article [<!ENTITY x SYSTEM "`+path+`">]><article><para>In &x; here.</para></article>`)
	equal(t, placed(doc), []string{"para In &x; here."})
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ input, want string }{
		{"%PDF-1.7", "convert a PDF to TEI"},
		{"<rss><channel/></rss>", "its root element is <rss>"},
		{"<article>\n<para></article>", "line 2"},
		{"<pmc-articleset><article/><article/></pmc-articleset>", "holds 2 articles"},
		{"<article>" + strings.Repeat("<section>", safexml.MaxDepth+1), "limit of 256"},
		{strings.Repeat("<div>", safexml.MaxDepth+1), "limit of 256"},
		{strings.Repeat("\n", safexml.MaxNodes+1), "limit of 1000000 lines"},
		{strings.Repeat("x", MaxBytes+1), "limit of 32 MB"},
	} {
		if _, err := Parse([]byte(c.input), ""); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.input, err, c.want)
		}
	}
}

// checkLinks compares the search of Links with a look at every element.
func checkLinks(t *testing.T, doc *Document, span Span) {
	t.Helper()
	var want []Link
	for _, e := range doc.Elements {
		if r := doc.Relate(span, e.Span); r != interval.Before && r != interval.After {
			want = append(want, Link{e, r})
		}
	}
	if got := doc.Links(span); !slices.Equal(got, want) {
		t.Fatalf("%q: got %d links, want %d", doc.Text[span.Start:span.End], len(got), len(want))
	}
}

func TestLinksOfEverySpan(t *testing.T) {
	doc := parse(t, string(fixture(t, "peat.docbook.xml")))
	for start := range doc.Text {
		for end := start + 1; end <= min(len(doc.Text), start+60); end++ {
			if span := (Span{Start: start, End: end}); doc.Trim(span) == span {
				checkLinks(t, doc, span)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range []string{"peat.docbook.xml", "peat.jats.xml", "peat.tei.xml", "peat.scixml.xml", "peat.html", "peat.txt", "moor.xml"} {
		f.Add(fixture(f, name))
	}
	for _, seed := range []string{"", "<p>", "<PAPER><S><S/><EXAMPLE>a</EXAMPLE></S><EQN/></PAPER>", "<TEI><div><head/></div></TEI>", "- a\n> b\n1. c"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := Parse(data, "")
		if err != nil {
			return
		}
		paths := map[string]bool{}
		for _, e := range doc.Elements {
			if e.Start >= e.End || doc.Trim(e.Span) != e.Span || e.Parent != nil && !e.Parent.Covers(e.Span) || paths[e.Path()] {
				t.Fatalf("%s is empty, padded, outside its parent or named twice", e.Path())
			}
			paths[e.Path()] = true
		}
		end := 0
		for _, s := range doc.Segments(doc.Language) {
			if s.Start < end || s.Start >= s.End || !doc.Container(s.Span).Covers(s.Span) {
				t.Fatalf("segment %s is empty, out of order or outside its container", s.ID)
			}
			end = s.End
			checkLinks(t, doc, s.Span)
			if prose := doc.Prose(s.Span); strings.ContainsAny(prose, "\n"+Placeholder) {
				t.Fatalf("segment %s reads %q", s.ID, prose)
			}
		}
	})
}
