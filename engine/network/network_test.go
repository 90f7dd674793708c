package network

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/kernel/dense"
	"untopic/engine/labeller"
)

var tiny = labeller.Shape{Rows: 30, Dim: 16, Filters: 16, Hidden: 16, State: 16, Zones: 3}

func tinyNetwork() *Network {
	rng, vectors := rand.New(rand.NewPCG(1, 1)), dense.New(tiny.Rows, tiny.Dim)
	for i := range vectors.Data {
		vectors.Data[i] = float32(rng.NormFloat64())
	}
	return New(tiny, vectors, 1)
}

// cued draws abstracts in which word 1, 2 or 3 gives a sentence's zone, and a
// sentence with none of them has the zone of the one before.
func cued(seed uint64, count int) []Example {
	rng, examples := rand.New(rand.NewPCG(seed, 2)), make([]Example, count)
	for e := range examples {
		zone := 0
		for s := range 1 + rng.IntN(5) {
			rows := make([]int32, 1+rng.IntN(10))
			for t := range rows {
				rows[t] = 4 + rng.Int32N(int32(tiny.Rows)-4)
			}
			if s == 0 || rng.IntN(3) > 0 {
				zone = rng.IntN(tiny.Zones)
				rows[rng.IntN(len(rows))] = int32(1 + zone)
			}
			examples[e].Sentences = append(examples[e].Sentences, rows)
			examples[e].Targets = append(examples[e].Targets, Target{AnyOf: []int{zone}})
		}
	}
	return examples
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	n, batch := tinyNetwork(), cued(1, 4)
	batch[0].Targets[0] = Target{AnyOf: []int{0, 2}}
	batch[1].Targets[0] = Target{Probabilities: []float32{0.2, 0.5, 0.3}}
	batch[2].Targets[0] = Target{}
	// A fresh generator draws the same dropout every time.
	run := func() (*backprop, float64) {
		b := newBackprop(n, Noise{Word: 0.1, Vector: 0.1, Feature: 0.2}, true, rand.New(rand.NewPCG(3, 3)))
		return b, b.gradient(batch)
	}
	b, _ := run()
	parameters, gradients := append(n.Layers[:len(n.Layers):len(n.Layers)], n.Vectors), append(b.byLayer, b.byVector)
	for m, matrix := range parameters {
		const step, probes = 2e-3, 40
		var analytic, numeric []float64
		for probe := range probes {
			i := (probe*len(matrix.Data)/probes + probe%tiny.Zones) % len(matrix.Data)
			if probe < tiny.Zones { // the last row, which holds a layer's biases
				i = len(matrix.Data) - matrix.Cols + probe
			}
			saved := matrix.Data[i]
			matrix.Data[i] = saved + step
			_, above := run()
			matrix.Data[i] = saved - step
			_, below := run()
			matrix.Data[i] = saved
			analytic, numeric = append(analytic, float64(gradients[m].Data[i])), append(numeric, (above-below)/(2*step))
		}
		if miss := floats.Distance(analytic, numeric, 2) / floats.Norm(numeric, 2); !(miss < 0.01) {
			t.Errorf("matrix %d: relative error %.4f\nanalytic %.4f\nnumeric  %.4f", m, miss, analytic, numeric)
		}
	}
}

func trained(t *testing.T) *Network {
	t.Helper()
	n := tinyNetwork()
	s := Schedule{Epochs: 10, Batch: 8, Rate: 1e-2, VectorRate: 1e-2, Noise: Noise{Feature: 0.05}, Seed: 1}
	if err := n.Train(t.Context(), cued(1, 400), s); err != nil {
		t.Fatal(err)
	}
	return n
}

func TestLearnsCuesAndContext(t *testing.T) {
	n, unseen := trained(t), cued(2, 200)
	l, err := labeller.Open(n.Quantise().Encode())
	if err != nil {
		t.Fatal(err)
	}
	right, total := 0, 0
	for _, example := range unseen {
		for s, p := range l.Probabilities(example.Sentences) {
			if total++; floats.MaxIdx(p) == example.Targets[s].AnyOf[0] {
				right++
			}
		}
	}
	// Without context, about 85% is the most that can be had.
	if accuracy := float64(right) / float64(total); accuracy < 0.97 {
		t.Errorf("accuracy of the quantised network is %.3f", accuracy)
	}
	if again := trained(t); !reflect.DeepEqual(n, again) {
		t.Error("the same seed gave another network")
	}
}

func TestLabellerComputesWhatTheNetworkDoes(t *testing.T) {
	n, examples := trained(t), cued(3, 50)
	// Copies of the words reach the rare rows, which the labeller does not cache.
	const copies = 600
	n.Rows *= copies
	n.Vectors.Rows, n.Vectors.Data = n.Rows, slices.Repeat(n.Vectors.Data, copies)
	rng := rand.New(rand.NewPCG(4, 4))
	for _, example := range examples {
		for _, rows := range example.Sentences {
			for t := range rows {
				rows[t] += int32(tiny.Rows * rng.IntN(copies))
			}
		}
	}
	l := n.Quantise()
	long := Example{Sentences: [][]int32{nil, make([]int32, 3*labeller.MaxTokens)}}
	for _, example := range examples {
		long.Sentences = append(long.Sentences, example.Sentences...)
	}
	examples = append(examples, long)
	for e, want := range FromLabeller(l).Probabilities(examples) {
		for s, got := range l.Probabilities(examples[e].Sentences) {
			if miss := floats.Distance(got, want[s], math.Inf(1)); miss > 5e-3 {
				t.Fatalf("abstract %d, sentence %d: got %.4f, want %.4f", e, s, got, want[s])
			}
		}
	}
}

func TestRezoneKeepsWhatWasLearned(t *testing.T) {
	n, examples := trained(t), cued(4, 1)
	before := n.Probabilities(examples)[0][0]
	n.Rezone([]int{2, 0, 1})
	if got, want := n.Probabilities(examples)[0][0], []float64{before[2], before[0], before[1]}; !floats.EqualApprox(got, want, 1e-6) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBestTemperatureUndoesOverconfidence(t *testing.T) {
	n, examples := tinyNetwork(), cued(3, 1500)
	n.Soften(0.1) // A new network is all but indifferent.
	// The labels are drawn from the network itself, which is then calibrated.
	rng := rand.New(rand.NewPCG(4, 5))
	for e, abstract := range n.Probabilities(examples) {
		for s, p := range abstract {
			zone, _ := slices.BinarySearch(floats.CumSum(p, p), rng.Float64())
			examples[e].Targets[s] = Target{AnyOf: []int{min(zone, n.Zones-1)}}
		}
	}
	n.Soften(1 / 1.5)
	if got := n.BestTemperature(examples); math.Abs(got-1.5) > 0.16 {
		t.Errorf("got %v, want about 1.5", got)
	}
}
