package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func mulPlain(dst []int32, inputs []int16, rows, stride int, m Matrix) {
	for r := range rows {
		for j := range m.Width {
			var sum int32
			for i := range m.Depth {
				sum += int32(inputs[r*stride+i]) * int32(m.Weights[j*m.Depth+i])
			}
			dst[r*m.Width+j] = sum
		}
	}
}

func random[T int8 | int16 | int32](rng *rand.Rand, n, limit int) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = T(rng.IntN(2*limit) - limit)
	}
	return values
}

func TestMulMatchesItsPlainTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct{ rows, stride, width, depth int }{
		{1, 16, 16, 16}, {2, 32, 16, 32}, {3, 16, 32, 48}, {4, 64, 48, 192}, {9, 64, 16, 192}, {6, 640, 32, 640},
	} {
		m := Matrix{random[int8](rng, c.width*c.depth, 128), c.width, c.depth}
		inputs := random[int16](rng, (c.rows-1)*c.stride+c.depth, 1<<14)
		want := make([]int32, c.rows*c.width)
		mulPlain(want, inputs, c.rows, c.stride, m)
		for name, f := range map[string]func([]int32, []int16, int, int, Matrix){"Mul": Mul, "mulPortable": mulPortable} {
			got := random[int32](rng, len(want), 100)
			if f(got, inputs, c.rows, c.stride, m); !slices.Equal(got, want) {
				t.Errorf("%s differs from the plain product for %+v", name, c)
			}
		}
	}
}

func TestMaxMatchesItsPlainTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for rows := range 5 {
		got, values := random[int32](rng, 48, 1000), random[int32](rng, 48*rows, 1000)
		want := slices.Clone(got)
		for i, v := range values {
			want[i%48] = max(want[i%48], v)
		}
		if Max(got, values); !slices.Equal(got, want) {
			t.Errorf("%d rows: got %v, want %v", rows, got, want)
		}
	}
}

func BenchmarkConvolution(b *testing.B) {
	rng := rand.New(rand.NewPCG(3, 3))
	const tokens, dim, filters = 24, 64, 192
	m := Matrix{random[int8](rng, filters*3*dim, 128), filters, 3 * dim}
	inputs, dst := random[int16](rng, (tokens+2)*dim, 1000), make([]int32, tokens*filters)
	for b.Loop() {
		Mul(dst, inputs, tokens, dim, m)
	}
	b.ReportMetric(float64(b.N)*tokens*filters*3*dim/float64(b.Elapsed().Nanoseconds()), "products/ns")
}
