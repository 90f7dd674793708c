package draft

import (
	"slices"
	"unicode/utf8"

	"untopic/engine/record"
)

// maxDormant is how many corrections of deleted sentences are remembered.
const maxDormant = 20

// A Correction is the zone that the author chose for a sentence.
//
// Its span is what is left, in today's text, of the sentence that was corrected,
// and its text is the sentence as last seen. Once the sentence is deleted the
// span is empty and the correction lies dormant, to wake if the same text comes
// back by a paste or an undo.
type Correction struct {
	record.Span
	Zone string `json:"zone"`
}

// Correct sets the zone of a sentence. An empty zone takes a correction back.
func (d *Draft) Correct(sentence record.Span, zone string) {
	d.Corrections = slices.DeleteFunc(slices.Clone(d.Corrections), func(c Correction) bool {
		return overlap(c.Span, sentence) > 0 || c.dormant() && c.Text == sentence.Text
	})
	if zone != "" {
		d.Corrections = append(d.Corrections, Correction{sentence, zone})
	}
}

// Edit replaces the text and moves the corrections along. It takes the edit to
// be all that lies between the two texts' common opening and common ending.
func (d *Draft) Edit(text string) {
	old := d.Text
	d.Text = text
	if len(d.Corrections) == 0 || old == text {
		return
	}
	removed, inserted := difference(old, text)
	d.Corrections = slices.Clone(d.Corrections)
	dormant := 0
	for i := len(d.Corrections) - 1; i >= 0; i-- {
		if d.Corrections[i].follow(removed, inserted); d.Corrections[i].dormant() {
			if dormant++; dormant > maxDormant {
				d.Corrections = slices.Delete(d.Corrections, i, i+1)
			}
		}
	}
}

// difference returns the span of before that an edit removed, and the number of
// code points that it inserted.
func difference(before, after string) (removed record.Span, inserted int) {
	for before != "" && after != "" {
		b, bSize := utf8.DecodeRuneInString(before)
		a, aSize := utf8.DecodeRuneInString(after)
		if a != b {
			break
		}
		before, after, removed.Start = before[bSize:], after[aSize:], removed.Start+1
	}
	for before != "" && after != "" {
		b, bSize := utf8.DecodeLastRuneInString(before)
		a, aSize := utf8.DecodeLastRuneInString(after)
		if a != b {
			break
		}
		before, after = before[:len(before)-bSize], after[:len(after)-aSize]
	}
	removed.End = removed.Start + utf8.RuneCountInString(before)
	return removed, utf8.RuneCountInString(after)
}

func (c *Correction) dormant() bool { return c.End <= c.Start }

func (c *Correction) follow(removed record.Span, inserted int) {
	shift := inserted - length(removed)
	switch {
	case c.dormant() || c.End <= removed.Start:
	case removed.End <= c.Start:
		c.Start, c.End = c.Start+shift, c.End+shift
	case 4*overlap(c.Span, removed) > 3*length(c.Span):
		c.Start, c.End = 0, 0 // A shared "The" or full stop is not the sentence.
	case removed.Start < c.Start:
		c.Start, c.End = removed.End+shift, c.End+shift
	case removed.End > c.End:
		c.End = removed.Start
	default:
		c.End += shift
	}
}

// locate finds the sentence of each correction, giving no sentence two. The
// tests run from the surest to the least sure. Its cost is the number of
// corrections times the number of sentences.
func (d *Draft) locate(sentences []record.Sentence) []record.Correction {
	tests := [...]func(c, s record.Span) bool{
		func(c, s record.Span) bool { return c.Text == s.Text && overlap(c, s) > 0 }, // untouched
		func(c, s record.Span) bool { return 2*overlap(c, s) > length(s) },           // edited
		func(c, s record.Span) bool { return c.Text == s.Text },                      // moved or restored
	}
	var found []record.Correction
	placed, taken := make([]bool, len(d.Corrections)), make([]bool, len(sentences))
	for _, matches := range tests {
		for i := range d.Corrections {
			c, best := &d.Corrections[i], -1
			for j := 0; j < len(sentences) && !placed[i]; j++ {
				s := sentences[j].Span
				if !taken[j] && matches(c.Span, s) && (best < 0 || overlap(c.Span, s) > overlap(c.Span, sentences[best].Span)) {
					best = j
				}
			}
			if best >= 0 {
				c.settle(sentences[best].Span)
				placed[i], taken[best] = true, true
				found = append(found, record.Correction{Sentence: best, Zone: c.Zone})
			}
		}
	}
	return found
}

// settle ties a correction to its sentence. The span never grows to the
// sentence's: deleting a full stop joins two sentences for a moment, and the
// correction must not pass to the other.
func (c *Correction) settle(sentence record.Span) {
	if overlap(c.Span, sentence) > 0 {
		sentence.Start, sentence.End = max(c.Start, sentence.Start), min(c.End, sentence.End)
	}
	c.Span = sentence
}

func length(s record.Span) int { return s.End - s.Start }

func overlap(a, b record.Span) int { return max(0, min(a.End, b.End)-max(a.Start, b.Start)) }
