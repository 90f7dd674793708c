package classify

import (
	"slices"

	"untopic/engine/metrics"
)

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
