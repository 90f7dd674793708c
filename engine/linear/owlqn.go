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
// L1 penalty, which gonum's optimisers lack, this is L-BFGS. Ease is a guess
// at the diagonal of the inverse Hessian, up to a factor.
func minimise(x, ease []float64, f smooth, c Config) {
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
		history.precondition(direction, steepest, ease)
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

// A secant is a step, the change of the gradient over it, and their product. It
// leaves out the coordinates that the penalty pins at zero, which are nearly all,
// and whose curvature is no guide.
type secant struct {
	moves   []move
	product float64
}

type move struct {
	at           int
	step, change float64
}

func (c *curvature) record(x, next, gradient, nextGradient []float64) {
	var s secant
	if len(*c) == memory {
		s.moves = (*c)[0].moves[:0]
		*c = slices.Delete(*c, 0, 1)
	}
	for i, to := range next {
		if to != 0 || x[i] != 0 {
			m := move{i, to - x[i], nextGradient[i] - gradient[i]}
			s.moves, s.product = append(s.moves, m), s.product+m.step*m.change
		}
	}
	if s.product > 0 {
		*c = append(*c, s)
	}
}

// precondition multiplies v by the inverse Hessian, by the two-loop recursion.
// Without any steps to go by, it scales the result to unit length.
func (c *curvature) precondition(dst, v, ease []float64) {
	if len(*c) == 0 {
		floats.MulTo(dst, v, ease)
		floats.Scale(1/floats.Norm(dst, 2), dst)
		return
	}
	copy(dst, v)
	var alphas [memory]float64
	for i, s := range slices.Backward(*c) {
		for _, m := range s.moves {
			alphas[i] += m.step * dst[m.at]
		}
		alphas[i] /= s.product
		for _, m := range s.moves {
			dst[m.at] -= alphas[i] * m.change
		}
	}
	latest, squares := (*c)[len(*c)-1], 0.0
	for _, m := range latest.moves {
		squares += m.change * m.change * ease[m.at]
	}
	factor := latest.product / squares
	for i, e := range ease {
		dst[i] *= factor * e
	}
	for i, s := range *c {
		beta := 0.0
		for _, m := range s.moves {
			beta += m.change * dst[m.at]
		}
		correction := alphas[i] - beta/s.product
		for _, m := range s.moves {
			dst[m.at] += correction * m.step
		}
	}
}
