package classify

import (
	"cmp"
	"math"
	"slices"
)

// affinity is what a feature with the probabilities q and r adds to the
// similarity 2 log 2 − iRad, where iRad(q, r) = D(q‖m) + D(r‖m) and m is the mean
// of q and r. A feature that only one side has adds nothing, which is what lets
// an inverted index compute the divergence exactly.
func affinity(q, r float64) float64 { return q*math.Log1p(r/q) + r*math.Log1p(q/r) }

// An index lists, for each feature, the distributions that have it.
type index [][]postings

// Postings are the distributions that give a feature the same probability. As a
// probability is a small count over a length, there are few of them, and each
// takes only one pair of logarithms.
type postings struct {
	probability float64
	members     []int32
}

func newIndex(distributions []Distribution) index {
	type posting struct {
		Entry
		member int32
	}
	var all []posting
	for member, d := range distributions {
		for _, e := range d {
			all = append(all, posting{e, int32(member)})
		}
	}
	slices.SortFunc(all, func(a, b posting) int {
		return cmp.Or(cmp.Compare(a.Feature, b.Feature), cmp.Compare(a.Probability, b.Probability), cmp.Compare(a.member, b.member))
	})
	var ix index
	for i, p := range all {
		if missing := int(p.Feature) + 1 - len(ix); missing > 0 {
			ix = append(ix, make(index, missing)...)
		}
		if i == 0 || p.Entry != all[i-1].Entry {
			ix[p.Feature] = append(ix[p.Feature], postings{probability: p.Probability})
		}
		last := &ix[p.Feature][len(ix[p.Feature])-1]
		last.members = append(last.members, p.member)
	}
	return ix
}

// addSimilarities adds to dst the similarity of q to each indexed distribution,
// in time proportional to the features that they share.
func (ix index) addSimilarities(dst []float64, q Distribution) {
	for _, e := range q {
		if int(e.Feature) >= len(ix) {
			return
		}
		for _, p := range ix[e.Feature] {
			a := affinity(e.Probability, p.probability)
			for _, member := range p.members {
				dst[member] += a
			}
		}
	}
}

// indexEach returns an index for each representation of the examples.
func indexEach(examples []Example) []index {
	if len(examples) == 0 {
		return nil
	}
	indexes := make([]index, len(examples[0]))
	column := make([]Distribution, len(examples))
	for r := range indexes {
		for i, e := range examples {
			column[i] = e[r]
		}
		indexes[r] = newIndex(column)
	}
	return indexes
}
