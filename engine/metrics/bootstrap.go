package metrics

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// An Estimate is a statistic with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Bootstrap returns a statistic of units, with a percentile interval from the
// given number of resamples. A unit should be whatever was drawn
// independently: an abstract, not a sentence.
func Bootstrap[T any](units []T, resamples int, seed uint64, statistic func([]T) float64) Estimate {
	return StratifiedBootstrap([][]T{units}, resamples, seed, func(strata [][]T) float64 { return statistic(strata[0]) })
}

// StratifiedBootstrap is [Bootstrap] for a statistic of several independent
// samples, each of which keeps its size in every resample.
func StratifiedBootstrap[T any](strata [][]T, resamples int, seed uint64, statistic func([][]T) float64) Estimate {
	value := statistic(strata)
	if resamples < 1 {
		return Estimate{value, value, value}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	drawn := make([][]T, len(strata))
	values := make([]float64, resamples)
	for i := range values {
		for s, units := range strata {
			drawn[s] = drawn[s][:0]
			for range units {
				drawn[s] = append(drawn[s], units[random.IntN(len(units))])
			}
		}
		values[i] = statistic(drawn)
	}
	slices.Sort(values)
	return Estimate{value, stat.Quantile(0.025, stat.Empirical, values, nil), stat.Quantile(0.975, stat.Empirical, values, nil)}
}
