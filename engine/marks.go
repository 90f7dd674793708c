package engine

import (
	"strings"

	"untopic/engine/phrases"
	"untopic/engine/portable"
	"untopic/engine/record"
)

// marker returns the bundle's phrases, or else a model that has none and so
// marks by the switches alone.
func (m *Model) marker() *phrases.Model {
	if m.phrases == nil {
		return new(phrases.Model)
	}
	return m.phrases
}

// markBoilerplate fills in the boilerplate, its share and the template.
// Foreign sentences and asides get no marks and no template.
func (a *annotation) markBoilerplate() {
	if a.sampler == nil && a.phrases == nil {
		return
	}
	var (
		marker      = a.marker()
		spans       = newSpanner(a.rec.Text)
		marks       []phrases.Range
		templates   = make([]string, 0, len(a.sentences))
		marked, all int
	)
	for i, s := range a.sentences {
		sentence := &a.rec.Sentences[i]
		sentence.Boilerplate = []record.Span{}
		all += sentence.Words
		if a.clues[i].foreign || a.clues[i].aside || len(s.Tokens) == 0 {
			continue
		}
		seen := phrases.Sentence{Text: a.rec.Text, Tokens: s.Tokens, Words: a.ids[i], Switches: a.switches[i]}
		marks = marker.Mark(marks[:0], seen)
		sentence.Boilerplate = make([]record.Span, len(marks))
		for j, mark := range marks {
			sentence.Boilerplate[j] = spans.span(s.Tokens[mark.Start].Start, s.Tokens[mark.End-1].End)
			marked += a.counts.WordsIn(sentence.Boilerplate[j].Text)
		}
		sentence.Template = marker.Template(seen, marks)
		templates = append(templates, sentence.Template)
	}
	a.rec.BoilerplateShare = new(portable.Round(float64(min(marked, all)) / float64(max(all, 1))))
	a.rec.Template = strings.Join(templates, " ")
}
