package represent

import (
	"slices"
	"strings"
	"testing"

	"untopic/engine/article"
	"untopic/engine/article/document"
)

func open(t *testing.T, name string) *article.Article {
	t.Helper()
	a, err := article.Open("../testdata/"+name, article.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// featuresOf describes the segment that opens with some words.
func featuresOf(t *testing.T, a *article.Article, r Representation, opening string) string {
	t.Helper()
	space := Space{Combination: Combination{r}, Elements: DefaultElements([]*article.Article{a}), Supplied: a.Grammar != nil}
	all, err := space.features(a)
	if err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(a.Segments, func(s document.Segment) bool { return strings.HasPrefix(a.Document.Prose(s.Span), opening) })
	return strings.Join(all[i][0], " ")
}

func TestDocBookAndJATSGiveTheSameFeatures(t *testing.T) {
	for _, name := range []string{"peat.docbook.xml", "peat.jats.xml"} {
		a := open(t, name)
		for _, c := range []struct {
			r             Representation
			opening, want string
		}{
			{WordForms, "Few", "few are drained ."},
			{CompoundHeads, "A survey", "a survey describ them"},
			{Size, "Few", "3 third 6 octave 2"},
			{PartsOfSpeech, "A survey", "DT NN VBZ PRP ."},
			{Paths, "A survey", "/article[1] /article[1]/sect1[2] /article[1]/sect1[2]/sect2[1]"},
			{Selected, "A survey", ""},
			{Selected, "The ground", "blockquote"},
			{Selected, "Does peat", "itemizedlist"},
			{Selected, "Cut", "orderedlist"},
			{Selected, "Core 7", "example"},
			{Selected, "Depths", "table"},
			{Selected, "Few", "footnoteref"},
		} {
			if got := featuresOf(t, a, c.r, c.opening); got != c.want {
				t.Errorf("%s, %s of %q: got %q, want %q", name, c.r, c.opening, got, c.want)
			}
		}
	}
}

func TestGermanHeads(t *testing.T) {
	a := open(t, "moor.xml")
	if got := featuresOf(t, a, CompoundHeads, "Sie") + "; " + featuresOf(t, a, PartsOfSpeech, "Sie"); got != "sie liegen in der moor; PRON VERB ADP DET NOUN PUNCT" {
		t.Errorf("from CoNLL-U: %s", got)
	}
	a.Grammar = nil
	if got := featuresOf(t, a, CompoundHeads, "Am"); !strings.Contains(got, " die prob gezahlt ") {
		t.Errorf("built in: %s", got)
	}
	if got := Available([]*article.Article{a}).String(); got != "wf+ch+sz+dbp+df" {
		t.Errorf("without CoNLL-U, German has %s", got)
	}
}
