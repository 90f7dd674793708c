package report

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"untopic/engine/record"
)

var model = record.ModelInfo{ID: "m", NamedZones: true, Zones: []record.Zone{{Name: "method"}, {Name: "result"}}}

// peat has three words of method, all boilerplate, and nine of result.
func peat(id string) record.Record {
	const method, result = "Here we measure.", "=1+1 is <b>what</b> the bog lost, in ten years."
	text := method + " " + result
	return record.Record{
		ID: id, Text: text, Metadata: map[string]string{"title": "<script>Peat", "text": "@kept"},
		Sentences: []record.Sentence{
			{Span: record.Span{End: 16, Text: method}, Words: 3, Zone: "method", Boilerplate: []record.Span{{End: 15, Text: method[:15]}}},
			{Span: record.Span{Start: 17, End: len(text), Text: result}, Words: 9, Zone: "result"},
		},
	}
}

var letter = record.Failed(record.Document{ID: "b"}, record.EmptyText, "no abstract")

func write(t *testing.T, opts Options, records ...record.Record) string {
	t.Helper()
	var out strings.Builder
	opts.Model, opts.Metadata = model, []string{"title", "text"}
	w := NewWriter(&out, opts)
	for _, rec := range records {
		if err := w.Write(&rec, w.Encode(&rec)); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close("The summary.", true); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestCSV(t *testing.T) {
	for _, c := range []struct {
		opts   Options
		column string
		want   []string
	}{
		{Options{Format: Sentences}, "id", []string{"a", "a", "b"}},
		{Options{Format: Sentences}, "zone", []string{"method", "result", ""}},
		{Options{Format: Sentences}, "error", []string{"", "", "empty_text"}},
		{Options{Format: Sentences}, "input_text", []string{"'@kept", "'@kept", ""}},
		{Options{Format: Sentences, Raw: true}, "input_text", []string{"@kept", "@kept", ""}},
		{Options{Format: Records}, "zones", []string{"method result", ""}},
		{Options{Format: Records}, "result_words", []string{"9", ""}},
		{Options{Format: Records}, "result_text", []string{"'=1+1 is what the bog lost, in ten years.", ""}},
		{Options{Format: Records}, "error_message", []string{"", "no abstract"}},
	} {
		rows, err := csv.NewReader(strings.NewReader(write(t, c.opts, peat("a"), letter))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, row := range rows[1:] {
			got = append(got, row[slices.Index(rows[0], c.column)])
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s of %s is %q, want %q", c.column, c.opts.Format, got, c.want)
		}
	}
	if got := write(t, Options{Format: Records, ByteOrderMark: true}); !strings.HasPrefix(got, "\uFEFFid,text,") {
		t.Errorf("a table without records is %q", got)
	}
}

func TestHTML(t *testing.T) {
	got := write(t, Options{Format: HTML, Title: "<script>.csv"}, append(slices.Repeat([]record.Record{peat("a")}, MaxListed), letter, peat("c"))...)
	for _, want := range []string{
		"The summary.", "<td>25.0%</td><td>100.0%</td>", "<td>75.0%</td><td>100.0%</td>",
		"Method, 10–20%: 100.0%", "Method, 20–30%: 50.0%", "Result, 20–30%: 50.0%", "Result, 90–100%: 100.0%",
		">here we measure<", "<td>1,001</td>", "the first 1,000 of 1,002 records",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the report lacks %q", want)
		}
	}
	if n := strings.Count(got, "<article>"); n != MaxListed {
		t.Errorf("it lists %d records", n)
	}
	if strings.Contains(got, "<script") {
		t.Error("a title became markup")
	}
	if got := write(t, Options{Format: HTML}, letter); strings.Contains(got, "NaN") || !strings.Contains(got, "No abstract") {
		t.Errorf("a report without abstracts is %s", got[strings.Index(got, "<body"):])
	}
}

func TestRareFormulaeAreDropped(t *testing.T) {
	c := newCorpus(model.Zones)
	const records = 50
	for i := range records {
		rec := peat("a")
		for j := range maxFormulae / records * 2 {
			rec.Sentences[0].Boilerplate = append(rec.Sentences[0].Boilerplate, record.Span{Text: fmt.Sprint("rare ", i, j)})
		}
		c.add(&rec)
	}
	if top := c.commonest(0, 1)[0]; len(c.formulae) > maxFormulae || top.text != "here we measure" || c.formulae[top] != records {
		t.Errorf("%d formulae, led by %q with %d", len(c.formulae), top.text, c.formulae[top])
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	for _, format := range []Format{Text, JSONLines, Sentences, Records, HTML} {
		r, closed := io.Pipe()
		r.Close()
		w, rec := NewWriter(closed, Options{Format: format, Model: model}), peat("a")
		if err := errors.Join(w.Write(&rec, w.Encode(&rec)), w.Close("", true)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s gave %v", format, err)
		}
	}
}
