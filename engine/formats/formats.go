// Package formats reads abstracts from the files that researchers have, and
// tells the format from the content.
//
// Everything streams, in memory that does not grow with the file. A faulty
// record is an [Entry] with a Problem, and reading goes on. A faulty file
// yields an error after the entries that could be read.
package formats

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"untopic/engine/formats/charset"
	"untopic/engine/formats/fields"
	"untopic/engine/formats/table"
	"untopic/engine/record"
)

// A Format is a kind of input file. Any of them may be gzipped.
type Format string

// The formats.
const (
	Text         Format = "text"
	JSON         Format = "json"
	JSONLines    Format = "jsonl"
	CSV          Format = "csv" // with any delimiter
	Workbook     Format = "xlsx"
	RIS          Format = "ris"
	MEDLINE      Format = "medline"
	WebOfScience Format = "wos"
	BibTeX       Format = "bibtex"
	XML          Format = "xml" // PubMed, JATS, TEI or DocBook
)

// Name is what people call the format.
func (f Format) Name() string {
	switch f {
	case Text:
		return "plain text"
	case JSONLines:
		return "JSON Lines"
	case Workbook:
		return "Excel"
	case WebOfScience:
		return "Web of Science"
	case BibTeX:
		return "BibTeX"
	}
	return strings.ToUpper(string(f))
}

// Options adjust reading. The zero value is the usual choice.
type Options struct {
	fields.Selection
	// Format, if set, is used in place of the detected one.
	Format Format
	// Workbook opens an xlsx file. It is xlsx.Open, or nil in a program that
	// must stay small.
	Workbook func(r io.Reader, isHeader func([]string) bool) ([]*table.Table, io.Closer, error)
	// Warn, if set, hears of what is odd about a file but does not stop it.
	Warn func(message string)
}

// An Entry is one record of a file.
type Entry struct {
	record.Document
	// File is empty for a stream without a name. Line is where the record starts.
	File string
	Line int
	// Problem, if set, says where the record is and why it has no text to
	// annotate. Its code is record.EmptyText or record.InvalidRecord.
	Problem *record.Problem
}

// Where gives the entry's file and line, for a message.
func (e Entry) Where() string {
	if e.File == "" {
		return fmt.Sprintf("line %d", e.Line)
	}
	return fmt.Sprintf("%s: line %d", e.File, e.Line)
}

// Read yields the entries of one file. Its name, which may be empty, goes into
// messages and metadata. An entry without an id gets its number, from 1.
func Read(r io.Reader, name string, opts Options) iter.Seq2[Entry, error] {
	return (&Reader{Options: opts}).Read(r, name)
}

// A Reader reads several files, and numbers their records as one series.
type Reader struct {
	Options
	// Detected is the format of the file that is being read, or was read last.
	Detected Format
	count    int
}

// Read is the function [Read], with the numbering carried on.
func (r *Reader) Read(in io.Reader, name string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		f := &file{Reader: r, name: name, yield: yield}
		if err := f.read(in); err != nil && !errors.Is(err, errStopped) {
			if name != "" {
				err = fmt.Errorf("%s: %w", name, err)
			}
			yield(Entry{File: name}, err)
		}
	}
}

// errStopped unwinds a format's reader when the caller wants no more entries.
var errStopped = errors.New("stopped")

// A file is the state of reading one input.
type file struct {
	*Reader
	name  string
	yield func(Entry, error) bool
	meter meter
}

func (f *file) read(in io.Reader) error {
	f.Detected = ""
	head, in, err := unpack(in)
	if err != nil {
		return err
	}
	if f.Detected = f.Format; f.Detected == "" {
		if f.Detected, err = detect(head, f.name, f.Selection); err != nil {
			return err
		}
	}
	f.meter.Reader = in
	before := f.count
	if err = f.readFormat(in); err == nil && f.count == before {
		f.warn(1, "the file has no records")
	}
	return err
}

func (f *file) readFormat(in io.Reader) error {
	switch f.Detected {
	case Text:
		return f.readText(charset.NewReader(&f.meter))
	case JSON:
		return f.readJSON(charset.NewReader(&f.meter))
	case JSONLines:
		return f.readJSONLines(f.lines())
	case CSV:
		return f.readCSV(&f.meter)
	case Workbook:
		return f.readWorkbook(in)
	case RIS:
		return f.readTagged(f.lines(), risTagging())
	case MEDLINE:
		return f.readTagged(f.lines(), medlineTagging())
	case WebOfScience:
		return f.readTagged(f.lines(), wosTagging())
	case BibTeX:
		return f.readBibTeX(f.lines())
	case XML:
		return f.readXML(&f.meter)
	}
	return fmt.Errorf("unknown format %q", f.Detected)
}

func (f *file) lines() *charset.Lines { return charset.NewLines(charset.NewReader(&f.meter)) }

// readText takes the whole file as one abstract.
func (f *file) readText(r io.Reader) error {
	text, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	return f.emit(1, record.Document{Text: string(text)}, nil)
}

func (f *file) warn(line int, message string) {
	if f.Warn != nil {
		f.Warn(Entry{File: f.name, Line: line}.Where() + ": " + message)
	}
}

// emit hands one record to the caller.
func (f *file) emit(line int, doc record.Document, problem *record.Problem) error {
	f.meter.reset()
	f.count++
	if doc.ID == "" {
		doc.ID = strconv.Itoa(f.count)
	}
	if f.name != "" && doc.Metadata[fields.Source] == "" {
		if doc.Metadata == nil {
			doc.Metadata = map[string]string{}
		}
		doc.Metadata[fields.Source] = strings.ToValidUTF8(f.name, "\uFFFD")
	}
	entry := Entry{Document: doc, File: f.name, Line: line}
	if problem != nil {
		entry.Problem = &record.Problem{Code: problem.Code, Message: entry.Where() + ": " + problem.Message}
	}
	if !f.yield(entry, nil) {
		return errStopped
	}
	return nil
}

// emitFields emits a record of a bibliographic format. If fault is not nil,
// the fields only serve to identify the record.
func (f *file) emitFields(line int, schema fields.Schema, values []fields.Field, fault error) error {
	doc := f.Document(schema, values)
	var problem *record.Problem
	switch {
	case fault != nil:
		problem = &record.Problem{Code: record.InvalidRecord, Message: fault.Error()}
	case isPlaceholder(doc.Text):
		problem = &record.Problem{Code: record.EmptyText, Message: "the record has no abstract"}
	}
	if problem != nil {
		doc.Text = ""
	}
	return f.emit(line, doc, problem)
}

// isPlaceholder knows what databases, R and pandas write for a missing abstract.
func isPlaceholder(abstract string) bool {
	if len(abstract) > 40 {
		return false
	}
	switch strings.ToLower(strings.Trim(abstract, "[]().-–—# ")) {
	case "", "na", "n/a", "nan", "null", "none", "no abstract", "no abstract available",
		"no abstract is available", "abstract not available", "abstract unavailable", "not available":
		return true
	}
	return false
}
