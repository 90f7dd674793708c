package labelled

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"untopic/engine/record"
	"untopic/engine/render"
	"untopic/engine/text"
)

var peat = []Abstract{{ID: "7", Sentences: []string{"Peat, café; bogs.", "-3 was the mean."}, Labels: []string{"aim", "result"}}}

const (
	peatLine  = `{"id": "7", "sentences": ["Peat, café; bogs.", "-3 was the mean."], "labels": ["aim", "result"]}`
	peatSheet = "id,sentence,text,label\n7,1,\"Peat, café; bogs.\",aim\n7,2,'-3 was the mean.,result\n"
)

func gzipped(s string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(s))
	_ = w.Close()
	return b.String()
}

func inUTF16(s string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+s)))
	return string(data)
}

var peatFiles = map[string]string{
	"JSON Lines":           peatLine,
	"gzipped":              gzipped(peatLine + "\n"),
	"mark, blanks, CRLF":   "\uFEFF\r\n" + peatLine + "\r\n\r\n",
	"number as id":         strings.Replace(peatLine, `"7"`, `7, "model": "x"`, 1),
	"sheet":                peatSheet,
	"gzipped sheet":        gzipped(peatSheet),
	"Excel, Windows-1252":  "id;sentence;text;label\r\n7;1,00;\"Peat, caf\xe9; bogs.\";aim \r\n7;2,00;-3 was the mean.;result\r\n;;;\r\n",
	"Excel, Unicode text":  inUTF16("id\tsentence\ttext\tlabel\r\n7\t1\tPeat, café; bogs.\taim\r\n7\t2\t'-3 was the mean.\tresult\r\n"),
	"sorted and reordered": "Label,Notes,Text,Sentence,ID\nresult,hm,-3 was the mean.,2,7\n,,Not done.,1,8\naim,,\"Peat, café; bogs.\",1,7\n",
	"no sentence numbers":  "Table 1\nid,text,label\n7,\"Peat, café; bogs.\",aim\n7,-3 was the mean.,result\n",
}

func TestReadsEveryForm(t *testing.T) {
	for name, file := range peatFiles {
		if got, err := Read(strings.NewReader(file)); err != nil || !reflect.DeepEqual(got, peat) {
			t.Errorf("%s: got %q and %v", name, got, err)
		}
	}
}

func TestAllLabels(t *testing.T) {
	want := [][]string{{"aim", "method"}, {"method"}}
	for _, file := range []string{
		`{"sentences": ["A.", "B."], "labels": ["method", "method"], "all_labels": [["aim"], []]}`,
		"id,text,label,other labels\n1,A.,aim,method; \n1,B.,Method,\n",
	} {
		if got, err := Read(strings.NewReader(file)); err != nil || !reflect.DeepEqual(got[0].AllLabels, want) || got[0].ID != "1" {
			t.Errorf("%s: got %q and %v", file, got, err)
		}
	}
}

var faults = map[string]string{
	"":                     "no labelled abstracts",
	"PK\x03\x04":           "save the sheet as CSV",
	"We study peat.":       "columns id, text and label",
	gzipped(peatLine)[:30]: "unexpected EOF",
	peatLine + "\n\n{":     "line 3: unexpected end",
	"[" + peatLine + "]":   "line 1: unexpected array",

	`{"text": "A."}`:                                           `no "sentences"`,
	`{"sentences": ["A."], "labels": []}`:                      `1 sentences but 0 "labels"`,
	`{"sentences": ["A."], "labels": [null]}`:                  "sentence 1 has no label",
	`{"sentences": ["A."], "labels": [1]}`:                     "unexpected number",
	`{"sentences": ["A."], "labels": ["a"], "all_labels": []}`: `0 lists in "all_labels"`,

	"id,text,label\n1,A.,\n":        "no labelled abstracts",
	peatSheet + "7,3,More.,\n":      `line 4: sentence 3 of abstract "7" has no label`,
	peatSheet + "7,2,Again.,aim\n":  "lines 3 and 4 are both sentence 2",
	peatSheet + "7,2.5,Half.,aim\n": "line 4: the sentence's number",
	peatSheet + ",3,Whose?,aim\n":   "line 4: no id",
	peatSheet + "7,3,,aim\n":        "line 4: no text",
}

func TestFaults(t *testing.T) {
	for file, want := range faults {
		if _, err := Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestReadSets(t *testing.T) {
	dir := t.TempDir()
	if _, err := ReadSets(dir); err == nil {
		t.Error("an empty folder was accepted")
	}
	for name, content := range map[string]string{"b.jsonl.gz": gzipped(peatLine), "a.CSV": peatSheet + "8,1,Not done.,\n", "README.md": "x", "._a.csv": "x"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := ReadSets(dir); err != nil || !reflect.DeepEqual(got, []Set{{"a", peat, 1}, {"b", peat, 0}}) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestSampleIsUniform(t *testing.T) {
	const population, size, draws = 10, 3, 5000
	counts := map[string]float64{}
	for seed := range uint64(draws) {
		s := NewSample(size, seed)
		for i := range population {
			s.Offer(record.Document{ID: strconv.Itoa(i)})
		}
		for _, doc := range s.drawn {
			counts[doc.ID]++
		}
	}
	for i := range population {
		if share := counts[strconv.Itoa(i)] / draws; math.Abs(share-0.3) > 0.025 {
			t.Errorf("abstract %d was in %.3f of the samples, want 0.3", i, share)
		}
	}
}

func TestSampleComesBack(t *testing.T) {
	s := NewSample(5, 1)
	s.Offer(record.Document{ID: "=x", Text: "METHODS\nWe dug <i>peat</i>, \"twice\".\n\n=SUM(A1) was large."})
	var sheet strings.Builder
	if err := s.WriteCSV(&sheet, text.Settings{}); err != nil {
		t.Fatal(err)
	}
	const want = "\uFEFFid,sentence,text,label,other_labels,source_id\n" +
		`a0001,1,"METHODS: We dug peat, ""twice"".",,,'=x` + "\na0001,2,'=SUM(A1) was large.,,,'=x\n"
	if sheet.String() != want {
		t.Fatalf("got\n%s", &sheet)
	}
	got, err := Read(strings.NewReader(strings.ReplaceAll(want, ",,,", ",method,,")))
	if err != nil || !reflect.DeepEqual(got[0].Sentences, []string{`METHODS: We dug peat, "twice".`, "=SUM(A1) was large."}) {
		t.Errorf("read back %q and %v", got, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range peatFiles {
		f.Add(file)
	}
	for file := range faults {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		abstracts, _ := Read(strings.NewReader(file))
		for _, a := range abstracts {
			if err := a.validate(); err != nil || a.ID == "" {
				t.Errorf("accepted %q: %v", a, err)
			}
		}
	})
}

func TestThePagesExportIsReadBack(t *testing.T) {
	data, err := render.Labelled(record.Record{ID: "a", Sentences: []record.Sentence{
		{Span: record.Span{Text: "We cored\nbogs."}, Zone: "method"},
		{Span: record.Span{Text: "Tourbe."}},
		{Span: record.Span{Text: "They sank."}, Zone: "result"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	got, err := Read(bytes.NewReader(data))
	want := []Abstract{{ID: "a", Sentences: []string{"We cored\nbogs.", "They sank."}, Labels: []string{"method", "result"}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
