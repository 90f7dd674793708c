//go:build !purego

package dense

import "golang.org/x/sys/cpu"

var hasFMA = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func vectorised(length int) bool { return hasFMA && length > 0 && length%16 == 0 }

// addProductFast adds A·b to dst, where A[i][k] is a[i*rowStep+k*colStep].
func addProductFast(dst Matrix, a []float32, rowStep, colStep int, b Matrix) bool {
	if !vectorised(dst.Cols) || dst.Rows == 0 || b.Rows == 0 {
		return false
	}
	// The assembly checks no bounds, so they are checked here.
	_, _, _ = dst.Row(dst.Rows-1), a[(dst.Rows-1)*rowStep+(b.Rows-1)*colStep], b.Row(b.Rows-1)
	i := 0
	for ; i+4 <= dst.Rows; i += 4 {
		addFourRows(&dst.Data[i*dst.Stride], dst.Stride, &a[i*rowStep], rowStep, colStep, &b.Data[0], b.Stride, b.Rows, b.Cols)
	}
	for ; i < dst.Rows; i++ { // With steps of zero, all four rows are row i.
		addFourRows(&dst.Data[i*dst.Stride], 0, &a[i*rowStep], 0, colStep, &b.Data[0], b.Stride, b.Rows, b.Cols)
	}
	return true
}

func addScaledFast(dst []float32, scale float32, x []float32) bool {
	if !vectorised(len(dst)) {
		return false
	}
	addScaledFMA(&dst[0], &x[0], len(dst), scale)
	return true
}

func dotFast(x, y []float32) (float32, bool) {
	if !vectorised(len(x)) {
		return 0, false
	}
	return dotFMA(&x[0], &y[0], len(x)), true
}

//go:noescape
func addFourRows(dst *float32, dstStride int, a *float32, rowStep, colStep int, b *float32, bStride, depth, width int)

//go:noescape
func addScaledFMA(dst, x *float32, n int, scale float32)

//go:noescape
func dotFMA(x, y *float32, n int) float32
