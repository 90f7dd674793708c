package sampler

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// A histogram says how often each positive count occurs. The evidence for a
// symmetric prior depends on nothing else, and millions of counts have only a
// few thousand different values.
type histogram struct {
	small [1024]int32 // by count
	large []int32     // the other counts, one by one
}

func (h *histogram) add(count int) {
	if count < len(h.small) {
		h.small[count]++
	} else {
		h.large = append(h.large, int32(count))
	}
}

// size returns the number of positive counts.
func (h *histogram) size() int { return int(sum(h.small[1:])) + len(h.large) }

// rise returns the sum of f(x+n) − f(x) over all counts n.
func (h *histogram) rise(f func(float64) float64, x float64) float64 {
	base, total := f(x), 0.0
	for n, times := range h.small[1:] {
		if times > 0 {
			total += float64(times) * (f(x+float64(n+1)) - base)
		}
	}
	for _, n := range h.large {
		total += f(x+float64(n)) - base
	}
	return total
}

// evidence is the probability of some Dirichlet-multinomial counts as a
// function of the concentration x that their outcomes share:
//
//	∏_cells Γ(n+x)/Γ(x) · ∏_rows Γ(Kx+c)/Γ(n+Kx+c)
type evidence struct {
	cells, rows histogram
	outcomes    float64 // K
	others      float64 // c, the concentration of outcomes that do not share x
}

func (e *evidence) logProbability(x float64) float64 {
	return e.cells.rise(logGamma, x) - e.rows.rise(logGamma, e.outcomes*x+e.others)
}

// slope returns the derivative of logProbability.
func (e *evidence) slope(x float64) float64 {
	return e.cells.rise(mathext.Digamma, x) - e.outcomes*e.rows.rise(mathext.Digamma, e.outcomes*x+e.others)
}

func logGamma(x float64) float64 {
	value, _ := math.Lgamma(x)
	return value
}

func (s *Sampler) topicEvidence() *evidence {
	e := &evidence{outcomes: float64(s.words)}
	for word := range s.vocabularySize {
		for _, entry := range s.shards[0].table.entries(word) {
			e.cells.add(int(entry >> topicBits))
		}
	}
	for _, n := range s.agreed.topicWords[:s.config.Topics] {
		e.rows.add(int(n))
	}
	return e
}

func (s *Sampler) zoneEvidence() *evidence {
	e := &evidence{outcomes: float64(s.words)}
	for word := range s.vocabularySize {
		for _, n := range s.shards[0].table.zoneCounts(word) {
			e.cells.add(int(n))
		}
	}
	for _, n := range s.agreed.zoneWords {
		e.rows.add(int(n))
	}
	return e
}

func (s *Sampler) transitionEvidence() *evidence {
	e := &evidence{outcomes: float64(s.config.Zones + 1)}
	if s.config.Variant == Mult {
		e.outcomes-- // There is no end state.
	}
	for state := range s.config.Zones + 1 {
		row := s.shards[0].transitionsFrom(state)
		for _, n := range row {
			e.cells.add(int(n))
		}
		e.rows.add(int(sum(row)))
	}
	return e
}

// switchCounts returns n₀ and n₁.
func (s *Sampler) switchCounts() [2]int {
	return [2]int{int(sum(s.agreed.zoneWords)), int(sum(s.agreed.topicWords[:]))}
}

// switchEvidence is the evidence for one side of the switch, given the other's
// concentration.
func switchEvidence(count, otherCount int, otherSigma float64) *evidence {
	e := &evidence{outcomes: 1, others: otherSigma}
	e.cells.add(count)
	e.rows.add(count + otherCount)
	return e
}
