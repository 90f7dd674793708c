// Package portable has the functions that inference needs, computed so that
// every platform gives the same bits.
//
// The standard library's differ in their last bits between processors and
// WebAssembly, and the compiler may fuse x*y + z into one rounding. An explicit
// conversion forbids that, so all inference code writes float64(x*y) + z.
package portable

import "math"

// Exp returns e to the power x, with a relative error below 1e-9. It returns 0
// below -700 and saturates above 700.
func Exp(x float64) float64 {
	if x < -700 {
		return 0
	}
	x = min(x, 700)
	// x = k·ln 2 + r with |r| ≤ ½·ln 2, and e^r by its Taylor series.
	k := math.Floor(float64(x*math.Log2E) + 0.5)
	r := x - float64(k*math.Ln2)
	sum := float64(r*(1.0/40320)) + 1.0/5040
	sum = float64(sum*r) + 1.0/720
	sum = float64(sum*r) + 1.0/120
	sum = float64(sum*r) + 1.0/24
	sum = float64(sum*r) + 1.0/6
	sum = float64(sum*r) + 1.0/2
	sum = float64(sum*r) + 1
	sum = float64(sum*r) + 1
	return float64(sum * math.Float64frombits(uint64(int64(k)+1023)<<52))
}

// Log returns the natural logarithm of x, with an error below 1e-9, or -Inf if
// x is not positive.
func Log(x float64) float64 {
	if x <= 0 {
		return math.Inf(-1)
	}
	// x = m·2^k with m near 1, and ln m = 2·artanh((m-1)/(m+1)) by its series.
	m, k := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, k = m+m, k-1
	}
	s := (m - 1) / (m + 1)
	sum, square := 0.0, float64(s*s)
	for _, c := range [...]float64{2.0 / 11, 2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3, 2} {
		sum = float64(sum*square) + c
	}
	return float64(sum*s) + float64(float64(k)*math.Ln2)
}

// Sigmoid returns 1 / (1 + e^-x).
func Sigmoid(x float64) float64 { return 1 / (1 + Exp(-x)) }

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 { return 1 - 2/(1+Exp(x+x)) }

// Softmax turns scores into probabilities, in place.
func Softmax(scores []float64) {
	top := math.Inf(-1)
	for _, s := range scores {
		top = max(top, s)
	}
	for i, s := range scores {
		scores[i] = Exp(s - top)
	}
	Normalise(scores)
}

// Normalise scales weights in place so that they sum to one.
func Normalise(weights []float64) {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	for i := range weights {
		weights[i] /= total
	}
}

// Round rounds x to the four decimals that records show.
func Round(x float64) float64 { return math.Floor(float64(x*1e4)+0.5) / 1e4 }
