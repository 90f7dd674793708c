package linear

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/combin"
)

const testLabels, testFeatures = 3, 12

// madeUp returns sequences whose labels tend to repeat, and tend to show in
// their items' features.
func madeUp(n int) []Sequence {
	random := rand.New(rand.NewPCG(1, 2))
	data := make([]Sequence, n)
	for d := range data {
		label := 0
		for range 1 + d%5 {
			if random.IntN(3) == 0 {
				label = random.IntN(testLabels)
			}
			item := Vector{{int32(2*label + random.IntN(4)), 1}, {int32(random.IntN(testFeatures)), float32(random.IntN(7)-2) / 2}}
			data[d].Items, data[d].Labels = append(data[d].Items, item), append(data[d].Labels, label)
		}
	}
	return data
}

func randomParameters() []float64 {
	random := rand.New(rand.NewPCG(3, 4))
	parameters := make([]float64, (testLabels+1+testFeatures)*testLabels)
	for i := range parameters {
		parameters[i] = random.NormFloat64()
	}
	return parameters
}

// enumerate returns every labelling of the items with its probability, straight
// from the definition of the model.
func enumerate(m *Model, items []Vector) (labellings [][]int, probabilities []float64) {
	labellings = combin.Cartesian(slices.Repeat([]int{m.Labels}, len(items)))
	for _, labelling := range labellings {
		p, previous := 1.0, Start
		for i, label := range labelling {
			potentials := make([]float64, m.Labels)
			for l := range potentials {
				score := m.Transitions[(previous+1)*m.Labels+l]
				for _, f := range items[i] {
					score += float64(f.Value) * m.Weights[int(f.ID)*m.Labels+l]
				}
				potentials[l] = math.Exp(score)
			}
			if p *= potentials[label]; m.Local {
				p /= floats.Sum(potentials)
			}
			previous = label
		}
		probabilities = append(probabilities, p)
	}
	floats.Scale(1/floats.Sum(probabilities), probabilities)
	return labellings, probabilities
}

func forBothModels(t *testing.T, test func(t *testing.T, shape Model)) {
	t.Helper()
	t.Run("crf", func(t *testing.T) { test(t, Model{Labels: testLabels}) })
	t.Run("logistic", func(t *testing.T) { test(t, Model{Labels: testLabels, Local: true}) })
}

func TestInferenceMatchesEnumeration(t *testing.T) {
	forBothModels(t, func(t *testing.T, shape Model) {
		parameters := randomParameters()
		m := shape.with(parameters)
		for _, s := range madeUp(40) {
			labellings, probabilities := enumerate(m, s.Items)
			if got, want := m.Predict(s.Items), labellings[floats.MaxIdx(probabilities)]; !slices.Equal(got, want) {
				t.Errorf("best labelling %v, want %v", got, want)
			}
			for i, got := range m.Marginals(s.Items) {
				want := make([]float64, testLabels)
				for k, labelling := range labellings {
					want[labelling[i]] += probabilities[k]
				}
				if !floats.EqualApprox(got, want, 1e-12) {
					t.Errorf("marginals %v, want %v", got, want)
				}
			}
			truth := slices.IndexFunc(labellings, func(l []int) bool { return slices.Equal(l, s.Labels) })
			got := objective([]Sequence{s}, shape, 0)(make([]float64, len(parameters)), parameters)
			if want := -math.Log(probabilities[truth]); math.Abs(got-want) > 1e-10 {
				t.Errorf("loss %v, want %v", got, want)
			}
		}
	})
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	forBothModels(t, func(t *testing.T, shape Model) {
		f, x := objective(madeUp(20), shape, 0.3), randomParameters()
		got := make([]float64, len(x))
		want := fd.Gradient(nil, func(x []float64) float64 { return f(got, x) }, x, &fd.Settings{Formula: fd.Central})
		if f(got, x); !floats.EqualApprox(got, want, 1e-6) {
			t.Errorf("gradient\n%v, want\n%v", got, want)
		}
	})
}

