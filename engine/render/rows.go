package render

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/record"
)

// SentenceColumns names the cells of [Renderer.SentenceRows].
func (r Renderer) SentenceColumns() []string {
	columns := []string{"id", "sentence", "start", "end", "text", "words", "heading", "zone", "second_zone", "decided_by"}
	for _, zone := range r.Model.Zones {
		columns = append(columns, "p_"+zone.Name)
	}
	return append(columns, "boilerplate")
}

// SentenceRows returns a row for each sentence, counted from 1. The cells are
// raw: for a spreadsheet, pass each row through [SafeRow].
func (r Renderer) SentenceRows(rec record.Record) [][]string {
	rows := make([][]string, len(rec.Sentences))
	for i, s := range rec.Sentences {
		row := []string{
			rec.ID, strconv.Itoa(i + 1), strconv.Itoa(s.Start), strconv.Itoa(s.End), s.Text,
			strconv.Itoa(s.Words), s.Heading, s.Zone, s.SecondZone, string(s.DecidedBy),
		}
		for _, zone := range r.Model.Zones {
			cell := ""
			if p, ok := s.Probabilities[zone.Name]; ok {
				cell = strconv.FormatFloat(p, 'f', -1, 64)
			}
			row = append(row, cell)
		}
		phrases := make([]string, len(s.Boilerplate))
		for j, span := range s.Boilerplate {
			phrases[j] = span.Text
		}
		rows[i] = append(row, strings.Join(phrases, " | "))
	}
	return rows
}

// Cell puts an apostrophe before text that a spreadsheet would run as a formula.
func Cell(s string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(s, unicode.IsSpace))
	if strings.ContainsRune("=+-@＝＋－＠", first) || strings.HasPrefix(s, "\t") || strings.HasPrefix(s, "\r") {
		return "'" + s
	}
	return s
}

// SafeRow applies [Cell] to a row, in place, and returns it.
func SafeRow(row []string) []string {
	for i, cell := range row {
		row[i] = Cell(cell)
	}
	return row
}

// CSV returns one record as a file for a spreadsheet. It opens with a byte
// order mark, without which Excel does not read UTF-8.
func (r Renderer) CSV(rec record.Record) ([]byte, error) {
	rows := append([][]string{r.SentenceColumns()}, r.SentenceRows(rec)...)
	for _, row := range rows {
		SafeRow(row)
	}
	out := bytes.NewBufferString("\ufeff")
	if err := csv.NewWriter(out).WriteAll(rows); err != nil {
		return nil, fmt.Errorf("writing record %q as CSV: %w", rec.ID, err)
	}
	return out.Bytes(), nil
}
