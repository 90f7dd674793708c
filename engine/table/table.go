// Package table lays out figures for a terminal or as Markdown.
package table

import (
	"io"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// A Table is a titled grid of text. Its first column is aligned to the left,
// and the others, which usually hold numbers, to the right.
type Table struct {
	Title string
	// Rows starts with the header. Short rows are filled with blank cells.
	Rows [][]string
	// Note, if any, follows the table as a paragraph.
	Note string
}

// New returns a table that has only its header.
func New(title string, header ...string) *Table {
	return &Table{Title: title, Rows: [][]string{header}}
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// WriteText writes tables in aligned columns, with a blank line between them.
func WriteText(w io.Writer, tables ...*Table) error { return write(w, tables, (*Table).text) }

// WriteMarkdown writes tables as GitHub renders them, each under a heading of
// the third level. Titles and cells stay text, whatever they hold.
func WriteMarkdown(w io.Writer, tables ...*Table) error { return write(w, tables, (*Table).markdown) }

func write(w io.Writer, tables []*Table, layOut func(*Table) string) error {
	parts := make([]string, len(tables))
	for i, t := range tables {
		parts[i] = layOut(t)
	}
	_, err := io.WriteString(w, strings.Join(parts, "\n"))
	return err
}

func (t *Table) text() string {
	lines := []string{printable(t.Title)}
	for _, row := range t.padded(printable) {
		lines = append(lines, strings.TrimRight("  "+strings.Join(row, "  "), " "))
	}
	if t.Note != "" {
		lines = append(lines, wrap(printable(t.Note))...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func (t *Table) markdown() string {
	lines := []string{"### " + escape(t.Title), ""}
	for i, row := range t.padded(escape) {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
		if i == 0 {
			lines = append(lines, "|---|"+strings.Repeat("--:|", len(row)-1))
		}
	}
	if t.Note != "" {
		lines = append(lines, "", escape(t.Note))
	}
	return strings.Join(lines, "\n") + "\n"
}

// padded returns the cleaned cells, each as wide as its column.
func (t *Table) padded(clean func(string) string) [][]string {
	var widths []int
	for _, row := range t.Rows {
		for j, cell := range row {
			if j == len(widths) {
				widths = append(widths, 0)
			}
			widths[j] = max(widths[j], uniseg.StringWidth(clean(cell)))
		}
	}
	rows := make([][]string, len(t.Rows))
	for i, row := range t.Rows {
		for j, width := range widths {
			cell := ""
			if j < len(row) {
				cell = clean(row[j])
			}
			if gap := strings.Repeat(" ", width-uniseg.StringWidth(cell)); j == 0 {
				cell += gap
			} else {
				cell = gap + cell
			}
			rows[i] = append(rows[i], cell)
		}
	}
	return rows
}

// wrap breaks a paragraph into indented lines that fit a terminal.
func wrap(paragraph string) []string {
	const width = 80
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		if n := len(lines); n == 0 || uniseg.StringWidth(lines[n-1]+word) >= width {
			lines = append(lines, " ")
		}
		lines[len(lines)-1] += " " + word
	}
	return lines
}

// printable blanks the control characters, which a terminal would obey.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

func escape(s string) string {
	var b strings.Builder
	for _, r := range printable(s) {
		if strings.ContainsRune("\\|`*_[<&~$", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}
