// Package table reads CSV and TSV as spreadsheets and databases save them: in
// any encoding that package charset knows, with commas, semicolons, tabs or
// bars, with empty rows, and with a title above the header.
package table

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"untopic/engine/formats/charset"
)

const (
	// MaxColumns is the widest row that is read, as in Excel.
	MaxColumns = 16_384
	// HeadSize is how many bytes settle the delimiter and the header.
	HeadSize = 64 << 10
	// headRows is how many filled rows may stand above the header.
	headRows = 30
)

// ErrEmpty reports a table without a filled cell.
var ErrEmpty = errors.New("the table is empty")

// A Row is one row of a table.
type Row struct {
	// Line is where the row starts, counted from 1.
	Line  int
	Cells []string
	// Width is how many cells the row had before it was fitted to the header.
	Width int
	// Err says why the row cannot be trusted. Later rows still can.
	Err error
}

// filled counts the cells that hold more than spaces.
func (r Row) filled() (n int) {
	for _, cell := range r.Cells {
		if strings.TrimSpace(cell) != "" {
			n++
		}
	}
	return n
}

// A Table is a header and a stream of rows.
type Table struct {
	// Header holds the names of the columns, without spaces around them.
	Header []string
	// Spaced says that a space followed a delimiter in the header.
	Spaced bool
	// Line is the header's.
	Line int
	// Name is that of the sheet, in a workbook.
	Name string
	// Delimiter is empty for a table that was not read from text.
	Delimiter string

	ahead []Row // read while looking for the header
	next  func() (Row, error)
}

// Open finds the delimiter and the header of the table in r.
//
// The header is the first row that isHeader accepts. If it is nil or accepts
// none, the header is the first row that is about as full as those below, so
// the caller can say which columns there are.
func Open(r io.Reader, isHeader func(cells []string) bool) (*Table, error) {
	in := bufio.NewReaderSize(charset.NewReader(r), HeadSize)
	head, err := in.Peek(HeadSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	s := splitter{charset.NewLines(in), findDelimiter(head, isHeader)}
	t, err := New(s.row, isHeader)
	if err != nil {
		return nil, err
	}
	t.Delimiter = s.delimiter
	return t, nil
}

func (s splitter) row() (Row, error) {
	if row, ok := s.next(); ok {
		return row, nil
	}
	if err := s.lines.Err(); err != nil {
		return Row{}, err
	}
	return Row{}, io.EOF
}

// New is [Open] for rows from elsewhere, such as a workbook. After the last
// row, next must keep returning io.EOF.
func New(next func() (Row, error), isHeader func(cells []string) bool) (*Table, error) {
	rows, err := firstRows(next)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, ErrEmpty
	}
	at, _ := findHeader(rows, isHeader)
	t := &Table{Line: rows[at].Line, ahead: rows[at+1:], next: next}
	for i, name := range rows[at].Cells {
		t.Spaced = t.Spaced || (i > 0 && strings.HasPrefix(name, " "))
		t.Header = append(t.Header, strings.TrimSpace(name))
	}
	return t, nil
}

// Rows yields the rows below the header, once, each as wide as the header.
// Empty rows and repeats of the header are left out. An error ends the table.
func (t *Table) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for {
			row, err := t.take()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Row{}, err)
				}
				return
			}
			if row.Err == nil && row.filled() == 0 {
				continue
			}
			if row = t.fit(row); !t.repeatsHeader(row) && !yield(row, nil) {
				return
			}
		}
	}
}

func (t *Table) take() (Row, error) {
	if len(t.ahead) == 0 {
		return t.next()
	}
	row := t.ahead[0]
	t.ahead = t.ahead[1:]
	return row, nil
}

func (t *Table) repeatsHeader(row Row) bool {
	return slices.EqualFunc(row.Cells, t.Header, func(cell, name string) bool { return strings.TrimSpace(cell) == name })
}

// fit makes a row as wide as the header.
func (t *Table) fit(row Row) Row {
	width := len(t.Header)
	row.Width = len(row.Cells)
	switch {
	case len(row.Cells) <= width:
		row.Cells = append(row.Cells, make([]string, width-len(row.Cells))...)
	case t.Delimiter == "": // A note beside a sheet's table shifts nothing.
	case width == 1: // A list, in which the delimiter is only punctuation.
		row.Cells[0] = strings.Join(row.Cells, t.Delimiter)
	case row.Err == nil && Row{Cells: row.Cells[width:]}.filled() > 0:
		row.Err = fmt.Errorf("the row has %d cells and the header has %d; put quotes around any cell that holds %q",
			len(row.Cells), width, t.Delimiter)
	}
	row.Cells = row.Cells[:width]
	return row
}

// firstRows reads the filled rows among which the header must stand.
func firstRows(next func() (Row, error)) ([]Row, error) {
	var rows []Row
	for len(rows) < headRows {
		row, err := next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if row.filled() > 0 {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// findHeader returns the index of the header among rows, and whether isHeader
// vouches for it.
func findHeader(rows []Row, isHeader func([]string) bool) (index int, accepted bool) {
	counts := make([]int, len(rows))
	for i, row := range rows {
		if row.Err == nil {
			counts[i] = row.filled()
		}
	}
	usual := slices.Sorted(slices.Values(counts))[len(counts)/2]
	if isHeader != nil {
		// A lone cell such as "Abstracts" may be a title, so fuller rows go first.
		for _, least := range []int{2, 1} {
			for i, row := range rows {
				if counts[i] >= least && isHeader(row.Cells) {
					return i, true
				}
			}
		}
	}
	return max(0, slices.IndexFunc(counts, func(n int) bool { return n > 2*usual/3 })), false
}

// findDelimiter prefers the delimiter that gives an accepted header, then the
// one that gives most rows of the header's width, then the widest header.
func findDelimiter(head []byte, isHeader func([]string) bool) string {
	best, bestScore := ",", []int(nil)
	for _, delimiter := range []string{",", "\t", ";", "|"} {
		rows, _ := firstRows(splitter{charset.NewLines(bytes.NewReader(head)), delimiter}.row) // Memory cannot fail.
		if len(rows) == 0 {
			continue
		}
		at, accepted := findHeader(rows, isHeader)
		width := len(rows[at].Cells)
		score := []int{0, 0, width}
		if accepted {
			score[0] = 1
		}
		for _, row := range rows[at:] {
			if width > 1 && len(row.Cells) == width {
				score[1]++
			}
		}
		if slices.Compare(score, bestScore) > 0 {
			best, bestScore = delimiter, score
		}
	}
	return best
}
