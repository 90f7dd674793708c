// Package kernel has the arithmetic that the zone labeller spends its time in.
// AVX2 code is chosen at run time. It gives the same bits as the portable code,
// because integer sums are exact, and because both round each floating-point
// operation on its own, in the same order.
package kernel

// Block divides the width and the depth of every [Matrix], and the length of
// every vector.
const Block = 16

// A Matrix holds Width outputs' weights, Depth for each, one output after
// another.
type Matrix struct {
	Weights      []int8
	Width, Depth int
}

// Mul multiplies the rows that inputs holds by m:
//
//	dst[r*m.Width+j] = Σᵢ inputs[r*m.Depth+i] · m.Weights[j*m.Depth+i]
//
// Sums must fit an int32.
func Mul(dst []int32, inputs []int16, m Matrix) {
	checkBlocks(m.Width, m.Width)
	checkBlocks(m.Depth, m.Depth)
	checkBlocks(m.Width*m.Depth, len(m.Weights))
	if rows := len(inputs) / m.Depth; rows > 0 {
		checkBlocks(rows*m.Width, len(dst))
		mul(dst, inputs, rows, m)
	}
}

// Add adds x to dst.
func Add(dst, x []int32) {
	checkBlocks(len(dst), len(x))
	add(dst, x)
}

// MaxSum raises each dst[j] to a[j] + b[j] + c[j], if that is greater.
func MaxSum(dst, a, b, c []int32) {
	checkBlocks(len(dst), min(len(a), len(b), len(c)))
	maxSum(dst, a, b, c)
}

// Prefetch asks the processor to bring values into its cache. It is only a hint.
func Prefetch(values []int32) {
	if len(values) > 0 {
		prefetch(&values[0], len(values))
	}
}

// Scale sets each dst[j] to sums[j]·unit·scales[j] + biases[j], or to floor if
// that is greater.
func Scale(dst []float32, sums []int32, scales, biases []float32, unit, floor float32) {
	checkBlocks(len(dst), min(len(sums), len(scales), len(biases)))
	scale(dst, sums, scales, biases, unit, floor)
}

// Levels is the greatest magnitude that [Quantise] writes.
const Levels = 1<<12 - 1

// roundingOffset makes a value positive, so that truncation rounds it down.
const roundingOffset = Levels + 1

// Quantise rounds values to multiples of the unit that it returns.
func Quantise(dst []int16, values []float32) (unit float32) {
	checkBlocks(len(values), len(dst))
	top := max(largest(values), 1e-9)
	round(dst, values, Levels/top)
	return top / Levels
}

// Tanh replaces each value by its hyperbolic tangent, to within 1e-4.
func Tanh(values []float32) {
	checkBlocks(len(values), len(values))
	tanh(values)
}

// checkBlocks guards the assembly, which checks no bounds.
func checkBlocks(length, available int) {
	if length == 0 || length%Block != 0 || available < length {
		panic("kernel: a length is not in whole blocks, or a slice is too short")
	}
}
