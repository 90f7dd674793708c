package classify

import (
	"maps"
	"slices"
)

// A Rocchio classifier compares a segment with the centroid of each label. It is
// simplified in that the other labels' examples are not subtracted, so that a
// centroid is a distribution and the divergence applies to it.
type Rocchio struct {
	labels  int
	indexes []index
}

// Centroids returns, for each label, the mean of its examples.
func Centroids(training []Sequence, labels, representations int) []Example {
	counts := make([]float64, labels)
	sums := make([]map[int32]float64, labels*representations)
	for i := range sums {
		sums[i] = map[int32]float64{}
	}
	for _, s := range training {
		for i, label := range s.Labels {
			counts[label]++
			for r, d := range s.Examples[i] {
				for _, e := range d {
					sums[label*representations+r][e.Feature] += e.Probability
				}
			}
		}
	}
	centroids := make([]Example, labels)
	for i, sum := range sums {
		label := i / representations
		var mean Distribution
		for _, feature := range slices.Sorted(maps.Keys(sum)) {
			mean = append(mean, Entry{feature, sum[feature] / counts[label]})
		}
		centroids[label] = append(centroids[label], mean)
	}
	return centroids
}

// NewRocchio returns the classifier with one centroid for each label.
func NewRocchio(centroids []Example) *Rocchio {
	return &Rocchio{labels: len(centroids), indexes: indexEach(centroids)}
}

// Scores returns, for each example, its similarities to the centroids, scaled to
// a sum of 1. It uses the given representations, or all if none is given.
func (c *Rocchio) Scores(examples []Example, only ...int) [][]float64 {
	scores := newScores(len(examples), c.labels)
	for i, example := range examples {
		for r, ix := range c.indexes {
			if len(only) == 0 || slices.Contains(only, r) {
				ix.addSimilarities(scores[i], example[r])
			}
		}
		normalise(scores[i])
	}
	return scores
}
