// Package sequence labels the segments of an article with a conditional random
// field over their words, their place in the logical structure, and whose work
// the sentences around them are about.
package sequence

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/bundle"
	"untopic/engine/linear"
)

// The settings of training, which were chosen on the AZ corpus.
const (
	// The L2 penalty is penaltyScale times the root of the number of segments.
	penaltyScale = 1.0 / 7
	iterations   = 80
	// nearbyValue is that of a neighbouring segment's word. Other features are 1.
	nearbyValue = 0.2
	// A label's probability is divided by its frequency to this power, or else
	// the commonest label would take most of the close calls.
	tilt = 0.3
	// minArticles is how many articles must have a feature for it to be kept.
	// Corpora of eight articles or fewer are let off more lightly.
	minArticles = 3
)

// A Model is a trained field. It is safe for concurrent use.
type Model struct {
	names linear.Alphabet
	field linear.Model
	// step is what all weights are multiples of, so that they fit eight bits.
	step float64
	// boosts holds the factor of each label's probability.
	boosts []float64
}

// Train fits a model to the articles' features and labels. It keeps only the
// features that several articles share, none of them longer than three words.
func Train(articles []Features, truth [][]int, labels int) *Model {
	m := &Model{}
	for _, name := range sharedNames(articles) {
		m.names.Add(name)
	}
	data := make([]linear.Sequence, len(articles))
	counts := make([]float64, labels)
	for i, features := range articles {
		data[i] = linear.Sequence{Items: m.vectors(features), Labels: truth[i]}
		for _, label := range truth[i] {
			counts[label]++
		}
	}
	for _, count := range counts {
		m.boosts = append(m.boosts, math.Pow(count+1, -tilt))
	}
	m.field = *linear.TrainCRF(data, labels, linear.Config{L2: penaltyScale * math.Sqrt(floats.Sum(counts)), Iterations: iterations})
	m.step = max(floats.Norm(m.field.Weights, math.Inf(1)), 1e-9) / math.MaxInt8
	for i, w := range m.field.Weights {
		m.field.Weights[i] = math.Round(w/m.step) * m.step
	}
	return m
}

// sharedNames returns the features that enough articles have, in order.
func sharedNames(articles []Features) []string {
	type tally struct{ articles, last int }
	tallies := map[string]tally{}
	enough := min(minArticles, (len(articles)+3)/4)
	var names []string
	for i, features := range articles {
		for _, name := range slices.Concat(features...) {
			if t := tallies[name]; t.last != i+1 {
				tallies[name] = tally{t.articles + 1, i + 1}
				if t.articles+1 == enough {
					names = append(names, name)
				}
			}
		}
	}
	slices.Sort(names)
	return names
}

func (m *Model) vectors(features Features) []linear.Vector {
	vectors := make([]linear.Vector, len(features))
	for i, names := range features {
		for _, name := range names {
			id, ok := m.names.Lookup(name)
			if ok && name[:1] == nearby {
				vectors[i] = append(vectors[i], linear.Feature{ID: id, Value: nearbyValue})
			} else if ok {
				vectors[i] = append(vectors[i], linear.Feature{ID: id, Value: 1})
			}
		}
	}
	return vectors
}

// Predict returns each segment's marginal probabilities, tilted towards the
// rarer labels, and the label with the highest.
func (m *Model) Predict(features Features) (labels []int, scores [][]float64) {
	scores = m.field.Marginals(m.vectors(features))
	for _, row := range scores {
		floats.Mul(row, m.boosts)
		floats.Scale(1/floats.Sum(row), row)
		labels = append(labels, floats.MaxIdx(row))
	}
	return labels, scores
}

// Write appends the model to a section of a bundle.
func (m *Model) Write(w *bundle.Writer) {
	w.Texts(m.names.Names())
	w.Float(m.step)
	steps := make([]int8, m.names.Len()*m.field.Labels)
	for i, weight := range m.field.Weights {
		steps[i] = int8(math.Round(weight / m.step))
	}
	bundle.PutArray(w, steps)
	for _, x := range slices.Concat(m.boosts, m.field.Transitions) {
		w.Float(x)
	}
}

// Read takes back what [Model.Write] wrote. The reader holds any fault.
func Read(r *bundle.Reader, labels int) *Model {
	// Beyond these, the sums of a lattice could overflow. Training stays far below.
	const maxStep, maxTransition = 1, 100
	m := &Model{field: linear.Model{Labels: labels}}
	for _, name := range r.Texts() {
		m.names.Add(name)
	}
	m.step = r.Float()
	r.Require(m.step > 0 && m.step <= maxStep, "weights of a sensible size")
	for _, steps := range bundle.Array[int8](r) {
		m.field.Weights = append(m.field.Weights, float64(steps)*m.step)
	}
	r.Require(len(m.field.Weights) == m.names.Len()*labels, "a weight for each feature and label")
	for i := range labels {
		m.boosts = append(m.boosts, r.Float())
		r.Require(m.boosts[i] > 1e-9 && m.boosts[i] <= 1, "a factor for each label")
	}
	for i := range (labels + 1) * labels {
		m.field.Transitions = append(m.field.Transitions, r.Float())
		r.Require(math.Abs(m.field.Transitions[i]) <= maxTransition, "transitions of a sensible size")
	}
	return m
}