// The objective is convex, so a point is its minimum exactly if each weight's
// gradient balances the L1 penalty. Pruned features are held to that too.
func TestTrainingReachesTheMinimum(t *testing.T) {
	forBothModels(t, func(t *testing.T, shape Model) {
		data := madeUp(100)
		data[0].Items[0] = append(data[0].Items[0], Feature{testFeatures + 1, 1})
		for _, c := range []Config{{L1: 1}, {L2: 0.5}, {L1: 0.3, L2: 0.1}, {L1: 1000}} {
			c.Iterations, c.Tolerance = 2000, 1e-13
			m := train(data, shape, c)
			x := slices.Concat(m.Transitions, m.Weights)
			gradient := make([]float64, len(x))
			objective(data, shape, c.L2)(gradient, x)
			for i, g := range gradient {
				excess := math.Abs(g) - c.L1
				if x[i] != 0 {
					excess = math.Abs(g + math.Copysign(c.L1, x[i]))
				}
				if excess > 1e-3 {
					t.Errorf("%+v: weight %d is %v with gradient %v", c, i, x[i], g)
				}
			}
		}
	})
}

// The minima are those of CRFsuite (python-crfsuite 0.9.12) on the same data,
// with every state and transition possible and a feature for the first item.
func TestMinimumMatchesCRFsuite(t *testing.T) {
	data := madeUp(100)
	for c, want := range map[Config]float64{{L1: 1}: 121.037571, {L2: 0.5}: 110.719756, {L1: 0.3, L2: 0.1}: 105.484615} {
		m := TrainCRF(data, testLabels, c)
		x := slices.Concat(m.Transitions, m.Weights)
		got := objective(data, *m, c.L2)(make([]float64, len(x)), x) + c.L1*floats.Norm(x, 1)
		if math.Abs(got-want) > 0.005 {
			t.Errorf("%+v: minimum %v, want %v", c, got, want)
		}
	}
}

func TestEdgeCases(t *testing.T) {
	forBothModels(t, func(t *testing.T, shape Model) {
		m := train(append(madeUp(50), Sequence{}), shape, Config{L1: 0.1})
		if got := m.Predict(nil); len(got) != 0 || len(m.Marginals(nil)) != 0 {
			t.Errorf("labelling of nothing: %v", got)
		}
		if got, want := m.Marginals([]Vector{{{9999, 1}}}), m.Marginals([]Vector{nil}); !slices.Equal(got[0], want[0]) {
			t.Errorf("an unseen feature moved %v to %v", want, got)
		}
		long := slices.Repeat([]Vector{{{0, 50}}, {{7, 50}}}, 5000)
		if got := floats.Sum(m.Marginals(long)[0]); !(math.Abs(got-1) < 1e-9) {
			t.Errorf("marginals of a long sequence sum to %v", got)
		}
		if got := train(nil, shape, Config{L1: 1}).Predict([]Vector{nil}); !slices.Equal(got, []int{0}) {
			t.Errorf("model of no data predicts %v", got)
		}
	})
}

func TestViterbiAvoidsForbiddenTransitions(t *testing.T) {
	scores := [][]float64{{0, 1}, {3, 0}, {0, 1}}
	got := Viterbi(3, 2, func(i, previous, label int) float64 {
		if label < previous {
			return math.Inf(-1)
		}
		return scores[i][label]
	})
	if want := []int{0, 0, 1}; !slices.Equal(got, want) {
		t.Errorf("path %v, want %v", got, want)
	}
}

func TestAlphabet(t *testing.T) {
	var a Alphabet
	if got, want := a.Indicators([]string{"we", "show", "we"}), (Vector{{0, 1}, {1, 1}}); !slices.Equal(got, want) {
		t.Errorf("indicators %v, want %v", got, want)
	}
	if got, want := a.KnownIndicators([]string{"peat", "show"}), (Vector{{1, 1}}); !slices.Equal(got, want) || a.Len() != 2 {
		t.Errorf("known indicators %v of %v, want %v", got, a.Names(), want)
	}
}

func BenchmarkTrainCRF(b *testing.B) {
	data := madeUp(2000)
	for b.Loop() {
		TrainCRF(data, testLabels, Config{L1: 1})
	}
}
