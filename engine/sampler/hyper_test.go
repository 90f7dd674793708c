package sampler

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/integrate/quad"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"
)

// logUrn returns the log-probability of rows of counts under a Dirichlet prior,
// one draw at a time.
func logUrn(rows [][]int, prior func(outcome int) float64) (total float64) {
	for _, row := range rows {
		balls := 0.0
		for outcome := range row {
			balls += prior(outcome)
		}
		for outcome, n := range row {
			for i := range n {
				total += math.Log((prior(outcome) + float64(i)) / balls)
				balls++
			}
		}
	}
	return total
}

func TestHamiltonianMatchesQuadrature(t *testing.T) {
	rows := [][]int{{9, 0, 1, 0, 2}, {0, 0, 14, 3, 0}, {1, 1, 0, 0, 1100}}
	symmetric := &evidence{outcomes: 5}
	for _, row := range rows {
		size := 0
		for _, n := range row {
			symmetric.cells.add(n)
			size += n
		}
		symmetric.rows.add(size)
	}
	for name, c := range map[string]struct {
		evidence *evidence
		plain    func(x float64) float64
	}{
		"symmetric": {symmetric, func(x float64) float64 { return logUrn(rows, func(int) float64 { return x }) }},
		"switch": {switchEvidence(30, 70, 2), func(x float64) float64 {
			return logUrn([][]int{{30, 70}}, func(side int) float64 { return [2]float64{x, 2}[side] })
		}},
	} {
		t.Run(name, func(t *testing.T) {
			near(t, "the slope", c.evidence.slope(0.7), fd.Derivative(c.plain, 0.7, &fd.Settings{Formula: fd.Central}), 1e-5)

			// The integral is over x itself, so it has no Jacobian to get wrong.
			moment := func(power float64) float64 {
				return quad.Fixed(func(x float64) float64 {
					density := math.Exp(c.plain(x)-c.plain(1)-priorRate*x) * math.Pow(x, priorShape-1)
					return math.Pow(math.Log(x), power) * density
				}, 0, 25, 600, nil, 0)
			}
			mean := moment(1) / moment(0)
			deviation := math.Sqrt(moment(2)/moment(0) - mean*mean)

			random, x, draws := rand.New(rand.NewPCG(1, 1)), 1.0, make([]float64, 6000)
			for i := range draws {
				x = hamiltonian(x, c.evidence, random)
				draws[i] = math.Log(x)
			}
			near(t, "the mean of log x", stat.Mean(draws, nil), mean, deviation/20)
			near(t, "the deviation of log x", stat.StdDev(draws, nil), deviation, deviation/20)
		})
	}
}

func TestMinkaFindsTheMaximum(t *testing.T) {
	rows := [][]int{{9, 0, 1}, {0, 0, 14}, {3, 1, 0}, {7, 2, 2}, {12, 0, 0}, {1, 5, 9}, {4, 0, 6}}
	counts := &documentCounts{topics: make([]tally, 3)}
	for _, row := range rows {
		counts.lengths.add(row[0]+row[1]+row[2], 1)
		for topic, n := range row {
			if n > 0 {
				counts.topics[topic].add(n, 1)
			}
		}
	}
	alpha := []float64{1, 1, 1}
	for range 5 {
		counts.optimise(alpha)
	}

	best, err := optimize.Minimize(optimize.Problem{Func: func(logs []float64) float64 {
		return -logUrn(rows, func(topic int) float64 { return math.Exp(logs[topic]) })
	}}, make([]float64, 3), nil, &optimize.NelderMead{})
	if err != nil {
		t.Fatal(err)
	}
	for topic, a := range alpha {
		near(t, "α", a, math.Exp(best.X[topic]), 1e-3)
	}
	near(t, "the evidence", counts.logProbability(alpha), -best.F, 1e-6)
}
