package classify

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/metrics"
)

// A Grid holds the values that K and E are chosen from, each in rising order.
type Grid struct {
	K []int     `json:"k"`
	E []float64 `json:"e"`
}

// DefaultGrid returns the grid that is searched unless the user gives another.
func DefaultGrid() Grid {
	return Grid{K: []int{1, 3, 5, 10, 20, 40}, E: []float64{0, 1, 5, 15, 40}}
}

// Check reports a value that is out of range.
func (g Grid) Check() error {
	if len(g.K) == 0 || g.K[0] < 1 || g.K[len(g.K)-1] > MaxNeighbours {
		return fmt.Errorf("K must be from 1 to %d", MaxNeighbours)
	}
	if len(g.E) == 0 || slices.ContainsFunc(g.E, func(e float64) bool { return math.IsNaN(e) || e < 0 || e > MaxExponent }) {
		return fmt.Errorf("E must be from 0 to %d", MaxExponent)
	}
	return nil
}

func (g Grid) setting(i int) Setting { return Setting{K: g.K[i/len(g.E)], E: g.E[i%len(g.E)]} }

func (g Grid) size() int { return len(g.K) * len(g.E) }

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

// A tuner tries every setting of the grid on the stored neighbours.
type tuner struct {
	*Neighbourhoods
	bigram Bigram
	votes  [][][]float64 // by document and segment: each neighbour's, for each E
	buffer [][][]float64 // the result of scores
}

func newTuner(n *Neighbourhoods) *tuner {
	t := &tuner{Neighbourhoods: n, bigram: NewBigram(n.corpus, n.labels), votes: make([][][]float64, len(n.corpus))}
	longest := 0
	for d, lists := range n.lists {
		longest = max(longest, len(lists))
		for _, list := range lists {
			votes := make([]float64, 0, len(list)*len(n.grid.E))
			for _, neighbour := range list {
				for _, e := range n.grid.E {
					votes = append(votes, neighbour.vote(e))
				}
			}
			t.votes[d] = append(t.votes[d], votes)
		}
	}
	for range n.grid.size() {
		t.buffer = append(t.buffer, newScores(longest, n.labels))
	}
	return t
}

// scores returns the scores of a document's segments under each setting, with no
// neighbour from the excluded document. They are valid until the next call.
func (t *tuner) scores(document, excluded int) [][][]float64 {
	exponents := len(t.grid.E)
	totals := newScores(exponents, t.labels)
	for i := range t.buffer {
		t.buffer[i] = t.buffer[i][:len(t.lists[document])]
	}
	for segment, list := range t.lists[document] {
		for _, row := range totals {
			clear(row)
		}
		votes, next, taken := t.votes[document][segment], 0, 0
		for ki, k := range t.grid.K {
			for ; taken < k && next < len(list); next++ {
				if int(list[next].document) != excluded {
					taken++
					for e, row := range totals {
						row[list[next].label] += votes[next*exponents+e]
					}
				}
			}
			for e, row := range totals {
				scores := t.buffer[ki*exponents+e][segment]
				copy(scores, row)
				normalise(scores)
			}
		}
	}
	return t.buffer
}

// choose returns each decoder's best setting on the corpus without the excluded
// document, whose bigram model is given. Ties go to the smaller K and E.
func (t *tuner) choose(excluded int, bigram Bigram) (chosen [Decoders]int) {
	if t.grid.size() == 1 {
		return chosen
	}
	var confusions [Decoders][]metrics.Confusion
	for decoder := range confusions {
		for range t.grid.size() {
			c := metrics.Confusion{Labels: make([]string, t.labels), Counts: slices.Collect(slices.Chunk(make([]int, t.labels*t.labels), t.labels))}
			confusions[decoder] = append(confusions[decoder], c)
		}
	}
	for d, s := range t.corpus {
		if d == excluded {
			continue
		}
		inner := bigram.without(s)
		for i, scores := range t.scores(d, excluded) {
			for decoder := range Decoders {
				for segment, label := range inner.Decode(scores, decoder) {
					confusions[decoder][i].Counts[s.Labels[segment]][label]++
				}
			}
		}
	}
	for decoder, bySetting := range confusions {
		for i := range bySetting {
			if bySetting[i].Kappa() > bySetting[chosen[decoder]].Kappa() {
				chosen[decoder] = i
			}
		}
	}
	return chosen
}
