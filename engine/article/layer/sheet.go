package layer

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/article/document"
	"untopic/engine/article/interval"
	"untopic/engine/formats/table"
	"untopic/engine/render"
)

// maxCellRunes is the length at which a segment's text is cut short, so that a
// whole table still fits a cell.
const maxCellRunes = 2000

// ErrNotSheet is the error for a table that is not an article's spreadsheet.
var ErrNotSheet = errors.New(`not an article's spreadsheet: it needs the columns "id", "topic" and "text"`)

// A row is one segment as a spreadsheet has it.
type row struct {
	document.Piece
	line int
}

// WriteSheet writes a CSV file with a row for each segment, to be labelled in its
// topic column.
func (d Draft) WriteSheet(w io.Writer) error {
	rows := [][]string{{"id", "topic", "text", "section", "path", "article"}}
	for _, s := range d.Segments {
		container := d.Document.Container(s.Span)
		cells := []string{s.ID, s.Label, cellText(d.Document, s.Span), strings.Join(d.Document.Headings(container), " > "), container.Path(), d.Source}
		rows = append(rows, render.SafeRow(cells))
	}
	// Without a byte order mark, Excel does not take the file for UTF-8.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func cellText(doc *document.Document, span document.Span) string {
	prose := []rune(doc.Prose(span))
	if len(prose) > maxCellRunes {
		prose = append(prose[:maxCellRunes], '…')
	}
	return string(prose)
}

// ParseSheet reads what [Draft.WriteSheet] wrote, as a spreadsheet program saves
// it again. The rows may have been sorted, deleted, joined or split: the second
// part of a split row has an id such as s12a, or none.
func ParseSheet(data []byte) (*Layer, error) {
	column := func(header []string, name string) int {
		return slices.IndexFunc(header, func(h string) bool { return strings.EqualFold(strings.TrimSpace(h), name) })
	}
	isHeader := func(cells []string) bool {
		return min(column(cells, "id"), column(cells, "topic"), column(cells, "text")) >= 0
	}
	t, err := table.Open(bytes.NewReader(data), isHeader)
	if err != nil {
		return nil, err
	}
	if !isHeader(t.Header) {
		return nil, ErrNotSheet
	}
	l := &Layer{IsSheet: true}
	lines := map[string]int{}
	for r, err := range t.Rows() {
		if err != nil {
			return nil, err
		}
		if r.Err != nil {
			return nil, fmt.Errorf("line %d: %w", r.Line, r.Err)
		}
		cell := func(name string) string {
			if i := column(t.Header, name); i >= 0 {
				return unguard(strings.TrimSpace(r.Cells[i]))
			}
			return ""
		}
		next := row{document.Piece{ID: cell("id"), Label: cell("topic"), Text: cell("text")}, r.Line}
		if next.ID == "" && len(l.rows) > 0 {
			previous, _, _ := strings.Cut(l.rows[len(l.rows)-1].ID, ".")
			next.ID = fmt.Sprintf("%s.%06d", previous, r.Line)
		}
		if first, ok := lines[next.ID]; ok || next.ID == "" {
			return nil, fmt.Errorf("line %d: the id %q is missing or also on line %d: give each row its own", r.Line, next.ID, first)
		}
		lines[next.ID], l.rows, l.Source = r.Line, append(l.rows, next), cmp.Or(l.Source, cell("article"))
	}
	slices.SortStableFunc(l.rows, func(a, b row) int { return compareIDs(a.ID, b.ID) })
	pieces := make([]document.Piece, len(l.rows))
	for i, r := range l.rows {
		pieces[i] = r.Piece
	}
	l.Document = document.FromPieces(pieces)
	return l, nil
}

// unguard removes the apostrophe that kept a cell from being read as a formula.
func unguard(cell string) string {
	if bare, ok := strings.CutPrefix(cell, "'"); ok && render.Cell(bare) == cell {
		return bare
	}
	return cell
}

// compareIDs orders s2 before s2a before s10.
func compareIDs(a, b string) int {
	split := func(id string) (int, string) {
		digits := strings.TrimLeftFunc(id, func(r rune) bool { return !unicode.IsDigit(r) })
		rest := strings.TrimLeftFunc(digits, unicode.IsDigit)
		number, _ := strconv.Atoi(digits[:len(digits)-len(rest)])
		return number, rest
	}
	numberA, restA := split(a)
	numberB, restB := split(b)
	return cmp.Or(cmp.Compare(numberA, numberB), strings.Compare(restA, restB))
}

// placeRows finds each row in the article: by its id if its text is still that
// segment's, and otherwise by its text, after the row before it.
func placeRows(rows []row, article *document.Document, language string) ([]document.Segment, error) {
	byID := map[string]document.Span{}
	for _, s := range article.Segments(language) {
		byID[s.ID] = s.Span
	}
	c := charactersOf(article)
	all := string(c.runes)
	var segments []document.Segment
	var nextByte, nextRune int // in all, after the last row placed
	for _, r := range rows {
		span, ok := byID[r.ID]
		if !ok || c.within(span).Start < nextRune || fingerprint(cellText(article, span)) != fingerprint(r.Text) {
			wanted := strings.Join(strings.Fields(r.Text), "")
			at := strings.Index(all[nextByte:], wanted)
			if at < 0 || wanted == "" {
				return nil, fmt.Errorf("line %d: the text of %s, %.60q, is not in the article at that point: "+
					"restore the text, or segment the article again if it has changed", r.line, r.ID, r.Text)
			}
			start := nextRune + utf8.RuneCountInString(all[nextByte:nextByte+at])
			span = c.span(interval.Interval{Start: start, End: start + utf8.RuneCountInString(wanted)})
		}
		end := c.within(span).End
		nextByte, nextRune = nextByte+len(string(c.runes[nextRune:end])), end
		segments = append(segments, document.Segment{ID: r.ID, Span: span, Label: r.Label})
	}
	return segments, nil
}

// fingerprint is what survives of a text when a spreadsheet is saved in a
// one-byte encoding, which turns the characters that it lacks into "?".
func fingerprint(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return -1
		case r >= utf8.RuneSelf:
			return '?'
		}
		return r
	}, strings.TrimLeft(text, "'"))
}
