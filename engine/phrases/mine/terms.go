package mine

import (
	"cmp"
	"slices"
)

const (
	// Each word of a term reaches one of these rates within it.
	termTitleRate, termRepeatRate = 0.1, 0.5
	maxTerms                      = 3000
)

// terms returns the pairs of words that name a subject, and that phrases would
// most often cut in two, as "based on a relative" would "relative entropy".
func (m *miner) terms(threshold float64) [][2]int32 {
	cuts := map[*candidate]float64{}
	var terms []*candidate
	note := func(c, phrase *candidate, words []int32) {
		if phrase == nil || phrase == m.root || phrase.score < threshold {
			return
		}
		if pair := m.find(words); pair != nil && pair.score < threshold && m.isTerm(pair) {
			if cuts[pair] == 0 {
				terms = append(terms, pair)
			}
			cuts[pair] += c.count
		}
	}
	for _, c := range m.all {
		if n := len(c.words); n > 1 {
			note(c, c.prefix, c.words[n-2:])
			note(c, c.suffix, c.words[:2])
		}
	}
	slices.SortStableFunc(terms, func(a, b *candidate) int { return cmp.Compare(cuts[b], cuts[a]) })
	var pairs [][2]int32
	for _, term := range terms[:min(len(terms), maxTerms)] {
		pairs = append(pairs, [2]int32(term.words))
	}
	return pairs
}

// isTerm reports whether both words of a pair behave as subject matter in it.
func (m *miner) isTerm(pair *candidate) bool {
	for i, word := range pair.words {
		if m.roles[word] != content || pair.titleRates[i] < termTitleRate && pair.repeatRates[i] < termRepeatRate {
			return false
		}
	}
	return true
}
