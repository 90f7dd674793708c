package mine

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"untopic/engine/phrases"
)

const (
	// reach is the share of a corpus's content words that phrases of positive
	// strength cover. Scores shift with a corpus's size and with what it has of
	// titles and fields, so strengths are measured from the score that gives this.
	reach = 0.30
	// sampleSize is the most abstracts that this score is read from.
	sampleSize = 4000
	// maxNodes leaves room for the terms.
	maxNodes = phrases.MaxNodes - maxTerms
)

// threshold returns the score of a phrase of strength zero.
func (m *miner) threshold() float64 {
	var scores []float64
	for i := 0; i < len(m.Documents); i += 1 + len(m.Documents)/sampleSize {
		for _, sentence := range m.Documents[i].Sentences {
			best := slices.Repeat([]float64{math.Inf(-1)}, len(sentence))
			for start, c := range m.candidatesIn(sentence) {
				raise(best[start:start+len(c.words)], c.score)
			}
			for j, word := range sentence {
				if word < 0 || m.roles[word] == content {
					scores = append(scores, best[j])
				}
			}
		}
	}
	slices.Sort(scores)
	// In a tiny corpus, all the phrases together may fall short of the reach.
	for _, score := range scores[int(float64(len(scores))*(1-reach)):] {
		if !math.IsInf(score, -1) {
			return score
		}
	}
	return math.MaxFloat64
}

// candidatesIn yields every candidate among the words, with where it starts.
func (m *miner) candidatesIn(words []int32) iter.Seq2[int, *candidate] {
	return func(yield func(int, *candidate) bool) {
		for start := range words {
			c := m.root
			for _, word := range words[start:] {
				if c = c.child(word); c == nil {
					break
				}
				if !yield(start, c) {
					return
				}
			}
		}
	}
}

func raise(scores []float64, floor float64) {
	for i := range scores {
		scores[i] = max(scores[i], floor)
	}
}

// selectPhrases returns the phrases that add most to the shorter ones within
// them, over all their uses.
func (m *miner) selectPhrases(threshold float64) []phrases.Phrase {
	var strong []*candidate
	for _, c := range m.all {
		if len(c.words) > 1 && c.score-threshold >= phrases.MinStrength {
			strong = append(strong, c)
		}
	}
	slices.SortStableFunc(strong, func(a, b *candidate) int { return len(a.words) - len(b.words) })
	const leastGain = 0.4
	for _, c := range strong {
		if gain := m.gain(c, threshold); gain >= leastGain {
			c.worth = gain * c.abstracts
		}
	}
	slices.SortStableFunc(strong, func(a, b *candidate) int { return cmp.Compare(b.worth, a.worth) })

	var chosen []phrases.Phrase
	nodes := map[*candidate]bool{}
	for _, c := range strong {
		if c.worth == 0 || len(nodes)+len(c.words) > maxNodes {
			break
		}
		for node := c; len(node.words) > 1; node = node.prefix {
			nodes[node] = true
		}
		chosen = append(chosen, phrases.Phrase{Words: c.words, Strength: c.score - threshold})
	}
	return chosen
}

// gain returns how much more strongly a phrase links its tokens than its
// worthwhile parts do.
func (m *miner) gain(c *candidate, threshold float64) float64 {
	strength := func(c *candidate) float64 { return min(c.score-threshold, phrases.MaxStrength) }
	links := slices.Repeat([]float64{phrases.MinStrength}, len(c.words)-1)
	for start, part := range m.candidatesIn(c.words) {
		if part.worth > 0 {
			raise(links[start:start+len(part.words)-1], strength(part))
		}
	}
	gain := 0.0
	for _, link := range links {
		gain += max(strength(c)-link, 0)
	}
	return gain
}
