package engine

import (
	"untopic/engine/portable"
	"untopic/engine/record"
	"untopic/engine/text"
)

// markAbove is the probability of being a zone word above which one is marked.
const markAbove = 0.08

// markBoilerplate fills in the sentences' boilerplate and its share.
func (a *annotation) markBoilerplate() {
	if a.sampler == nil {
		return
	}
	spans, marked, all := spanner{text: a.rec.Text}, 0, 0
	for i, s := range a.sentences {
		sentence, switches := &a.rec.Sentences[i], a.switches[i]
		sentence.Boilerplate = []record.Span{}
		all += sentence.Words
		for t := 0; t < len(switches); t++ {
			first := t
			for t < len(switches) && switches[t] > markAbove {
				t++
			}
			if t > first {
				span := spans.span(s.Tokens[first].Start, s.Tokens[t-1].End)
				sentence.Boilerplate = append(sentence.Boilerplate, span)
				marked += text.CountWords(span.Text)
			}
		}
	}
	a.rec.BoilerplateShare = new(portable.Round(float64(min(marked, all)) / float64(max(all, 1))))
}
