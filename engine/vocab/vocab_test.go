package vocab

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringOfN(rapid.RuneFrom([]rune("abé𝐺")), 1, 4, -1)
		words := rapid.SliceOfNDistinct(word, 0, 100, rapid.ID).Draw(t, "words")
		v, err := Open(New(words).Encode())
		if err != nil {
			t.Fatal(err)
		}
		ids := map[string]int32{}
		for id, w := range words {
			if ids[w] = int32(id); v.Word(int32(id)) != w || v.ID(w) != int32(id) {
				t.Fatalf("word %d, %q, came back as %d, %q", id, w, v.ID(w), v.Word(int32(id)))
			}
		}
		other := word.Draw(t, "other")
		if _, known := ids[other]; known != (v.ID(other) != Unknown) {
			t.Fatalf("%q has the number %d", other, v.ID(other))
		}
	})
}

func TestCommonest(t *testing.T) {
	counts := map[string]int{"peat": 3, "bog": 3, "the": 9, "rare": 1, "fen": 2, strings.Repeat("x", 300): 50}
	for size, want := range map[int]string{2: "the bog", 10: "the bog peat fen"} {
		var got []string
		for v, id := Commonest(counts, size, 2), int32(0); int(id) < v.Len(); id++ {
			got = append(got, v.Word(id))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("size %d: got %q, want %q", size, got, want)
		}
	}
}

// The hash is part of the format. FNV-1a of "a" is e40c292c.
func TestHashIsFixed(t *testing.T) {
	if got, want := Hash("a"), uint32(0xe40c292c^0xe40c); got != want {
		t.Errorf("got %x, want %x", got, want)
	}
}
