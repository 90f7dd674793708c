package linear

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// A Model scores a labelling by the weights of its features and transitions.
// Its fields are all that there is to store. It is safe for concurrent use.
type Model struct {
	// Labels is the number of labels.
	Labels int
	// Weights[feature*Labels+label] is the weight of a feature for a label.
	// Features beyond its end weigh nothing.
	Weights []float64
	// Transitions[(previous+1)*Labels+label] is the weight of a label after
	// the previous one. The first row is thus for [Start].
	Transitions []float64
	// Local is true for logistic regression, which normalises each item's
	// scores given the previous label. A CRF normalises over whole labellings.
	Local bool
}

// Predict returns the most probable labelling.
func (m *Model) Predict(items []Vector) []int {
	scores := m.itemScores(nil, items)
	score := func(i, previous, label int) float64 { return scores[i*m.Labels+label] + m.after(previous)[label] }
	if !m.Local {
		return Viterbi(len(items), m.Labels, score)
	}
	normalisers := make([]float64, 0, len(m.Transitions)*len(items)/m.Labels)
	given := make([]float64, m.Labels)
	for i := range items {
		for previous := Start; previous < m.Labels; previous++ {
			normalisers = append(normalisers, softmax(floats.AddTo(given, m.row(scores, i), m.after(previous))))
		}
	}
	return Viterbi(len(items), m.Labels, func(i, previous, label int) float64 {
		return score(i, previous, label) - normalisers[i*(m.Labels+1)+previous+1]
	})
}

// Marginals returns the probability of each label for each item, summed over
// all labellings of the others.
func (m *Model) Marginals(items []Vector) [][]float64 {
	scores := m.itemScores(nil, items)
	if m.Local {
		m.historyMarginals(scores)
	} else {
		newLattice(m).marginals(scores, nil)
	}
	marginals := make([][]float64, len(items))
	for i := range marginals {
		marginals[i] = m.row(scores, i)
	}
	return marginals
}

// itemScores returns a row for each item, with its features' total weight for
// each label. It reuses the storage of dst.
func (m *Model) itemScores(dst []float64, items []Vector) []float64 {
	dst = zeroed(dst, len(items)*m.Labels)
	features := int32(len(m.Weights) / m.Labels)
	for i, item := range items {
		scores := m.row(dst, i)
		for _, f := range item {
			if f.ID < features {
				addScaled(scores, float64(f.Value), m.row(m.Weights, int(f.ID)))
			}
		}
	}
	return dst
}

// row returns one row of a table that has a column for each label.
func (m *Model) row(table []float64, i int) []float64 {
	return table[i*m.Labels : (i+1)*m.Labels : (i+1)*m.Labels]
}

// after returns the weights of the transitions from a label or from [Start].
func (m *Model) after(previous int) []float64 { return m.row(m.Transitions, previous+1) }

// addScaled is floats.AddScaled in a form that inlines, for rows so short that
// the call would cost more than the sum.
func addScaled(dst []float64, scale float64, src []float64) {
	dst = dst[:len(src)]
	for i, x := range src {
		dst[i] += scale * x
	}
}

// softmax turns scores into probabilities in place, and returns the logarithm
// of their normaliser.
func softmax(scores []float64) float64 {
	top, total := floats.Max(scores), 0.0
	for i, s := range scores {
		scores[i] = math.Exp(s - top)
		total += scores[i]
	}
	floats.Scale(1/total, scores)
	return top + math.Log(total)
}

// zeroed returns n zeros, in the storage of s if it is large enough.
func zeroed(s []float64, n int) []float64 { return append(s[:0], make([]float64, n)...) }
