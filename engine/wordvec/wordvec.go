// Package wordvec learns word vectors from unlabelled sentences.
//
// It is skip-gram with negative sampling, with separate context vectors for
// each offset from the word. That makes words alike when they are used alike,
// so that tense and part of speech, which tell zones apart, weigh more than
// subject matter does.
package wordvec

import (
	"context"
	"math"
	"math/rand/v2"

	"untopic/engine/kernel/dense"
	"untopic/engine/labeller"
	"untopic/engine/portable"
)

const (
	window    = 3 // the greatest offset of a context word
	negatives = 3
	startRate = 0.04
	// A word whose share of the corpus is above commonShare has some of its
	// occurrences skipped.
	commonShare = 1e-4
	// spread is the standard deviation of each component of the result.
	spread = 0.5
)

// Config says what to learn.
type Config struct {
	Rows, Dim int
	Passes    int
	Seed      uint64
	// Progress, if set, is told the share of the work done.
	Progress func(done float64)
}

type trainer struct {
	rng      *rand.Rand
	words    dense.Matrix
	contexts [2 * window]dense.Matrix
	keep     []float32 // for each row, the probability of learning from it
	noise    []int32   // rows, as often as their frequency to the power ¾
	change   []float32
}

// Train returns a vector for each [labeller.Row] of the sentences. It runs on
// one thread, so the same seed gives the same vectors. It fails only when ctx
// is cancelled.
func Train(ctx context.Context, sentences [][]int32, c Config) (dense.Matrix, error) {
	t := newTrainer(sentences, c)
	done, total := 0, c.Passes*len(sentences)
	var padded []int32
	for range c.Passes {
		for _, s := range t.rng.Perm(len(sentences)) {
			if done++; done%1024 == 0 || done == total {
				if err := ctx.Err(); err != nil {
					return dense.Matrix{}, err
				}
				if c.Progress != nil {
					c.Progress(float64(done) / float64(total))
				}
			}
			padded = append(append(append(padded[:0], labeller.Boundary), sentences[s]...), labeller.Boundary)
			t.learnSentence(padded, startRate*(1-float32(done)/float32(total)))
		}
	}
	standardise(t.words)
	return t.words, nil
}

func newTrainer(sentences [][]int32, c Config) *trainer {
	t := &trainer{rng: rand.New(rand.NewPCG(c.Seed, 0)), words: dense.New(c.Rows, c.Dim), change: make([]float32, c.Dim)}
	for i := range t.words.Data {
		t.words.Data[i] = (t.rng.Float32() - 0.5) / float32(c.Dim)
	}
	for i := range t.contexts {
		t.contexts[i] = dense.New(c.Rows, c.Dim)
	}
	counts, tokens := make([]float64, c.Rows), 0
	for _, rows := range sentences {
		counts[labeller.Boundary] += 2
		tokens += len(rows) + 2
		for _, row := range rows {
			counts[row]++
		}
	}
	for row, count := range counts {
		t.keep = append(t.keep, float32(math.Sqrt(max(commonShare*float64(tokens), 100)/count)))
		for range int(math.Ceil(math.Pow(count, 0.75) / 16)) {
			t.noise = append(t.noise, int32(row))
		}
	}
	return t
}

func (t *trainer) learnSentence(rows []int32, rate float32) {
	for i, row := range rows {
		if t.rng.Float32() > t.keep[row] {
			continue
		}
		word, reach := t.words.Row(int(row)), 1+t.rng.IntN(window)
		clear(t.change)
		for offset := 1; offset <= reach; offset++ {
			if i >= offset {
				t.learnPair(word, t.contexts[window-offset], rows[i-offset], rate)
			}
			if i+offset < len(rows) {
				t.learnPair(word, t.contexts[window-1+offset], rows[i+offset], rate)
			}
		}
		dense.AddScaled(word, 1, t.change)
	}
}

// learnPair takes a step of logistic regression that tells the true neighbour
// from words drawn at random.
func (t *trainer) learnPair(word []float32, contexts dense.Matrix, neighbour int32, rate float32) {
	var rows [1 + negatives][]float32
	var scores [len(rows)]float32
	rows[0] = contexts.Row(int(neighbour))
	for k := 1; k < len(rows); k++ {
		rows[k] = contexts.Row(int(t.noise[t.rng.IntN(len(t.noise))]))
	}
	for k, row := range rows { // Apart from the updates, so that cache misses overlap.
		scores[k] = dense.Dot(word, row)
	}
	truth := float32(1)
	for k, row := range rows {
		step := rate * (truth - float32(portable.Sigmoid(float64(scores[k]))))
		dense.AddScaled(t.change, step, row)
		dense.AddScaled(row, step, word)
		truth = 0
	}
}

// standardise centres each component and gives it the same spread.
func standardise(vectors dense.Matrix) {
	n := float64(vectors.Rows)
	for j := range vectors.Cols {
		sum, squares := 0.0, 0.0
		for r := range vectors.Rows {
			v := float64(vectors.Row(r)[j])
			sum, squares = sum+v, squares+v*v
		}
		mean := sum / n
		factor := spread / math.Sqrt(squares/n-mean*mean)
		for r := range vectors.Rows {
			vectors.Row(r)[j] = float32((float64(vectors.Row(r)[j]) - mean) * factor)
		}
	}
}
