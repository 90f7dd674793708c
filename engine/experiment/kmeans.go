package experiment

import (
	"context"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/linear"
)

// kMeans clusters sparse points by Lloyd's algorithm, from a k-means++ start
// (Arthur and Vassilvitskii 2007), until no point moves. No point may repeat a
// feature. A pass costs O(k × (non-zero entries + dimensions)).
func kMeans(ctx context.Context, points []linear.Vector, dimensions, k int, random *rand.Rand) ([]int, error) {
	c := centroids{k: k, means: make([]float64, dimensions*k), squares: make([]float64, k)}
	clusters := spreadOut(points, dimensions, k, random)
	distances := make([]float64, k)
	for moved := true; moved; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c.fit(points, clusters)
		moved = false
		for i, point := range points {
			c.distances(distances, point)
			// A point moves only for a real gain, or rounding could make it cycle.
			if nearest := floats.MinIdx(distances); distances[nearest] < distances[clusters[i]]-1e-12 {
				clusters[i], moved = nearest, true
			}
		}
	}
	return clusters, nil
}

// spreadOut draws k points, each with a chance in proportion to its squared
// distance from those before it, and returns the nearest to every point.
func spreadOut(points []linear.Vector, dimensions, k int, random *rand.Rand) []int {
	clusters := make([]int, len(points))
	gaps := slices.Repeat([]float64{1}, len(points))
	seed := centroids{k: 1, means: make([]float64, dimensions), squares: make([]float64, 1)}
	distance := make([]float64, 1)
	for cluster := range k {
		cumulative := floats.CumSum(make([]float64, len(gaps)), gaps)
		drawn, _ := slices.BinarySearch(cumulative, random.Float64()*cumulative[len(points)-1])
		seed.fit(points[drawn:drawn+1], []int{0})
		for i, point := range points {
			seed.distances(distance, point)
			if gap := max(0, distance[0]+squaredLength(point)); cluster == 0 || gap < gaps[i] {
				gaps[i], clusters[i] = gap, cluster
			}
		}
	}
	return clusters
}

// centroids holds means[feature*k+cluster], so that one feature's values for
// all clusters lie together, and each mean's squared length.
type centroids struct {
	k              int
	means, squares []float64
}

// fit sets each centroid to its cluster's mean. An empty one goes to the origin.
func (c centroids) fit(points []linear.Vector, clusters []int) {
	clear(c.means)
	clear(c.squares)
	sizes := make([]float64, c.k)
	for _, cluster := range clusters {
		sizes[cluster]++
	}
	for i, point := range points {
		weight := 1 / sizes[clusters[i]]
		for _, f := range point {
			c.means[int(f.ID)*c.k+clusters[i]] += weight * float64(f.Value)
		}
	}
	for row := range slices.Chunk(c.means, c.k) {
		for cluster, x := range row {
			c.squares[cluster] += x * x
		}
	}
}

// distances writes the squared distance from a point to each centroid, less the
// point's own squared length.
func (c centroids) distances(dst []float64, point linear.Vector) {
	copy(dst, c.squares)
	for _, f := range point {
		floats.AddScaled(dst, -2*float64(f.Value), c.means[int(f.ID)*c.k:][:c.k])
	}
}

func squaredLength(v linear.Vector) float64 {
	total := 0.0
	for _, f := range v {
		total += float64(f.Value) * float64(f.Value)
	}
	return total
}
