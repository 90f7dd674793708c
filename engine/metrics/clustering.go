package metrics

import (
	"math"

	"gonum.org/v1/gonum/stat/combin"
)

// ARI returns the adjusted Rand index (Hubert and Arabie 1985) of two
// partitions of the same items: 1 if they are alike but for their names, and 0
// on average by chance. The slices must be equally long.
func ARI[A, B comparable](a []A, b []B) float64 {
	t := crossTabulate(a, b)
	if t.trivial() {
		return 1
	}
	together := 0.0
	for _, row := range t.cells {
		together += pairs(row...)
	}
	inRows, inColumns := pairs(t.rows...), pairs(t.columns...)
	expected := inRows * inColumns / pairs(t.total)
	return (together - expected) / ((inRows+inColumns)/2 - expected)
}

// AMI returns the adjusted mutual information (Vinh, Epps and Bailey 2010) of
// two partitions, normalised by the arithmetic mean of their entropies. It
// costs O(items × clusters).
func AMI[A, B comparable](a []A, b []B) float64 {
	t := crossTabulate(a, b)
	if t.trivial() {
		return 1
	}
	mutual, expected := 0.0, 0.0
	for i, row := range t.rows {
		for j, column := range t.columns {
			mutual += t.information(t.cells[i][j], row, column)
			// By chance, a cell's count is hypergeometric given its margins.
			for n := max(1, row+column-t.total); n <= min(row, column); n++ {
				logChance := logChoose(row, n) + logChoose(t.total-row, column-n) - logChoose(t.total, column)
				expected += math.Exp(logChance) * t.information(n, row, column)
			}
		}
	}
	return (mutual - expected) / ((t.entropy(t.rows)+t.entropy(t.columns))/2 - expected)
}

// A contingency table counts the items in each pair of clusters.
type contingency struct {
	cells         [][]int
	rows, columns []int
	total         int
}

func crossTabulate[A, B comparable](a []A, b []B) contingency {
	if len(a) != len(b) {
		panic("metrics: partitions of different lengths")
	}
	rowOf, rows := number(a)
	columnOf, columns := number(b)
	cells := make([][]int, len(rows))
	for i := range cells {
		cells[i] = make([]int, len(columns))
	}
	for item := range a {
		cells[rowOf[item]][columnOf[item]]++
	}
	return contingency{cells, rows, columns, len(a)}
}

// number numbers the clusters as they first appear, and counts their items.
func number[T comparable](names []T) (clusterOf, sizes []int) {
	clusters := map[T]int{}
	for _, name := range names {
		cluster, ok := clusters[name]
		if !ok {
			cluster = len(sizes)
			clusters[name] = cluster
			sizes = append(sizes, 0)
		}
		sizes[cluster]++
		clusterOf = append(clusterOf, cluster)
	}
	return clusterOf, sizes
}

// trivial reports whether both partitions are one cluster, or both are all
// singletons. They then agree, but so would any by chance.
func (t contingency) trivial() bool {
	return len(t.rows) == len(t.columns) && (len(t.rows) == 1 || len(t.rows) == t.total)
}

// information is one cell's term of the mutual information.
func (t contingency) information(cell, row, column int) float64 {
	if cell == 0 {
		return 0
	}
	return Share(cell, t.total) * math.Log(Share(cell, row)/Share(column, t.total))
}

func (t contingency) entropy(sizes []int) float64 {
	h := 0.0
	for _, size := range sizes {
		h += t.information(size, size, size)
	}
	return h
}

// pairs counts the pairs of items within groups of the given sizes.
func pairs(sizes ...int) float64 {
	n := 0.0
	for _, size := range sizes {
		n += float64(size) * float64(size-1) / 2
	}
	return n
}

func logChoose(n, k int) float64 {
	return combin.LogGeneralizedBinomial(float64(n), float64(k))
}
