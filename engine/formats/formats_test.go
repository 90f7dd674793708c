package formats

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"untopic/engine/formats/fields"
	"untopic/engine/record"
)

// outline reads a file, and gives each entry's text, problem or error.
func outline(r io.Reader, name string, opts Options) []string {
	var got []string
	opts.Warn = func(message string) { got = append(got, "warning: "+message) }
	for entry, err := range Read(r, name, opts) {
		switch {
		case err != nil:
			got = append(got, "error: "+err.Error())
		case entry.Problem != nil:
			got = append(got, entry.Problem.Code+": "+entry.Problem.Message)
		default:
			got = append(got, entry.Text+strings.Join(entry.Sentences, "|"))
		}
	}
	return got
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

func encoded(e encoding.Encoding) func([]byte) []byte {
	return func(data []byte) []byte {
		out, err := e.NewEncoder().Bytes(data)
		if err != nil {
			panic(err)
		}
		return out
	}
}

func lineEnds(end string) func([]byte) []byte {
	return func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\n"), []byte(end)) }
}

// Every file in testdata holds the same article. Those of bibliographic formats
// also hold a letter without an abstract.
func TestEveryFormatAsPeopleSaveIt(t *testing.T) {
	const abstract = `BACKGROUND: Bogs near Tromsø store carbon. RESULTS: The "wet" plots lost 5% less, on average.`
	metadata := map[string]string{"pmid": "101", "doi": "10.5555/peat.1", "title": "Peat & carbon", "year": "2020", "journal": "Bog Letters"}
	saved := map[string]func([]byte) []byte{
		"clean":        slices.Clone[[]byte],
		"gzip":         gzipped,
		"BOM":          encoded(unicode.UTF8BOM),
		"UTF-16LE":     encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":     encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Windows-1252": encoded(charmap.Windows1252),
		"CRLF":         lineEnds("\r\n"),
		"CR":           lineEnds("\r"),
		"no last LF":   bytes.TrimSpace,
		"empty lines":  func(data []byte) []byte { return slices.Concat([]byte("\n\n"), data, []byte("\n\n")) },
	}
	for name, c := range map[string]struct {
		format  Format
		records int
		lacks   string
	}{
		"records.jsonl": {JSONLines, 2, ""}, "csl.json": {JSON, 2, ""},
		"scopus.csv": {CSV, 2, ""}, "zotero.csv": {CSV, 2, "pmid"}, "wos.tsv": {CSV, 2, ""},
		"scopus.ris": {RIS, 2, ""}, "pubmed.nbib": {MEDLINE, 2, ""}, "wos.ciw": {WebOfScience, 2, ""},
		"library.bib": {BibTeX, 2, ""}, "pubmed.xml": {XML, 2, ""},
		"jats.xml": {XML, 1, ""}, "tei.xml": {XML, 1, ""}, "docbook.xml": {XML, 1, "pmid journal"},
	} {
		clean, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		for how, save := range saved {
			t.Run(name+"/"+how, func(t *testing.T) {
				var reader Reader
				var entries []Entry
				for entry, err := range reader.Read(iotest.HalfReader(bytes.NewReader(save(clean))), "") {
					if err != nil {
						t.Fatal(err)
					}
					entries = append(entries, entry)
				}
				if reader.Detected != c.format || len(entries) != c.records {
					t.Fatalf("read %d records as %s, want %d as %s", len(entries), reader.Detected, c.records, c.format)
				}
				if got := strings.ReplaceAll(entries[0].Text, paragraphBreak, " "); got != abstract {
					t.Errorf("abstract = %q", got)
				}
				for key, want := range metadata {
					if got := entries[0].Metadata[key]; got != want && !strings.Contains(c.lacks, key) {
						t.Errorf("%s = %q, want %q", key, got, want)
					}
				}
				if last := entries[len(entries)-1]; c.records == 2 &&
					(last.Problem == nil || last.Problem.Code != record.EmptyText || last.Metadata["title"] != "A letter") {
					t.Errorf("the letter is %+v", last)
				}
			})
		}
	}
}

func jats(abstract string) string {
	return "<article><front><article-meta>" + abstract + "</article-meta></front></article>"
}

// In want, "…" stands for the rest of a message.
var readCases = []struct {
	name, in string
	want     []string
}{
	// Prose is not mistaken for a format, and stays unaltered.
	{"", "We study peat.\r\nIt is wet.\r\n", []string{"We study peat.\r\nIt is wet.\r\n"}},
	{"", "", []string{""}},
	{"", "Abstract\nWe study peat, moss, and mud.\n", []string{"Abstract\nWe study…"}},
	{"", "Peat, moss, and mud\nare wet, cold, and\ndark, deep, and old.\n", []string{"Peat, moss…"}},
	{"", "Background:\tBogs are wet.\nMethods:\tWe dug.\n", []string{"Background:…"}},
	{"", "Aim\tWe study peat\nMethod\tWe dug it up.\n", []string{"Aim…"}},
	{"", "In summary, text, and more\nis here, and, there.\n", []string{"In summary…"}},
	{"", "<p>We study <i>peat</i>.</p>", []string{"<p>We…"}},
	{"", "<jats:p>We study peat.</jats:p>", []string{"<jats:p>We…"}},
	{"", "{\\it Context.} Bogs are wet.", []string{"{\\it…"}},
	{"", "[Purpose] We study peat.", []string{"[Purpose]…"}},
	{"", "We study peat.\n@article{a, title={Peat}}", []string{"We study peat.\n@article…"}},
	{"", "We study \xff\xfe peat.", []string{"We study \xff\xfe peat."}},

	{"", `{"text":"a"}` + "\n{oops\n\n" + `{"sentences":["b","c"]}`, []string{"a", "invalid_record: line 2: the record is not valid JSON…", "b|c"}},
	{"", "oops\n" + `{"text":"a"}`, []string{"invalid_record: line 1:…", "a"}},
	{"", `{"text":"a` + "\n" + `{"text":"b"}`, []string{"invalid_record: line 1:…", "b"}},
	{"", "{\n \"text\": \"a\"\n}\n{\n \"text\": 5\n}", []string{"a", `invalid_record: line 4: "text" is a number…`}},
	{"", "[\n{\"text\":\"a\"},\n7,\n{\"text\":\"b\"}]", []string{"a", "invalid_record: line 3: the record is a number…", "b"}},
	{"", `{"documents":[{"text":"a"},{"text":"b"}],"options":{}}`, []string{"a", "b"}},
	{"", `{"options":{},"documents":[{"text":"a"}]}`, []string{"a"}},
	{"", "[{\"text\":\"a\"},\n{\"text\":\"b", []string{"a", "error: line 2: the JSON stops before its end…"}},
	{"", `[{"text":"a"}`, []string{"a", "error: line 1: the JSON stops before its end…"}},
	{"", `[{"text":"a"},{text}]`, []string{"a", "error: line 1: the JSON that starts here is not valid…"}},
	{"a.jsonl", "", []string{"warning: a.jsonl: line 1: the file has no records"}},

	{"", "Search of 3 May;;\n;;\nID; ABSTRACT ;Year\n1;Wet, cold.;2020\n;;\n2;NA;2021\n", []string{"Wet, cold.", "empty_text: line 6: the record has no abstract"}},
	{"", "id,abstract\n1,Wet, cold.\n2,Dry.\n", []string{"invalid_record: line 2: the row has 3 cells and the header has 2…", "Dry."}},
	{"", "id,abstract\n1,\"Wet\n2,\"Dry.\"\n", []string{"invalid_record: line 2: the quote that opens cell 2 is never closed", "Dry."}},
	{"", "abstract,summary\n,Short.\n", []string{"empty_text:…"}},
	{"", "Abstract,abstract\na,b\n", []string{`error: line 1: columns 1 and 2 are both called "Abstract"…`}},
	{"", "PMID,Title,Year\n1,Peat,2020\n2,Moss,2021\n", []string{`error: line 1: no column is called "abstract"; the columns are "PMID", "Title", "Year"…`}},
	{"a.csv", "Abstract\nWet, cold.\n", []string{"Wet, cold."}},

	{"", "1.\nty  - JOUR\nab  - Bogs in the\nUK - and beyond.\nAB  - More.\ner  -\n", []string{"Bogs in the UK - and beyond.\n\nMore."}},
	{"", "TY - JOUR\nN2 - Wet.\nTY - JOUR\nAB - Dry.\nER -\n", []string{"Wet.", "Dry."}},
	{"", "TY  - JOUR\nAB  - Bogs are", []string{"warning: line 1: the last record has no ER line…", "invalid_record: line 1: the file ends in the middle of the abstract"}},
	{"", "OWN - ERIC\nAB  - Wet.\n\nOWN - ERIC\nAB  - Dry.\n", []string{"Wet.", "Dry."}},

	{"", "@misc{a, abstract = {Open {brace}\n@misc{b, abstract = \"Fine.\"}", []string{"invalid_record: line 1: the entry is never closed…", "Fine."}},
	{"", "@misc(a, abstract = {One.})@misc{b, abstract = {Two.},}\n% @misc{c, abstract = {No.}}", []string{"One.", "Two."}},
	{"", `@misc{a, abstract = {{DNA} of na\"{\i}ve \c{c}a, $x^{2}$ \textit{in situ} {\textless}3\%.}}`, []string{`DNA of naïve ça, $x^{2}$ \textit{in situ} <3%.`}},
	{"", `@misc{a, file = {C:\}, abstract = {Wet.}}`, []string{"Wet."}},

	{"", jats(`<abstract abstract-type="teaser"><p>No.</p></abstract><abstract><title>Abstract</title><p>10<sup>7</sup> CO<sub>2</sub> &alpha;</p></abstract>`), []string{"10⁷ CO₂ α"}},
	{"", jats(`<abstract><p><alternatives><tex-math>no</tex-math><math><msup><mi>x</mi><mn>2</mn></msup></math></alternatives></p></abstract>`), []string{"x²"}},
	{"", "<pmc-articleset>" + jats("<abstract>One.</abstract>") + jats("") + "<article>", []string{"One.", "empty_text:…", "error: line 1: the XML stops before its end…"}},
	{"", `<?xml version="1.0"?><svg/>`, []string{"error: this XML, whose root is <svg>, is not…"}},

	{"a", "%PDF-1.7", []string{"error: a: this is a PDF…"}},
	{"", "<!DOCTYPE html><title>Sign in</title>", []string{"error: this is a web page…"}},
	{"", "%0 Journal Article\n%T Peat\n", []string{"error: this is EndNote's tagged format…"}},
	{"", "PK\x03\x04", []string{"error: this is an Excel workbook…"}},
	{"", strings.Repeat("\x00\x01\x02a", 50), []string{"error: this is a binary file…"}},
	{"a.ris", "Your session has expired.", []string{"error: a.ris: the content is not that of a .ris file…"}},
}

func matches(got, want string) bool {
	start, open := strings.CutSuffix(want, "…")
	return got == want || open && strings.HasPrefix(got, start)
}

func TestRead(t *testing.T) {
	for _, c := range readCases {
		if got := outline(strings.NewReader(c.in), c.name, Options{}); !slices.EqualFunc(got, c.want, matches) {
			t.Errorf("%q\n got %q\nwant %q", c.in, got, c.want)
		}
	}
}

func TestSelection(t *testing.T) {
	opts := Options{Selection: fields.Selection{Column: "Résumé", Keep: []string{"Cited by"}}}
	want := record.Document{ID: "7", Text: "Wet.", Metadata: map[string]string{"Cited by": "3", "source_file": "f"}}
	for _, in := range []string{"id,abstract,RÉSUMÉ,cited_by\n7,No.,Wet.,3\n", `{"id": 7, "text": "No.", "résumé": "Wet.", "citedBy": 3}`} {
		var got []record.Document
		for entry := range Read(strings.NewReader(in), "f", opts) {
			got = append(got, entry.Document)
		}
		if !reflect.DeepEqual(got, []record.Document{want}) {
			t.Errorf("%q gave %+v", in, got)
		}
	}
}

// endless repeats a pattern for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), max(1, len(p)/len(e)))), nil
}

