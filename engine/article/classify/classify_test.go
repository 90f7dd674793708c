package classify

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"untopic/engine/metrics"
)

const testLabels, testFeatures = 3, 12

// randomCorpus has two representations, whose features hint at the label. With
// continuous weights, no two similarities tie.
func randomCorpus(documents, segments int, continuous bool) []Sequence {
	rng := rand.New(rand.NewPCG(7, 7))
	corpus := make([]Sequence, documents)
	for d := range corpus {
		for label, i := 0, 0; i < segments+d; i++ {
			if rng.IntN(3) == 0 {
				label = rng.IntN(testLabels)
			}
			var example Example
			for range 2 {
				features := []int32{int32(label + rng.IntN(2)), int32(testFeatures - 1 - d%2)}
				for range rng.IntN(6) {
					features = append(features, rng.Int32N(testFeatures))
				}
				counted := Count(features)
				for j := 1; continuous && j < len(counted); j++ {
					moved := counted[j].Probability * rng.Float64() / 2
					counted[j].Probability -= moved
					counted[0].Probability += moved
				}
				example = append(example, counted)
			}
			corpus[d].Examples, corpus[d].Labels = append(corpus[d].Examples, example), append(corpus[d].Labels, label)
		}
	}
	return corpus
}

// mixture returns an example as one dense distribution.
func mixture(e Example) []float64 {
	dense := make([]float64, len(e)*testFeatures)
	for r, d := range e {
		for _, entry := range d {
			dense[r*testFeatures+int(entry.Feature)] = entry.Probability / float64(len(e))
		}
	}
	return dense
}

// similarity is 2 log 2 − iRad, by gonum's Jensen-Shannon divergence.
func similarity(p, q []float64) float64 { return 2*math.Ln2 - 2*stat.JensenShannon(p, q) }

func bruteForceScores(training []Sequence, examples []Example, s Setting) [][]float64 {
	scores := newScores(len(examples), testLabels)
	for i, example := range examples {
		var all []neighbour
		for _, d := range training {
			for j, other := range d.Examples {
				if sim := similarity(mixture(example), mixture(other)); sim > 1e-12 {
					all = append(all, neighbour{similarity: sim, label: int32(d.Labels[j])})
				}
			}
		}
		slices.SortFunc(all, func(a, b neighbour) int { return cmp.Compare(b.similarity, a.similarity) })
		for _, n := range all[:min(s.K, len(all))] {
			scores[i][n.label] += math.Pow(n.similarity, s.E)
		}
		floats.Scale(1/floats.Sum(scores[i]), scores[i])
	}
	return scores
}

func checkScores(t *testing.T, got, want [][]float64) {
	t.Helper()
	if !floats.EqualApprox(slices.Concat(got...), slices.Concat(want...), 1e-9) {
		t.Errorf("got scores %v, want %v", got, want)
	}
}

func TestIndexAgainstBruteForce(t *testing.T) {
	examples := randomCorpus(1, 200, false)[0].Examples
	ix := indexEach(examples)[0]
	for _, q := range examples {
		got := make([]float64, len(examples))
		ix.addSimilarities(got, q[0])
		for i, r := range examples {
			if want := similarity(mixture(q[:1]), mixture(r[:1])); math.Abs(got[i]-want) > 1e-12 {
				t.Fatalf("%v and %v: got %v, want %v", q[0], r[0], got[i], want)
			}
		}
	}
}

