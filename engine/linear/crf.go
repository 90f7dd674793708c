package linear

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// TrainCRF fits a linear-chain conditional random field by penalised maximum
// likelihood. An iteration costs O(labels × non-zero features + labels² ×
// items), and the result depends only on the arguments.
func TrainCRF(data []Sequence, labels int, c Config) *Model {
	return train(data, Model{Labels: labels}, c)
}

// crfLoss returns the loss function of a CRF: −log P(labels | items).
func crfLoss(m *Model) sequenceLoss {
	l := newLattice(m)
	return func(scores []float64, labels []int, transitionGradient []float64) float64 {
		truth, previous := 0.0, Start
		for i, label := range labels {
			truth += m.row(scores, i)[label] + m.after(previous)[label]
			m.row(transitionGradient, previous+1)[label]--
			previous = label
		}
		return l.marginals(scores, transitionGradient) - truth
	}
}

// A lattice runs the forward-backward algorithm. It works with probabilities,
// rescaled at each item, which spares a logarithm for every edge.
type lattice struct {
	*Model
	// edges holds exp(Transitions − logScale).
	edges    []float64
	logScale float64

	forward, scales, backward, ahead []float64
}

func newLattice(m *Model) *lattice {
	l := &lattice{Model: m, edges: slices.Clone(m.Transitions), backward: make([]float64, m.Labels), ahead: make([]float64, m.Labels)}
	l.logScale = softmax(l.edges)
	return l
}

// marginals replaces the items' scores by their labels' probabilities, adds the
// expected count of each transition to counts unless that is nil, and returns
// the logarithm of the partition function.
func (l *lattice) marginals(scores, counts []float64) float64 {
	logPartition := l.runForward(scores)
	for label := range l.backward {
		l.backward[label] = 1
	}
	for i := len(l.scales) - 1; i >= 0; i-- {
		item := l.row(scores, i)
		for label, forward := range l.row(l.forward, i) {
			l.ahead[label] = item[label] * l.backward[label] / l.scales[i]
			item[label] = forward * l.backward[label]
		}
		if i == 0 {
			if counts != nil {
				floats.Add(l.row(counts, 0), item)
			}
			break
		}
		for previous, forward := range l.row(l.forward, i-1) {
			onward := 0.0
			for label, edge := range l.row(l.edges, previous+1) {
				onward += edge * l.ahead[label]
				if counts != nil {
					counts[(previous+1)*l.Labels+label] += forward * edge * l.ahead[label]
				}
			}
			l.backward[previous] = onward
		}
	}
	return logPartition
}

// runForward exponentiates the scores, fills in the forward probabilities and
// their scales, and returns the logarithm of the partition function.
func (l *lattice) runForward(scores []float64) float64 {
	l.forward, l.scales = zeroed(l.forward, len(scores)), zeroed(l.scales, len(scores)/l.Labels)
	logPartition := 0.0
	for i := range l.scales {
		item, forward := l.row(scores, i), l.row(l.forward, i)
		logPartition += softmax(item) + l.logScale
		if i == 0 {
			copy(forward, l.row(l.edges, 0))
		} else {
			for previous, p := range l.row(l.forward, i-1) {
				addScaled(forward, p, l.row(l.edges, previous+1))
			}
		}
		floats.Mul(forward, item)
		l.scales[i] = floats.Sum(forward)
		floats.Scale(1/l.scales[i], forward)
		logPartition += math.Log(l.scales[i])
	}
	return logPartition
}
