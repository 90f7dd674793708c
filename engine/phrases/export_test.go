package phrases

// Weights lets the test that fits the weights name their type.
type Weights = weights

// Impossible is the score of what no mark may do.
const Impossible = impossible

// Fitted returns the weights that marking uses, before its generosity.
func Fitted(switchesAlone bool) Weights {
	if switchesAlone {
		return withSwitchesAlone
	}
	return withPhrases
}

// Scores returns each token's scores for being in a mark, opening and closing it.
func (m *Model) Scores(s Sentence, w *Weights) [][3]float64 {
	var all [][3]float64
	for _, t := range w.score(nil, m.gather(nil, s)) {
		all = append(all, [3]float64{t.inside, t.open, t.close})
	}
	return all
}

// BestMarks takes scores as [Model.Scores] gives them.
func BestMarks(tokens [][3]float64) []Range {
	var all []scores
	for _, t := range tokens {
		all = append(all, scores{t[0], t[1], t[2]})
	}
	return bestMarks(nil, all)
}
