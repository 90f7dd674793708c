package labelled

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/formats/fields"
	"untopic/engine/formats/table"
	"untopic/engine/render"
)

// The columns of a sheet, which has a row for each sentence. Its reader finds
// them by name, and ignores any others.
const (
	idColumn = iota
	sentenceColumn
	textColumn
	labelColumn
	otherLabelsColumn
	fieldColumn
)

var columns = [...]string{"id", "sentence", "text", "label", "other_labels", "field"}

// A sheet holds the place of each column in a table, or -1.
type sheet [len(columns)]int

func findColumns(header []string) (s sheet) {
	for c, name := range columns {
		s[c] = slices.IndexFunc(header, func(cell string) bool { return fields.Key(cell) == fields.Key(name) })
	}
	return s
}

func (s sheet) complete() bool { return s[idColumn] >= 0 && s[textColumn] >= 0 && s[labelColumn] >= 0 }

// cell returns a cell without the apostrophe that [render.Cell] put before it,
// which some spreadsheets keep and others drop.
func (s sheet) cell(row table.Row, column int) string {
	if s[column] < 0 {
		return ""
	}
	cell := row.Cells[s[column]]
	if bare := strings.TrimPrefix(cell, "'"); render.Cell(bare) == cell {
		cell = bare
	}
	return strings.TrimSpace(cell)
}

// A sheetRow is one sentence of a sheet.
type sheetRow struct {
	line, number       int
	text, label, field string
	otherLabels        []string
}

// parseSheet reads a table that a person has labelled. Its rows may have been
// sorted. Abstracts without any label are not done yet, and are only counted.
func parseSheet(r io.Reader) (set Set, err error) {
	t, err := table.Open(r, func(header []string) bool { return findColumns(header).complete() })
	if err != nil {
		return Set{}, err
	}
	s := findColumns(t.Header)
	if !s.complete() {
		return Set{}, errors.New(`neither JSON Lines nor a table with the columns id, text and label: "untopic sample" writes one to fill in`)
	}
	var ids []string
	rows, spellings, anyOthers := map[string][]sheetRow{}, spellings{}, false
	for row, err := range t.Rows() {
		if err != nil {
			return Set{}, err
		}
		id := s.cell(row, idColumn)
		sentence, err := s.parseRow(row, len(rows[id])+1, spellings)
		if err != nil {
			return Set{}, fmt.Errorf("line %d: %w", row.Line, err)
		}
		if rows[id] == nil {
			ids = append(ids, id)
		}
		rows[id], anyOthers = append(rows[id], sentence), anyOthers || sentence.otherLabels != nil
	}
	for _, id := range ids {
		if !slices.ContainsFunc(rows[id], func(row sheetRow) bool { return row.label != "" }) {
			set.Unlabelled++
			continue
		}
		a, err := assemble(id, rows[id])
		if err != nil {
			return Set{}, err
		}
		if !anyOthers {
			a.AllLabels = nil
		}
		set.Abstracts = append(set.Abstracts, a)
	}
	return set, nil
}

// parseRow reads a row, whose sentence has the given number if the sheet has no
// column for it.
func (s sheet) parseRow(row table.Row, number int, spellings spellings) (sheetRow, error) {
	switch {
	case row.Err != nil:
		return sheetRow{}, row.Err
	case s.cell(row, idColumn) == "":
		return sheetRow{}, errors.New("no id: give every row the id of its abstract")
	case s.cell(row, textColumn) == "":
		return sheetRow{}, errors.New("no text: restore the sentence, or delete the row")
	case s[sentenceColumn] >= 0:
		// A cell formatted as a number may come back as "3.00" or "3,00".
		cell := s.cell(row, sentenceColumn)
		x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		if number = int(x); err != nil || float64(number) != x {
			return sheetRow{}, fmt.Errorf("the sentence's number is %q: give it a whole number", cell)
		}
	}
	sentence := sheetRow{
		line: row.Line, number: number, text: s.cell(row, textColumn),
		label: spellings.first(s.cell(row, labelColumn)), field: s.cell(row, fieldColumn),
	}
	for label := range strings.FieldsFuncSeq(s.cell(row, otherLabelsColumn), func(r rune) bool { return r == ',' || r == ';' }) {
		if label = strings.TrimSpace(label); label != "" {
			sentence.otherLabels = append(sentence.otherLabels, spellings.first(label))
		}
	}
	return sentence, nil
}

func assemble(id string, rows []sheetRow) (Abstract, error) {
	slices.SortStableFunc(rows, func(a, b sheetRow) int { return cmp.Compare(a.number, b.number) })
	a := Abstract{ID: id}
	for i, row := range rows {
		if row.label == "" {
			return Abstract{}, fmt.Errorf("line %d: sentence %d of abstract %q has no label: label it, or clear the abstract's other labels", row.line, row.number, id)
		}
		if i > 0 && row.number == rows[i-1].number {
			return Abstract{}, fmt.Errorf("lines %d and %d are both sentence %d of abstract %q: renumber or delete one", rows[i-1].line, row.line, row.number, id)
		}
		a.Field = cmp.Or(a.Field, row.field)
		a.Sentences, a.Labels = append(a.Sentences, row.text), append(a.Labels, row.label)
		a.AllLabels = append(a.AllLabels, append([]string{row.label}, row.otherLabels...))
	}
	return a, nil
}

// spellings undoes a spreadsheet's habit of capitalising some of what is typed.
type spellings map[string]string

// first returns the label as it was first spelt, case aside.
func (s spellings) first(label string) string {
	key := strings.ToLower(label)
	if _, ok := s[key]; !ok {
		s[key] = label
	}
	return s[key]
}
