package sampler

import (
	"math"
	"math/rand/v2"
)

// The paper states no hyperpriors. β, γ, κ, σ₀ and σ₁ each have this Gamma
// prior, which any real corpus overwhelms.
const (
	priorShape = 1
	priorRate  = 1
)

const (
	trajectories  = 5
	leapfrogSteps = 6
)

// hamiltonian returns a new value of the concentration x, after a few
// transitions of Hamiltonian Monte Carlo (Neal 2010) that leave its posterior
// unchanged. It moves q = log x, whose density includes the Jacobian x.
func hamiltonian(x float64, e *evidence, random *rand.Rand) float64 {
	logDensity := func(x float64) float64 { return e.logProbability(x) + priorShape*math.Log(x) - priorRate*x }
	force := func(x float64) float64 { return x*e.slope(x) + priorShape - priorRate*x }
	// The curvature in q is at most about the number of non-zero counts. A step
	// may depend on those, but not on x.
	scale := 1 / math.Sqrt(float64(e.cells.size())+priorShape)

	for range trajectories {
		step := scale * (0.1 + 0.5*random.Float64())
		momentum := random.NormFloat64()
		energy := momentum*momentum/2 - logDensity(x)
		proposal, push := x, force(x)
		for range leapfrogSteps {
			momentum += step / 2 * push
			if proposal *= math.Exp(step * momentum); !withinBounds(proposal) {
				break
			}
			push = force(proposal)
			momentum += step / 2 * push
		}
		if withinBounds(proposal) && random.ExpFloat64() > momentum*momentum/2-logDensity(proposal)-energy {
			x = proposal
		}
	}
	return x
}
