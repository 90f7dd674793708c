package classify

import (
	"math"

	"untopic/engine/linear"
)

// A Decoder turns the scores of a document's segments into labels.
type Decoder uint8

// The decoders.
const (
	// Alone gives each segment the label with the highest score.
	Alone Decoder = iota
	// Greedy is the paper's: it multiplies each score by the probability of its
	// label after the label that it has just chosen.
	Greedy
	// Viterbi maximises the product of those terms over the whole document.
	Viterbi
	// Decoders is their number.
	Decoders
)

func (d Decoder) String() string { return [...]string{"alone", "bigram", "viterbi"}[d] }

// A Bigram model counts which label follows which.
type Bigram struct {
	Labels int
	// Counts[(previous+1)*Labels+label] has a first row for [linear.Start].
	Counts []int32
}

// NewBigram counts the labels of the training documents.
func NewBigram(training []Sequence, labels int) Bigram {
	b := Bigram{Labels: labels, Counts: make([]int32, (labels+1)*labels)}
	for _, s := range training {
		b.add(s.Labels, 1)
	}
	return b
}

func (b Bigram) add(labels []int, times int32) {
	previous := linear.Start
	for _, label := range labels {
		b.Counts[(previous+1)*b.Labels+label] += times
		previous = label
	}
}

// without returns the model as if it had never seen one of its documents.
func (b Bigram) without(s Sequence) Bigram {
	b.Counts = append([]int32(nil), b.Counts...)
	b.add(s.Labels, -1)
	return b
}

// probabilities returns P(label | previous), laid out as the counts are. One is
// added to each count, so that a classifier's only candidate is never ruled out.
func (b Bigram) probabilities() []float64 {
	p := make([]float64, len(b.Counts))
	for i, n := range b.Counts {
		p[i] = float64(n) + 1
	}
	for row := 0; row < len(p); row += b.Labels {
		normalise(p[row : row+b.Labels])
	}
	return p
}

// Decode returns a label for each row of scores. Ties go to the lower label.
func (b Bigram) Decode(scores [][]float64, d Decoder) []int {
	after := b.probabilities()
	if d == Viterbi {
		return viterbi(scores, after, b.Labels)
	}
	labels := make([]int, len(scores))
	previous := linear.Start
	for i, row := range scores {
		best := 0.0
		for label, total := range row {
			if d == Greedy {
				total *= after[(previous+1)*b.Labels+label]
			}
			if total > best {
				labels[i], best = label, total
			}
		}
		previous = labels[i]
	}
	return labels
}

func viterbi(scores [][]float64, after []float64, labels int) []int {
	for i, p := range after {
		after[i] = math.Log(p)
	}
	logs := make([]float64, 0, len(scores)*labels)
	for _, row := range scores {
		for _, score := range row {
			logs = append(logs, math.Log(score))
		}
	}
	return linear.Viterbi(len(scores), labels, func(i, previous, label int) float64 {
		return logs[i*labels+label] + after[(previous+1)*labels+label]
	})
}
