package metrics

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Test is the outcome of a two-tailed significance test.
type Test struct {
	Statistic float64 `json:"statistic"`
	P         float64 `json:"p"`
}

// PairedT tests whether the mean of a − b is zero, by Student's t. With fewer
// than two pairs, or no difference at all, P is 1. If every pair differs by
// the same amount, P is 0 and the statistic is the largest finite number.
func PairedT(a, b []float64) Test {
	differences := floats.SubTo(make([]float64, len(a)), a, b)
	n := float64(len(differences))
	mean, deviation := stat.MeanStdDev(differences, nil)
	switch {
	case n < 2 || mean == 0:
		return Test{P: 1}
	case deviation == 0:
		return Test{Statistic: math.Copysign(math.MaxFloat64, mean)}
	}
	t := mean / stat.StdErr(deviation, n)
	return Test{t, 2 * distuv.StudentsT{Sigma: 1, Nu: n - 1}.CDF(-math.Abs(t))}
}

// exactPairs is the most pairs for which Wilcoxon's P is exact.
const exactPairs = 50

// Wilcoxon tests whether a − b is symmetric about zero, by signed ranks. Equal
// pairs are dropped and tied differences share their ranks. The statistic is
// the smaller rank sum. P is exact for up to 50 pairs, ties or not, and comes
// from the normal approximation without continuity correction beyond that.
func Wilcoxon(a, b []float64) Test {
	var differences, sizes []float64
	for _, d := range floats.SubTo(make([]float64, len(a)), a, b) {
		if d != 0 {
			differences, sizes = append(differences, d), append(sizes, math.Abs(d))
		}
	}
	ranks, ties := rank(sizes)
	positive, n := 0.0, float64(len(ranks))
	for i, d := range differences {
		if d > 0 {
			positive += ranks[i]
		}
	}
	w := min(positive, n*(n+1)/2-positive)
	if len(ranks) <= exactPairs {
		return Test{w, min(1, 2*signedRankCDF(ranks, w))}
	}
	null := distuv.Normal{Mu: n * (n + 1) / 4, Sigma: math.Sqrt(n*(n+1)*(2*n+1)/24 - ties/48)}
	return Test{w, 2 * null.CDF(w)}
}

// signedRankCDF returns the chance that a random subset of the ranks sums to at
// most w. It counts in halves, as shared ranks may end in one.
func signedRankCDF(ranks []float64, w float64) float64 {
	subsets := make([]float64, int(2*w)+1)
	subsets[0] = 1
	for _, r := range ranks {
		for total, halves := len(subsets)-1, int(2*r); total >= halves; total-- {
			subsets[total] += subsets[total-halves]
		}
	}
	return math.Ldexp(floats.Sum(subsets), -len(ranks))
}

// rank ranks values from 1, giving equal values the mean of their ranks. It
// also returns the sum of t³ − t over groups of t equal values.
func rank(values []float64) (ranks []float64, ties float64) {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(values[i], values[j]) })
	ranks = make([]float64, len(values))
	for start := 0; start < len(order); {
		end := start + 1
		for end < len(order) && values[order[end]] == values[order[start]] {
			end++
		}
		for _, i := range order[start:end] {
			ranks[i] = float64(start+1+end) / 2
		}
		t := float64(end - start)
		ties += t*t*t - t
		start = end
	}
	return ranks, ties
}
