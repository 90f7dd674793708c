// Package agreement measures how far annotators agree, and finds where they do
// not: Cohen's and Fleiss's kappa, the Stuart-Maxwell and McNemar tests of
// bias, and log-linear models of the confusions.
//
// Real tables are sparse. Every test here is defined for empty rows, columns
// and cells, and counts only the degrees of freedom that the data have.
package agreement

import "gonum.org/v1/gonum/stat/distuv"

// A Table cross-classifies items by two annotators: Counts[i][j] items have
// label i from the first and label j from the second.
type Table struct {
	Labels []string `json:"labels"`
	Counts [][]int  `json:"counts"`
}

// NewTable returns a table of zeros.
func NewTable(labels []string) Table {
	return Table{Labels: labels, Counts: square[int](len(labels))}
}

// margins returns how often each annotator used each label, and the total.
func (t Table) margins() (first, second []int, total int) {
	first, second = make([]int, len(t.Labels)), make([]int, len(t.Labels))
	for i, row := range t.Counts {
		for j, n := range row {
			first[i] += n
			second[j] += n
			total += n
		}
	}
	return first, second, total
}

// A Test is a chi-squared test. Without degrees of freedom, P is 1.
type Test struct {
	Chi2 float64 `json:"chi2"`
	DF   int     `json:"df"`
	P    float64 `json:"p"`
}

func newTest(chi2 float64, df int) Test {
	if df == 0 {
		return Test{P: 1}
	}
	chi2 = max(chi2, 0) // Rounding can leave a perfect fit just below zero.
	return Test{Chi2: chi2, DF: df, P: distuv.ChiSquared{K: float64(df)}.Survival(chi2)}
}

func square[T any](size int) [][]T {
	rows := make([][]T, size)
	for i := range rows {
		rows[i] = make([]T, size)
	}
	return rows
}
