package wording

import "testing"

func TestStrings(t *testing.T) {
	var english Strings
	german := Strings{"words": "{count} Wörter", "thousands": "."}
	for _, c := range [][2]string{
		{english.Count("words", 1), "1 word"},
		{english.Count("words", 1234567), "1,234,567 words"},
		{english.Number(-123456), "-123,456"},
		{german.Count("words", 1000), "1.000 Wörter"},
		{german.Count("words", 1), "1 Wörter"},
		{german.Count("sentences", 1), "1 sentence"},
		{english.Or("note.new", "as given"), "as given"},
		{english.Get("file_failed", "file", "{reason}", "reason", "{file}"), "{reason} could not be opened: {file}."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestKeysAreUnique(t *testing.T) {
	if keys := len(Defaults()); keys != len(table) {
		t.Errorf("the table has %d entries but %d keys", len(table), keys)
	}
}
