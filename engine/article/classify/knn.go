package classify

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"
)

// The largest K and E. The first bounds memory, and the second keeps a power of a
// small similarity from vanishing.
const (
	MaxNeighbours = 500
	MaxExponent   = 100
)

// A Setting holds the parameters of the nearest-neighbour classifier.
type Setting struct {
	// K is the number of neighbours that vote.
	K int `json:"k"`
	// E is the exponent of a neighbour's similarity in its vote: 0 gives a
	// majority decision, and more favours the closest.
	E float64 `json:"e"`
}

// A neighbour is a training example, seen from a segment.
type neighbour struct {
	similarity      float64
	label, document int32
}

// vote returns the weight of a neighbour: (2 log 2 − iRad)^E, scaled to at most 1.
func (n neighbour) vote(e float64) float64 { return math.Pow(n.similarity/MaxSimilarity, e) }

// A KNN finds the nearest of its training examples through an inverted index.
// It is safe for concurrent use.
type KNN struct {
	labels  int
	members []neighbour // without similarities
	indexes []index
}

// NewKNN indexes the training examples.
//
// Of equally near examples, the first in the index is the nearer. Size and
// structure tie by the thousand, so the index is in a fixed random order, lest
// every such neighbour come from the first document.
func NewKNN(training []Sequence, labels int) *KNN {
	k := &KNN{labels: labels}
	var examples []Example
	for d, s := range training {
		examples = append(examples, s.Examples...)
		for _, label := range s.Labels {
			k.members = append(k.members, neighbour{label: int32(label), document: int32(d)})
		}
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(examples), func(i, j int) {
		examples[i], examples[j] = examples[j], examples[i]
		k.members[i], k.members[j] = k.members[j], k.members[i]
	})
	k.indexes = indexEach(examples)
	return k
}

// Scores returns, for each example, each label's share of the neighbours' votes.
func (k *KNN) Scores(examples []Example, s Setting) [][]float64 {
	scores := newScores(len(examples), k.labels)
	sums := make([]float64, len(k.members))
	for i, example := range examples {
		clear(sums)
		for r, ix := range k.indexes {
			ix.addSimilarities(sums, example[r])
		}
		for _, n := range k.nearest(sums, len(k.indexes), s.K, none) {
			scores[i][n.label] += n.vote(s.E)
		}
		normalise(scores[i])
	}
	return scores
}

// none stands for no document.
const none = -1

// nearest returns up to count neighbours from outside a document, nearest first,
// given each member's similarities summed over some representations. An example
// that shares nothing with the segment is no neighbour.
func (k *KNN) nearest(sums []float64, representations, count int, outside int32) []neighbour {
	best := make([]neighbour, 0, min(count, len(sums))+1)
	floor := 0.0
	for i, sum := range sums {
		if sum <= floor || k.members[i].document == outside {
			continue
		}
		n := k.members[i]
		n.similarity = sum
		best = slices.Insert(best, sort.Search(len(best), func(j int) bool { return best[j].similarity < sum }), n)
		if len(best) >= count {
			best = best[:count]
			floor = best[count-1].similarity
		}
	}
	for i := range best {
		best[i].similarity /= float64(representations)
	}
	return best
}

func newScores(examples, labels int) [][]float64 {
	return slices.Collect(slices.Chunk(make([]float64, examples*labels), labels))
}

// normalise scales scores to a sum of 1. If all are 0, it makes them equal.
func normalise(scores []float64) {
	total := 0.0
	for _, s := range scores {
		total += s
	}
	for i := range scores {
		if total > 0 {
			scores[i] /= total
		} else {
			scores[i] = 1 / float64(len(scores))
		}
	}
}
