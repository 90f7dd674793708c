// Package report writes a stream of records as one document: text for a
// terminal, JSON Lines, tidy CSV, or an HTML report with plots of the corpus.
package report

import (
	"bufio"
	"io"

	"untopic/engine/record"
	"untopic/engine/render"
)

// A Format is a kind of output.
type Format string

// The formats.
const (
	Text      Format = "text"
	JSONLines Format = "jsonl"
	// Sentences is CSV with a row for each sentence.
	Sentences Format = "csv"
	// Records is CSV with a row for each input record.
	Records Format = "csv-records"
	HTML    Format = "html"
)

// Options describe a document.
type Options struct {
	Format Format
	Model  record.ModelInfo
	// Colour is for Text.
	Colour bool
	// Metadata lists the keys that get a column in CSV.
	Metadata []string
	// Raw leaves CSV cells as they are, even those that a spreadsheet would run.
	Raw bool
	// ByteOrderMark starts CSV with the mark by which Excel knows UTF-8.
	ByteOrderMark bool
	// Title heads the HTML report.
	Title string
}

// A Writer writes one document. Its memory does not grow with the records.
type Writer struct {
	opts     Options
	out      *bufio.Writer
	renderer render.Renderer
	written  int
	page     *page // for HTML, which can only be written at the end
}

// NewWriter starts a document on w.
func NewWriter(w io.Writer, opts Options) *Writer {
	r := &Writer{opts: opts, out: bufio.NewWriterSize(w, 64<<10), renderer: render.Renderer{Model: opts.Model}}
	switch opts.Format {
	case Sentences, Records:
		if opts.ByteOrderMark {
			r.out.WriteString("\uFEFF")
		}
		r.out.Write(r.csv([][]string{r.columns()}))
	case HTML:
		r.page = newPage(r.renderer)
	}
	return r
}

// Encode does the part of writing a record that may run on any goroutine.
func (w *Writer) Encode(rec *record.Record) []byte {
	switch w.opts.Format {
	case Text:
		return []byte(w.renderer.Terminal(*rec, w.opts.Colour))
	case JSONLines:
		const usualGrowth = 6 // of a text into its record
		return append(rec.AppendJSON(make([]byte, 0, 2<<10+usualGrowth*len(rec.Text))), '\n')
	case Sentences:
		return w.csv(w.sentenceRows(rec))
	case Records:
		return w.csv([][]string{w.recordRow(rec)})
	}
	return nil
}

// Write adds a record, given with what [Writer.Encode] made of it.
func (w *Writer) Write(rec *record.Record, encoded []byte) error {
	if w.page != nil {
		w.page.add(rec)
	}
	if w.written++; w.written > 1 && w.opts.Format == Text {
		w.out.WriteByte('\n')
	}
	_, err := w.out.Write(encoded) // Any earlier error comes back here.
	return err
}

// Flush passes on what has been written.
func (w *Writer) Flush() error { return w.out.Flush() }

// Close ends the document. Only the HTML report shows the summary of the run,
// and whether it was complete.
func (w *Writer) Close(summary string, complete bool) error {
	if w.page != nil {
		if !complete {
			summary += " The run did not reach the end of its input."
		}
		w.out.WriteString(w.page.html(w.opts.Title, summary))
	}
	return w.Flush()
}
