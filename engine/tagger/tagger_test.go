package tagger

import (
	"slices"
	"testing"

	"github.com/jdkato/prose/v2"
)

const sample = "In 2019 we sampled 48 well-drained peat bogs, and found that their carbon stocks " +
	"(measured by loss on ignition) don't recover quickly; Sphagnum may explain why wetter sites fared better."

func TestTagsMatchProse(t *testing.T) {
	doc, err := prose.NewDocument(sample, prose.WithSegmentation(false), prose.WithExtraction(false))
	if err != nil {
		t.Fatal(err)
	}
	var want []Token
	for _, token := range doc.Tokens() {
		want = append(want, Token{token.Text, token.Tag})
	}
	if got := Tag(sample); !slices.Equal(got, want) {
		t.Errorf("tags\n%v, want\n%v", got, want)
	}
}

func TestTagWords(t *testing.T) {
	if got, want := TagWords([]string{"We", "measured", "the", "bogs", "."}), []string{"PRP", "VBD", "DT", "NNS", "."}; !slices.Equal(got, want) {
		t.Errorf("tags %v, want %v", got, want)
	}
	if got := TagWords([]string{"", "é", "\xff"}); len(got) != 3 || slices.Contains(got, "") {
		t.Errorf("odd words got the tags %q", got)
	}
	if got := Tag(" "); len(got) != 0 {
		t.Errorf("a blank sentence got the tags %v", got)
	}
}

func BenchmarkTag(b *testing.B) {
	Tag(sample)
	for b.Loop() {
		Tag(sample)
	}
}
