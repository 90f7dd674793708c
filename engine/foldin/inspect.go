package foldin

import (
	"cmp"
	"slices"

	"untopic/engine/portable"
)

// ZoneWords returns the numbers of each zone's n most probable words, most
// probable first. It reads all counts.
func (m *Model) ZoneWords(n int) [][]int32 {
	return m.commonest(n, m.Zones(), func(source int) int {
		if source < len(m.groups) {
			return int(m.groups[source])
		}
		return -1
	})
}

// TopicWords is like [Model.ZoneWords], for each topic.
func (m *Model) TopicWords(n int) [][]int32 {
	return m.commonest(n, m.Topics(), func(source int) int { return source - len(m.groups) })
}

// commonest ranks words in several lists. A count goes to the list that listOf
// gives for its source, or to none if that is negative.
func (m *Model) commonest(n, lists int, listOf func(source int) int) [][]int32 {
	type wordCount struct {
		word  int32
		count float64
	}
	counts := make([][]wordCount, lists)
	for word := range int32(len(m.lengths)) {
		for i, end := m.entries(word); i < end; i++ {
			source, count := m.entry(i)
			list := listOf(source)
			if list < 0 {
				continue
			}
			if last := len(counts[list]) - 1; last >= 0 && counts[list][last].word == word {
				counts[list][last].count += count
			} else {
				counts[list] = append(counts[list], wordCount{word, count})
			}
		}
	}
	words := make([][]int32, lists)
	for list, ranked := range counts {
		slices.SortFunc(ranked, func(a, b wordCount) int { return cmp.Or(cmp.Compare(b.count, a.count), int(a.word-b.word)) })
		for _, c := range ranked[:min(n, len(ranked))] {
			words[list] = append(words[list], c.word)
		}
	}
	return words
}

// TopicShares returns each topic's part of all topical words in the corpus.
func (m *Model) TopicShares() []float64 {
	shares, total := make([]float64, m.Topics()), 0.0
	sizes := m.sizes[len(m.groups):]
	for _, size := range sizes {
		total += float64(size)
	}
	for t, size := range sizes {
		shares[t] = float64(size) / max(total, 1)
	}
	return shares
}

// Transitions returns the probability that zone j follows zone i, at [i][j].
// The extra last row is the start state and the extra last column the end. A
// zone that was never induced has a row of zeros.
func (m *Model) Transitions() [][]float64 {
	induced, zones := len(m.groups), m.Zones()
	groupOf := func(state int) int {
		if state == induced {
			return zones
		}
		return int(m.groups[state])
	}
	rows := make([][]float64, zones+1)
	for i := range rows {
		rows[i] = make([]float64, zones+1)
	}
	for from, visits := range m.visits() {
		for to := range induced + 1 {
			rows[groupOf(from)][groupOf(to)] += float64(visits * m.transition(from, to))
		}
	}
	for _, row := range rows {
		if slices.Max(row) > 0 {
			portable.Normalise(row)
		}
	}
	return rows
}

// visits returns how often a document is expected to be in each induced zone
// within its first 200 sentences, and last in the start state.
func (m *Model) visits() []float64 {
	const sentences = 200
	zones := len(m.groups)
	visits, now, next := make([]float64, zones+1), make([]float64, zones+1), make([]float64, zones+1)
	now[zones] = 1
	for range sentences + 1 {
		clear(next)
		for from, p := range now {
			visits[from] += p
			for to := range zones {
				next[to] += float64(p * m.transition(from, to))
			}
		}
		now, next = next, now
	}
	return visits
}
