package foldin

import (
	"slices"
	"sync"
)

// A document is the working memory of one fold-in. It holds only the tokens
// that the sampler models. Its matrices have a column for each induced zone.
type document struct {
	*Model
	tokens       []token
	shares       []share
	sentenceEnds []int // in tokens

	topics     []float64 // α_t plus the expected n_dt
	topicTotal float64   // the sum of topics

	zonal       []float64 // by token, P(switch picks the zone) · P(word | zone)
	likelihoods []float64 // by sentence, P(words | zone), rescaled
	priors      []float64 // by sentence, from a labeller; empty without one
	beliefs     []float64 // by sentence, P(zone | document)
	backward    []float64 // two rows for the backward pass
}

type token struct {
	position   int     // in its sentence
	first, end int     // of its shares
	topical    float64 // P(switch picks a topic) · P(word | the other tokens' topics)
	counted    float64 // the sum of its expected shares
}

// A share is a token's part in one of the topics that has its word.
type share struct {
	topic       int
	probability float64 // n_tw / (n_t + Vβ)
	expected    float64
}

var documents sync.Pool

// newDocument looks up the counts of each word.
func (m *Model) newDocument(sentences [][]int32) *document {
	d, ok := documents.Get().(*document)
	if !ok {
		d = new(document)
	}
	d.Model, d.topicTotal = m, 0
	d.tokens, d.shares, d.sentenceEnds, d.zonal, d.topics = d.tokens[:0], d.shares[:0], d.sentenceEnds[:0], d.zonal[:0], d.topics[:0]
	for _, alpha := range m.alpha {
		d.topics = append(d.topics, float64(alpha))
		d.topicTotal += float64(alpha)
	}
	for _, sentence := range sentences {
		for position, word := range sentence {
			if first, end := m.entries(word); first < end {
				d.addToken(position, first, end)
			}
		}
		d.sentenceEnds = append(d.sentenceEnds, len(d.tokens))
	}
	cells := len(sentences) * len(m.groups)
	d.likelihoods, d.beliefs = resize(d.likelihoods, cells), resize(d.beliefs, cells)
	d.backward = resize(d.backward, 2*len(m.groups))
	return d
}

func (d *document) addToken(position, firstEntry, endEntry int) {
	zones, first := len(d.groups), len(d.shares)
	for _, scale := range d.scales[:zones] {
		d.zonal = append(d.zonal, d.zoneShare*d.gamma*float64(scale))
	}
	zonal := d.row(d.zonal, len(d.tokens))
	for i := firstEntry; i < endEntry; i++ {
		source, count := d.entry(i)
		if scale := float64(d.scales[source]); source < zones {
			zonal[source] = d.zoneShare * (count + d.gamma) * scale
		} else {
			d.shares = append(d.shares, share{topic: source - zones, probability: count * scale})
		}
	}
	d.tokens = append(d.tokens, token{position: position, first: first, end: len(d.shares)})
}

func (d *document) release() {
	d.Model = nil
	documents.Put(d)
}

func (d *document) row(matrix []float64, i int) []float64 {
	zones := len(d.groups)
	return matrix[i*zones : (i+1)*zones]
}

func resize(values []float64, n int) []float64 { return slices.Grow(values[:0], n)[:n] }
