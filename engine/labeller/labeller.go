// Package labeller gives each sentence of an abstract a probability for each
// zone, with a small quantised network.
//
// A convolution of width three runs over a sentence's word vectors. Its maxima
// over the sentence and over the sentence's opening, the mean word vector and
// the first word's vector feed a layer that yields the sentence vector. A
// bidirectional GRU reads the abstract's sentence vectors, and the output layer
// sees each sentence vector with both GRU states.
//
// All products are summed as integers, so every platform gives the same bits.
// Package network trains the same network in floating point.
package labeller

import (
	"math"
	"sync"

	"untopic/engine/kernel"
	"untopic/engine/portable"
)

const (
	// Window is the number of tokens that a filter sees.
	Window = 3
	// Opening is the number of tokens in a sentence's opening.
	Opening = 6
	// MaxTokens is the number of a sentence's tokens that are read.
	MaxTokens = 64
	// Gates is the number of a GRU's gates: reset, update and candidate.
	Gates = 3
)

// A Shape gives the sizes of a network's layers. Those from Dim to State are
// multiples of [kernel.Block].
type Shape struct {
	Rows    int // of the table of word vectors; see [Row]
	Dim     int // of a word vector
	Filters int // of the convolution
	Hidden  int // of a sentence vector
	State   int // of each direction of the GRU
	Zones   int
}

// Pooled is the number of features that are pooled from a sentence's tokens.
func (s Shape) Pooled() int { return 2*s.Filters + 2*s.Dim }

// Joined is the number of features that the output layer sees.
func (s Shape) Joined() int { return s.Hidden + 2*s.State }

// A Labeller is a trained network. It is safe for concurrent use.
type Labeller struct {
	Shape
	Vectors     Vectors
	Convolution Layer
	Sentence    Layer
	Input       [2]Layer // of the forward and the backward GRU
	Recurrent   [2]Layer
	Output      Layer

	makeCache sync.Once
	cache     *termCache
}

// A workspace holds the buffers of one call, which would otherwise be most of
// an annotation's garbage.
type workspace struct {
	inputs                              []int16
	sums, maxima, total                 []int32
	missing, rareTerms                  []int32
	units, pooled, joined, gates, state []float32
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// sized sets the length of a buffer, whose contents are then arbitrary.
func sized[T any](buffer *[]T, n int) []T {
	if cap(*buffer) < n {
		*buffer = make([]T, n)
	}
	return (*buffer)[:n]
}

// Probabilities returns each sentence's distribution over zones, given each
// token's [Row]. Its cost is linear in the number of tokens.
func (l *Labeller) Probabilities(sentences [][]int32) [][]float64 {
	n := len(sentences)
	if n == 0 {
		return nil
	}
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)

	// Each row of joined is a sentence vector, then its two GRU states.
	joined := table{sized(&w.joined, n*l.Joined()), l.Joined()}
	l.encode(w, joined, sentences)
	l.recur(w, joined, n, 0)
	l.recur(w, joined, n, 1)

	scores := table{sized(&w.gates, n*l.Output.Width), l.Output.Width}
	l.Output.apply(w, scores, joined, n, linear)
	probabilities, free := make([][]float64, n), make([]float64, n*l.Zones)
	for s := range probabilities {
		probabilities[s], free = free[:l.Zones:l.Zones], free[l.Zones:]
		for z, score := range scores.row(s)[:l.Zones] {
			probabilities[s][z] = float64(score)
		}
		portable.Softmax(probabilities[s])
	}
	return probabilities
}

// encode writes the sentence vectors, some at a time to bound the workspace.
func (l *Labeller) encode(w *workspace, joined table, sentences [][]int32) {
	const chunk = 16
	pooled := table{sized(&w.pooled, min(chunk, len(sentences))*l.Pooled()), l.Pooled()}
	for first := 0; first < len(sentences); first += chunk {
		part := sentences[first:min(first+chunk, len(sentences))]
		l.prepareTerms(w, part)
		for s, rows := range part {
			l.pool(w, pooled.row(s), Clip(rows))
		}
		l.Sentence.apply(w, joined.from(first), pooled, len(part), rectified)
	}
}

// pool writes the features of one sentence.
func (l *Labeller) pool(w *workspace, dst []float32, rows []int32) {
	size, unit := l.Filters, float32(l.Vectors.Unit)
	maxima, total := sized(&w.maxima, size), sized(&w.total, l.Dim)
	for j := range maxima {
		maxima[j] = math.MinInt32
	}
	clear(total)

	// The cache of terms is larger than the processor's, so all look-ups come first,
	// and each word's terms are fetched a few tokens before they are needed.
	const ahead = 3
	var padded [1 + MaxTokens + ahead]terms
	padded[0], padded[1+len(rows)] = l.termsOf(w, Boundary), l.termsOf(w, Boundary)
	for t, row := range rows {
		padded[1+t] = l.termsOf(w, row)
	}
	for t := range rows {
		before, at, after := padded[t], padded[t+1], padded[t+2]
		kernel.Prefetch(padded[t+1+ahead])
		kernel.MaxSum(maxima, before, at[size:], after[2*size:])
		kernel.Add(total, at[Window*size:])
		if t+1 == min(len(rows), Opening) {
			kernel.Scale(dst[:size], maxima, l.Convolution.Scales, l.Convolution.Biases, unit, rectified)
		}
	}
	kernel.Scale(dst[size:2*size], maxima, l.Convolution.Scales, l.Convolution.Biases, unit, rectified)

	mean, opener, share := dst[2*size:][:l.Dim], dst[2*size+l.Dim:][:l.Dim], unit/float32(len(rows))
	for i, v := range padded[1][Window*size:][:l.Dim] {
		mean[i], opener[i] = float32(total[i])*share, float32(v)*unit
	}
}

// recur runs one direction of the GRU (0 forward, 1 backward) over n sentences.
func (l *Labeller) recur(w *workspace, joined table, n, direction int) {
	size := l.State
	gates := table{sized(&w.gates, (n+1)*Gates*size), Gates * size}
	l.Input[direction].apply(w, gates, joined, n, linear)
	state := sized(&w.state, size)
	clear(state)
	for step := range n {
		s := step
		if direction == 1 {
			s = n - 1 - step
		}
		l.Recurrent[direction].apply(w, gates.from(n), table{state, size}, 1, linear)
		advance(state, gates.row(s), gates.row(n))
		copy(joined.row(s)[l.Hidden+direction*size:], state)
	}
}

// advance takes a GRU's state past one sentence, given the gates' terms from the
// sentence, which it overwrites, and those carried from the state. It uses
// sigmoid(x) = ½ + ½·tanh(½x).
func advance(state, gates, carried []float32) {
	size := len(state)
	for i, h := range carried[:2*size] {
		gates[i] = (gates[i] + h) / 2
	}
	kernel.Tanh(gates[:2*size])
	reset, update, candidate := gates[:size], gates[size:][:size], gates[2*size:][:size]
	for i, h := range carried[2*size:][:size] {
		candidate[i] += float32((1 + reset[i]) / 2 * h)
	}
	kernel.Tanh(candidate)
	for i, c := range candidate {
		state[i] = c + float32((1+update[i])/2*(state[i]-c))
	}
}
