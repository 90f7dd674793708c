package linear

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A smooth function returns its value at x and writes its gradient there.
type smooth func(gradient, x []float64) float64

const (
	memory       = 6    // steps from which the curvature is estimated
	patience     = 10   // steps over which progress is judged
	sufficient   = 1e-4 // Armijo's constant
	shortestStep = 1e-12
)

// minimise moves x to the minimum of f(x) + c.L1·Σ|x| by the orthant-wise
// limited-memory quasi-Newton method (OWL-QN; Andrew and Gao 2007). Without an
// L1 penalty, which gonum's optimisers lack, this is L-BFGS.
func minimise(x []float64, f smooth, c Config) {
	vector := func() []float64 { return make([]float64, len(x)) }
	gradient, steepest, direction, next, nextGradient := vector(), vector(), vector(), vector(), vector()
	var history curvature
	values := []float64{f(gradient, x) + c.L1*floats.Norm(x, 1)}
	for iteration := range c.Iterations {
		value := values[iteration]
		if iteration >= patience && values[iteration-patience]-value <= c.Tolerance*value {
			return
		}
		steepestDescent(steepest, x, gradient, c.L1)
		if !slices.ContainsFunc(steepest, func(s float64) bool { return s != 0 }) {
			return
		}
		history.precondition(direction, steepest)
		for step := 1.0; ; step /= 2 {
			if step < shortestStep {
				return
			}
			promised := advance(next, x, direction, steepest, step, c.L1)
			if promised <= 0 {
				continue
			}
			if reached := f(nextGradient, next) + c.L1*floats.Norm(next, 1); reached <= value-sufficient*promised && !math.IsInf(reached, 0) {
				values = append(values, reached)
				break
			}
		}
		history.record(x, next, gradient, nextGradient)
		copy(x, next)
		gradient, nextGradient = nextGradient, gradient
	}
}

// steepestDescent writes the negative pseudo-gradient: at zero, where the
// penalty has a corner, a coordinate moves only if its gradient outweighs l1.
func steepestDescent(dst, x, gradient []float64, l1 float64) {
	for i, g := range gradient {
		switch {
		case x[i] > 0, x[i] == 0 && g < -l1:
			dst[i] = -g - l1
		case x[i] < 0, g > l1:
			dst[i] = -g + l1
		default:
			dst[i] = 0
		}
	}
}

// advance writes x + step·direction, held within the current orthant if there
// is an L1 penalty, and returns the decrease that the slope promises.
//
// Andrew and Gao also drop every coordinate of the direction that disagrees
// with steepest descent. Only those at zero need it, and sparing the rest keeps
// more of the curvature, which saves iterations.
func advance(dst, x, direction, steepest []float64, step, l1 float64) (promised float64) {
	for i, from := range x {
		to, side := from+step*direction[i], from
		if side == 0 {
			side = steepest[i]
		}
		if l1 > 0 && to*side <= 0 {
			to = 0
		}
		dst[i] = to
		promised += steepest[i] * (to - from)
	}
	return promised
}

// curvature holds the latest steps, oldest first, which stand in for the
// inverse Hessian.
type curvature []secant

// A secant is a step, the change of the gradient over it, and their product.
type secant struct {
	step, change []float64
	product      float64
}

func (c *curvature) record(x, next, gradient, nextGradient []float64) {
	var s secant
	if len(*c) == memory {
		s = (*c)[0]
		*c = slices.Delete(*c, 0, 1)
	}
	s.step = floats.SubTo(zeroed(s.step, len(x)), next, x)
	s.change = floats.SubTo(zeroed(s.change, len(x)), nextGradient, gradient)
	for i, at := range next {
		if at == 0 && x[i] == 0 {
			s.change[i] = 0 // The penalty pins this coordinate, so its curvature is no guide.
		}
	}
	if s.product = floats.Dot(s.step, s.change); s.product > 0 {
		*c = append(*c, s)
	}
}

// precondition multiplies v by the inverse Hessian, by the two-loop recursion.
// Without any steps to go by, it scales v to unit length.
func (c *curvature) precondition(dst, v []float64) {
	if len(*c) == 0 {
		floats.ScaleTo(dst, 1/floats.Norm(v, 2), v)
		return
	}
	copy(dst, v)
	var alphas [memory]float64
	for i, s := range slices.Backward(*c) {
		alphas[i] = floats.Dot(s.step, dst) / s.product
		floats.AddScaled(dst, -alphas[i], s.change)
	}
	latest := (*c)[len(*c)-1]
	floats.Scale(latest.product/floats.Dot(latest.change, latest.change), dst)
	for i, s := range *c {
		floats.AddScaled(dst, alphas[i]-floats.Dot(s.change, dst)/s.product, s.step)
	}
}
