package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"untopic/engine"
	"untopic/engine/batch"
	"untopic/engine/formats"
	"untopic/engine/formats/fields"
	"untopic/engine/record"
	"untopic/engine/render"
	"untopic/engine/report"
)

// recordsPerStep keeps a step short enough for a smooth progress bar.
const recordsPerStep = 50

// A service annotates one file at a time. Its operations, in their order, are:
//
//	load    a bundle's bytes → record.ModelInfo
//	name    the file's name, as a JSON string → {}
//	open    the file's bytes, gzipped or not → {"format"}
//	step    nothing → a status, after some more records
//	table   {"offset", "count"} → {"html"}
//	text    {"index"} → {"text"}
//	export  {"format": a report.Format} → a file's bytes
type service struct {
	model *engine.Model
	name  string
	file  *file
	// room is how many bytes of records are held, so that they and an export fit
	// in the memory that a browser gives a module.
	room int
}

func newService() *service { return &service{room: 600 << 20} }

// A file is the state of annotating the open file.
type file struct {
	source *bytes.Reader
	next   func() (formats.Entry, error, bool)
	stop   func()
	// records holds each one's JSON, which is half the size of its structures.
	records [][]byte
	size    int // of records
	tally   batch.Tally
	notes   []string
	status  status
}

type status struct {
	Done     bool    `json:"done"`
	Records  int     `json:"records"`
	Fraction float64 `json:"fraction"`
	Summary  string  `json:"summary"`
	// Error says why the file could not be read to its end.
	Error string `json:"error,omitempty"`
}

func (s *service) handle(op string, body []byte) (reply []byte, err error) {
	switch {
	case op == "load":
		if s.model, err = engine.Load(body); err != nil {
			return nil, err
		}
		return json.Marshal(s.model.Info())
	case s.model == nil:
		return nil, errors.New("no bundle is loaded; load one first")
	case op == "name":
		return []byte("{}"), json.Unmarshal(body, &s.name)
	case op == "open":
		return s.open(body)
	case s.file == nil:
		return nil, errors.New("no file is open; open one first")
	case op == "step":
		s.advance(recordsPerStep)
		return json.Marshal(s.file.status)
	}
	var request struct {
		Offset, Count, Index int
		Format               report.Format
	}
	if err := json.Unmarshal(body, &request); err != nil {
		return nil, fmt.Errorf("the request is not valid: %w", err)
	}
	switch op {
	case "table":
		records := slices.Collect(s.file.between(request.Offset, request.Offset+request.Count))
		return json.Marshal(map[string]string{"html": render.Renderer{Model: s.model.Info()}.Table(records, request.Offset)})
	case "text":
		for rec := range s.file.between(request.Index, request.Index+1) {
			return json.Marshal(map[string]string{"text": rec.Text})
		}
		return nil, fmt.Errorf("there is no record %d", request.Index)
	case "export":
		return s.export(request.Format)
	}
	return nil, fmt.Errorf("the file reader has no operation %q", op)
}

// open reads the first record, so a file that cannot be read at all fails here.
func (s *service) open(data []byte) ([]byte, error) {
	if s.file != nil {
		s.file.stop()
	}
	f := &file{source: bytes.NewReader(data)}
	reader := &formats.Reader{Options: formats.Options{Warn: func(message string) { f.notes = append(f.notes, message+".") }}}
	f.next, f.stop = iter.Pull2(reader.Read(f.source, s.name))
	s.file = f
	if s.advance(1); f.status.Records == 0 && f.status.Error != "" {
		s.file = nil
		return nil, errors.New(f.status.Error)
	}
	return json.Marshal(map[string]string{"format": reader.Detected.Name()})
}

// advance annotates up to n more records.
func (s *service) advance(n int) {
	f := s.file
	for ; n > 0 && !f.status.Done; n-- {
		entry, err, ok := f.next()
		if ok && err == nil && f.size > s.room {
			err = fmt.Errorf("%s: the page has no room for more records; annotate this file with the command line", entry.Where())
		}
		if err != nil {
			f.status.Error = err.Error()
		}
		if f.status.Done = !ok || err != nil; f.status.Done {
			f.stop()
			break
		}
		rec := batch.Job{Model: s.model}.Annotate(entry)
		f.tally.Add(&rec)
		line := bytes.Clone(rec.AppendJSON(nil))
		f.records, f.size = append(f.records, line), f.size+len(line)
	}
	f.status.Records, f.status.Fraction = len(f.records), 1
	if !f.status.Done {
		f.status.Fraction = 1 - float64(f.source.Len())/float64(max(f.source.Size(), 1))
	}
	f.status.Summary = strings.Join(append([]string{f.tally.String()}, f.notes...), " ")
}

// between yields those records from start up to end that exist.
func (f *file) between(start, end int) iter.Seq[record.Record] {
	return func(yield func(record.Record) bool) {
		for i := max(start, 0); i < min(end, len(f.records)); i++ {
			var rec record.Record
			_ = json.Unmarshal(f.records[i], &rec) // The engine wrote it.
			if !yield(rec) {
				return
			}
		}
	}
}

func (s *service) export(format report.Format) ([]byte, error) {
	f := s.file
	switch format {
	case report.JSONLines:
		return bytes.Join(append(slices.Clip(f.records), nil), []byte("\n")), nil
	case report.Sentences, report.Records, report.HTML:
	default:
		return nil, fmt.Errorf("there is no export format %q", format)
	}
	var out bytes.Buffer
	w := report.NewWriter(&out, report.Options{
		Format: format, Model: s.model.Info(), Metadata: fields.Selection{}.MetadataKeys(), ByteOrderMark: true, Title: s.name,
	})
	for rec := range f.between(0, len(f.records)) {
		if err := w.Write(&rec, w.Encode(&rec)); err != nil {
			return nil, err
		}
	}
	err := w.Close(f.tally.String(), f.status.Done && f.status.Error == "")
	return out.Bytes(), err
}
