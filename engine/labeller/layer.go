package labeller

import (
	"math"

	"untopic/engine/kernel"
)

// maxLayerSize keeps sums within an int32, with inputs up to [kernel.Levels]
// and weights up to 127.
const maxLayerSize = 1 << 12

// A Layer is an affine map with eight-bit weights. Output j has the weights
// Scales[j] times those of the matrix.
type Layer struct {
	kernel.Matrix
	Scales, Biases []float32
}

// The least outputs of a plain layer and of a rectified one.
const (
	linear    = -math.MaxFloat32
	rectified = 0
)

// A table is rows of numbers, stride apart.
type table struct {
	values []float32
	stride int
}

func (t table) row(i int) []float32 { return t.values[i*t.stride:][:t.stride] }
func (t table) from(i int) table    { return table{t.values[i*t.stride:], t.stride} }

// apply maps the start of each of n rows of src to the start of that of dst.
// Each row is quantised against its own largest value.
func (l *Layer) apply(w *workspace, dst, src table, n int, floor float32) {
	inputs, units := sized(&w.inputs, n*l.Depth), sized(&w.units, n)
	for r := range n {
		units[r] = kernel.Quantise(inputs[r*l.Depth:], src.row(r)[:l.Depth])
	}
	sums := sized(&w.sums, n*l.Width)
	kernel.Mul(sums, inputs, l.Matrix)
	for r := range n {
		kernel.Scale(dst.row(r)[:l.Width], sums[r*l.Width:], l.Scales, l.Biases, units[r], floor)
	}
}
