// Package xlsx opens Excel workbooks as tables. It stands apart from package
// formats because its library is too large for the page.
package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/xuri/excelize/v2"

	"untopic/engine/formats/table"
)

// Limits. A zip file cannot be streamed, so a workbook is held in memory.
const (
	MaxSize     = 256 << 20
	MaxUnpacked = 2 << 30
	// MaxExpansion is how many times its size a workbook over 16 MB may unpack to.
	MaxExpansion = 200
)

// Open returns a table for each sheet that is not empty. It suits
// formats.Options.Workbook.
func Open(r io.Reader, isHeader func([]string) bool) ([]*table.Table, io.Closer, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, nil, err
	}
	if err := check(data); err != nil {
		return nil, nil, err
	}
	// Raw values keep an id such as 12345678901 from becoming 1.23457E+10.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true, UnzipSizeLimit: MaxUnpacked})
	if err != nil {
		return nil, nil, fmt.Errorf("the workbook is damaged: %w", err)
	}
	w := &workbook{File: book}
	var sheets []*table.Table
	for _, name := range book.GetSheetList() {
		sheet, err := w.sheet(name, isHeader)
		if errors.Is(err, table.ErrEmpty) {
			continue
		}
		if err != nil {
			return nil, nil, errors.Join(fmt.Errorf("sheet %q: %w", name, err), w.Close())
		}
		sheets = append(sheets, sheet)
	}
	return sheets, w, nil
}

// check refuses a zip file that is no workbook, or is past a limit.
func check(data []byte) error {
	if len(data) > MaxSize {
		return fmt.Errorf("the workbook is larger than the limit of %d MB; save it as CSV", MaxSize>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("the workbook is damaged or cut short: %w", err)
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "xl/workbook.xml" }) {
		return errors.New("this zip file is not an xlsx workbook; unpack an archive, and save a document as plain text or a sheet as xlsx")
	}
	room := uint64(min(MaxUnpacked, max(16<<20, MaxExpansion*int64(len(data)))))
	for _, f := range archive.File {
		if f.UncompressedSize64 > room { // Package zip holds a part to its stated size.
			return fmt.Errorf("the workbook unpacks to over %d times its size, or over %d GB; save it as CSV", MaxExpansion, MaxUnpacked>>30)
		}
		room -= f.UncompressedSize64
	}
	return nil
}

// A workbook closes its sheets with itself, as each may have a temporary file.
type workbook struct {
	*excelize.File
	open []*excelize.Rows
}

func (w *workbook) Close() (err error) {
	for _, rows := range w.open {
		err = errors.Join(err, rows.Close())
	}
	return errors.Join(err, w.File.Close())
}

func (w *workbook) sheet(name string, isHeader func([]string) bool) (*table.Table, error) {
	rows, err := w.Rows(name)
	if err != nil {
		return nil, err
	}
	w.open = append(w.open, rows)
	line, ended := 0, false
	t, err := table.New(func() (table.Row, error) {
		if ended = ended || !rows.Next(); ended {
			if err := rows.Error(); err != nil {
				return table.Row{}, err
			}
			return table.Row{}, io.EOF
		}
		line++
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		return table.Row{Line: line, Cells: cells}, err
	}, isHeader)
	if err == nil {
		t.Name = name
	}
	return t, err
}
