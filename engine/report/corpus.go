package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"untopic/engine/formats/fields"
	"untopic/engine/record"
	"untopic/engine/text"
)

const (
	// positions is the number of equal stretches into which an abstract is cut.
	positions = 10
	// maxFormulae bounds the phrases that are counted at once. Past it the
	// rarest are dropped, so the count of a common one is exact unless it was
	// rare for a long stretch of the input.
	maxFormulae = 40_000
	// formulaWords is the length of the shortest phrase that is counted.
	formulaWords = 3
)

// A corpus sums up the records that have zones.
type corpus struct {
	zones     []zoneTotal
	index     map[string]int
	abstracts int
	formulae  map[formula]int // abstracts that use it
}

type zoneTotal struct {
	name             string
	words, abstracts int
	// at is how much of each stretch the zone fills, summed over the abstracts.
	at [positions]float64
}

type formula struct {
	zone int
	text string
}

func newCorpus(zones []record.Zone) *corpus {
	c := &corpus{index: map[string]int{}, formulae: map[formula]int{}}
	for i, zone := range zones {
		c.zones, c.index[zone.Name] = append(c.zones, zoneTotal{name: zone.Name}), i
	}
	return c
}

func (c *corpus) add(rec *record.Record) {
	total := 0
	for _, s := range rec.Sentences {
		if _, ok := c.index[s.Zone]; ok {
			total += s.Words
		}
	}
	if total == 0 {
		return
	}
	c.abstracts++
	present, used, before := map[int]bool{}, map[formula]bool{}, 0
	for _, s := range rec.Sentences {
		zone, ok := c.index[s.Zone]
		if !ok {
			continue
		}
		z := &c.zones[zone]
		z.words, present[zone] = z.words+s.Words, true
		for p := range positions { // In units of a word over positions, the overlap is whole.
			overlap := min((before+s.Words)*positions, (p+1)*total) - max(before*positions, p*total)
			z.at[p] += float64(max(overlap, 0)) / float64(total)
		}
		before += s.Words
		for _, span := range s.Boilerplate {
			if phrase := fields.OneLine(strings.ToLower(text.Display(span.Text))); strings.Count(phrase, " ") >= formulaWords-1 {
				used[formula{zone, strings.Clone(phrase)}] = true
			}
		}
	}
	for zone := range present {
		c.zones[zone].abstracts++
	}
	for f := range used {
		c.formulae[f]++
	}
	if len(c.formulae) > maxFormulae {
		for least := 1; len(c.formulae) > maxFormulae/2; least++ {
			maps.DeleteFunc(c.formulae, func(_ formula, count int) bool { return count <= least })
		}
	}
}

// commonest returns up to n formulae of a zone, commonest first.
func (c *corpus) commonest(zone, n int) []formula {
	var found []formula
	for f := range c.formulae {
		if f.zone == zone {
			found = append(found, f)
		}
	}
	slices.SortFunc(found, func(a, b formula) int {
		return cmp.Or(c.formulae[b]-c.formulae[a], strings.Compare(a.text, b.text))
	})
	return found[:min(n, len(found))]
}
