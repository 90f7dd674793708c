//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func mul(dst []int32, inputs []int16, rows, stride int, m Matrix) {
	if !cpu.X86.HasAVX2 {
		mulPortable(dst, inputs, rows, stride, m)
		return
	}
	r := 0
	for ; r+4 <= rows; r += 4 {
		mulFourRowsAVX2(&dst[r*m.Width], &inputs[r*stride], stride, &m.Weights[0], m.Width, m.Depth)
	}
	for ; r < rows; r++ {
		mulRowAVX2(&dst[r*m.Width], &inputs[r*stride], &m.Weights[0], m.Width, m.Depth)
	}
}

func columnMax(dst, rows []int32) {
	if !cpu.X86.HasAVX2 {
		columnMaxPortable(dst, rows)
		return
	}
	columnMaxAVX2(&dst[0], len(dst), &rows[0], len(rows)/len(dst))
}

//go:noescape
func mulFourRowsAVX2(dst *int32, inputs *int16, stride int, weights *int8, width, depth int)

//go:noescape
func mulRowAVX2(dst *int32, inputs *int16, weights *int8, width, depth int)

//go:noescape
func columnMaxAVX2(dst *int32, width int, rows *int32, count int)
