package evaluation

import "slices"

// PositionBins is the number of equal parts into which an abstract is divided
// for the location feature of the Boilerplate-LDA paper.
const PositionBins = 5

// PositionBin returns the part, from 0, in which sentence i of n starts.
func PositionBin(i, n int) int { return PositionBins * i / n }

// predictByPosition gives each sentence the commonest label of its bin in the
// other abstracts, so that the baseline never sees the labels that it is scored
// on. Ties go to the earlier label.
func predictByPosition(abstracts []abstract, labels []string) {
	var counts [PositionBins][]int
	for bin := range counts {
		counts[bin] = make([]int, len(labels))
	}
	count := func(a abstract, change int) {
		for _, s := range a.sentences {
			counts[s.bin][slices.Index(labels, s.truth)] += change
		}
	}
	for _, a := range abstracts {
		count(a, 1)
	}
	for _, a := range abstracts {
		count(a, -1)
		for i, s := range a.sentences {
			a.sentences[i].byPosition = labels[slices.Index(counts[s.bin], slices.Max(counts[s.bin]))]
		}
		count(a, 1)
	}
}
