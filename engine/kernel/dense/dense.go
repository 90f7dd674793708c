// Package dense has the float32 arithmetic of training. It is gonum's BLAS,
// with a faster path on processors that have AVX2 and FMA, where gonum only
// uses SSE. The two paths round differently, so training is reproducible on one
// kind of processor; inference does not use this package.
package dense

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"
)

// A Matrix is stored by rows, Stride elements apart.
type Matrix blas32.General

// New returns a matrix of zeros.
func New(rows, cols int) Matrix {
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: make([]float32, rows*cols)}
}

// Reset makes m a matrix of zeros of the given size, reusing its memory.
func (m *Matrix) Reset(rows, cols int) {
	if cap(m.Data) < rows*cols {
		m.Data = make([]float32, rows*cols, rows*cols*5/4)
	}
	*m = Matrix{Rows: rows, Cols: cols, Stride: cols, Data: m.Data[:rows*cols]}
	clear(m.Data)
}

// Row returns a view of one row.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Cols] }

// RowRange returns a view of count rows, from first.
func (m Matrix) RowRange(first, count int) Matrix {
	return Matrix{Rows: count, Cols: m.Cols, Stride: m.Stride, Data: m.Data[first*m.Stride:]}
}

// ColRange returns a view of count columns, from first.
func (m Matrix) ColRange(first, count int) Matrix {
	return Matrix{Rows: m.Rows, Cols: count, Stride: m.Stride, Data: m.Data[first:]}
}

// Transpose makes m a copy of a's transpose.
func (m *Matrix) Transpose(a Matrix) {
	m.Reset(a.Cols, a.Rows)
	for i := range a.Rows {
		for j, v := range a.Row(i) {
			m.Data[j*m.Stride+i] = v
		}
	}
}

// AddProduct adds a·b to dst.
func AddProduct(dst, a, b Matrix) {
	if a.Rows != dst.Rows || a.Cols != b.Rows || b.Cols != dst.Cols {
		panic("dense: sizes do not match")
	}
	if !addProductFast(dst, a.Data, a.Stride, 1, b) {
		blas32.Gemm(blas.NoTrans, blas.NoTrans, 1, blas32.General(a), blas32.General(b), 1, blas32.General(dst))
	}
}

// AddTransposedProduct adds aᵀ·b to dst.
func AddTransposedProduct(dst, a, b Matrix) {
	if a.Cols != dst.Rows || a.Rows != b.Rows || b.Cols != dst.Cols {
		panic("dense: sizes do not match")
	}
	if !addProductFast(dst, a.Data, 1, a.Stride, b) {
		blas32.Gemm(blas.Trans, blas.NoTrans, 1, blas32.General(a), blas32.General(b), 1, blas32.General(dst))
	}
}

// AddScaled adds scale·x to dst.
func AddScaled(dst []float32, scale float32, x []float32) {
	if x = x[:len(dst)]; !addScaledFast(dst, scale, x) {
		blas32.Implementation().Saxpy(len(dst), scale, x, 1, dst, 1)
	}
}

// Dot returns the inner product of x and y.
func Dot(x, y []float32) float32 {
	if sum, ok := dotFast(x, y[:len(x)]); ok {
		return sum
	}
	return blas32.Implementation().Sdot(len(x), x, 1, y, 1)
}
