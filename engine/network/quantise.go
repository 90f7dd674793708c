package network

import (
	"math"

	"untopic/engine/kernel"
	"untopic/engine/kernel/dense"
	"untopic/engine/labeller"
)

// Quantise returns the labeller that approximates n, with eight bits for each
// weight and four for each component of a word vector.
func (n *Network) Quantise() *labeller.Labeller {
	l := &labeller.Labeller{Shape: n.Shape, Vectors: quantiseVectors(n.Vectors)}
	for i, layer := range l.Layers() {
		*layer = quantiseLayer(n.Layers[i])
	}
	return l
}

// FromLabeller returns the network that a labeller stands for, so that it can
// be trained further.
func FromLabeller(l *labeller.Labeller) *Network {
	n := &Network{Shape: l.Shape, Vectors: dense.New(l.Rows, l.Dim)}
	multiples := make([]int16, l.Dim)
	for row := range l.Rows {
		l.Vectors.Expand(multiples, int32(row))
		for i, m := range multiples {
			n.Vectors.Row(row)[i] = float32(float64(m) * l.Vectors.Unit)
		}
	}
	for _, quantised := range l.Layers() {
		layer := dense.New(quantised.Depth+1, quantised.Width)
		for at, w := range quantised.Weights {
			j := at / quantised.Depth
			layer.Row(at % quantised.Depth)[j] = float32(w) * quantised.Scales[j]
		}
		copy(biases(layer), quantised.Biases)
		n.Layers = append(n.Layers, layer)
	}
	return n
}

func quantiseLayer(layer dense.Matrix) labeller.Layer {
	var byOutput dense.Matrix
	byOutput.Transpose(weights(layer))
	q := labeller.Layer{
		Matrix: kernel.Matrix{Width: byOutput.Rows, Depth: byOutput.Cols},
		Biases: append([]float32(nil), biases(layer)...),
	}
	for j := range byOutput.Rows {
		scale := largest(byOutput.Row(j)) / math.MaxInt8
		q.Scales = append(q.Scales, float32(scale))
		for _, w := range byOutput.Row(j) {
			q.Weights = append(q.Weights, int8(math.Round(float64(w)/scale)))
		}
	}
	return q
}

// quantiseVectors gives each row the step with the least squared error, which
// usually clips the row's largest component.
func quantiseVectors(vectors dense.Matrix) labeller.Vectors {
	v := labeller.Vectors{
		Unit:  largest(vectors.Data) / (labeller.MaxCode * math.MaxUint8),
		Codes: make([]uint8, len(vectors.Data)/2),
	}
	code := func(x float32, step float64) float64 {
		return min(max(math.Round((float64(x)/step+labeller.MaxCode)/2), 0), labeller.MaxCode)
	}
	for r := range vectors.Rows {
		row := vectors.Row(r)
		covering := min(int(math.Ceil(largest(row)/labeller.MaxCode/v.Unit)), math.MaxUint8)
		best, least := covering, math.Inf(1)
		for steps := (covering + 1) / 2; steps <= covering; steps++ {
			step, squares := float64(steps)*v.Unit, 0.0
			for _, x := range row {
				miss := (2*code(x, step)-labeller.MaxCode)*step - float64(x)
				squares += miss * miss
			}
			if squares < least {
				best, least = steps, squares
			}
		}
		v.Steps = append(v.Steps, uint8(best))
		for i, x := range row {
			v.Codes[(r*len(row)+i)/2] |= uint8(code(x, float64(best)*v.Unit)) << (i % 2 * 4)
		}
	}
	return v
}

// largest returns the greatest magnitude among values, but never zero.
func largest(values []float32) float64 {
	top := 1e-12
	for _, v := range values {
		top = max(top, math.Abs(float64(v)))
	}
	return top
}
