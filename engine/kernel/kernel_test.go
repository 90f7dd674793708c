package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func mulPlain(dst []int32, inputs []int16, m Matrix) {
	for r := range len(inputs) / m.Depth {
		for j := range m.Width {
			var sum int32
			for i := range m.Depth {
				sum += int32(inputs[r*m.Depth+i]) * int32(m.Weights[j*m.Depth+i])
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

func normal(rng *rand.Rand, n int, spread float64) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(rng.NormFloat64() * spread)
	}
	return values
}

func TestMulMatchesItsPlainTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct{ rows, width, depth int }{{1, 16, 16}, {2, 16, 32}, {3, 32, 48}, {4, 48, 192}, {9, 16, 64}, {6, 32, 640}} {
		m := Matrix{random[int8](rng, c.width*c.depth, 128), c.width, c.depth}
		inputs := random[int16](rng, c.rows*c.depth, 1<<14)
		want, got, twin := make([]int32, c.rows*c.width), random[int32](rng, c.rows*c.width, 9), random[int32](rng, c.rows*c.width, 9)
		mulPlain(want, inputs, m)
		Mul(got, inputs, m)
		mulPortable(twin, inputs, c.rows, m)
		if !slices.Equal(got, want) || !slices.Equal(twin, want) {
			t.Errorf("a product differs from the plain one for %+v", c)
		}
	}
}

func TestSumsMatchTheirPlainTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	a, b, c, start := random[int32](rng, 48, 1e8), random[int32](rng, 48, 1e8), random[int32](rng, 48, 1e8), random[int32](rng, 48, 1e8)
	want := make([]int32, len(start))
	for j := range want {
		want[j] = max(start[j], a[j]+b[j]+c[j]) + a[j]
	}
	got, twin := slices.Clone(start), slices.Clone(start)
	MaxSum(got, a, b, c)
	Add(got, a)
	maxSumPortable(twin, a, b, c)
	addPortable(twin, a)
	if !slices.Equal(got, want) || !slices.Equal(twin, want) {
		t.Errorf("got %v and %v, want %v", got, twin, want)
	}
}

func TestScale(t *testing.T) {
	const n, unit, floor = 1024, 1e-7, -2
	rng := rand.New(rand.NewPCG(3, 3))
	sums, scales, biases := random[int32](rng, n, 1e8), normal(rng, n, 1), normal(rng, n, 1)
	got, twin := make([]float32, n), make([]float32, n)
	Scale(got, sums, scales, biases, unit, floor)
	scalePortable(twin, sums, scales, biases, unit, floor)
	for j := range got {
		want := max(float64(sums[j])*unit*float64(scales[j])+float64(biases[j]), floor)
		if got[j] != twin[j] || math.Abs(float64(got[j])-want) > 1e-5 {
			t.Fatalf("got %v and %v, want %v", got[j], twin[j], want)
		}
	}
}

func TestQuantise(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 100 {
		values := normal(rng, 32, 3)
		got, twin := make([]int16, len(values)), make([]int16, len(values))
		unit := Quantise(got, values)
		roundPortable(twin, values, Levels/largestPortable(values))
		if !slices.Equal(got, twin) || max(slices.Max(got), -slices.Min(got)) != Levels {
			t.Fatalf("got %v, and %v from the portable code", got, twin)
		}
		for i, v := range values {
			if math.Abs(float64(v/unit)-float64(got[i])) > 0.501 {
				t.Fatalf("%v became %d units of %v", v, got[i], unit)
			}
		}
	}
	zeros := make([]int16, Block)
	if unit := Quantise(zeros, make([]float32, Block)); !(unit > 0) || slices.Max(zeros) != 0 || slices.Min(zeros) != 0 {
		t.Errorf("zeros became %v units of %v", zeros, unit)
	}
}

func TestTanh(t *testing.T) {
	values := normal(rand.New(rand.NewPCG(5, 5)), 4096, 4)
	values[0], values[1], values[2] = 0, 1e30, -1e30
	got, twin := slices.Clone(values), slices.Clone(values)
	Tanh(got)
	tanhPortable(twin)
	for i, x := range values {
		if want := math.Tanh(float64(x)); got[i] != twin[i] || math.Abs(float64(got[i])-want) > 1e-4 {
			t.Fatalf("tanh(%v): got %v and %v, want %v", x, got[i], twin[i], want)
		}
	}
}

func TestShortSlicesPanic(t *testing.T) {
	for name, call := range map[string]func(){
		"part of a block": func() { Tanh(make([]float32, Block+1)) },
		"short input":     func() { Add(make([]int32, 2*Block), make([]int32, Block)) },
		"short output": func() {
			Mul(make([]int32, Block), make([]int16, 2*Block), Matrix{make([]int8, Block*Block), Block, Block})
		},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			call()
		})
	}
}

func BenchmarkMul(b *testing.B) {
	rng := rand.New(rand.NewPCG(6, 6))
	const rows, depth, width = 8, 512, 128
	m := Matrix{random[int8](rng, width*depth, 128), width, depth}
	inputs, dst := random[int16](rng, rows*depth, 1000), make([]int32, rows*width)
	for b.Loop() {
		Mul(dst, inputs, m)
	}
	b.ReportMetric(float64(b.N)*rows*width*depth/float64(b.Elapsed().Nanoseconds()), "products/ns")
}
