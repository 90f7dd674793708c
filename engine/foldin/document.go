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
	sentenceEnds []int // in tokens
	words        []word
	shares       []share
	// recent finds a repeated word by its number's low bits. A word that another
	// has displaced is merely listed twice.
	recent [1024]int32
	// touched keeps the compiler from dropping loads that only warm the cache.
	touched uint8

	topics     []float64 // α_t plus the expected n_dt
	topicTotal float64   // the sum of topics

	unseen      []float64 // a row of zonal, for a word that no zone has
	zonal       []float64 // by word, P(switch picks the zone) · P(word | zone)
	presence    []float64 // by word, the expected number of its tokens in each zone's sentences
	likelihoods []float64 // by sentence, P(words | zone), rescaled
	priors      []float64 // by sentence, from a labeller; empty without one
	beliefs     []float64 // by sentence, P(zone | document)
	backward    []float64 // two rows for the backward pass
}

type token struct {
	word     int // in the document's words
	position int // in its sentence
}

// A word stands for all of its tokens, which divide among the topics alike.
type word struct {
	id         int32
	first, end int // of its shares, or until readCounts of its entries
	tokens     float64
	topical    float64 // P(switch picks a topic) · P(word | the other tokens' topics)
	counted    float64 // the sum of its shares' expected counts
	dropped    float64 // what its dropped shares last added to (α_t+n_dt) · P(word | t)
}

// A share is a word's part in one of the topics that has it.
type share struct {
	topic       int
	probability float64 // n_tw / (n_t + Vβ)
	expected    float64 // the word's tokens in the topic
}

var documents sync.Pool

// newDocument looks up the counts of each word.
func (m *Model) newDocument(sentences [][]int32) *document {
	d, ok := documents.Get().(*document)
	if !ok {
		d = new(document)
	}
	d.Model, d.topicTotal = m, 0
	d.tokens, d.sentenceEnds, d.words, d.shares = d.tokens[:0], d.sentenceEnds[:0], d.words[:0], d.shares[:0]
	d.topics, d.unseen, d.zonal = d.topics[:0], d.unseen[:0], d.zonal[:0]
	clear(d.recent[:])
	for _, alpha := range m.alpha {
		d.topics = append(d.topics, float64(alpha))
		d.topicTotal += float64(alpha)
	}
	for _, scale := range m.scales[:len(m.groups)] {
		d.unseen = append(d.unseen, m.zoneShare*m.gamma*float64(scale))
	}
	for _, sentence := range sentences {
		for position, id := range sentence {
			if w, modelled := d.find(id); modelled {
				d.words[w].tokens++
				d.tokens = append(d.tokens, token{w, position})
			}
		}
		d.sentenceEnds = append(d.sentenceEnds, len(d.tokens))
	}
	d.readCounts()
	cells := len(sentences) * len(m.groups)
	d.likelihoods, d.beliefs = resize(d.likelihoods, cells), resize(d.beliefs, cells)
	d.presence, d.backward = resize(d.presence, len(d.zonal)), resize(d.backward, 2*len(m.groups))
	return d
}

// find returns a word's place in the document's words, and adds it if it is new.
func (d *document) find(id int32) (w int, modelled bool) {
	if id < 0 || int(id) >= len(d.lengths) || d.lengths[id] == 0 {
		return 0, false
	}
	recent := &d.recent[int(id)%len(d.recent)]
	if w := int(*recent); w < len(d.words) && d.words[w].id == id {
		return w, true
	}
	*recent = int32(len(d.words))
	first, end := d.entries(id)
	d.words = append(d.words, word{id: id, first: first, end: end})
	return int(*recent), true
}

// readCounts turns each word's range of entries into a row of zonal and a range
// of shares.
func (d *document) readCounts() {
	// Loads that wait for nothing let the cache misses of all words overlap.
	for _, w := range d.words {
		if w.first < w.end {
			d.touched += d.sourceLows[w.first] + d.sourceHighs[w.first] + d.levels[w.first]
		}
	}
	for i := range d.words {
		w := &d.words[i]
		d.zonal = append(d.zonal, d.unseen...)
		at, zonal := w.first, d.row(d.zonal, i)
		for ; at < w.end; at++ {
			source, count := d.entry(at)
			if source >= len(zonal) {
				break
			}
			zonal[source] = d.zoneShare * (count + d.gamma) * float64(d.scales[source])
		}
		w.first, w.end = len(d.shares), len(d.shares)+w.end-at
		d.shares = slices.Grow(d.shares, w.end-w.first)[:w.end]
		d.readShares(d.shares[w.first:], at)
	}
}

// readShares fills shares from the entries that start at first. It is
// [Model.entry] for a run of topics, with fewer bounds checks.
func (m *Model) readShares(shares []share, first int) {
	n, scales, values := len(shares), m.scales[len(m.groups):], (*[levelCount]float32)(m.levelValues)
	lows, highs, levels := m.sourceLows[first:][:n], m.sourceHighs[first:][:n], m.levels[first:][:n]
	for i := range shares {
		topic := (int(highs[i])<<8 | int(lows[i])) - len(m.groups)
		if topic < 0 || topic >= len(scales) { // The section is corrupt.
			shares[i] = share{}
			continue
		}
		shares[i] = share{topic: topic, probability: float64(values[levels[i]] * scales[topic])}
	}
}

func (d *document) release() {
	d.Model = nil
	documents.Put(d)
}

func (d *document) row(matrix []float64, i int) []float64 {
	zones := len(d.groups)
	return matrix[i*zones : (i+1)*zones]
}

// sentence returns the tokens of sentence s.
func (d *document) sentence(s int) []token {
	if s == 0 {
		return d.tokens[:d.sentenceEnds[0]]
	}
	return d.tokens[d.sentenceEnds[s-1]:d.sentenceEnds[s]]
}

func resize(values []float64, n int) []float64 { return slices.Grow(values[:0], n)[:n] }
