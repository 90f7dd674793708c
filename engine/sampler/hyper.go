package sampler

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// estimateEvery is the number of sweeps between estimates of the
// hyperparameters, as in the paper.
const estimateEvery = 10

// Every hyperparameter stays between these bounds, far from any value that
// text supports, so that no weight underflows.
const (
	minHyperparameter = 1e-6
	maxHyperparameter = 1e6
)

// Hyperparameters are the concentrations of the model's priors.
type Hyperparameters struct {
	Alpha []float64  // α, of a document's topics; one for each topic
	Beta  float64    // β, of a topic's words
	Gamma float64    // γ, of a zone's words
	Kappa float64    // κ, of a zone's transitions; λ in the generative story
	Sigma [2]float64 // σ₀ and σ₁, of the switch: for zones and for topics
}

func initialHyperparameters(topics int) Hyperparameters {
	return Hyperparameters{
		Alpha: slices.Repeat([]float64{5 / float64(max(topics, 1))}, topics),
		Beta:  0.01, Gamma: 0.01, Kappa: 1, Sigma: [2]float64{1, 1},
	}
}

func (h Hyperparameters) clone() Hyperparameters {
	h.Alpha = slices.Clone(h.Alpha)
	return h
}

// values returns the address of every hyperparameter.
func (h *Hyperparameters) values() []*float64 {
	values := []*float64{&h.Beta, &h.Gamma, &h.Kappa, &h.Sigma[0], &h.Sigma[1]}
	for t := range h.Alpha {
		values = append(values, &h.Alpha[t])
	}
	return values
}

func (h Hyperparameters) check(topics int) error {
	if len(h.Alpha) != topics {
		return fmt.Errorf("α has %d values for %d topics", len(h.Alpha), topics)
	}
	for _, v := range h.values() {
		if !withinBounds(*v) {
			return fmt.Errorf("a hyperparameter is %g, outside %g to %g", *v, minHyperparameter, maxHyperparameter)
		}
	}
	return nil
}

func withinBounds(x float64) bool { return x >= minHyperparameter && x <= maxHyperparameter }

// estimate optimises α and samples the other hyperparameters, given the counts.
func (s *Sampler) estimate() {
	h, variant := &s.hyper, s.config.Variant
	source := newStream(s.config.Seed, s.sweeps, MaxThreads)
	random := rand.New(&source)
	if variant != NoTopics {
		s.documentCounts().optimise(h.Alpha)
		h.Beta = hamiltonian(h.Beta, s.topicEvidence(), random)
	}
	if variant != LDA {
		h.Gamma = hamiltonian(h.Gamma, s.zoneEvidence(), random)
		h.Kappa = hamiltonian(h.Kappa, s.transitionEvidence(), random)
	}
	if variant == Full || variant == Mult {
		n := s.switchCounts()
		h.Sigma[0] = hamiltonian(h.Sigma[0], switchEvidence(n[0], n[1], h.Sigma[1]), random)
		h.Sigma[1] = hamiltonian(h.Sigma[1], switchEvidence(n[1], n[0], h.Sigma[0]), random)
	}
}

// LogLikelihood returns the natural logarithm of the joint probability of the
// words and their current assignments, given the hyperparameters. It costs a
// small part of a sweep.
func (s *Sampler) LogLikelihood() float64 {
	h, variant, total := &s.hyper, s.config.Variant, 0.0
	if variant != NoTopics {
		total += s.documentCounts().logProbability(h.Alpha) + s.topicEvidence().logProbability(h.Beta)
	}
	if variant != LDA {
		total += s.zoneEvidence().logProbability(h.Gamma) + s.transitionEvidence().logProbability(h.Kappa)
	}
	if variant == Full || variant == Mult {
		n := s.switchCounts()
		total += switchEvidence(n[0], n[1], h.Sigma[1]).logProbability(h.Sigma[0])
		total += logGamma(h.Sigma[1]+float64(n[1])) - logGamma(h.Sigma[1])
	}
	return total
}
