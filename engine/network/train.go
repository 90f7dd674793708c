package network

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A Schedule says how to train. The learning rates rise to their peaks over the
// first tenth of the steps, and fall to zero along a cosine.
type Schedule struct {
	Epochs int
	Batch  int // abstracts in a step
	// Rate is the peak learning rate of the layers, and VectorRate that of the
	// word vectors, which 0 freezes.
	Rate, VectorRate float64
	Decay            float64 // of the layers' weights
	Noise            Noise
	// Excerpt is the probability of showing a run of an abstract's sentences in
	// place of all. It teaches that abstracts may be short, or open with any zone.
	Excerpt float64
	Seed    uint64
	// Progress, if set, is told the share of the work done after each step.
	Progress func(done float64)
}

// DefaultSchedule suits training a new network on labelled abstracts.
func DefaultSchedule() Schedule {
	return Schedule{
		Epochs: 8, Batch: 16, Rate: 3e-3, Decay: 0.05,
		Noise: Noise{Word: 0.05, Vector: 0.1, Feature: 0.25}, Excerpt: 0.1, Seed: 1,
	}
}

// Train fits the network to the examples on one thread. The same seed gives the
// same network. It fails only when ctx is cancelled.
func (n *Network) Train(ctx context.Context, examples []Example, s Schedule) error {
	rng := rand.New(rand.NewPCG(s.Seed, 1))
	b, optimiser := newBackprop(n, s.Noise, s.VectorRate > 0, rng), newAdam(n)
	examples = slices.DeleteFunc(slices.Clone(examples), func(e Example) bool { return len(e.Sentences) == 0 })
	steps := s.Epochs * ((len(examples) + s.Batch - 1) / s.Batch)
	var batch []Example
	for range s.Epochs {
		rng.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for chunk := range slices.Chunk(examples, s.Batch) {
			if err := ctx.Err(); err != nil {
				return err
			}
			batch = append(batch[:0], chunk...)
			for i := range batch {
				if rng.Float64() < s.Excerpt {
					batch[i] = batch[i].excerpt(rng)
				}
			}
			b.gradient(batch)
			done := float64(optimiser.steps+1) / float64(steps)
			level := oneCycle(done - 0.5/float64(steps))
			optimiser.step(b, level*s.Rate, level*s.VectorRate, s.Decay)
			if s.Progress != nil {
				s.Progress(done)
			}
		}
	}
	return nil
}

func oneCycle(done float64) float64 {
	const warmUp = 0.1
	if done < warmUp {
		return done / warmUp
	}
	return (1 + math.Cos(math.Pi*(done-warmUp)/(1-warmUp))) / 2
}

func (e Example) excerpt(rng *rand.Rand) Example {
	start := rng.IntN(len(e.Sentences)/2 + 1)
	end := start + 1 + rng.IntN(len(e.Sentences)-start)
	return Example{e.Sentences[start:end], e.Targets[start:end]}
}

// Probabilities returns, for each sentence of each example, the distribution
// over zones. It reads no targets.
func (n *Network) Probabilities(examples []Example) [][][]float64 {
	p := pass{Network: n}
	all := make([][][]float64, 0, len(examples))
	for batch := range slices.Chunk(examples, 16) {
		p.forward(batch)
		for _, abstract := range p.abstracts {
			sentences := make([][]float64, abstract.length)
			for i := range sentences {
				sentences[i] = make([]float64, n.Zones)
				p.probabilities(sentences[i], abstract.start+i)
			}
			all = append(all, sentences)
		}
	}
	return all
}