func TestLimits(t *testing.T) {
	after := func(start, pattern string) io.Reader {
		return io.MultiReader(strings.NewReader(start), endless(pattern))
	}
	macros := `@string{m0 = "ha"}`
	for i := range 40 {
		macros += fmt.Sprintf("\n@string{m%d = m%d # m%[2]d}", i+1, i)
	}
	whole := gzipped([]byte(strings.Repeat(`{"text": "Wet."}`+"\n", 10)))
	for name, c := range map[string]struct {
		in   io.Reader
		want string
	}{
		"endless word":  {endless("a"), "limit of 32 MB"},
		"endless line":  {after(`{"text":"a"}`+"\n", "a"), "limit of 32 MB"},
		"endless cell":  {after("id,abstract\n1,a\n2,", "a"), "limit of 32 MB"},
		"endless entry": {after("TY  - JOUR\nAB  - a\n", "a\n"), "limit"},
		"deep XML":      {after("<article>", "<a>"), "nest deeper than the limit"},
		"deep JSON":     {after(`[{"a":`, "["), "exceeded max depth"},
		"macro bomb":    {strings.NewReader(macros), "@string macros are limited"},
		"gzip bomb":     {bytes.NewReader(gzipped(bytes.Repeat([]byte("a"), 8<<20))), "unpacks to over 500 times"},
		"gzip in gzip":  {bytes.NewReader(gzipped(gzipped(whole))), "gzipped many times"},
		"gzip cut":      {bytes.NewReader(whole[:len(whole)-5]), "cut short"},
	} {
		if got := outline(c.in, "", Options{}); len(got) == 0 || !strings.Contains(got[len(got)-1], c.want) {
			t.Errorf("%s gave %.200q, want %q", name, got, c.want)
		}
	}
}

