// Package classify holds the classifiers of the text-type paper: K nearest
// neighbours under the Jensen-Shannon divergence, a simplified Rocchio
// classifier, and a bigram model of the order of labels.
package classify

import (
	"math"
	"slices"
)

// MaxSimilarity is the similarity of a distribution to itself. It is also the
// divergence of two that share no feature.
const MaxSimilarity = 2 * math.Ln2

// An Entry is the probability of one feature.
type Entry struct {
	Feature     int32
	Probability float64
}

// A Distribution lists its features in rising order.
type Distribution []Entry

// Count returns the relative frequencies of the features, which it reorders. A
// negative feature is one that no training example has: it takes its share of
// the probability, but is not listed.
func Count(features []int32) Distribution {
	slices.Sort(features)
	var d Distribution
	for start, end := 0, 0; start < len(features); start = end {
		for end < len(features) && features[end] == features[start] {
			end++
		}
		if features[start] >= 0 {
			d = append(d, Entry{features[start], float64(end-start) / float64(len(features))})
		}
	}
	return d
}

// An Example describes a segment by a distribution for each representation.
//
// Together they stand for their mixture in equal parts. Representations share no
// features, so the similarity of two mixtures is the mean of the similarities of
// their parts, and a combination costs no new comparisons.
type Example []Distribution

// A Sequence is the labelled segments of one document, in order.
type Sequence struct {
	Examples []Example
	Labels   []int
}
