package network

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Soften divides the output scores by a temperature. Above 1 it makes the
// network less sure, and it never changes the likeliest zone.
func (n *Network) Soften(temperature float64) {
	for i := range n.Layers[output].Data {
		n.Layers[output].Data[i] /= float32(temperature)
	}
}

// BestTemperature returns the temperature from 0.5 to 2 that gives the examples
// the least loss (Guo et al. 2017). The network should not have learned from them.
func (n *Network) BestTemperature(examples []Example) float64 {
	var targets []Target
	for _, e := range examples {
		targets = append(targets, e.Targets...)
	}
	sentences := slices.Concat(n.Probabilities(examples)...)
	temperatures := floats.Span(make([]float64, 31), 0.5, 2)
	losses, softened, gradient := make([]float64, len(temperatures)), make([]float64, n.Zones), make([]float32, n.Zones)
	for t, temperature := range temperatures {
		for s, probabilities := range sentences {
			for z, p := range probabilities {
				softened[z] = math.Pow(p, 1/temperature)
			}
			floats.Scale(1/floats.Sum(softened), softened)
			losses[t] += targets[s].loss(gradient, softened)
		}
	}
	return temperatures[floats.MinIdx(losses)]
}
