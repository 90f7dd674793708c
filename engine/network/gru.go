package network

import (
	"untopic/engine/kernel/dense"
	"untopic/engine/labeller"
	"untopic/engine/portable"
)

// A gruPass has a row for each sentence in each of its matrices.
type gruPass struct {
	previous dense.Matrix // the state before the sentence
	gates    dense.Matrix // reset, update and candidate, after their non-linearities
	carried  dense.Matrix // the recurrent layer's output

	gateGradients, carriedGradients dense.Matrix
}

// at returns the sentence that a direction of the GRU reads at the given step.
func (abstract span) at(step, direction int) int {
	if direction == 1 {
		step = abstract.length - 1 - step
	}
	return abstract.start + step
}

// recur runs one direction of the GRU, and writes its states to p.joined.
func (p *pass) recur(direction int) {
	g, size, count := &p.gru[direction], p.State, len(p.sentences)
	g.previous.Reset(count, size)
	g.gates.Reset(count, labeller.Gates*size)
	g.carried.Reset(count, labeller.Gates*size)
	affine(g.gates, p.joined.ColRange(0, p.Hidden), p.Layers[input+direction])
	states := p.joined.ColRange(p.Hidden+direction*size, size)
	for _, abstract := range p.abstracts {
		for step := range abstract.length {
			s := abstract.at(step, direction)
			if step > 0 {
				copy(g.previous.Row(s), states.Row(abstract.at(step-1, direction)))
			}
			affine(g.carried.RowRange(s, 1), g.previous.RowRange(s, 1), p.Layers[recurrent+direction])
			x, h, state := g.gates.Row(s), g.carried.Row(s), states.Row(s)
			for i := range 2 * size {
				x[i] = float32(portable.Sigmoid(float64(x[i] + h[i])))
			}
			for i, previous := range g.previous.Row(s) {
				reset, update := x[i], x[size+i]
				candidate := float32(portable.Tanh(float64(x[2*size+i] + reset*h[2*size+i])))
				x[2*size+i] = candidate
				state[i] = candidate + update*(previous-candidate)
			}
		}
	}
}

// recurBack takes the gradient by one direction's states back through time, to
// the GRU's layers and the sentence vectors.
func (b *backprop) recurBack(direction int) {
	g, size, count := &b.gru[direction], b.State, len(b.sentences)
	g.gateGradients.Reset(count, labeller.Gates*size)
	g.carriedGradients.Reset(count, labeller.Gates*size)
	byState := b.byJoined.ColRange(b.Hidden+direction*size, size)
	for _, abstract := range b.abstracts {
		for step := abstract.length - 1; step >= 0; step-- {
			s := abstract.at(step, direction)
			x, h, previous := g.gates.Row(s), g.carried.Row(s), g.previous.Row(s)
			dx, dh := g.gateGradients.Row(s), g.carriedGradients.Row(s)
			for i, d := range byState.Row(s) {
				reset, update, candidate := x[i], x[size+i], x[2*size+i]
				dx[2*size+i] = d * (1 - update) * (1 - candidate*candidate)
				dx[size+i] = d * (previous[i] - candidate) * update * (1 - update)
				dx[i] = dx[2*size+i] * h[2*size+i] * reset * (1 - reset)
				dh[i], dh[size+i], dh[2*size+i] = dx[i], dx[size+i], dx[2*size+i]*reset
			}
			if step == 0 {
				break
			}
			byPrevious := byState.RowRange(abstract.at(step-1, direction), 1)
			for i, d := range byState.Row(s) {
				byPrevious.Data[i] += d * x[size+i]
			}
			dense.AddProduct(byPrevious, g.carriedGradients.RowRange(s, 1), b.transposed[recurrent+direction])
		}
	}
	b.addLayerGradient(recurrent+direction, g.previous, g.carriedGradients)
	b.addLayerGradient(input+direction, b.joined.ColRange(0, b.Hidden), g.gateGradients)
	dense.AddProduct(b.byJoined.ColRange(0, b.Hidden), g.gateGradients, b.transposed[input+direction])
}
