package screen_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"untopic/assets"
	"untopic/engine/bundle"
	"untopic/engine/corpus"
	"untopic/engine/pretrain"
	"untopic/engine/screen"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

func pretrainedVocabulary(t *testing.T) *vocab.Vocabulary {
	t.Helper()
	b, err := bundle.OpenTrusted(assets.Bundle())
	if err != nil {
		t.Fatal(err)
	}
	v, err := vocab.Open(b.Get(vocab.Section))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func foreignOf(s string, v *vocab.Vocabulary) []bool {
	sentences, asides := asidesOf(s)
	ids, _ := corpus.Number(sentences, v)
	return screen.Foreign(s, sentences, ids, asides, v)
}

// lines reads a file of made-up texts, which a model wrote.
func lines(t *testing.T, name string) []string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func TestOtherLanguagesAreFound(t *testing.T) {
	v := pretrainedVocabulary(t)
	known := make([]bool, len(text.Split(english, text.Settings{})))
	for _, line := range lines(t, "foreign.txt") {
		language, s, _ := strings.Cut(line, " ")
		all := slices.Repeat([]bool{true}, len(text.Split(s, text.Settings{})))
		for _, c := range []struct {
			text string
			want []bool
		}{{s, all}, {english + " " + s, slices.Concat(known, all)}, {s + " " + english, slices.Concat(all, known)}} {
			if got := foreignOf(c.text, v); !slices.Equal(got, c.want) {
				t.Errorf("%s %.20q: got %v, want %v", language, c.text, got, c.want)
			}
		}
	}
}

func TestTechnicalEnglishIsNotForeign(t *testing.T) {
	v := pretrainedVocabulary(t)
	all := lines(t, "english.txt")
	for _, s := range append(all, strings.Join(all, " ")) {
		if got := foreignOf(s, v); slices.Contains(got, true) {
			t.Errorf("%.60q: got %v", s, got)
		}
	}
}

// Nothing is special about English: with its letters rotated, the vocabulary
// knows the rotated text and takes English for foreign.
func TestAnyVocabularyWillDo(t *testing.T) {
	rotate := func(s string) string {
		return strings.Map(func(r rune) rune {
			if letter := r | 0x20; 'a' <= letter && letter <= 'z' {
				return r - letter + 'a' + (letter-'a'+13)%26
			}
			return r
		}, s)
	}
	pretrained, words := pretrainedVocabulary(t), make([]string, 3000)
	for id := range words {
		words[id] = rotate(pretrained.Word(int32(id)))
	}
	got := foreignOf(rotate(english)+" "+english, vocab.New(words))
	if want := []bool{false, false, false, false, true, true, true, true}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// TestRatesOnPublishedAbstracts bounds how often each warning is given on
// abstracts that are nearly all whole and English. With UNTOPIC_FULL=1 it reads
// all of them, and otherwise every twentieth.
func TestRatesOnPublishedAbstracts(t *testing.T) {
	dir := os.Getenv("UNTOPIC_DATA")
	if dir == "" {
		t.Skip("UNTOPIC_DATA is not set")
	}
	abstracts, err := pretrain.ReadAbstracts(dir)
	if err != nil {
		t.Fatal(err)
	}
	step := 20
	if os.Getenv("UNTOPIC_FULL") == "1" {
		step = 1
	}
	v, counts, read := pretrainedVocabulary(t), map[string]int{}, 0
	for i := 0; i < len(abstracts); i += step {
		s := abstracts[i].Text
		sentences, asides := asidesOf(s)
		ids, _ := corpus.Number(sentences, v)
		for _, w := range screen.Warnings(s, sentences, asides, screen.Foreign(s, sentences, ids, asides, v)) {
			counts[w.Code]++
		}
		read++
	}
	for code, most := range map[string]float64{"unknown_language": 0.003, "truncated": 0.03, "not_an_abstract": 0.003} {
		rate := float64(counts[code]) / float64(read)
		t.Logf("%s: %d of %d (%.2f%%)", code, counts[code], read, 100*rate)
		if rate > most {
			t.Errorf("%s is given for over %.1f%% of abstracts", code, 100*most)
		}
	}
}
