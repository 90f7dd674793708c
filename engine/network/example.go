package network

import "math"

// An Example is one abstract to learn from.
type Example struct {
	// Sentences holds each token's [labeller.Row].
	Sentences [][]int32
	// Targets has one entry for each sentence.
	Targets []Target
}

// A Target is what is known of a sentence's zone. The zero value is nothing.
type Target struct {
	// AnyOf lists zones of which one is right. The network is left to choose.
	AnyOf []int
	// Probabilities, used without AnyOf, is a distribution to imitate.
	Probabilities []float32
}

// loss returns the cross-entropy of the probabilities p, and writes its
// gradient by the scores that p is the softmax of.
func (t Target) loss(gradient []float32, p []float64) float64 {
	const tiny = 1e-30
	if t.AnyOf != nil {
		right := tiny
		for _, z := range t.AnyOf {
			right += p[z]
		}
		for z := range p {
			gradient[z] = float32(p[z])
		}
		for _, z := range t.AnyOf {
			gradient[z] -= float32(p[z] / right)
		}
		return -math.Log(right)
	}
	loss := 0.0
	for z, q := range t.Probabilities {
		gradient[z] = float32(p[z]) - q
		loss -= float64(q) * math.Log(p[z]+tiny)
	}
	return loss
}
