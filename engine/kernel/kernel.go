// Package kernel has the integer arithmetic that the zone labeller spends its
// time in. Integer sums are exact, so the AVX2 code, which is chosen at run
// time, and the portable code give the same result.
package kernel

// Block divides the width and the depth of every [Matrix].
const Block = 16

// A Matrix holds Width outputs' weights, Depth for each, one output after
// another.
type Matrix struct {
	Weights      []int8
	Width, Depth int
}

// Mul multiplies the given number of input rows by m:
//
//	dst[r*m.Width+j] = Σᵢ inputs[r*stride+i] · m.Weights[j*m.Depth+i]
//
// Rows may overlap, which makes it a convolution. Sums must fit an int32.
func Mul(dst []int32, inputs []int16, rows, stride int, m Matrix) {
	if rows == 0 {
		return
	}
	// The assembly checks no bounds, so they are checked here.
	_, _, _ = dst[rows*m.Width-1], inputs[(rows-1)*stride+m.Depth-1], m.Weights[m.Width*m.Depth-1]
	if m.Width%Block != 0 || m.Depth%Block != 0 {
		panic("kernel: size is not a multiple of Block")
	}
	mul(dst, inputs, rows, stride, m)
}

// Max raises each element of dst to the greatest in its column of rows, which
// holds whole rows as long as dst, a multiple of [Block].
func Max(dst, rows []int32) {
	if len(dst)%Block != 0 || len(rows)%len(dst) != 0 {
		panic("kernel: size is not a multiple of Block")
	}
	if len(rows) > 0 {
		columnMax(dst, rows)
	}
}
