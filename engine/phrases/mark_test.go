package phrases_test

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"untopic/engine/phrases"
	"untopic/engine/text"
)

// bracketed returns a sentence with its marks in brackets.
func bracketed(s phrases.Sentence, marks []phrases.Range) string {
	out := s.Text
	for _, mark := range slices.Backward(marks) {
		start, end := s.Tokens[mark.Start].Start, s.Tokens[mark.End-1].End
		out = out[:start] + "[" + out[start:end] + "]" + out[end:]
	}
	return out
}

func TestFormulaeAreMarkedWholeAndSubjectsAreNot(t *testing.T) {
	r := newReader(t)
	for want, template := range map[string]string{
		"[Little is known about] peatland methane.":                      "Little is known about _____.",
		"[These results suggest that] insulin binds to albumin.":         "These results suggest that _____.",
		"[In this paper, we propose a novel] graph neural network.":      "In this paper, we propose a novel _____.",
		"[The aim of this study was to evaluate] aspirin in 40 infants.": "The aim of this study was to evaluate _____.",
		"Sphagnum moss in the tundra.":                                   "_____.",
	} {
		s := r.read(strings.NewReplacer("[", "", "]", "").Replace(want))[0]
		marks := r.phrases.Mark(nil, s)
		if got := bracketed(s, marks); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		if got := r.phrases.Template(s, marks); got != template {
			t.Errorf("got  %s\nwant %s", got, template)
		}
	}
}

func TestMarksKeepToPrintedWords(t *testing.T) {
	r := newReader(t)
	for _, sentence := range []string{
		"The results demonstrate Wayword's ability to generate names.",
		"However, all these methods are not exact, i.e., they rely on peat.",
		"We propose a graph-based approach to evidence-based care.",
	} {
		s := r.read(sentence)[0]
		if got := bracketed(s, r.phrases.Mark(nil, s)); regexp.MustCompile(`\S\[|\][^ ,.]|\]\.,`).MatchString(got) {
			t.Errorf("got %s", got)
		}
	}
}

func TestSwitchesAloneMarkSomething(t *testing.T) {
	s := newReader(t).read("These results suggest that insulin binds to albumin.")[0]
	if got := bracketed(s, new(phrases.Model).Mark(nil, s)); !strings.Contains(got, "results suggest") || !strings.HasSuffix(got, "] insulin binds to albumin.") {
		t.Errorf("got %s", got)
	}
}

func TestBestMarksAreTheBestOfAll(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		tokens := make([][3]float64, random.IntN(9))
		for i := range tokens {
			for score := range tokens[i] {
				if tokens[i][score] = random.NormFloat64(); random.IntN(8) == 0 {
					tokens[i][score] = phrases.Impossible
				}
			}
		}
		total := func(marked uint) (sum float64) {
			for i, token := range tokens {
				if marked>>i&1 == 1 {
					sum += token[inside] + token[opening]*float64(^(marked<<1)>>i&1) + token[closing]*float64(^(marked>>1)>>i&1)
				}
			}
			return sum
		}
		best, found := 0.0, uint(0)
		for marked := range uint(1) << len(tokens) {
			best = max(best, total(marked))
		}
		for _, mark := range phrases.BestMarks(tokens) {
			found |= 1<<mark.End - 1<<mark.Start
		}
		if math.Abs(total(found)-best) > 1e-9 {
			t.Fatalf("%v: the marks %b score %v, and the best %v", tokens, found, total(found), best)
		}
	}
}

// TestMarksOfPublishedAbstracts prints the figures of docs/boilerplate.md.
func TestMarksOfPublishedAbstracts(t *testing.T) {
	const every = 70
	r, random := newReader(t), rand.New(rand.NewPCG(1, 2))
	var spans, words, others, changed float64
	abstracts := publishedAbstracts(t)
	for a := 0; a < len(abstracts); a += every {
		before := r.read(abstracts[a].Text)
		for _, s := range before {
			for _, mark := range r.phrases.Mark(nil, s) {
				spans, words = spans+1, words+float64(text.CountWords(s.Text[s.Tokens[mark.Start].Start:s.Tokens[mark.End-1].End]))
			}
		}

		// A random word becomes a random word of another abstract.
		edited, token := randomWord(before, random)
		donor := r.read(abstracts[random.IntN(len(abstracts))].Text)
		_, replacement := randomWord(donor, random)
		after := r.read(abstracts[a].Text[:token.Start] + replacement.Norm + abstracts[a].Text[token.End:])
		for i := 0; i < len(before) && len(after) == len(before); i++ {
			if i == edited {
				continue
			}
			if others++; !slices.Equal(r.phrases.Mark(nil, before[i]), r.phrases.Mark(nil, after[i])) {
				changed++
			}
		}
	}
	t.Logf("%.0f spans of %.1f words on average; one new word changed the marks of %.2f%% of %.0f other sentences", spans, words/spans, 100*changed/others, others)
	if words/spans < 3 || changed/others > 0.02 {
		t.Error("want at least 3 words, and at most 2%")
	}
}

func randomWord(sentences []phrases.Sentence, random *rand.Rand) (sentence int, word text.Token) {
	seen := 0
	for i, s := range sentences {
		for _, token := range s.Tokens {
			if token.Kind != text.Word {
				continue
			}
			if seen++; random.IntN(seen) == 0 {
				sentence, word = i, token
			}
		}
	}
	return sentence, word
}

func TestRegroupTakesFormulaeInTurns(t *testing.T) {
	m := phrases.New(phrases.Contents{Formulae: [][]string{{"a", "b"}, {"c"}, {"d"}}}).Regroup([]uint8{1, 0, 1})
	reopened, err := phrases.Open(m.Encode())
	if err != nil {
		t.Fatal(err)
	}
	if got := [][]string{reopened.Formulae(0), reopened.Formulae(1), reopened.Formulae(2)}; !slices.EqualFunc(got, [][]string{{"c"}, {"a", "d", "b"}, {}}, slices.Equal) {
		t.Errorf("got %q", got)
	}
}
