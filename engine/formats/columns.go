package formats

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"untopic/engine/formats/fields"
	"untopic/engine/formats/table"
)

func (f *file) readCSV(r io.Reader) error {
	t, err := table.Open(r, headerTest(f.Selection))
	if err != nil {
		return unlessEmpty(err)
	}
	return f.readTable(t)
}

func (f *file) readWorkbook(r io.Reader) error {
	if f.Workbook == nil {
		return errors.New("this is an Excel workbook or another zip file; save it as CSV, or use the command line")
	}
	sheets, closer, err := f.Workbook(r, headerTest(f.Selection))
	if err != nil {
		return err
	}
	defer closer.Close()
	// Sheets of notes or totals are passed over, unless there are no others.
	wanted := slices.DeleteFunc(slices.Clone(sheets), func(t *table.Table) bool { return !headerTest(f.Selection)(t.Header) })
	if len(wanted) == 0 {
		wanted = sheets[:min(1, len(sheets))]
	}
	for _, sheet := range wanted {
		if len(wanted) > 1 {
			f.warn(sheet.Line, fmt.Sprintf("reading %q, one of %d sheets with abstracts", sheet.Name, len(wanted)))
		}
		if err := f.readTable(sheet); err != nil {
			return err
		}
	}
	return nil
}

func unlessEmpty(err error) error {
	if errors.Is(err, table.ErrEmpty) {
		return nil
	}
	return err
}

// headerTest accepts a row that names the abstract's column.
func headerTest(selection fields.Selection) func([]string) bool {
	keys := selection.AbstractKeys(fields.Named)
	return func(cells []string) bool {
		return slices.ContainsFunc(cells, func(cell string) bool { return len(cell) < 200 && slices.Contains(keys, fields.Key(cell)) })
	}
}

func (f *file) readTable(t *table.Table) error {
	values := make([]fields.Field, len(t.Header))
	keys := make([]string, len(t.Header))
	for i, name := range t.Header {
		keys[i] = fields.Key(name)
	}
	schema := fields.Named
	if slices.Contains(keys, "ab") && (slices.Contains(keys, "pt") || slices.Contains(keys, "ut")) {
		schema = wosSchema
	}
	column, err := abstractColumn(t.Header, keys, f.AbstractKeys(schema))
	if err != nil {
		return fmt.Errorf("line %d: %w", t.Line, err)
	}
	schema.Abstract = keys[column : column+1] // An empty cell must not fall back on another column.
	for _, name := range f.Keep {
		if !slices.Contains(keys, fields.Key(name)) {
			f.warn(t.Line, fmt.Sprintf("there is no column %q to keep; the columns are %s", name, listColumns(t.Header)))
		}
	}
	for row, err := range t.Rows() {
		if err != nil {
			return err
		}
		for i, cell := range row.Cells {
			values[i] = fields.Field{Key: keys[i], Value: cell}
		}
		if err := f.emitFields(row.Line, schema, values, row.Err); err != nil {
			return err
		}
	}
	return nil
}

// abstractColumn finds the one column under the best of the wanted keys.
func abstractColumn(header, keys, wanted []string) (int, error) {
	for _, key := range wanted {
		column := slices.Index(keys, key)
		if column < 0 {
			continue
		}
		if twin := slices.Index(keys[column+1:], key); twin >= 0 {
			return 0, fmt.Errorf("columns %d and %d are both called %q; rename one", column+1, column+twin+2, header[column])
		}
		return column, nil
	}
	return 0, fmt.Errorf("no column is called %q; the columns are %s; name the right one with --column, or export again with abstracts",
		wanted[0], listColumns(header))
}

func listColumns(header []string) string {
	const most = 40
	var quoted []string
	for _, name := range header[:min(most, len(header))] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	if len(header) > most {
		quoted = append(quoted, "…")
	}
	return strings.Join(quoted, ", ")
}
