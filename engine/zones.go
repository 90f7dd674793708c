package engine

import (
	"slices"

	"untopic/engine/portable"
	"untopic/engine/record"
)

const (
	// doubtBelow is the probability under which a sentence's zone is doubtful.
	doubtBelow = 0.6
	// headingOdds is the factor by which a printed heading favours its zones.
	// Only a model that is all but certain outweighs it.
	headingOdds = 200
)

// A clue is what can be told of a sentence without the models.
type clue struct {
	// foreign marks a sentence in a language that the bundle does not know.
	foreign bool
	// aside marks a line such as a copyright notice, in a bundle that has a zone
	// for those.
	aside bool
	// allowed lists the zones that the sentence's heading calls for, if any.
	allowed []int
}

// decideZones weighs the clues against the models' probabilities, applies the
// caller's corrections, and fills in the sentences' zones.
func (a *annotation) decideZones() {
	for i, c := range a.clues {
		p, decider := a.probabilities[i], record.ByModel
		switch {
		case c.foreign:
			continue
		case c.aside:
			p, decider = make([]float64, len(a.about.Zones)), record.ByRule
			p[a.asideZone()] = 1
		case p == nil:
			continue
		case len(c.allowed) > 0 && !a.opts.IgnoreHeadings:
			before, _ := topTwo(p)
			for _, z := range c.allowed {
				p[z] *= headingOdds
			}
			portable.Normalise(p)
			if after, _ := topTwo(p); after != before {
				decider = record.ByHeading
			}
		}
		a.probabilities[i] = p
		a.report(&a.rec.Sentences[i], p, decider)
	}
	for _, c := range a.opts.Corrections {
		s := &a.rec.Sentences[c.Sentence]
		s.Zone, s.DecidedBy, s.SecondZone = c.Zone, record.ByAuthor, ""
	}
}

// report writes a sentence's zone and its probabilities. The likeliest zone
// takes up what rounding leaves over, so that they still sum to one.
func (a *annotation) report(s *record.Sentence, p []float64, decider record.Decider) {
	zones := a.about.Zones
	first, second := topTwo(p)
	s.Zone, s.DecidedBy = zones[first].Name, decider
	if p[first] < doubtBelow {
		s.SecondZone = zones[second].Name
	}
	s.Probabilities = make(map[string]float64, len(p))
	rest := 1.0
	for z, probability := range p {
		if z != first {
			probability = portable.Round(probability)
			s.Probabilities[zones[z].Name] = probability
			rest -= probability
		}
	}
	s.Probabilities[s.Zone] = portable.Round(rest)
}

// topTwo returns the likeliest zone and the runner-up, which is the same zone
// if there is only one.
func topTwo(p []float64) (first, second int) {
	for z := range p {
		switch {
		case p[z] > p[first]:
			first, second = z, first
		case second == first || p[z] > p[second]:
			second = z
		}
	}
	return first, second
}

// zoneIndex returns the index of the named zone, or -1.
func (m *Model) zoneIndex(name string) int {
	return slices.IndexFunc(m.about.Zones, func(z record.Zone) bool { return z.Name == name })
}

// asideZone returns the index of the zone of lines outside the argument, or -1.
func (m *Model) asideZone() int {
	return slices.IndexFunc(m.about.Zones, func(z record.Zone) bool { return z.Aside })
}
