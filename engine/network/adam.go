package network

import (
	"math"

	"untopic/engine/kernel/dense"
)

// The decay rates of Adam's two moments.
const (
	beta1 = 0.9
	beta2 = 0.99
)

// adam is the AdamW optimiser of Loshchilov and Hutter for the layers. Word
// vectors get RMSProp with one moment for each row, and only the rows of a
// batch are touched.
type adam struct {
	steps         int
	first, second [][]float32
	rowSecond     []float32
	rowUpdated    []int // the last step that updated each row
}

func newAdam(n *Network) *adam {
	a := &adam{rowSecond: make([]float32, n.Rows), rowUpdated: make([]int, n.Rows)}
	for _, layer := range n.Layers {
		a.first = append(a.first, make([]float32, len(layer.Data)))
		a.second = append(a.second, make([]float32, len(layer.Data)))
	}
	return a
}

// step moves the parameters against b's gradient, and clears b.byVector.
func (a *adam) step(b *backprop, rate, vectorRate, decay float64) {
	// Besides guarding a division, epsilon keeps the moments of unused weights
	// from becoming denormal numbers, which are slow.
	const epsilon = 1e-12
	a.steps++
	debias := math.Sqrt(1 - math.Pow(beta2, float64(a.steps)))
	size, keep := float32(rate*debias/(1-math.Pow(beta1, float64(a.steps)))), float32(1-rate*decay)
	for l, layer := range b.Layers {
		gradient := b.byLayer[l].Data
		values, first, second := layer.Data[:len(gradient)], a.first[l][:len(gradient)], a.second[l][:len(gradient)]
		for i, g := range gradient {
			first[i] = beta1*first[i] + (1-beta1)*g + epsilon*epsilon
			second[i] = beta2*second[i] + (1-beta2)*g*g + epsilon
			values[i] = keep*values[i] - size*first[i]/float32(math.Sqrt(float64(second[i])))
		}
	}
	if !b.withVectors {
		return
	}
	for _, row := range b.rows {
		if row == leftOut || a.rowUpdated[row] == a.steps {
			continue
		}
		gradient := b.byVector.Row(int(row))
		square := dense.Dot(gradient, gradient)/float32(b.Dim) + epsilon
		if a.rowUpdated[row] == 0 {
			a.rowSecond[row] = square
		}
		a.rowUpdated[row] = a.steps
		a.rowSecond[row] = beta2*a.rowSecond[row] + (1-beta2)*square
		dense.AddScaled(b.Vectors.Row(int(row)), -float32(vectorRate/math.Sqrt(float64(a.rowSecond[row]))), gradient)
		clear(gradient)
	}
}
