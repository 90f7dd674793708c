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
}

// A workspace holds the buffers of one call, which would otherwise be most of
// an annotation's garbage.
type workspace struct {
	inputs                       []int16
	sums, maxima                 []int32
	units                        []float64
	pooled, joined, gates, state []float64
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

	scores := table{make([]float64, n*l.Output.Width), l.Output.Width}
	l.Output.apply(w, scores, joined, n)
	probabilities := make([][]float64, n)
	for s := range probabilities {
		probabilities[s] = scores.row(s)[:l.Zones:l.Zones]
		portable.Softmax(probabilities[s])
	}
	return probabilities
}

// encode writes the sentence vectors, some at a time to bound the workspace.
func (l *Labeller) encode(w *workspace, joined table, sentences [][]int32) {
	const chunk = 32
	pooled := table{sized(&w.pooled, min(chunk, len(sentences))*l.Pooled()), l.Pooled()}
	for first := 0; first < len(sentences); first += chunk {
		part := sentences[first:min(first+chunk, len(sentences))]
		for s, rows := range part {
			l.pool(w, pooled.row(s), Clip(rows))
		}
		l.Sentence.apply(w, joined.from(first), pooled, len(part))
	}
	for s := range sentences {
		vector := joined.row(s)[:l.Hidden]
		for i, v := range vector {
			if v < 0 {
				vector[i] = 0
			}
		}
	}
}

// pool writes the features of one sentence.
func (l *Labeller) pool(w *workspace, dst []float64, rows []int32) {
	n := len(rows)
	inputs := sized(&w.inputs, (n+2)*l.Dim)
	l.Vectors.Expand(inputs[:l.Dim], Boundary)
	for t, row := range rows {
		l.Vectors.Expand(inputs[(t+1)*l.Dim:][:l.Dim], row)
	}
	copy(inputs[(n+1)*l.Dim:], inputs[:l.Dim])

	sums := sized(&w.sums, n*l.Filters)
	kernel.Mul(sums, inputs, n, l.Dim, l.Convolution.Matrix)
	maxima := sized(&w.maxima, l.Filters)
	for j := range maxima {
		maxima[j] = math.MinInt32
	}
	opening := min(n, Opening) * l.Filters
	for part, sums := range [][]int32{sums[:opening], sums[opening:]} {
		kernel.Max(maxima, sums)
		features := dst[part*l.Filters:][:l.Filters]
		l.Convolution.scale(features, maxima, l.Vectors.Unit)
		for j, v := range features {
			if v < 0 {
				features[j] = 0
			}
		}
	}

	mean, first := dst[2*l.Filters:][:l.Dim], dst[2*l.Filters+l.Dim:][:l.Dim]
	for i := range mean {
		sum := 0
		for at := l.Dim + i; at < (n+1)*l.Dim; at += l.Dim {
			sum += int(inputs[at])
		}
		mean[i] = float64(sum) * l.Vectors.Unit / float64(n)
		first[i] = float64(inputs[l.Dim+i]) * l.Vectors.Unit
	}
}

// recur runs one direction of the GRU (0 forward, 1 backward) over n sentences.
func (l *Labeller) recur(w *workspace, joined table, n, direction int) {
	size := l.State
	gates := table{sized(&w.gates, (n+1)*Gates*size), Gates * size}
	l.Input[direction].apply(w, gates, joined, n)
	state := sized(&w.state, size)
	clear(state)
	for step := range n {
		s := step
		if direction == 1 {
			s = n - 1 - step
		}
		l.Recurrent[direction].apply(w, gates.from(n), table{state, size}, 1)
		x, h := gates.row(s), gates.row(n)
		for i := range state {
			reset := portable.Sigmoid(x[i] + h[i])
			update := portable.Sigmoid(x[size+i] + h[size+i])
			candidate := portable.Tanh(x[2*size+i] + float64(reset*h[2*size+i]))
			state[i] = candidate + float64(update*(state[i]-candidate))
		}
		copy(joined.row(s)[l.Hidden+direction*size:], state)
	}
}
