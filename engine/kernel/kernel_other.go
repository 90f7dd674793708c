//go:build !amd64 || purego

package kernel

func mul(dst []int32, inputs []int16, rows, stride int, m Matrix) {
	mulPortable(dst, inputs, rows, stride, m)
}

func columnMax(dst, rows []int32) { columnMaxPortable(dst, rows) }
