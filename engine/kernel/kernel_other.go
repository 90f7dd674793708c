//go:build !amd64 || purego

package kernel

func mul(dst []int32, inputs []int16, rows int, m Matrix) { mulPortable(dst, inputs, rows, m) }

func add(dst, x []int32) { addPortable(dst, x) }

func maxSum(dst, a, b, c []int32) { maxSumPortable(dst, a, b, c) }

func scale(dst []float32, sums []int32, scales, biases []float32, unit, floor float32) {
	scalePortable(dst, sums, scales, biases, unit, floor)
}

func largest(values []float32) float32 { return largestPortable(values) }

func round(dst []int16, values []float32, factor float32) { roundPortable(dst, values, factor) }

func tanh(values []float32) { tanhPortable(values) }

func prefetch(*int32, int) {}
