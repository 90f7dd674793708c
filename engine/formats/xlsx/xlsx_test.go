package xlsx_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"untopic/engine/formats"
	"untopic/engine/formats/xlsx"
)

func read(data []byte) (got []string) {
	for entry, err := range formats.Read(bytes.NewReader(data), "", formats.Options{Workbook: xlsx.Open}) {
		got = append(got, fmt.Sprintln(entry.Line, entry.ID, entry.Text, entry.Metadata, entry.Problem != nil, err))
	}
	return got
}

func workbook(t testing.TB) []byte {
	book := excelize.NewFile()
	_, err := book.NewSheet("Hits")
	for _, row := range []struct {
		sheet, at string
		cells     []any
	}{
		{"Sheet1", "A1", []any{"Notes on the search"}},
		{"Hits", "A1", []any{"Abstracts"}},
		{"Hits", "B3", []any{"ID", "Abstract", "Year"}},
		{"Hits", "B4", []any{12345678901234, "Bogs are wet.", 2020, "a note beside the table"}},
		{"Hits", "B7", []any{2}},
	} {
		if err == nil {
			err = book.SetSheetRow(row.sheet, row.at, &row.cells)
		}
	}
	var out bytes.Buffer
	if err != nil || book.Write(&out) != nil {
		t.Fatal("cannot make the workbook", err)
	}
	return out.Bytes()
}

func TestWorkbook(t *testing.T) {
	want := []string{"4 12345678901234 Bogs are wet. map[year:2020] false <nil>\n", "7 2  map[] true <nil>\n"}
	if got := read(workbook(t)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRefusals(t *testing.T) {
	zipped := func(name string, size int) []byte {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		part, _ := archive.Create(name)
		_, _ = part.Write(make([]byte, size))
		_ = archive.Close()
		return out.Bytes()
	}
	for want, data := range map[string][]byte{
		"damaged or cut short":      workbook(t)[:1000],
		"not an xlsx workbook":      zipped("word/document.xml", 1),
		"unpacks to over 200 times": zipped("xl/workbook.xml", 17<<20),
	} {
		if got := read(data); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
