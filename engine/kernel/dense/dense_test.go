package dense

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// wholeNumbers returns a matrix on which float32 sums are exact in any order.
func wholeNumbers(rng *rand.Rand, rows, cols int) Matrix {
	m := New(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(rng.IntN(41) - 20)
	}
	return m
}

func TestProductsMatchTheirPlainTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct{ rows, depth, cols int }{{1, 1, 16}, {3, 7, 32}, {4, 16, 48}, {9, 5, 16}, {5, 8, 6}} {
		a, b := wholeNumbers(rng, c.rows, c.depth+3).ColRange(3, c.depth), wholeNumbers(rng, c.depth, c.cols)
		direct := wholeNumbers(rng, c.rows, c.cols)
		transposed, want := direct, slices.Clone(direct.Data)
		transposed.Data = slices.Clone(want)
		for i := range want {
			for k := range c.depth {
				want[i] += a.Row(i / c.cols)[k] * b.Row(k)[i%c.cols]
			}
		}
		var aT Matrix
		aT.Transpose(a)
		AddProduct(direct, a, b)
		AddTransposedProduct(transposed, aT, b)
		if !slices.Equal(direct.Data, want) || !slices.Equal(transposed.Data, want) {
			t.Errorf("%+v: got %v and %v, want %v", c, direct.Data, transposed.Data, want)
		}
	}
}

func TestVectorsMatchTheirPlainTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, n := range []int{5, 16, 64} {
		x, y := wholeNumbers(rng, 1, n).Data, wholeNumbers(rng, 1, n).Data
		dot, sum := float32(0), make([]float32, n)
		for i := range x {
			dot += x[i] * y[i]
			sum[i] = y[i] + 3*x[i]
		}
		if got := Dot(x, y); got != dot {
			t.Errorf("Dot of %d: got %v, want %v", n, got, dot)
		}
		if AddScaled(y, 3, x); !slices.Equal(y, sum) {
			t.Errorf("AddScaled of %d: got %v, want %v", n, y, sum)
		}
	}
}