func TestReadPaths(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{"b/2.txt": "Two.", "a.txt": "One.", ".git/x": "No.", "out.csv.partial": "No."} {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for entry, err := range ReadPaths([]string{filepath.Join(dir, "missing"), dir}, Options{}) {
		got = append(got, fmt.Sprint(entry.ID, entry.Text, filepath.Base(entry.File), err != nil))
	}
	if want := []string{"missingtrue", "1One.a.txtfalse", "2Two.2.txtfalse"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRealExports(t *testing.T) {
	if os.Getenv("UNTOPIC_DATA") == "" {
		t.Skip("UNTOPIC_DATA is not set")
	}
	dir := filepath.Join(os.Getenv("UNTOPIC_DATA"), "formats")
	data, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	var expected map[string]int
	if err := json.Unmarshal(data, &expected); err != nil {
		t.Fatal(err)
	}
	for name, want := range expected {
		got := 0
		for entry, err := range ReadPaths([]string{filepath.Join(dir, name)}, Options{}) {
			if err != nil {
				t.Error(err)
			} else if entry.Problem == nil {
				got++
			}
		}
		if got != want {
			t.Errorf("%s has %d abstracts, want %d", name, got, want)
		}
	}
}

// FuzzRead gives its input to the detector and to every reader.
func FuzzRead(f *testing.F) {
	for _, c := range readCases {
		f.Add([]byte(c.in))
	}
	for _, path := range Expand([]string{"testdata"}) {
		if data, err := os.ReadFile(path); err == nil && filepath.Dir(path) == "testdata" {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, format := range []Format{"", JSON, JSONLines, CSV, RIS, MEDLINE, WebOfScience, BibTeX, XML} {
			line, failed := 1, false
			for entry, err := range Read(bytes.NewReader(data), "", Options{Format: format}) {
				if failed {
					t.Fatalf("%s went on after an error", format)
				}
				if failed = err != nil; !failed && (entry.ID == "" || entry.Line < line) {
					t.Fatalf("%s gave %+v after line %d", format, entry, line)
				}
				line = entry.Line
			}
		}
	})
}
