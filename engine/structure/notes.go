package structure

import (
	"fmt"
	"math"

	"untopic/engine/record"
)

// A Rule makes one kind of note. Notes are observations, and never a grade.
type Rule struct {
	// Code is that of the rule's notes, and Description says when it makes one.
	Code, Description string
	observe           func(description) []record.Note
}

// Rules returns every rule, in the order of their notes.
func Rules() []Rule {
	return []Rule{
		{"missing_zone", "No sentence seems to do a zone's job, even as its second one.", missingZones},
		{"unsure_zone", "No sentence has a zone as its main job, but one may have it as a second.", unsureZones},
		{"unusual_order", "A zone starts before another, as it does in under 5% of the field's abstracts that have both.", unusualOrder},
		{"large_share", "A zone takes up more of the text than in 95% of the field's abstracts.", largeShares},
		{"length", "Sets the length beside that of the middle 80% of the field's abstracts.", length},
	}
}

// A description is what the rules look at.
type description struct {
	Abstract
	norm       *Norm
	summaries  []record.ZoneSummary
	zonedWords int
}

// tellable reports whether notes may speak of a zone.
func (d description) tellable(zone int) bool { return d.NamedZones && !d.Zones[zone].Aside }

func (d description) note(zone int, format string, args ...any) record.Note {
	return record.Note{Zone: d.Zones[zone].Name, Message: fmt.Sprintf(format, args...)}
}

func missingZones(d description) (notes []record.Note) {
	for z, s := range d.summaries {
		if !d.tellable(z) || s.Presence != record.NotFound {
			continue
		}
		note := d.note(z, "No %s was found.", s.Zone)
		if d.norm != nil {
			note.Message += fmt.Sprintf(" About %d%% of published abstracts in this field give it a sentence.", percent(fraction(d.norm.present[z])))
		}
		notes = append(notes, note)
	}
	return notes
}

func unsureZones(d description) (notes []record.Note) {
	for z, s := range d.summaries {
		if d.tellable(z) && s.Presence == record.Unsure && s.Words == 0 {
			notes = append(notes, d.note(z, "No sentence is mainly %s, though one may do that job too.", s.Zone))
		}
	}
	return notes
}

// unusualOrder tells only of the rarest pair, and only of sure sentences, since
// one sentence out of place upsets several pairs.
func unusualOrder(d description) []record.Note {
	const sureFrom, rareBelow = 0.6, 0.05
	if d.norm == nil {
		return nil
	}
	var notes []record.Note
	rarest := rareBelow
	var started []int // the zones that a sure sentence has started
	seen := make([]bool, len(d.Zones))
	for _, s := range d.Sentences {
		if seen[s.Zone] || !d.tellable(s.Zone) {
			continue
		}
		if seen[s.Zone] = true; s.probability(s.Zone) < sureFrom {
			continue
		}
		for _, earlier := range started {
			if share := fraction(d.norm.before[earlier*len(d.Zones)+s.Zone]); share < rarest {
				rarest = share
				notes = []record.Note{d.note(earlier, "The %s starts before the %s, as it does in about %d%% of published abstracts in this field that have both.",
					d.Zones[earlier].Name, d.Zones[s.Zone].Name, max(1, percent(share)))}
			}
		}
		started = append(started, s.Zone)
	}
	return notes
}

func largeShares(d description) (notes []record.Note) {
	const minSentences = 4 // with fewer, any zone is a large share
	if d.norm == nil || len(d.Sentences) < minSentences {
		return nil
	}
	for z, s := range d.summaries {
		if d.tellable(z) && s.Share > fraction(d.norm.highShare[z]) && s.Share > 0.25 {
			notes = append(notes, d.note(z, "The %s takes up %d%% of the words. Published abstracts in this field give it %d%% on average.",
				s.Zone, percent(s.Share), percent(*s.NormShare)))
		}
	}
	return notes
}

func length(d description) []record.Note {
	if d.norm == nil {
		return nil
	}
	// The sentences' words leave out a second language, but also headings on
	// lines of their own. A count that close to the total would only puzzle.
	subject, words := "The abstract has", d.Words
	if d.zonedWords*5 < d.Words*4 {
		subject, words = "The annotated sentences have", d.zonedWords
	}
	unit := "words"
	if words == 1 {
		unit = "word"
	}
	return []record.Note{{Message: fmt.Sprintf("%s %d %s. Most published abstracts in this field have %d to %d.",
		subject, words, unit, d.norm.shortWords, d.norm.longWords)}}
}

func percent(share float64) int { return int(math.Round(100 * share)) }
