package sampler

import "math"

const (
	minkaIterations = 50
	minkaTolerance  = 1e-5
)

// A tally counts documents: element n is the number of those in which something
// occurs n+1 times.
type tally []int32

func (t *tally) add(n int, documents int32) {
	if n > len(*t) {
		*t = append(*t, make(tally, n-len(*t))...)
	}
	(*t)[n-1] += documents
}

func (t *tally) merge(other tally) {
	for n, documents := range other {
		t.add(n+1, documents)
	}
}

// digammaRise returns the sum over documents of ψ(x+n) − ψ(x), by the
// recurrence ψ(x+1) = ψ(x) + 1/x (Wallach 2008).
func (t tally) digammaRise(x float64) float64 {
	rise, total := 0.0, 0.0
	for n, documents := range t {
		rise += 1 / (x + float64(n))
		total += float64(documents) * rise
	}
	return total
}

// logRise returns the sum over documents of log Γ(x+n)/Γ(x).
func (t tally) logRise(x float64) float64 {
	rise, total := 0.0, 0.0
	for n, documents := range t {
		rise += math.Log(x + float64(n))
		total += float64(documents) * rise
	}
	return total
}

// documentCounts is all that the evidence for α depends on.
type documentCounts struct {
	topics  []tally // of n_dt, by topic
	lengths tally   // of n_d
}

func (s *Sampler) documentCounts() *documentCounts {
	parts := make([]*documentCounts, len(s.shards))
	s.inParallel(func(i int) { parts[i] = s.shards[i].documentCounts() })
	all := parts[0]
	for _, part := range parts[1:] {
		all.lengths.merge(part.lengths)
		for t := range all.topics {
			all.topics[t].merge(part.topics[t])
		}
	}
	return all
}

func (s *shard) documentCounts() *documentCounts {
	c := &documentCounts{topics: make([]tally, s.config.Topics)}
	for doc := range len(s.documentStarts) - 1 {
		var counts [topicSlots]int32
		tokens := s.tokensOf(s.sentencesOf(doc))
		for _, token := range tokens {
			counts[token.Topic&topicMask]++
		}
		for t, n := range counts[:len(c.topics)] {
			if n > 0 {
				c.topics[t].add(int(n), 1)
			}
		}
		if n := len(tokens) - int(counts[ZoneWord]); n > 0 {
			c.lengths.add(n, 1)
		}
	}
	return c
}

func (c *documentCounts) logProbability(alpha []float64) float64 {
	total := -c.lengths.logRise(sum(alpha))
	for t, a := range alpha {
		total += c.topics[t].logRise(a)
	}
	return total
}

// optimise moves alpha towards the maximum of the evidence, by the fixed-point
// iteration of Minka (2003):
//
//	α_t ← α_t · Σ_d [ψ(n_dt+α_t) − ψ(α_t)] / Σ_d [ψ(n_d+Σα) − ψ(Σα)]
func (c *documentCounts) optimise(alpha []float64) {
	if len(c.lengths) == 0 {
		return
	}
	for range minkaIterations {
		denominator, change := c.lengths.digammaRise(sum(alpha)), 0.0
		for t, a := range alpha {
			alpha[t] = min(max(a*c.topics[t].digammaRise(a)/denominator, minHyperparameter), maxHyperparameter)
			change = max(change, math.Abs(alpha[t]/a-1))
		}
		if change < minkaTolerance {
			return
		}
	}
}
