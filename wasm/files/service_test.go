package main

import (
	"encoding/json"
	"strings"
	"testing"

	"untopic/assets"
)

func call(t *testing.T, s *service, op, body string) string {
	t.Helper()
	reply, err := s.handle(op, []byte(body))
	if err != nil {
		return "error: " + err.Error()
	}
	return string(reply)
}

// finish opens a file and steps to its end.
func finish(t *testing.T, s *service, name, content string) (steps []status) {
	t.Helper()
	call(t, s, "load", string(assets.Bundle()))
	call(t, s, "name", `"`+name+`"`)
	call(t, s, "open", content)
	for last := (status{}); !last.Done; steps = append(steps, last) {
		if reply := call(t, s, "step", ""); json.Unmarshal([]byte(reply), &last) != nil {
			t.Fatal(reply)
		}
	}
	return steps
}

func TestAFileFromStartToExport(t *testing.T) {
	s := newService()
	steps := finish(t, s, "a.csv", "Title;Abstract\n"+strings.Repeat("Bogs;We study peat.\n", recordsPerStep+9)+"Letter;\n")
	if last := steps[len(steps)-1]; len(steps) != 2 || last.Records != 60 || last.Fraction != 1 || !strings.Contains(last.Summary, "1 empty") {
		t.Errorf("the steps were %+v", steps)
	}
	for _, c := range [][3]string{
		{"table", `{"offset": 59, "count": 50}`, "Letter"},
		{"text", `{"index": 0}`, `{"text":"We study peat."}`},
		{"text", `{"index": 60}`, "error: there is no record 60"},
		{"export", `{"format": "jsonl"}`, `"source_file":"a.csv"`},
		{"export", `{"format": "csv"}`, "\uFEFFid,sentence,"},
		{"export", `{"format": "csv-records"}`, "a.csv: line 61: the record has no abstract"},
		{"export", `{"format": "html"}`, "Zones by position"},
		{"export", `{"format": "pdf"}`, "error: there is no export format"},
		{"open", "%PDF-1.7", "error: a.csv: this is a PDF"},
		{"step", "", "error: no file is open"},
	} {
		if got := call(t, s, c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%s %s gave %.300q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestAFileThatEndsEarlyKeepsItsRecords(t *testing.T) {
	const two = `[{"text": "We dig."}, {"text": "It is wet."}`
	for want, s := range map[string]*service{"cut short": newService(), "command line": {room: 1}} {
		last := finish(t, s, "a.json", two)[0]
		if !strings.Contains(last.Error, want) || last.Records == 0 || !strings.Contains(call(t, s, "export", `{"format": "html"}`), "did not reach the end") {
			t.Errorf("got %+v, want %q", last, want)
		}
	}
}
