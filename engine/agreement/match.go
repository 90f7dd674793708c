package agreement

import (
	"fmt"
	"strings"

	"untopic/engine/labelled"
)

// An Annotator is one person's labels for some texts, whose sentences may be
// left out.
type Annotator struct {
	Name  string
	Texts []labelled.Abstract
}

// Match brings the annotators' texts together by their ids. Texts that share an
// id are matched in the order in which they come.
func Match(annotators []Annotator) (Ratings, error) {
	type key struct {
		id         string
		occurrence int
	}
	type place struct {
		labelled.Abstract
		annotator string
		firstItem int
	}
	r := Ratings{Labels: make([][]string, len(annotators))}
	places, items := map[key]place{}, 0
	for a, annotator := range annotators {
		r.Annotators = append(r.Annotators, annotator.Name)
		occurrences := map[string]int{}
		for _, text := range annotator.Texts {
			k := key{text.ID, occurrences[text.ID]}
			occurrences[text.ID]++
			p, known := places[k]
			if !known {
				p = place{text, annotator.Name, items}
				places[k], items = p, items+len(text.Labels)
			}
			if err := sameSentences(p.Abstract, text); err != nil {
				return Ratings{}, fmt.Errorf("%s and %s differ in %q: %w: both must label the same sentences", p.annotator, annotator.Name, text.ID, err)
			}
			r.Labels[a] = grown(r.Labels[a], items)
			copy(r.Labels[a][p.firstItem:], text.Labels)
		}
	}
	for a := range r.Labels {
		r.Labels[a] = grown(r.Labels[a], items)
	}
	return r, nil
}

func grown(labels []string, length int) []string {
	return append(labels, make([]string, length-len(labels))...)
}

// sameSentences compares only ASCII letters and digits, which no spreadsheet
// program changes.
func sameSentences(a, b labelled.Abstract) error {
	if len(a.Labels) != len(b.Labels) {
		return fmt.Errorf("it has %d labels against %d", len(a.Labels), len(b.Labels))
	}
	plain := func(r rune) rune {
		if 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}
	for i := range min(len(a.Sentences), len(b.Sentences)) {
		if strings.Map(plain, a.Sentences[i]) != strings.Map(plain, b.Sentences[i]) {
			return fmt.Errorf("sentence %d is %.50q against %.50q", i+1, a.Sentences[i], b.Sentences[i])
		}
	}
	return nil
}
