package linear

import "gonum.org/v1/gonum/floats"

// TrainLogistic fits multinomial logistic regression with a history feature,
// the previous item's true label: a maximum-entropy Markov model. An iteration
// costs O(labels × non-zero features). On sequences of one item it is plain
// logistic regression, with the transitions from [Start] as its intercepts.
func TrainLogistic(data []Sequence, labels int, c Config) *Model {
	return train(data, Model{Labels: labels, Local: true}, c)
}

// logisticLoss returns the loss function of logistic regression: the sum of
// −log P(label | item, previous label).
func logisticLoss(m *Model) sequenceLoss {
	return func(scores []float64, labels []int, transitionGradient []float64) float64 {
		loss, previous := 0.0, Start
		for i, label := range labels {
			item, gradient := m.row(scores, i), m.row(transitionGradient, previous+1)
			floats.Add(item, m.after(previous))
			loss -= item[label]
			loss += softmax(item)
			floats.Add(gradient, item)
			gradient[label]--
			previous = label
		}
		return loss
	}
}

// historyMarginals replaces the items' scores by their labels' probabilities
// under logistic regression. Later items have no say, so one pass is enough.
func (m *Model) historyMarginals(scores []float64) {
	given, marginal := make([]float64, m.Labels), make([]float64, m.Labels)
	for i := range len(scores) / m.Labels {
		item := m.row(scores, i)
		if i == 0 {
			floats.Add(item, m.after(Start))
			softmax(item)
			continue
		}
		clear(marginal)
		for previous, p := range m.row(scores, i-1) {
			softmax(floats.AddTo(given, item, m.after(previous)))
			addScaled(marginal, p, given)
		}
		copy(item, marginal)
	}
}
