package sampler

import "untopic/engine/foldin"

// Section returns the current counts as the data of a bundle's
// [foldin.Section].
func (s *Sampler) Section() []byte { return s.Counts().Encode() }

// Counts returns a copy of what fold-in needs of the current state, before it
// is pruned and quantised.
func (s *Sampler) Counts() *foldin.Counts {
	h, zones, sh := s.hyper.clone(), s.config.Zones, s.shards[0]
	c := &foldin.Counts{
		Zones: zones, Alpha: h.Alpha, Beta: h.Beta, Gamma: h.Gamma,
		ZoneShare: s.zoneShare(), Words: make([][]foldin.Count, s.vocabularySize),
	}
	for word := range c.Words {
		for z, n := range sh.table.zoneCounts(word) {
			if n > 0 {
				c.Words[word] = append(c.Words[word], foldin.Count{Source: z, N: int(n)})
			}
		}
		for _, entry := range sh.table.entries(word) {
			c.Words[word] = append(c.Words[word], foldin.Count{Source: zones + int(entry&topicMask), N: int(entry >> topicBits)})
		}
	}
	for state := range zones + 1 {
		c.Transitions = append(c.Transitions, s.transitionProbabilities(state))
	}
	return c
}

// zoneShare returns the probability that a word comes from its zone.
func (s *Sampler) zoneShare() float64 {
	n, sigma := s.switchCounts(), s.hyper.Sigma
	if v := s.config.Variant; v == NoTopics || v == LDA {
		sigma = [2]float64{}
	}
	return (float64(n[0]) + sigma[0]) / (float64(s.tokenCount) + sigma[0] + sigma[1])
}

// transitionProbabilities returns the posterior mean of a state's transitions.
// [Mult] is a chain whose rows are all the same; it ends documents at the rate
// of the corpus, which has no bearing on the zones.
func (s *Sampler) transitionProbabilities(state int) []float64 {
	zones, kappa := s.config.Zones, s.hyper.Kappa
	p := make([]float64, zones+1)
	share, outcomes := 1.0, zones+1
	if s.config.Variant == Mult {
		state, outcomes = zones, zones
		p[zones] = float64(s.documents) / float64(s.documents+int(sum(s.agreed.transitions)))
		share -= p[zones]
	}
	row := s.shards[0].transitionsFrom(state)
	for z, n := range row[:outcomes] {
		p[z] = share * (float64(n) + kappa) / (float64(sum(row)) + float64(outcomes)*kappa)
	}
	return p
}
