package agreement

import (
	"cmp"
	"math"
	"slices"
)

// NotableResidual is the adjusted residual from which a pair of labels is named.
const NotableResidual = 2

// Iterative proportional fitting stops when no margin is off by more than this
// part of itself.
const (
	fitTolerance = 1e-11
	maxFitRounds = 100_000
)

// A Fit is a log-linear model of a table, fitted by maximum likelihood. Cells
// whose estimate is zero count neither in the statistics nor in their degrees
// of freedom.
type Fit struct {
	Model string `json:"model"`
	// Test is Pearson's test of the fit.
	Test
	// G2 is the deviance, and PG2 its probability.
	G2  float64 `json:"g2"`
	PG2 float64 `json:"p_g2"`
	// Confusions are the disagreements that are notably commoner than the model
	// allows, by falling residual.
	Confusions []Confusion `json:"confusions"`
}

// A Confusion is one cell off the diagonal: the first annotator gave one label
// where the second gave another.
type Confusion struct {
	First    string  `json:"first"`
	Second   string  `json:"second"`
	Count    int     `json:"count"`
	Expected float64 `json:"expected"`
	// Residual is Haberman's adjusted residual, which is about standard normal
	// if the model holds.
	Residual float64 `json:"residual"`
}

// Independence fits the model that the annotators agree only by chance.
func (t Table) Independence() Fit {
	return t.fitRowsAndColumns("independence", func(_, _ int) bool { return true })
}

// QuasiIndependence fits the model that, when the annotators disagree, the one's
// label says nothing of the other's. Its confusions are the pairs of labels
// that attract each other.
func (t Table) QuasiIndependence() Fit {
	return t.fitRowsAndColumns("quasi-independence", func(i, j int) bool { return i != j })
}

// Symmetry fits the model that each confusion is as common as its reverse. Its
// Pearson test is Bowker's, and its confusions are those that go one way.
func (t Table) Symmetry() Fit {
	df := 0
	expected := square[float64](len(t.Labels))
	for i := range t.Labels {
		for j := range t.Labels {
			expected[i][j] = t.bothWays(i, j) / 2
			if i < j && expected[i][j] > 0 {
				df++
			}
		}
	}
	return t.judge("symmetry", expected, df, func(i, j int) float64 { return expected[i][j] / 2 })
}

// QuasiSymmetry fits the model that confusions are symmetric but for each
// annotator's liking for some labels. It is the Bradley-Terry model of which
// way each pair is confused.
func (t Table) QuasiSymmetry() Fit {
	size := len(t.Labels)
	// An empty cell can have a positive estimate only if a cycle of confusions
	// passes through it.
	reaches := closure(size, func(i, j int) bool { return t.Counts[i][j] > 0 })
	expected := t.start(func(i, j int) bool { return i != j && t.bothWays(i, j) > 0 && reaches[i][j] })
	t.fitMargins(expected,
		func(i, _ int) int { return i },
		func(_, j int) int { return j },
		func(i, j int) int { return min(i, j)*size + max(i, j) })

	information := newNetwork(size)
	for i := range size {
		for j := range i {
			if both := t.bothWays(i, j); both > 0 {
				information.connect(i, j, expected[i][j]*expected[j][i]/both)
			}
		}
	}
	information.solve()
	return t.judge("quasi-symmetry", expected, information.cycles(), information.residualVariance)
}

func (t Table) bothWays(i, j int) float64 { return float64(t.Counts[i][j] + t.Counts[j][i]) }

// fitRowsAndColumns fits an effect for each row and column to the cells that
// are modelled. The rows are nodes 0 to size-1, and the columns follow.
func (t Table) fitRowsAndColumns(name string, modelled func(i, j int) bool) Fit {
	size := len(t.Labels)
	// A cell can have a positive estimate only if counts can be moved into it
	// round a cycle that leaves all margins as they are.
	reaches := closure(2*size, func(from, to int) bool {
		switch {
		case from < size && to >= size:
			return modelled(from, to-size)
		case from >= size && to < size:
			return modelled(to, from-size) && t.Counts[to][from-size] > 0
		}
		return false
	})
	expected := t.start(func(i, j int) bool { return modelled(i, j) && reaches[size+j][i] })
	t.fitMargins(expected, func(i, _ int) int { return i }, func(_, j int) int { return j })

	information := newNetwork(2 * size)
	for i, row := range expected {
		for j, m := range row {
			information.connect(i, size+j, m)
		}
	}
	information.solve()
	return t.judge(name, expected, information.cycles(), func(i, j int) float64 {
		return information.residualVariance(i, size+j)
	})
}

// start returns ones in the cells that can be positive. Leaving the others out
// from the start is what makes the fitting converge geometrically.
func (t Table) start(positive func(i, j int) bool) [][]float64 {
	cells := square[float64](len(t.Labels))
	for i, row := range cells {
		for j := range row {
			if positive(i, j) {
				row[j] = 1
			}
		}
	}
	return cells
}

// fitMargins scales the positive cells of expected until they have the table's
// sums in each margin. A margin gives the number of the sum that a cell is in.
func (t Table) fitMargins(expected [][]float64, margins ...func(i, j int) int) {
	var cells [][2]int
	for i, row := range expected {
		for j, m := range row {
			if m > 0 {
				cells = append(cells, [2]int{i, j})
			}
		}
	}
	sums := make([]struct{ observed, fitted float64 }, len(expected)*len(expected))
	for round, worst := 0, 1.0; worst > fitTolerance && round < maxFitRounds; round++ {
		worst = 0
		for _, margin := range margins {
			clear(sums)
			for _, c := range cells {
				sum := &sums[margin(c[0], c[1])]
				sum.observed += float64(t.Counts[c[0]][c[1]])
				sum.fitted += expected[c[0]][c[1]]
			}
			for _, c := range cells {
				sum := sums[margin(c[0], c[1])]
				expected[c[0]][c[1]] *= sum.observed / sum.fitted
				worst = max(worst, math.Abs(sum.observed/sum.fitted-1))
			}
		}
	}
}

// judge compares the table with a model's estimates, given the variance of each
// cell's residual.
func (t Table) judge(name string, expected [][]float64, df int, variance func(i, j int) float64) Fit {
	var pearson, deviance float64
	confusions := []Confusion{}
	for i, row := range expected {
		for j, m := range row {
			if m == 0 {
				continue
			}
			n := float64(t.Counts[i][j])
			pearson += (n - m) * (n - m) / m
			if n > 0 {
				deviance += 2 * n * math.Log(n/m)
			}
			// A cell that the model fits exactly has no variance, and one item
			// alone is no pattern.
			if v := variance(i, j); i != j && n > 1 && v > 1e-6 && n-m >= NotableResidual*math.Sqrt(v) {
				confusions = append(confusions, Confusion{t.Labels[i], t.Labels[j], t.Counts[i][j], m, (n - m) / math.Sqrt(v)})
			}
		}
	}
	slices.SortStableFunc(confusions, func(a, b Confusion) int { return cmp.Compare(b.Residual, a.Residual) })
	g2 := newTest(deviance, df)
	return Fit{Model: name, Test: newTest(pearson, df), G2: g2.Chi2, PG2: g2.P, Confusions: confusions}
}
