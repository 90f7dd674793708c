// Package structure describes an abstract as a whole: how much of it each zone
// takes up, which zones it has, how it compares with published abstracts of its
// field, and whether it meets a journal's requirements.
package structure

import (
	"slices"

	"untopic/engine/portable"
	"untopic/engine/record"
)

// foundFrom is the evidence from which a zone is found. The evidence is the
// chance that at least one sentence has the zone.
const foundFrom = 0.7

// notFoundBelow is the evidence under which a zone is not found. The labeller
// learns only each sentence's main job, so a second job shows as a small
// probability. The bar is lower for the zones that are often a second job, as the
// aim is in "We surveyed nurses to learn why".
func notFoundBelow(zone string) float64 {
	if zone == "objective" || zone == "method" {
		return 0.05
	}
	return 0.13
}

// An Abstract is what the engine knows of a text once its zones are decided.
type Abstract struct {
	Words, Characters int
	// Sentences holds those that have a zone, in order.
	Sentences []Sentence
	// Zones is the bundle's, and NamedZones is false if they only have numbers.
	Zones      []record.Zone
	NamedZones bool
	// Headed says for each zone whether a printed heading names it. It may be nil.
	Headed []bool
}

// A Sentence is one sentence's part in the structure.
type Sentence struct {
	Zone, Words int
	// Probabilities has one for each zone. It is nil if the zone is certain, as
	// it is when the author has set it.
	Probabilities []float64
}

func (s Sentence) probability(zone int) float64 {
	switch {
	case s.Probabilities != nil:
		return s.Probabilities[zone]
	case s.Zone == zone:
		return 1
	}
	return 0
}

// Describe returns an abstract's structure, compared with a field's norm unless
// that is nil. Without zoned sentences it holds only the counts.
func Describe(a Abstract, norm *Norm) *record.Structure {
	st := &record.Structure{Words: a.Words, Characters: a.Characters, Zones: []record.ZoneSummary{}, Notes: []record.Note{}}
	if len(a.Sentences) == 0 {
		return st
	}
	st.Zones = make([]record.ZoneSummary, len(a.Zones))
	d := description{Abstract: a, norm: norm, summaries: st.Zones}
	for _, s := range a.Sentences {
		st.Zones[s.Zone].Words += s.Words
		d.zonedWords += s.Words
	}
	for z, zone := range a.Zones {
		summary := &st.Zones[z]
		summary.Zone, summary.Presence = zone.Name, a.presence(z)
		summary.Share = portable.Round(float64(summary.Words) / float64(max(d.zonedWords, 1)))
		if norm != nil {
			summary.NormShare = new(fraction(norm.meanShare[z]))
		}
	}
	if norm != nil {
		st.Field = norm.Field
	}
	for _, r := range Rules() {
		for _, note := range r.observe(d) {
			note.Code = r.Code
			st.Notes = append(st.Notes, note)
		}
	}
	return st
}

func (a Abstract) presence(zone int) record.Presence {
	absent, labelled := 1.0, false
	for _, s := range a.Sentences {
		absent *= 1 - s.probability(zone)
		labelled = labelled || s.Zone == zone
	}
	switch evidence := 1 - absent; {
	case evidence >= foundFrom, labelled && evidence > 0.5, a.Headed != nil && a.Headed[zone]:
		return record.Found
	case evidence < notFoundBelow(a.Zones[zone].Name) && !labelled:
		return record.NotFound
	}
	return record.Unsure
}

// Checklist returns the state of each requirement, or nil if there are none.
// Required zones are left out when they cannot be judged: when the bundle's zones
// have no names, or the structure has only counts.
func Checklist(st *record.Structure, required record.Requirements, namedZones bool) []record.Check {
	if len(required.Zones) == 0 && required.WordLimit == 0 && required.CharacterLimit == 0 {
		return nil
	}
	checks := []record.Check{}
	for i, name := range required.Zones {
		z := slices.IndexFunc(st.Zones, func(z record.ZoneSummary) bool { return z.Zone == name })
		if namedZones && z >= 0 && !slices.Contains(required.Zones[:i], name) {
			checks = append(checks, record.Check{Rule: record.RequiredZone, Zone: name, Status: status(st.Zones[z].Presence)})
		}
	}
	for _, c := range [...]record.Check{
		{Rule: record.WordLimit, Count: st.Words, Limit: required.WordLimit},
		{Rule: record.CharacterLimit, Count: st.Characters, Limit: required.CharacterLimit},
	} {
		if c.Status = record.Met; c.Count > c.Limit {
			c.Status = record.Unmet
		}
		if c.Limit > 0 {
			checks = append(checks, c)
		}
	}
	return checks
}

func status(p record.Presence) record.Status {
	switch p {
	case record.Found:
		return record.Met
	case record.NotFound:
		return record.Unmet
	default:
		return record.Uncertain
	}
}
