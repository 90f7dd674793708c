package labeller

import (
	"math"

	"untopic/engine/kernel"
)

// inputLevels is the greatest quantised input. With weights up to 127, sums
// over maxLayerSize inputs fit an int32.
const (
	inputLevels  = 1<<12 - 1
	maxLayerSize = 1 << 12
)

// A Layer is an affine map with eight-bit weights. Output j has the weights
// Scales[j] times those of the matrix.
type Layer struct {
	kernel.Matrix
	Scales, Biases []float32
}

// A table is rows of numbers, stride apart.
type table struct {
	values []float64
	stride int
}

func (t table) row(i int) []float64 { return t.values[i*t.stride:][:t.stride] }
func (t table) from(i int) table    { return table{t.values[i*t.stride:], t.stride} }

// apply maps the start of each of n rows of src to the start of that of dst.
// Each row is quantised against its own largest value.
func (l *Layer) apply(w *workspace, dst, src table, n int) {
	inputs, units := sized(&w.inputs, n*l.Depth), sized(&w.units, n)
	for r := range n {
		units[r] = quantise(inputs[r*l.Depth:][:l.Depth], src.row(r)[:l.Depth])
	}
	sums := sized(&w.sums, n*l.Width)
	kernel.Mul(sums, inputs, n, l.Depth, l.Matrix)
	for r := range n {
		l.scale(dst.row(r)[:l.Width], sums[r*l.Width:], units[r])
	}
}

// scale turns integer sums into outputs, given what an input of 1 stands for.
func (l *Layer) scale(dst []float64, sums []int32, unit float64) {
	sums, scales, biases := sums[:len(dst)], l.Scales[:len(dst)], l.Biases[:len(dst)]
	for j := range dst {
		dst[j] = float64(float64(sums[j])*unit*float64(scales[j])) + float64(biases[j])
	}
}

// quantise rounds values to multiples of the unit that it returns.
func quantise(dst []int16, values []float64) (unit float64) {
	largest := 1e-9
	for _, v := range values {
		if v = math.Abs(v); v > largest {
			largest = v
		}
	}
	// Truncation rounds down once the offset has made the value positive.
	const offset = inputLevels + 1
	factor := inputLevels / largest
	for i, v := range values {
		dst[i] = int16(int32(float64(v*factor)+(offset+0.5)) - offset)
	}
	return largest / inputLevels
}
