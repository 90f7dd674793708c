package foldin

import (
	"cmp"
	"math"
	"slices"
)

const (
	// levelRatio is the step between the levels that counts are rounded to,
	// which changes none by more than 5% and none up to 20 at all.
	levelRatio = 1.1
	// A topic's count is dropped when it is below this part of all the word's
	// tokens. Such counts are the sampler's noise, and they lengthen the rows of
	// the commonest words, where fold-in spends its time.
	pruneShare = 1.0 / 250
)

// Counts is the state of a sampler, as far as fold-in needs it.
type Counts struct {
	Zones int
	// Alpha has one value for each topic.
	Alpha       []float64
	Beta, Gamma float64
	// ZoneShare is the probability that a word comes from its zone.
	ZoneShare float64
	// Transitions[i][j] is the probability that zone j follows zone i. The extra
	// last row is the start state and the extra last column the end.
	Transitions [][]float64
	// Words has the non-zero counts of each word of the vocabulary. A word
	// without any is not modelled.
	Words [][]Count
}

// A Count says how often a word was drawn from one source: zone z is source z,
// and topic t is source Zones+t.
type Count struct{ Source, N int }

// Encode prunes and quantises the counts, and returns the data of the section.
func (c *Counts) Encode() []byte {
	m := &Model{
		zoneShare: c.ZoneShare, beta: c.Beta, gamma: c.Gamma,
		alpha: narrow(c.Alpha), transitions: narrow(slices.Concat(c.Transitions...)), levelValues: levelValues(),
	}
	for z := range c.Zones {
		m.groups = append(m.groups, uint8(z))
	}
	sizes, modelled := make([]float64, c.Zones+len(c.Alpha)), 0
	for word, counts := range c.Words {
		if word%blockWords == 0 {
			m.blockStarts = append(m.blockStarts, uint32(len(m.levels)))
		}
		counts = c.pruned(counts)
		m.lengths = append(m.lengths, uint16(len(counts)))
		modelled += min(len(counts), 1)
		for _, count := range counts {
			level := nearest(m.levelValues, float32(count.N))
			m.sourceLows, m.sourceHighs = append(m.sourceLows, uint8(count.Source)), append(m.sourceHighs, uint8(count.Source>>8))
			m.levels = append(m.levels, uint8(level))
			sizes[count.Source] += float64(m.levelValues[level])
		}
	}
	m.sizes = narrow(sizes)
	for source, size := range sizes {
		smoothing := c.Beta
		if source < c.Zones {
			smoothing = c.Gamma
		}
		m.scales = append(m.scales, float32(1/(size+float64(float64(modelled)*smoothing))))
	}
	return m.Encode()
}

// pruned returns the counts of a word that are worth keeping, by source.
func (c *Counts) pruned(counts []Count) []Count {
	total := 0
	for _, count := range counts {
		total += count.N
	}
	kept := slices.DeleteFunc(slices.Clone(counts), func(count Count) bool {
		return count.Source >= c.Zones && float64(count.N) < pruneShare*float64(total)
	})
	slices.SortFunc(kept, func(a, b Count) int { return cmp.Compare(a.Source, b.Source) })
	return kept
}

func levelValues() []float32 {
	values, count := make([]float32, levelCount), 1.0
	for level := range values {
		values[level] = float32(count)
		count = max(count+1, math.Floor(count*levelRatio))
	}
	return values
}

// nearest returns the index of the value closest to x, among ascending values.
func nearest(values []float32, x float32) int {
	i, _ := slices.BinarySearch(values, x)
	if i == len(values) || i > 0 && x-values[i-1] < values[i]-x {
		return i - 1
	}
	return i
}

func narrow(values []float64) []float32 {
	narrowed := make([]float32, len(values))
	for i, v := range values {
		narrowed[i] = float32(v)
	}
	return narrowed
}
