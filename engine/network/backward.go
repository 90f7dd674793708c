package network

import (
	"math/rand/v2"

	"untopic/engine/kernel/dense"
	"untopic/engine/labeller"
)

// A backprop is a pass that also finds the gradient of the loss. A field named
// byX holds the gradient by X.
type backprop struct {
	pass
	withVectors bool

	transposed []dense.Matrix // each layer's weights
	byLayer    []dense.Matrix
	byVector   dense.Matrix // zero outside the rows of the batch

	byScores, byJoined, byPooled, byTokens, byFilter dense.Matrix
}

func newBackprop(n *Network, noise Noise, withVectors bool, rng *rand.Rand) *backprop {
	b := &backprop{
		pass:        pass{Network: n, noise: noise, rng: rng},
		withVectors: withVectors,
		transposed:  make([]dense.Matrix, len(n.Layers)),
		byLayer:     make([]dense.Matrix, len(n.Layers)),
	}
	if withVectors {
		b.byVector = dense.New(n.Rows, n.Dim)
	}
	return b
}

// gradient returns the loss of a batch, summed over its sentences. It sets
// b.byLayer and adds to b.byVector.
func (b *backprop) gradient(batch []Example) float64 {
	b.forward(batch)
	for i, layer := range b.Layers {
		b.transposed[i].Transpose(weights(layer))
		b.byLayer[i].Reset(layer.Rows, layer.Cols)
	}
	count := len(b.sentences)
	b.byScores.Reset(count, b.scores.Cols)
	loss, p := 0.0, make([]float64, b.Zones)
	for a, example := range batch {
		for i, target := range example.Targets {
			s := b.abstracts[a].start + i
			b.probabilities(p, s)
			loss += target.loss(b.byScores.Row(s), p)
		}
	}

	b.addLayerGradient(output, b.dropped, b.byScores)
	b.byJoined.Reset(count, b.Joined())
	dense.AddProduct(b.byJoined, b.byScores, b.transposed[output])
	b.joinedMask.apply(b.byJoined.Data)
	for direction := range b.gru {
		b.recurBack(direction)
	}

	byVectors := b.byJoined.ColRange(0, b.Hidden)
	for s := range count {
		for i, v := range b.joined.Row(s)[:b.Hidden] {
			if v == 0 {
				byVectors.Row(s)[i] = 0
			}
		}
	}
	b.addLayerGradient(sentence, b.pooled, byVectors)
	b.byPooled.Reset(count, b.Pooled())
	dense.AddProduct(b.byPooled, byVectors, b.transposed[sentence])
	b.pooledMask.apply(b.byPooled.Data)

	b.convolveBack()
	if b.withVectors {
		b.embedBack()
	}
	return loss
}

// addLayerGradient adds the gradient by a layer's weights and biases.
func (b *backprop) addLayerGradient(layer int, inputs, byOutputs dense.Matrix) {
	dense.AddTransposedProduct(weights(b.byLayer[layer]), inputs, byOutputs)
	for r := range byOutputs.Rows {
		dense.AddScaled(biases(b.byLayer[layer]), 1, byOutputs.Row(r))
	}
}

// convolveBack takes the gradient through the pooled maxima. Only the window
// that won a maximum has any, so this costs far less than the forward pass.
func (b *backprop) convolveBack() {
	depth, byBias := labeller.Window*b.Dim, biases(b.byLayer[convolution])
	b.byFilter.Reset(b.Filters, depth)
	b.byTokens.Reset(len(b.rows), b.Dim)
	for s := range b.sentences {
		features, byFeatures := b.pooled.Row(s), b.byPooled.Row(s)
		for i, winner := range b.winners[s*2*b.Filters:][:2*b.Filters] {
			if features[i] == 0 {
				continue
			}
			j, window := i%b.Filters, int(winner)*b.Dim
			byBias[j] += byFeatures[i]
			dense.AddScaled(b.byFilter.Row(j), byFeatures[i], b.tokens.Data[window:])
			if b.withVectors {
				dense.AddScaled(b.byTokens.Data[window:][:depth], byFeatures[i], b.transposed[convolution].Row(j))
			}
		}
	}
	for j := range b.Filters {
		for i, d := range b.byFilter.Row(j) {
			b.byLayer[convolution].Data[i*b.Filters+j] = d
		}
	}
}

// embedBack completes the gradient by the tokens, and adds it to their rows.
func (b *backprop) embedBack() {
	for s, tokens := range b.sentences {
		byMean, byFirst := b.byPooled.Row(s)[2*b.Filters:], b.byPooled.Row(s)[2*b.Filters+b.Dim:]
		for t := range tokens.length {
			dense.AddScaled(b.byTokens.Row(tokens.start+t), 1/float32(tokens.length), byMean)
		}
		dense.AddScaled(b.byTokens.Row(tokens.start), 1, byFirst)
	}
	b.tokenMask.apply(b.byTokens.Data)
	for t, row := range b.rows {
		if row != leftOut {
			dense.AddScaled(b.byVector.Row(int(row)), 1, b.byTokens.Row(t))
		}
	}
}
