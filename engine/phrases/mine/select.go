package mine

import (
	"cmp"
	"math"
	"slices"

	"untopic/engine/phrases"
)

const (
	// maxNodes keeps the section within 150 kB, gzipped.
	maxNodes = 44_000
	// sampleSize is the most abstracts that the threshold is read from.
	sampleSize = 4000
)

// A covered token is a word with the best score among the phrases that it is in.
type covered struct {
	word  int32
	score float64
}

// coverSample returns the sentences of evenly spaced abstracts, covered.
func (m *miner) coverSample() [][]covered {
	var sample [][]covered
	for i := 0; i < len(m.Documents); i += 1 + len(m.Documents)/sampleSize {
		for _, sentence := range m.Documents[i].Sentences {
			tokens := make([]covered, len(sentence))
			for j, score := range m.cover(sentence, func(*candidate) bool { return true }) {
				tokens[j] = covered{sentence[j], score}
			}
			sample = append(sample, tokens)
		}
	}
	return sample
}

// threshold returns the score above which phrases cover the given share of the
// sample's content words.
func (m *miner) threshold(sample [][]covered, reach float64) float64 {
	var scores []float64
	for _, t := range slices.Concat(sample...) {
		if t.word < 0 || m.roles[t.word] == content {
			scores = append(scores, t.score)
		}
	}
	slices.Sort(scores)
	// In a tiny corpus, the phrases may cover less than is asked.
	for _, score := range scores[int(float64(len(scores))*(1-min(max(reach, 0), 1))):] {
		if !math.IsInf(score, -1) {
			return score
		}
	}
	return math.MaxFloat64
}

// cover returns, for each word, the best score among the usable candidates that
// it is in.
func (m *miner) cover(words []int32, usable func(*candidate) bool) []float64 {
	best := slices.Repeat([]float64{math.Inf(-1)}, len(words))
	for start := range words {
		c := m.root
		for end := start; end < len(words); end++ {
			if c = c.child(words[end]); c == nil {
				break
			}
			if usable(c) {
				for i := start; i <= end; i++ {
					best[i] = max(best[i], c.score)
				}
			}
		}
	}
	return best
}

// selectPhrases returns the phrases that add most to the shorter ones within
// them, over all their uses.
func (m *miner) selectPhrases(threshold float64) []phrases.Phrase {
	var strong []*candidate
	gains := map[*candidate]float64{}
	for _, c := range m.all {
		if c.score-threshold >= phrases.MinStrength {
			strong = append(strong, c)
		}
	}
	slices.SortStableFunc(strong, func(a, b *candidate) int { return len(a.words) - len(b.words) })
	for _, c := range strong {
		if gain := m.gain(c, threshold, func(part *candidate) bool { return gains[part] > 0 }); gain > 0 {
			gains[c] = gain * c.abstracts
		}
	}
	slices.SortStableFunc(strong, func(a, b *candidate) int { return cmp.Compare(gains[b], gains[a]) })

	var chosen []phrases.Phrase
	nodes := map[*candidate]bool{}
	for _, c := range strong[:len(gains)] {
		if len(c.words) > 1 && len(nodes)+len(c.words) > maxNodes {
			continue
		}
		for node := c; len(node.words) > 1; node = node.prefix {
			nodes[node] = true
		}
		chosen = append(chosen, phrases.Phrase{Words: c.words, Strength: c.score - threshold})
	}
	return chosen
}

// gain returns how much a phrase raises its tokens' strengths above those that
// its kept parts give them, or 0 if that is too little to show.
func (m *miner) gain(c *candidate, threshold float64, kept func(*candidate) bool) float64 {
	// Strength matters most around zero, where it decides whether a token is
	// covered, and a function word's hardly matters beyond that.
	worth := func(score float64, word int32) float64 {
		most := phrases.MaxStrength
		if m.roles[word] != content {
			most = -phrases.MinStrength
		}
		strength := max(score-threshold, phrases.MinStrength)
		return min(strength, most) + float64(2*min(strength, -phrases.MinStrength))
	}
	gain := 0.0
	for i, score := range m.cover(c.words, kept) {
		gain += max(worth(c.score, c.words[i])-worth(score, c.words[i]), 0)
	}
	const leastGain = 0.4
	if gain < leastGain {
		return 0
	}
	return gain
}
