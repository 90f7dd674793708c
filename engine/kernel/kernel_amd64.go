//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func mul(dst []int32, inputs []int16, rows int, m Matrix) {
	if !cpu.X86.HasAVX2 {
		mulPortable(dst, inputs, rows, m)
		return
	}
	r := 0
	for ; r+4 <= rows; r += 4 {
		mulFourRowsAVX2(&dst[r*m.Width], &inputs[r*m.Depth], &m.Weights[0], m.Width, m.Depth)
	}
	for ; r < rows; r++ {
		mulRowAVX2(&dst[r*m.Width], &inputs[r*m.Depth], &m.Weights[0], m.Width, m.Depth)
	}
}

func add(dst, x []int32) {
	if !cpu.X86.HasAVX2 {
		addPortable(dst, x)
		return
	}
	addAVX2(&dst[0], &x[0], len(dst))
}

func maxSum(dst, a, b, c []int32) {
	if !cpu.X86.HasAVX2 {
		maxSumPortable(dst, a, b, c)
		return
	}
	maxSumAVX2(&dst[0], &a[0], &b[0], &c[0], len(dst))
}

func scale(dst []float32, sums []int32, scales, biases []float32, unit, floor float32) {
	if !cpu.X86.HasAVX2 {
		scalePortable(dst, sums, scales, biases, unit, floor)
		return
	}
	scaleAVX2(&dst[0], &sums[0], &scales[0], &biases[0], len(dst), unit, floor)
}

func largest(values []float32) float32 {
	if !cpu.X86.HasAVX2 {
		return largestPortable(values)
	}
	return largestAVX2(&values[0], len(values))
}

func round(dst []int16, values []float32, factor float32) {
	if !cpu.X86.HasAVX2 {
		roundPortable(dst, values, factor)
		return
	}
	roundAVX2(&dst[0], &values[0], len(values), factor, roundingOffset+0.5, roundingOffset)
}

func tanh(values []float32) {
	if !cpu.X86.HasAVX2 {
		tanhPortable(values)
		return
	}
	tanhAVX2(&values[0], len(values), &lambert.above, &lambert.below, -lambert.limit, lambert.limit)
}

//go:noescape
func mulFourRowsAVX2(dst *int32, inputs *int16, weights *int8, width, depth int)

//go:noescape
func mulRowAVX2(dst *int32, inputs *int16, weights *int8, width, depth int)

//go:noescape
func addAVX2(dst, x *int32, n int)

//go:noescape
func maxSumAVX2(dst, a, b, c *int32, n int)

//go:noescape
func scaleAVX2(dst *float32, sums *int32, scales, biases *float32, n int, unit, floor float32)

//go:noescape
func largestAVX2(values *float32, n int) float32

//go:noescape
func roundAVX2(dst *int16, values *float32, n int, factor, up float32, down int32)

//go:noescape
func tanhAVX2(values *float32, n int, above, below *[4]float32, low, high float32)

//go:noescape
func prefetch(values *int32, n int)
