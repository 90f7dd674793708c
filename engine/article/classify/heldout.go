package classify

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Neighbourhoods holds the neighbours of every segment of a corpus from outside
// its own document. Each list is long enough to leave the largest K after any
// one further document is struck from it. So one search serves every setting,
// every outer fold, and every inner fold within it.
type Neighbourhoods struct {
	corpus []Sequence
	labels int
	grid   Grid
	lists  [][][]neighbour // by document and segment
}

// FindNeighbourhoods searches the corpus for each combination of its
// representations. It compares two segments once in each representation,
// however many combinations that is in, and calls done after each document.
func FindNeighbourhoods(ctx context.Context, corpus []Sequence, labels int, combinations [][]int, grid Grid, done func()) ([]*Neighbourhoods, error) {
	knn := NewKNN(corpus, labels)
	found := make([]*Neighbourhoods, len(combinations))
	for c := range found {
		found[c] = &Neighbourhoods{corpus: corpus, labels: labels, grid: grid, lists: make([][][]neighbour, len(corpus))}
	}
	similarities := newScores(len(knn.indexes), len(knn.members))
	sums := make([]float64, len(knn.members))
	for d, s := range corpus {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, example := range s.Examples {
			for r, ix := range knn.indexes {
				clear(similarities[r])
				ix.addSimilarities(similarities[r], example[r])
			}
			for c, combination := range combinations {
				clear(sums)
				for _, r := range combination {
					floats.Add(sums, similarities[r])
				}
				found[c].lists[d] = append(found[c].lists[d], knn.nearestWithSpares(sums, len(combination), slices.Max(grid.K), int32(d)))
			}
		}
		done()
	}
	return found, nil
}

// nearestWithSpares is nearest, with as many further neighbours as the list has
// from any one document.
func (k *KNN) nearestWithSpares(sums []float64, representations, count int, outside int32) []neighbour {
	for wanted := 2 * count; ; wanted *= 2 {
		list := k.nearest(sums, representations, wanted, outside)
		perDocument, most := map[int32]int{}, 0
		for i, n := range list {
			perDocument[n.document]++
			if most = max(most, perDocument[n.document]); i+1-most >= count {
				return slices.Clone(list[:i+1])
			}
		}
		if len(list) < wanted {
			return list
		}
	}
}

// A Prediction is the labels of one document, and the setting that gave them.
type Prediction struct {
	Setting Setting
	Labels  []int
}

// LeaveOneOut labels each document with each decoder, from the other documents
// alone. K and E are those that gave the highest kappa when each of these others
// was left out in turn, so nothing of a document bears on its own labels.
func (n *Neighbourhoods) LeaveOneOut(ctx context.Context, done func()) ([][Decoders]Prediction, error) {
	t := newTuner(n)
	predictions := make([][Decoders]Prediction, len(n.corpus))
	for d, s := range n.corpus {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		bigram := t.bigram.without(s)
		chosen := t.choose(d, bigram)
		scores := t.scores(d, none)
		for decoder, i := range chosen {
			predictions[d][decoder] = Prediction{n.grid.setting(i), bigram.Decode(scores[i], Decoder(decoder))}
		}
		done()
	}
	return predictions, nil
}

// Choose returns the setting that gives the highest kappa with the decoder when
// each document is left out in turn.
func (n *Neighbourhoods) Choose(decoder Decoder) Setting {
	t := newTuner(n)
	return n.grid.setting(t.choose(none, t.bigram)[decoder])
}
