package structure

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"untopic/engine/bundle"
	"untopic/engine/corpus"
	"untopic/engine/record"
	"untopic/engine/vocab"
)

const (
	aim = iota
	method
	result
	other
)

func abstractOf(sentences ...Sentence) Abstract {
	a := Abstract{
		Sentences: sentences, NamedZones: true,
		Zones: []record.Zone{{Name: "aim"}, {Name: "method"}, {Name: "result"}, {Name: "other", Aside: true}},
	}
	for _, s := range sentences {
		a.Words += s.Words
	}
	return a
}

// twoFields has "moss" abstracts of 100 to 199 words, whose aim takes 20 and half
// of which have a method of 30, and "stars" abstracts of only a result.
func twoFields() *Norms {
	c := &corpus.Corpus{Vocabulary: vocab.New([]string{"the", "moss", "star"})}
	for i := range MinAbstracts {
		moss := corpus.Document{Field: "moss", Sentences: [][]int32{{0, 1}}, Zones: []uint8{aim, result}, Words: []int{20, 80 + i}}
		if i%2 == 0 {
			moss.Zones, moss.Words = []uint8{aim, method, result}, []int{20, 30, 50 + i}
		}
		stars := corpus.Document{Field: "stars", Sentences: [][]int32{{0, 2, vocab.Unknown}}, Zones: []uint8{result}, Words: []int{50}}
		general := stars
		general.Field = "other"
		c.Documents = append(c.Documents, moss, stars, general)
	}
	c.Documents = append(c.Documents, corpus.Document{Field: "rare", Zones: []uint8{aim}, Words: []int{9}})
	return Train(c, 4)
}

func TestTrain(t *testing.T) {
	n, err := Open(twoFields().Encode())
	if err != nil {
		t.Fatal(err)
	}
	if got := n.Fields(); !slices.Equal(got, []string{"moss", "stars"}) {
		t.Fatalf("fields are %v", got)
	}
	moss := n.Of("moss")
	// The mean of 20/L for L from 100 to 199 is 0.2 × (H(199) − H(99)) = 0.13913.
	if moss.shortWords != 109 || moss.longWords != 189 || moss.meanShare[aim] != 1391 ||
		!slices.Equal(moss.present, []uint16{whole, whole / 2, whole, 0}) || moss.before[result*4+aim] != whole/102 {
		t.Errorf("norm is %+v", moss)
	}
	for word, want := range map[int32]string{1: "moss", 2: "stars"} {
		if got := n.Guess([][]int32{{0, vocab.Unknown, 9999}, {word}}).Field; got != want {
			t.Errorf("guessed %s, want %s", got, want)
		}
	}
	if Train(&corpus.Corpus{}, 4) != nil || n.Of("rare") != nil {
		t.Error("there are norms without abstracts")
	}
}

func TestPresence(t *testing.T) {
	mostlyMethod := func(aim float64) Sentence { return Sentence{method, 10, []float64{aim, 1 - aim, 0, 0}} }
	for want, cases := range map[record.Presence][][]Sentence{
		record.Found:    {{{Zone: aim}}, {{aim, 10, []float64{0.6, 0.4, 0, 0}}}, slices.Repeat([]Sentence{mostlyMethod(0.4)}, 3)},
		record.Unsure:   {{mostlyMethod(0.3)}, {{aim, 10, []float64{0.4, 0.3, 0.3, 0}}}, slices.Repeat([]Sentence{mostlyMethod(0.02)}, 9)},
		record.NotFound: {{mostlyMethod(0.02)}, {{Zone: result}}},
	} {
		for _, sentences := range cases {
			a := abstractOf(sentences...)
			if got := a.presence(aim); got != want {
				t.Errorf("%v: got %s, want %s", sentences, got, want)
			}
			if a.Headed = []bool{true}; a.presence(aim) != record.Found {
				t.Errorf("%v: not found under its heading", sentences)
			}
		}
	}
}

func TestNotes(t *testing.T) {
	norm := twoFields().Of("moss")
	unnamed := abstractOf(Sentence{Zone: result, Words: 1})
	unnamed.NamedZones = false
	for _, c := range []struct {
		abstract Abstract
		norm     *Norm
		want     string
	}{
		{abstractOf(Sentence{Zone: aim, Words: 20}, Sentence{Zone: result, Words: 80}), nil, "missing_zone: No method was found."},
		{abstractOf(Sentence{aim, 20, []float64{0.7, 0.3, 0, 0}}, Sentence{Zone: result, Words: 80}), nil,
			"unsure_zone: No sentence is mainly method, though one may do that job too."},
		{abstractOf(Sentence{Zone: result, Words: 60}, Sentence{Zone: aim, Words: 20}, Sentence{Zone: aim, Words: 20}, Sentence{Zone: other}), norm,
			"missing_zone: No method was found. About 50% of published abstracts in this field give it a sentence.\n" +
				"unusual_order: The result starts before the aim, as it does in about 1% of published abstracts in this field that have both.\n" +
				"large_share: The aim takes up 40% of the words. Published abstracts in this field give it 14% on average.\n" +
				"length: The abstract has 100 words. Most published abstracts in this field have 109 to 189."},
		{unnamed, norm, "length: The abstract has 1 word. Most published abstracts in this field have 109 to 189."},
		{abstractOf(), norm, ""},
	} {
		var got []string
		for _, note := range Describe(c.abstract, c.norm).Notes {
			got = append(got, note.Code+": "+note.Message)
		}
		if strings.Join(got, "\n") != c.want {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), c.want)
		}
	}
}

func TestManualDescribesEveryRule(t *testing.T) {
	manual, err := os.ReadFile("../../docs/structure.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range Rules() {
		if row := "| `" + r.Code + "` | " + r.Description + " |"; !strings.Contains(string(manual), row) {
			t.Errorf("docs/structure.md lacks the row %s", row)
		}
	}
}

func TestChecklist(t *testing.T) {
	a := abstractOf(Sentence{aim, 20, []float64{0.7, 0.3, 0, 0}})
	a.Characters = 101
	required := record.Requirements{Zones: []string{"result", "aim", "method", "aim"}, WordLimit: 20, CharacterLimit: 100}
	want := []record.Check{
		{Rule: record.RequiredZone, Zone: "result", Status: record.Unmet},
		{Rule: record.RequiredZone, Zone: "aim", Status: record.Met},
		{Rule: record.RequiredZone, Zone: "method", Status: record.Uncertain},
		{Rule: record.WordLimit, Count: 20, Limit: 20, Status: record.Met},
		{Rule: record.CharacterLimit, Count: 101, Limit: 100, Status: record.Unmet},
	}
	check := func(name string, got, want []record.Check) {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	check("named zones", Checklist(Describe(a, nil), required, true), want)
	check("unnamed zones", Checklist(Describe(a, nil), required, false), want[3:])
	check("no requirements", Checklist(Describe(a, nil), record.Requirements{}, true), nil)
	a.Sentences = nil
	check("only counts", Checklist(Describe(a, nil), required, true), want[3:])
}

func FuzzOpen(f *testing.F) {
	section := twoFields().Encode()
	for _, end := range []int{0, 4, 40, len(section) - 4, len(section)} {
		f.Add(section[:end])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		n, err := Open(data)
		if err != nil {
			if !errors.Is(err, bundle.ErrCorrupt) {
				t.Fatal(err)
			}
			return
		}
		if norm := n.Guess([][]int32{{0, 1, 2, 70_000}}); n.Zones() == 4 {
			Describe(abstractOf(Sentence{Zone: result, Words: 5}, Sentence{Zone: aim, Words: 5}), norm)
		}
	})
}
