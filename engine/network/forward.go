package network

import (
	"math"
	"math/rand/v2"

	"untopic/engine/kernel/dense"
	"untopic/engine/labeller"
	"untopic/engine/portable"
)

// A pass takes a batch of abstracts through the network, and keeps what the
// backward pass needs. Its buffers are reused from batch to batch.
type pass struct {
	*Network
	noise Noise
	rng   *rand.Rand

	rows      []int32 // all tokens, with a boundary around every sentence
	sentences []span  // in rows
	abstracts []span  // in sentences

	tokens   dense.Matrix // a vector for each of rows
	filtered dense.Matrix // the convolution at one sentence's tokens
	winners  []int32      // for each pooled maximum, where in rows its window starts
	pooled   dense.Matrix
	joined   dense.Matrix // sentence vector, forward state, backward state
	dropped  dense.Matrix // joined after dropout
	gru      [2]gruPass
	scores   dense.Matrix

	tokenMask, pooledMask, joinedMask mask
}

type span struct{ start, length int }

// Noise is what keeps a network from learning its examples by heart. Each
// field is a probability.
type Noise struct {
	Word    float64 // of leaving out a token's whole vector
	Vector  float64 // of dropping one component of a word vector
	Feature float64 // of dropping one input of the sentence or output layer
}

// forward computes p.scores for every sentence of the batch.
func (p *pass) forward(batch []Example) {
	p.layOut(batch)
	p.embed()
	count := len(p.sentences)
	p.pooled.Reset(count, p.Pooled())
	p.winners = append(p.winners[:0], make([]int32, count*2*p.Filters)...)
	for s := range p.sentences {
		p.pool(s)
	}
	p.pooledMask.draw(p.rng, len(p.pooled.Data), p.noise.Feature)
	p.pooledMask.apply(p.pooled.Data)

	p.joined.Reset(count, p.Joined())
	vectors := p.joined.ColRange(0, p.Hidden)
	affine(vectors, p.pooled, p.Layers[sentence])
	for s := range count {
		rectify(vectors.Row(s))
	}
	for direction := range p.gru {
		p.recur(direction)
	}

	p.dropped.Reset(count, p.Joined())
	copy(p.dropped.Data, p.joined.Data)
	p.joinedMask.draw(p.rng, len(p.dropped.Data), p.noise.Feature)
	p.joinedMask.apply(p.dropped.Data)
	p.scores.Reset(count, p.Layers[output].Cols)
	affine(p.scores, p.dropped, p.Layers[output])
}

func (p *pass) layOut(batch []Example) {
	p.rows, p.sentences, p.abstracts = append(p.rows[:0], labeller.Boundary), p.sentences[:0], p.abstracts[:0]
	for _, example := range batch {
		p.abstracts = append(p.abstracts, span{len(p.sentences), len(example.Sentences)})
		for _, rows := range example.Sentences {
			rows = labeller.Clip(rows)
			p.sentences = append(p.sentences, span{len(p.rows), len(rows)})
			p.rows = append(append(p.rows, rows...), labeller.Boundary)
		}
	}
}

func (p *pass) embed() {
	p.tokens.Reset(len(p.rows), p.Dim)
	p.tokenMask.draw(p.rng, len(p.tokens.Data), p.noise.Vector)
	for t, row := range p.rows {
		if p.noise.Word > 0 && row != labeller.Boundary && p.rng.Float64() < p.noise.Word {
			p.rows[t] = leftOut
			continue
		}
		copy(p.tokens.Row(t), p.Vectors.Row(int(row)))
	}
	p.tokenMask.apply(p.tokens.Data)
}

// leftOut replaces the row of a token that word dropout removed.
const leftOut = -1

// pool computes the features of sentence s.
func (p *pass) pool(s int) {
	start, length := p.sentences[s].start, p.sentences[s].length
	layer := p.Layers[convolution]
	p.filtered.Reset(length, p.Filters)
	for k := range labeller.Window {
		dense.AddProduct(p.filtered, p.tokens.RowRange(start-1+k, length), layer.RowRange(k*p.Dim, p.Dim))
	}

	features, winners := p.pooled.Row(s), p.winners[s*2*p.Filters:][:2*p.Filters]
	opening, whole := winners[:p.Filters], winners[p.Filters:]
	for j := range opening {
		opening[j] = math.MinInt32
	}
	rank(opening, p.filtered, 0, min(length, labeller.Opening))
	copy(whole, opening)
	rank(whole, p.filtered, labeller.Opening, length)
	for i, key := range winners {
		t, j := int(key&(labeller.MaxTokens-1)), i%p.Filters
		features[i] = p.filtered.Data[t*p.Filters+j] + biases(layer)[j]
		winners[i] = int32(start - 1 + t)
	}
	rectify(features[:2*p.Filters])

	mean := features[2*p.Filters:][:p.Dim]
	for t := range length {
		dense.AddScaled(mean, 1/float32(length), p.tokens.Row(start+t))
	}
	copy(features[2*p.Filters+p.Dim:], p.tokens.Row(start))
}

// rank finds each column's maximum over the given rows without a branch. It
// keeps the greatest of keys that sort as the values do, and whose low bits are
// the row.
func rank(keys []int32, values dense.Matrix, from, to int) {
	for t := from; t < to; t++ {
		for j, v := range values.Row(t)[:len(keys)] {
			bits := int32(math.Float32bits(v))
			bits ^= bits >> 31 & math.MaxInt32
			keys[j] = max(keys[j], bits&^(labeller.MaxTokens-1)|int32(t))
		}
	}
}

// probabilities writes the distribution over zones of sentence s.
func (p *pass) probabilities(dst []float64, s int) {
	for z := range dst {
		dst[z] = float64(p.scores.Row(s)[z])
	}
	portable.Softmax(dst)
}

// affine sets each row of dst to the layer's output for that row of src.
func affine(dst, src, layer dense.Matrix) {
	for r := range dst.Rows {
		copy(dst.Row(r), biases(layer))
	}
	dense.AddProduct(dst, src, weights(layer))
}

func rectify(values []float32) {
	for i, v := range values {
		bits := int32(math.Float32bits(v))
		values[i] = math.Float32frombits(uint32(bits &^ (bits >> 31)))
	}
}

// A mask is a draw of dropout: a factor for each value, or none for no dropout.
// It is a window on a long random pattern, which is far cheaper than a random
// number for each value.
type mask struct {
	pattern, factors []float32
}

func (m *mask) draw(rng *rand.Rand, n int, probability float64) {
	if probability == 0 {
		return
	}
	for len(m.pattern) < n+1<<16 {
		factor := float32(0)
		if rng.Float64() >= probability {
			factor = float32(1 / (1 - probability))
		}
		m.pattern = append(m.pattern, factor)
	}
	m.factors = m.pattern[rng.IntN(len(m.pattern)-n):][:n]
}

func (m *mask) apply(values []float32) {
	for i, factor := range m.factors {
		values[i] *= factor
	}
}
