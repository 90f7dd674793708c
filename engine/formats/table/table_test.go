package table

import (
	"encoding/csv"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"untopic/engine/formats/charset"
)

func TestOpen(t *testing.T) {
	for in, want := range map[string]string{
		"a,b\n1,2\n":                      `["a" "b"] 2["1" "2"]`,
		"sep=;\na;b;c\n1,5;2,5;3\n4;5;6":  `["a" "b" "c"] 3["1,5" "2,5" "3"] 4["4" "5" "6"]`,
		"Title,,\n\na,b,c\n,,\n1,2,3":     `["a" "b" "c"] 5["1" "2" "3"]`,
		"a\tb\n\"x\" y\t\"z\n1\t2\t\n":    `["a" "b"] 2["\"x\" y" "\"z"] 3["1" "2"]`,
		"a,b\n\"say \"hi\" now\",2\n":     `["a" "b"] 2["say \"hi\" now" "2"]`,
		"a,b\n\"x\" y,5\" disk\n":         `["a" "b"] 2["\"x\" y" "5\" disk"]`,
		"a, b\n1, \"x,\r\ny\"\na,b\n3\n":  `["a" "b"] 2["1" "x,\ny"] 5["3" ""]`,
		"a,b\n1,2,3\n4,5\n":               `["a" "b"] 2! 3["4" "5"]`,
		"a,b\n1,\"cut short, in a cell\n": `["a" "b"] 2!`,
	} {
		table, err := Open(strings.NewReader(in), nil)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintf("%q", table.Header)
		for row, err := range table.Rows() {
			if err != nil || row.Err != nil {
				got += fmt.Sprintf(" %d!", row.Line)
			} else {
				got += fmt.Sprintf(" %d%q", row.Line, row.Cells)
			}
		}
		if got != want {
			t.Errorf("%q\n got %s\nwant %s", in, got, want)
		}
	}
}

// FuzzSplit holds the splitter against encoding/csv, where that accepts a table.
func FuzzSplit(f *testing.F) {
	f.Add("a,\"b\"\"c\"\n\"d\ne\",\n")
	f.Add("\"a\"b,\"c\n")
	f.Fuzz(func(t *testing.T, in string) {
		var got [][]string
		s := splitter{charset.NewLines(strings.NewReader(in)), ","}
		for row, ok := s.next(); ok; row, ok = s.next() {
			got = append(got, row.Cells)
		}
		peer := csv.NewReader(strings.NewReader(in))
		peer.FieldsPerRecord = -1
		want, err := peer.ReadAll()
		if err != nil || strings.Contains(in, "\r") || len(in) > MaxColumns {
			return
		}
		filled := func(rows [][]string) [][]string {
			return append([][]string{}, slices.DeleteFunc(rows, func(row []string) bool { return len(row) == 1 && row[0] == "" })...)
		}
		if got, want = filled(got), filled(want); !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, encoding/csv %q", got, want)
		}
	})
}
