package linear

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Config sets the penalty and the effort of training. The objective is
//
//	Σ −log P(labels | items) + L1·Σ|w| + L2·Σw²
//
// so L1 and L2 are CRFsuite's c1 and c2, and L1 is LIBLINEAR's 1/C.
type Config struct {
	L1, L2 float64
	// Iterations limits the optimiser's steps. The default is 200.
	Iterations int
	// Tolerance ends training once ten steps together have lowered the
	// objective by less than this share of it. The default is 1e-4.
	Tolerance float64
}

// A sequenceLoss returns the negative log-likelihood of one sequence's labels.
// It replaces the items' scores by the probabilities that the loss implies, and
// adds to the gradient of the transitions.
type sequenceLoss func(scores []float64, labels []int, transitionGradient []float64) float64

// train fits the weights of a model whose Labels and Local are set.
func train(data []Sequence, m Model, c Config) *Model {
	c.Iterations, c.Tolerance = cmp.Or(c.Iterations, 200), cmp.Or(c.Tolerance, 1e-4)
	data, kept, features := prune(data, c.L1)
	parameters := make([]float64, (m.Labels+1+len(kept))*m.Labels)
	minimise(parameters, ease(data, m, len(parameters), c), objective(data, m, c.L2), c)

	fitted := m.with(parameters)
	m.Transitions = append([]float64(nil), fitted.Transitions...)
	m.Weights = make([]float64, features*m.Labels)
	for i, id := range kept {
		copy(m.row(m.Weights, id), m.row(fitted.Weights, i))
	}
	return &m
}

// ease guesses how freely each parameter can move. The loss curves more along a
// feature the more often it occurs, and text's differ by a factor of thousands.
// An L2 penalty evens that out by itself.
func ease(data []Sequence, shape Model, parameters int, c Config) []float64 {
	squares := slices.Repeat([]float64{1}, parameters)
	if c.L2 > 0 {
		return squares
	}
	m := shape.with(squares)
	for _, s := range data {
		previous := Start
		for i, item := range s.Items {
			floats.AddConst(1, m.after(previous))
			previous = s.Labels[i]
			for _, f := range item {
				floats.AddConst(float64(f.Value*f.Value), m.row(m.Weights, int(f.ID)))
			}
		}
	}
	for i, sum := range squares {
		squares[i] = math.Pow(sum, -0.75) // Powers from −0.5 to −0.8 converge about alike.
	}
	return squares
}

// with returns a model like m that is a view of the optimiser's vector.
func (m *Model) with(parameters []float64) *Model {
	split := (m.Labels + 1) * m.Labels
	return &Model{Labels: m.Labels, Local: m.Local, Transitions: parameters[:split], Weights: parameters[split:]}
}

// objective returns the smooth part of the objective: all but the L1 penalty.
func objective(data []Sequence, shape Model, l2 float64) smooth {
	var scores []float64
	return func(gradient, parameters []float64) float64 {
		floats.ScaleTo(gradient, 2*l2, parameters)
		total := l2 * floats.Dot(parameters, parameters)
		m, g := shape.with(parameters), shape.with(gradient)
		loss := logisticLoss(m)
		if !m.Local {
			loss = crfLoss(m)
		}
		for _, s := range data {
			scores = m.itemScores(scores, s.Items)
			total += loss(scores, s.Labels, g.Transitions)
			for i, item := range s.Items {
				residuals := m.row(scores, i)
				residuals[s.Labels[i]]--
				for _, f := range item {
					addScaled(g.row(g.Weights, int(f.ID)), float64(f.Value), residuals)
				}
			}
		}
		return total
	}
}

// prune drops the features whose absolute values sum to at most l1. That sum
// bounds their gradients, so the L1 penalty would hold them at zero anyway; with
// l1 = 1 they are most of a text's bigrams. It returns the renumbered data, the
// old number of each feature kept, and the old number of features.
func prune(data []Sequence, l1 float64) (pruned []Sequence, kept []int, features int) {
	var mass []float64
	for _, s := range data {
		for _, item := range s.Items {
			for _, f := range item {
				if missing := int(f.ID) + 1 - len(mass); missing > 0 {
					mass = append(mass, make([]float64, missing)...)
				}
				mass[f.ID] += math.Abs(float64(f.Value))
			}
		}
	}
	renumbered := make([]int32, len(mass))
	for id, total := range mass {
		if total > l1 {
			renumbered[id] = int32(len(kept))
			kept = append(kept, id)
		}
	}
	for _, s := range data {
		items := make([]Vector, len(s.Items))
		for i, item := range s.Items {
			items[i] = make(Vector, 0, len(item))
			for _, f := range item {
				if mass[f.ID] > l1 {
					items[i] = append(items[i], Feature{renumbered[f.ID], f.Value})
				}
			}
		}
		pruned = append(pruned, Sequence{items, s.Labels})
	}
	return pruned, kept, len(mass)
}
