package render

import (
	"encoding/json"
	"fmt"
	"strings"

	"untopic/engine/record"
)

// A Paragraph is the sentences of one zone, without printed headings or markup.
type Paragraph struct {
	Zone, Text string
	// Words is as the record counts them, headings and all.
	Words int
}

// Paragraphs regroups the sentences by zone, in the bundle's order.
func (r Renderer) Paragraphs(rec record.Record) []Paragraph {
	l := newLayout(rec)
	var paragraphs []Paragraph
	for _, group := range r.regroup(l.lines) {
		p, sentences := Paragraph{Zone: group[0].Zone}, make([]string, len(group))
		for i, ln := range group {
			sentences[i], p.Words = oneLine(l.of(ln.body)), p.Words+ln.Words
		}
		p.Text = strings.Join(sentences, " ")
		paragraphs = append(paragraphs, p)
	}
	return paragraphs
}

// StructuredText returns [Renderer.Paragraphs], each after its zone's name.
func (r Renderer) StructuredText(rec record.Record) string {
	var texts []string
	for _, p := range r.Paragraphs(rec) {
		if p.Zone != "" {
			p.Text = r.ZoneName(p.Zone) + ": " + p.Text
		}
		texts = append(texts, p.Text)
	}
	return strings.Join(texts, "\n\n")
}

// Labelled returns a record as one line of labelled JSON Lines, the input of
// training and evaluation. Sentences without a zone are left out.
func Labelled(rec record.Record) ([]byte, error) {
	out := struct {
		ID        string   `json:"id"`
		Sentences []string `json:"sentences"`
		Labels    []string `json:"labels"`
	}{rec.ID, []string{}, []string{}}
	for _, s := range rec.Sentences {
		if s.Zone != "" {
			out.Sentences, out.Labels = append(out.Sentences, s.Text), append(out.Labels, s.Zone)
		}
	}
	data, err := json.Marshal(out)
	if err != nil {
		return nil, fmt.Errorf("writing the labels of record %q: %w", rec.ID, err)
	}
	return append(data, '\n'), nil
}
