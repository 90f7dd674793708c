package labeller

import (
	"slices"
	"sync/atomic"

	"untopic/engine/kernel"
)

// cachedRows is how many of the first rows, which are the commonest words', keep
// their terms once those are known. They are about nine tokens in ten, and take
// at most 21 MB in the pretrained bundle.
const cachedRows = 1 << 13

// A word's terms are what it adds to every filter from each place in the
// window, followed by its vector. The convolution is linear, so a filter's
// value is the sum of three terms, and a word's products are needed only once.
type terms = []int32

type termCache [cachedRows]atomic.Pointer[terms]

func (l *Labeller) termCount() int { return Window*l.Filters + l.Dim }

// prepareTerms computes the terms of those words of the sentences that are not
// in the cache, so that [Labeller.termsOf] finds them.
func (l *Labeller) prepareTerms(w *workspace, sentences [][]int32) {
	l.makeCache.Do(func() { l.cache = new(termCache) })
	w.missing = w.missing[:0]
	note := func(rows []int32) {
		for _, row := range rows {
			if row >= cachedRows || l.cache[row].Load() == nil {
				w.missing = append(w.missing, row)
			}
		}
	}
	note(boundaryOnly)
	for _, rows := range sentences {
		note(Clip(rows))
	}
	slices.Sort(w.missing)
	w.missing = slices.Compact(w.missing)

	common, _ := slices.BinarySearch(w.missing, cachedRows)
	if common > 0 {
		kept := make([]int32, common*l.termCount())
		l.computeTerms(w, kept, w.missing[:common])
		for i, row := range w.missing[:common] {
			l.cache[row].Store(new(kept[i*l.termCount():][:l.termCount()]))
		}
	}
	w.missing = slices.Delete(w.missing, 0, common)
	l.computeTerms(w, sized(&w.rareTerms, len(w.missing)*l.termCount()), w.missing)
}

func (l *Labeller) termsOf(w *workspace, row int32) terms {
	if row < cachedRows {
		return *l.cache[row].Load()
	}
	i, _ := slices.BinarySearch(w.missing, row)
	return w.rareTerms[i*l.termCount():][:l.termCount()]
}

// computeTerms writes the terms of one row after another.
func (l *Labeller) computeTerms(w *workspace, dst []int32, rows []int32) {
	const batch = 8
	// Seen so, the weights have an output for each filter and place in turn.
	byPlace := kernel.Matrix{Weights: l.Convolution.Weights, Width: Window * l.Filters, Depth: l.Dim}
	for part := range slices.Chunk(rows, batch) {
		vectors, sums := sized(&w.inputs, len(part)*l.Dim), sized(&w.sums, len(part)*byPlace.Width)
		for i, row := range part {
			l.Vectors.Expand(vectors[i*l.Dim:][:l.Dim], row)
		}
		kernel.Mul(sums, vectors, byPlace)
		for i := range part {
			before, at, after := dst[:l.Filters], dst[l.Filters:][:l.Filters], dst[2*l.Filters:][:l.Filters]
			for j := 0; j < l.Filters; j += 4 {
				s, b, a, c := (*[4 * Window]int32)(sums[i*byPlace.Width+Window*j:]), (*[4]int32)(before[j:]), (*[4]int32)(at[j:]), (*[4]int32)(after[j:])
				b[0], b[1], b[2], b[3] = s[0], s[3], s[6], s[9]
				a[0], a[1], a[2], a[3] = s[1], s[4], s[7], s[10]
				c[0], c[1], c[2], c[3] = s[2], s[5], s[8], s[11]
			}
			for k, v := range vectors[i*l.Dim:][:l.Dim] {
				dst[byPlace.Width+k] = int32(v)
			}
			dst = dst[l.termCount():]
		}
	}
}
