package corpus

import (
	"reflect"
	"testing"

	"untopic/engine/labeller"
	"untopic/engine/vocab"
)

func TestBuild(t *testing.T) {
	c := Build([]Source{
		{ID: "a", Title: "Peat", Text: "Peat burns. Moss moss moss"},
		{ID: "b", Sentences: []string{"peat dries", ""}},
	}, Config{Size: 10, MinAbstracts: 2})

	// "moss" is the commonest token, but only "peat" is in two abstracts.
	const peat, unknown = 0, vocab.Unknown
	if want := [][][]int32{{{peat, unknown, unknown}, {unknown, unknown, unknown}}, {{peat, unknown}, {}}}; !reflect.DeepEqual(c.Sentences(), want) {
		t.Errorf("got %v, want %v", c.Sentences(), want)
	}
	first := c.Documents[0]
	if !reflect.DeepEqual(first.Title, []int32{peat}) || !reflect.DeepEqual(first.Words, []int{2, 3}) {
		t.Errorf("title %v, words %v", first.Title, first.Words)
	}
	if got, want := first.Rows[0][1], labeller.Row(unknown, "turns"); got != want {
		t.Errorf("words with one ending have the rows %d and %d", got, want)
	}
}
