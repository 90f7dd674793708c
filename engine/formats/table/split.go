package table

import (
	"fmt"
	"strings"

	"untopic/engine/formats/charset"
)

// A splitter cuts lines into cells as RFC 4180 says, and forgives the stray
// quotes of real exports: Web of Science quotes nothing, though a title may
// start with a quotation, and other tools leave inner quotes undoubled.
//
// encoding/csv either refuses those files or, with LazyQuotes, silently joins
// their rows. The two agree on every table that it accepts strictly, tabs
// within quotes aside, which the fuzz test checks.
type splitter struct {
	lines     *charset.Lines
	delimiter string
}

// next returns the next row, or false at the end of the lines.
func (s splitter) next() (Row, bool) {
	rest, ok := s.lines.Next()
	if !ok {
		return Row{}, false
	}
	row := Row{Line: s.lines.Number()}
	for more := true; more; {
		if len(row.Cells) == MaxColumns {
			row.Err = fmt.Errorf("the row has more than %d cells", MaxColumns)
			break
		}
		var cell string
		if opened, ok := strings.CutPrefix(strings.TrimLeft(rest, " "), `"`); ok {
			if cell, after, closed := s.quoted(opened); closed {
				row.Cells = append(row.Cells, cell)
				rest, more = strings.CutPrefix(after, s.delimiter)
				continue
			}
			if s.delimiter != "\t" && !strings.Contains(opened, `"`) {
				row.Err = fmt.Errorf("the quote that opens cell %d is never closed", len(row.Cells)+1)
			}
		}
		cell, rest, more = strings.Cut(rest, s.delimiter)
		row.Cells = append(row.Cells, cell)
	}
	return row, true
}

// quoted reads a cell from just behind its opening quote, and returns it with
// the rest of the line on which it closes. If it does not close, no line has
// been consumed.
func (s splitter) quoted(rest string) (cell, after string, closed bool) {
	var value strings.Builder
	var taken []string
	for strays := 0; strays < maxStrayQuotes && value.Len() <= charset.MaxLine; {
		before, after, found := strings.Cut(rest, `"`)
		value.WriteString(before)
		if !found {
			if strays > 0 || len(taken) == maxCellLines {
				break
			}
			line, ok := s.lines.Next()
			if !ok {
				break
			}
			value.WriteByte('\n')
			rest, taken = line, append(taken, line)
			continue
		}
		if end := strings.TrimLeft(after, " "); end == "" || strings.HasPrefix(end, s.delimiter) {
			if s.delimiter == "\t" && strings.Count(value.String(), "\t") > 1 {
				break // Two unrelated quotes, some cells apart.
			}
			return value.String(), end, true
		}
		value.WriteByte('"')
		var doubled bool
		if rest, doubled = strings.CutPrefix(after, `"`); !doubled {
			if strays++; s.delimiter == "\t" || len(taken) > 0 {
				break
			}
		}
	}
	s.lines.Unread(taken...)
	return "", "", false
}

// Bounds on the search for a closing quote, which keep the cost linear.
const (
	maxStrayQuotes = 100
	maxCellLines   = 100_000
)
