package phrases_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"untopic/engine/phrases"
)

// The three scores of a token.
const inside, opening, closing = 0, 1, 2

// An example is a marked sentence as the random field sees it. Scores are linear
// in the weights, so they are the fixed ones plus those of the features.
type example struct {
	fixed    [][3]float64
	features []feature
	// used says which scores the right marks add up.
	used [][3]float64
}

type feature struct {
	token, score, weight int
	value                float64
}

func newExample(m *phrases.Model, s markedSentence) example {
	e := example{fixed: m.Scores(s.Sentence, &phrases.Weights{})}
	for weight := range len(phrases.Weights{}) {
		var unit phrases.Weights
		unit[weight] = 1
		for token, scores := range m.Scores(s.Sentence, &unit) {
			for score, value := range scores {
				if value != e.fixed[token][score] {
					e.features = append(e.features, feature{token, score, weight, value})
				}
			}
		}
	}
	// The right marks are the possible ones that are nearest to those given.
	nearness := slices.Clone(e.fixed)
	for i, marked := range s.marked {
		if nearness[i][inside]--; marked {
			nearness[i][inside] += 1.9
		}
	}
	e.used = make([][3]float64, len(e.fixed))
	for _, mark := range phrases.BestMarks(nearness) {
		e.used[mark.Start][opening], e.used[mark.End-1][closing] = 1, 1
		for i := mark.Start; i < mark.End; i++ {
			e.used[i][inside] = 1
		}
	}
	return e
}

// loss returns the negative log-likelihood of the right marks, by the
// forward-backward algorithm, and adds its gradient to the given one.
func (e example) loss(w, gradient []float64) float64 {
	odds, loss := slices.Clone(e.fixed), 0.0
	for _, f := range e.features {
		odds[f.token][f.score] += w[f.weight] * f.value
	}
	for i := range odds {
		for score, value := range odds[i] {
			loss -= e.used[i][score] * value
			odds[i][score] = math.Exp(value)
		}
	}
	// out[i+1] and in[i+1] sum the paths up to token i, scaled by scales[:i+1].
	n := len(odds)
	out, in, closed, scales := make([]float64, n+1), make([]float64, n+1), make([]float64, n+1), make([]float64, n)
	out[0] = 1
	for i, t := range odds {
		o, m := out[i]+closed[i], (in[i]+out[i]*t[opening])*t[inside]
		scales[i] = o + m
		out[i+1], in[i+1] = o/scales[i], m/scales[i]
		closed[i+1] = in[i+1] * t[closing]
		loss += math.Log(scales[i])
	}
	total := out[n] + closed[n]
	expected := make([][3]float64, n)
	afterOut, afterClosing, afterStaying := 1/total, 1/total, 0.0
	for i, t := range slices.Backward(odds) {
		afterIn := afterStaying + t[closing]*afterClosing
		afterStaying = t[inside] * afterIn / scales[i]
		expected[i] = [3]float64{in[i+1] * afterIn, out[i] * t[opening] * afterStaying, closed[i+1] * afterClosing}
		afterClosing = afterOut / scales[i]
		afterOut = afterClosing + t[opening]*afterStaying
	}
	for _, f := range e.features {
		gradient[f.weight] += f.value * (expected[f.token][f.score] - e.used[f.token][f.score])
	}
	return loss + math.Log(total)
}

// fit returns the weights of greatest likelihood, under a unit Gaussian prior.
func fit(t *testing.T, examples []example) (w phrases.Weights) {
	t.Helper()
	var at, gradient phrases.Weights
	loss := math.NaN()
	evaluate := func(x []float64) {
		if math.IsNaN(loss) || !slices.Equal(x, at[:]) {
			at, gradient, loss = phrases.Weights(x), phrases.Weights(x), floats.Dot(x, x)/2
			for _, e := range examples {
				loss += e.loss(x, gradient[:])
			}
		}
	}
	result, err := optimize.Minimize(optimize.Problem{
		Func: func(x []float64) float64 { evaluate(x); return loss },
		Grad: func(dst, x []float64) { evaluate(x); copy(dst, gradient[:]) },
	}, w[:], &optimize.Settings{GradientThreshold: 0.05}, &optimize.LBFGS{Store: 50})
	if err != nil {
		t.Fatal(err)
	}
	return phrases.Weights(result.X)
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	r := newReader(t)
	s := r.read("However, little is known about peat-based soils, and we show that they are rare.")[0]
	marked := make([]bool, len(s.Tokens))
	for _, i := range []int{0, 1, 2, 3, 4, 5, 12, 13, 14} {
		marked[i] = true
	}
	e, w := newExample(r.phrases, markedSentence{s, marked}), phrases.Fitted(false)
	var got, unused phrases.Weights
	e.loss(w[:], got[:])
	want := fd.Gradient(nil, func(x []float64) float64 { return e.loss(x, unused[:]) }, w[:], &fd.Settings{Formula: fd.Central})
	if !floats.EqualApprox(got[:], want, 1e-5) {
		t.Errorf("got  %.4f\nwant %.4f", got, want)
	}
}

func TestWeightsFitTheMarkedAbstracts(t *testing.T) {
	r := newReader(t)
	sentences := r.markedSentences(publishedAbstracts(t))
	for i, model := range []*phrases.Model{r.phrases, {}} {
		var examples []example
		for _, s := range sentences {
			examples = append(examples, newExample(model, s))
		}
		loss := func(w phrases.Weights) (sum float64) {
			var gradient phrases.Weights
			for _, e := range examples {
				sum += e.loss(w[:], gradient[:])
			}
			return sum
		}
		best := fit(t, examples)
		t.Logf("weights: %.2f", best)
		if got, least := loss(phrases.Fitted(i == 1)), loss(best); got > 1.02*least {
			t.Errorf("the loss is %.0f, and with the weights above it would be %.0f", got, least)
		}
	}
}
