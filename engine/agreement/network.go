package agreement

import (
	"slices"

	"gonum.org/v1/gonum/mat"
)

// A network is a weighted graph read as an electrical circuit. The covariance
// matrix of the Stuart-Maxwell test and the information matrices of the
// log-linear models are all Laplacians of such graphs. That view settles what
// empty cells do: they disconnect the graph, and each further component takes
// one from the rank.
type network struct {
	conductance [][]float64
	edges       int

	// Set by solve.
	rank    int
	inverse mat.SymDense // generalised: one node of each component is earthed
}

func newNetwork(nodes int) *network { return &network{conductance: square[float64](nodes)} }

// connect adds an edge, unless its conductance is zero.
func (n *network) connect(a, b int, conductance float64) {
	if conductance > 0 {
		n.conductance[a][b], n.conductance[b][a] = conductance, conductance
		n.edges++
	}
}

// solve inverts the Laplacian, in time cubic in the number of nodes.
func (n *network) solve() {
	nodes := len(n.conductance)
	reaches := closure(nodes, func(a, b int) bool { return n.conductance[a][b] > 0 })
	laplacian := mat.NewSymDense(nodes, nil)
	for a, row := range n.conductance {
		degree := 0.0
		for b, c := range row {
			laplacian.SetSym(a, b, -c)
			degree += c
		}
		if slices.Index(reaches[a], true) == a {
			degree += max(degree, 1) // The wire to earth, which no current takes.
		} else {
			n.rank++
		}
		laplacian.SetSym(a, a, degree)
	}
	var factors mat.Cholesky
	if !factors.Factorize(laplacian) {
		panic("agreement: an earthed Laplacian is positive definite")
	}
	_ = factors.InverseTo(&n.inverse) // The only error is a warning about the condition number.
}

// cycles returns the number of independent cycles.
func (n *network) cycles() int { return n.edges - n.rank }

// power returns the power lost when the currents enter at the nodes.
func (n *network) power(currents []float64) float64 {
	v := mat.NewVecDense(len(currents), currents)
	return mat.Inner(v, &n.inverse, v)
}

// residualVariance returns the variance of the residual that an edge stands
// for. Its leverage is its conductance times the resistance between its ends.
func (n *network) residualVariance(a, b int) float64 {
	c := n.conductance[a][b]
	resistance := n.inverse.At(a, a) + n.inverse.At(b, b) - 2*n.inverse.At(a, b)
	return c * (1 - c*resistance)
}

// closure reports for all pairs of nodes whether a path leads from the one to
// the other (Warshall's algorithm).
func closure(nodes int, edge func(from, to int) bool) [][]bool {
	reaches := square[bool](nodes)
	for a := range nodes {
		for b := range nodes {
			reaches[a][b] = a == b || edge(a, b)
		}
	}
	for via := range nodes {
		for a := range nodes {
			for b := range nodes {
				reaches[a][b] = reaches[a][b] || reaches[a][via] && reaches[via][b]
			}
		}
	}
	return reaches
}
