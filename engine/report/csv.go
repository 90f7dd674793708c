package report

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/record"
	"untopic/engine/render"
)

// columns names the cells of a row: the format's own, the problems, and the
// metadata. A kept column gives way if its name is taken.
func (w *Writer) columns() []string {
	columns := w.renderer.SentenceColumns()
	if w.opts.Format == Records {
		columns = w.recordColumns()
	}
	columns = append(columns, "warnings", "error", "error_message")
	for _, name := range w.opts.Metadata {
		for slices.Contains(columns, name) {
			name = "input_" + name
		}
		columns = append(columns, name)
	}
	return columns
}

// sharedCells returns the cells with which every row of a record ends.
func (w *Writer) sharedCells(rec *record.Record) []string {
	warnings := make([]string, len(rec.Warnings))
	for i, warning := range rec.Warnings {
		warnings[i] = warning.Code
	}
	cells := []string{strings.Join(warnings, " "), "", ""}
	if rec.Error != nil {
		cells[1], cells[2] = rec.Error.Code, rec.Error.Message
	}
	for _, key := range w.opts.Metadata {
		cells = append(cells, rec.Metadata[key])
	}
	return cells
}

// sentenceRows gives a failed record one row, so that no record goes missing.
func (w *Writer) sentenceRows(rec *record.Record) [][]string {
	rows := w.renderer.SentenceRows(*rec)
	if len(rows) == 0 {
		rows = [][]string{idAlone(rec, w.renderer.SentenceColumns())}
	}
	shared := w.sharedCells(rec)
	for i := range rows {
		rows[i] = append(rows[i], shared...)
	}
	return rows
}

func idAlone(rec *record.Record, columns []string) []string {
	row := make([]string, len(columns))
	row[0] = rec.ID
	return row
}

func (w *Writer) recordColumns() []string {
	columns := []string{"id", "text", "sentences", "words", "boilerplate_share", "field", "zones"}
	for _, zone := range w.opts.Model.Zones {
		columns = append(columns, zone.Name+"_text", zone.Name+"_words")
	}
	return columns
}

func (w *Writer) recordRow(rec *record.Record) []string {
	if rec.Error != nil {
		return append(idAlone(rec, w.recordColumns()), w.sharedCells(rec)...)
	}
	words, zones := 0, make([]string, len(rec.Sentences))
	for i, s := range rec.Sentences {
		words, zones[i] = words+s.Words, s.Zone
	}
	share, field := "", ""
	if rec.BoilerplateShare != nil {
		share = strconv.FormatFloat(*rec.BoilerplateShare, 'f', -1, 64)
	}
	if rec.Structure != nil {
		words, field = rec.Structure.Words, rec.Structure.Field
	}
	row := []string{rec.ID, rec.Text, strconv.Itoa(len(zones)), strconv.Itoa(words), share, field, strings.TrimSpace(strings.Join(zones, " "))}
	byZone := map[string]render.Paragraph{}
	for _, p := range w.renderer.Paragraphs(*rec) {
		byZone[p.Zone] = p
	}
	for _, zone := range w.opts.Model.Zones {
		row = append(row, byZone[zone.Name].Text, strconv.Itoa(byZone[zone.Name].Words))
	}
	return append(row, w.sharedCells(rec)...)
}

func (w *Writer) csv(rows [][]string) []byte {
	if !w.opts.Raw {
		for _, row := range rows {
			render.SafeRow(row)
		}
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // A buffer does not fail.
	return out.Bytes()
}
