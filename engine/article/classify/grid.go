package classify

import (
	"fmt"
	"math"
	"slices"
)

// A Grid holds the values that K and E are chosen from, each in rising order.
type Grid struct {
	K []int     `json:"k"`
	E []float64 `json:"e"`
}

// DefaultGrid returns the grid that is searched unless the user gives another.
func DefaultGrid() Grid {
	return Grid{K: []int{1, 3, 5, 10, 20, 40}, E: []float64{0, 1, 5, 15, 40}}
}

// Check reports a value that is out of range.
func (g Grid) Check() error {
	if len(g.K) == 0 || g.K[0] < 1 || g.K[len(g.K)-1] > MaxNeighbours {
		return fmt.Errorf("the number of neighbours K must be from 1 to %d", MaxNeighbours)
	}
	if len(g.E) == 0 || slices.ContainsFunc(g.E, func(e float64) bool { return math.IsNaN(e) || e < 0 || e > MaxExponent }) {
		return fmt.Errorf("the exponent E must be from 0 to %d", MaxExponent)
	}
	return nil
}

func (g Grid) setting(i int) Setting { return Setting{K: g.K[i/len(g.E)], E: g.E[i%len(g.E)]} }

func (g Grid) size() int { return len(g.K) * len(g.E) }
