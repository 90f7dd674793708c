// Package foldin applies a trained Boilerplate-LDA model to a new document,
// with the training counts held fixed. It draws no random numbers, and gives
// the same bits on every platform.
package foldin

import (
	"slices"

	"untopic/engine/bundle"
)

// Section names the sampler's section in a bundle.
const Section = "sampler"

const (
	blockWords = 16
	levelCount = 256
)

// A Model is a sampler's counts, used as they lie in the bundle. It is safe for
// concurrent use.
//
// A source is something that words are drawn from: the sampler's zones come
// first, and then its topics. Several of the sampler's zones may make up one
// zone of the bundle. All methods speak of the bundle's zones.
type Model struct {
	groups      []uint8   // for each of the sampler's zones, the bundle's
	zoneShare   float64   // the probability that a word comes from its zone
	beta, gamma float64   // the smoothing of a topic's and of a zone's counts
	alpha       []float32 // by topic
	sizes       []float32 // by source, its tokens
	scales      []float32 // by source, 1/(n_z+Vγ) or 1/(n_t+Vβ)
	transitions []float32 // as in [Counts], row after row

	// Each word has a run of entries in order of source. An entry's three bytes
	// lie in separate arrays, where they compress best.
	lengths     []uint16  // by word
	blockStarts []uint32  // of the entries of words 0, 16, 32 and so on
	sourceLows  []uint8   // by entry
	sourceHighs []uint8   // by entry
	levels      []uint8   // by entry
	levelValues []float32 // the count that each level stands for
}

// Open reads in place what [Counts.Encode] wrote. It looks at no word's counts,
// so it takes the same short time for any vocabulary.
func Open(data []byte) (*Model, error) {
	r := bundle.NewReader(Section+" section", data)
	m := &Model{
		groups:    bundle.Array[uint8](r),
		zoneShare: r.Float(), beta: r.Float(), gamma: r.Float(),
		alpha: bundle.Array[float32](r), sizes: bundle.Array[float32](r),
		scales: bundle.Array[float32](r), transitions: bundle.Array[float32](r),
		lengths: bundle.Array[uint16](r), blockStarts: bundle.Array[uint32](r),
		sourceLows: bundle.Array[uint8](r), sourceHighs: bundle.Array[uint8](r),
		levels: bundle.Array[uint8](r), levelValues: bundle.Array[float32](r),
	}
	zones := len(m.groups)
	r.Require(zones > 0 && zones <= bundle.MaxZones, "1 to 255 zones")
	r.Require(m.zoneShare >= 0 && m.zoneShare <= 1 && m.beta > 0 && m.gamma > 0, "valid priors")
	r.Require(len(m.sizes) == zones+len(m.alpha) && len(m.scales) == len(m.sizes), "a size for each zone and topic")
	r.Require(len(m.transitions) == (zones+1)*(zones+1), "a transition for each pair of zones")
	r.Require(len(m.blockStarts) == (len(m.lengths)+blockWords-1)/blockWords, "an offset for each block of words")
	r.Require(len(m.sourceLows) == len(m.levels) && len(m.sourceHighs) == len(m.levels), "a source for each count")
	r.Require(len(m.levelValues) == levelCount, "a count for each level")
	if err := r.Err(); err != nil {
		return nil, err
	}
	return m, nil
}

// Encode returns the data of the section.
func (m *Model) Encode() []byte {
	var w bundle.Writer
	bundle.PutArray(&w, m.groups)
	w.Float(m.zoneShare)
	w.Float(m.beta)
	w.Float(m.gamma)
	for _, values := range [][]float32{m.alpha, m.sizes, m.scales, m.transitions} {
		bundle.PutArray(&w, values)
	}
	bundle.PutArray(&w, m.lengths)
	bundle.PutArray(&w, m.blockStarts)
	for _, values := range [][]uint8{m.sourceLows, m.sourceHighs, m.levels} {
		bundle.PutArray(&w, values)
	}
	bundle.PutArray(&w, m.levelValues)
	return w.Bytes()
}

// Zones returns the number of the bundle's zones.
func (m *Model) Zones() int { return int(slices.Max(m.groups)) + 1 }

// Topics returns the number of topics.
func (m *Model) Topics() int { return len(m.alpha) }

// VocabularySize returns the size of the vocabulary that the model was trained
// with.
func (m *Model) VocabularySize() int { return len(m.lengths) }

// Regroup returns the model for a bundle whose zones were merged or reordered:
// zone z becomes groups[z]. A merged zone has the sum of its parts'
// probabilities.
func (m *Model) Regroup(groups []uint8) *Model {
	regrouped := *m
	regrouped.groups = make([]uint8, len(m.groups))
	for induced, zone := range m.groups {
		regrouped.groups[induced] = groups[zone]
	}
	return &regrouped
}

// entries returns the range of a word's entries. It is empty for a word that
// the sampler does not model.
func (m *Model) entries(word int32) (first, end int) {
	if word < 0 || int(word) >= len(m.lengths) {
		return 0, 0
	}
	start := uint64(m.blockStarts[word/blockWords])
	for _, length := range m.lengths[word-word%blockWords : word] {
		start += uint64(length)
	}
	if start+uint64(m.lengths[word]) > uint64(len(m.levels)) {
		return 0, 0
	}
	return int(start), int(start) + int(m.lengths[word])
}

// entry returns the source and count of an entry. The source is in range even
// if the section is corrupt.
func (m *Model) entry(i int) (source int, count float64) {
	source = int(m.sourceHighs[i])<<8 | int(m.sourceLows[i])
	return min(source, len(m.sizes)-1), float64(m.levelValues[m.levels[i]])
}

// transition returns the probability that one of the sampler's zones follows
// another. The index len(m.groups) is the start or the end.
func (m *Model) transition(from, to int) float64 {
	return float64(m.transitions[from*(len(m.groups)+1)+to])
}