func TestUnknownFeaturesTakeTheirShare(t *testing.T) {
	if got, want := Count([]int32{4, -1, 4, 2}), (Distribution{{2, 0.25}, {4, 0.5}}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestKNNAgainstBruteForce(t *testing.T) {
	corpus := randomCorpus(5, 12, true)
	knn := NewKNN(corpus[1:], testLabels)
	for _, s := range []Setting{{1, 1}, {5, 0}, {7, 40}, {1000, 2.5}} {
		checkScores(t, knn.Scores(corpus[0].Examples, s), bruteForceScores(corpus[1:], corpus[0].Examples, s))
	}
	checkScores(t, knn.Scores([]Example{{nil, {{99, 1}}}}, Setting{3, 1}), [][]float64{{1. / 3, 1. / 3, 1. / 3}})
}

func TestRocchioAgainstDenseCentroids(t *testing.T) {
	corpus := randomCorpus(3, 20, false)
	centroids := newScores(testLabels, 2*testFeatures)
	for _, s := range corpus[1:] {
		for i, label := range s.Labels {
			floats.Add(centroids[label], mixture(s.Examples[i]))
		}
	}
	want := newScores(len(corpus[0].Examples), testLabels)
	for i, example := range corpus[0].Examples {
		for label, c := range centroids {
			floats.Scale(1/floats.Sum(c), c)
			want[i][label] = similarity(mixture(example), c)
		}
		floats.Scale(1/floats.Sum(want[i]), want[i])
	}
	checkScores(t, NewRocchio(Centroids(corpus[1:], testLabels, 2)).Scores(corpus[0].Examples), want)
}

func TestDecoders(t *testing.T) {
	// With one added: start is even, and a label stays with probability 0.9.
	b := NewBigram([]Sequence{{Labels: slices.Repeat([]int{0}, 9)}, {Labels: slices.Repeat([]int{1}, 9)}}, 2)
	scores := [][]float64{{0.55, 0.45}, {0.2, 0.8}, {0.2, 0.8}, {0, 1}}
	for decoder, want := range [][]int{Alone: {0, 1, 1, 1}, Greedy: {0, 0, 0, 1}, Viterbi: {1, 1, 1, 1}} {
		if got := b.Decode(scores, Decoder(decoder)); !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", Decoder(decoder), got, want)
		}
	}
}

// TestLeaveOneOutAgainstRetraining does the nested evaluation the slow way, with
// new training sets for every outer and inner fold.
func TestLeaveOneOutAgainstRetraining(t *testing.T) {
	corpus := randomCorpus(5, 10, true)
	grid := Grid{K: []int{1, 4, 9}, E: []float64{1, 10}}
	without := func(all []Sequence, d int) []Sequence { return slices.Delete(slices.Clone(all), d, d+1) }
	label := func(training []Sequence, s Sequence, setting Setting, d Decoder) []int {
		return NewBigram(training, testLabels).Decode(bruteForceScores(training, s.Examples, setting), d)
	}
	choose := func(training []Sequence, decoder Decoder) (best Setting) {
		bestKappa := math.Inf(-1)
		for i := range grid.size() {
			c := metrics.NewConfusion("0", "1", "2")
			for d, s := range training {
				for j, got := range label(without(training, d), s, grid.setting(i), decoder) {
					c.Add(strconv.Itoa(s.Labels[j]), strconv.Itoa(got))
				}
			}
			if c.Kappa() > bestKappa {
				best, bestKappa = grid.setting(i), c.Kappa()
			}
		}
		return best
	}

	found, err := FindNeighbourhoods(t.Context(), corpus, testLabels, [][]int{{1}, {0, 1}}, grid, func() {})
	if err != nil {
		t.Fatal(err)
	}
	got, err := found[1].LeaveOneOut(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	for decoder := range Decoders {
		for d, s := range corpus {
			setting := choose(without(corpus, d), decoder)
			if want := (Prediction{setting, label(without(corpus, d), s, setting, decoder)}); !reflect.DeepEqual(got[d][decoder], want) {
				t.Errorf("document %d, %v: got %v, want %v", d, decoder, got[d][decoder], want)
			}
		}
		if got, want := found[1].Choose(decoder), choose(corpus, decoder); got != want {
			t.Errorf("%v on the whole corpus: chose %v, want %v", decoder, got, want)
		}
	}
}

func BenchmarkKNN(b *testing.B) {
	corpus := randomCorpus(80, 120, false)
	knn := NewKNN(corpus, testLabels)
	for b.Loop() {
		knn.Scores(corpus[0].Examples[:1], Setting{20, 15})
	}
}
