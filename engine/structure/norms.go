package structure

import (
	"slices"

	"untopic/engine/bundle"
)

// Section names the norms' section in a bundle.
const Section = "norms"

// whole is a share of one, as norms store it.
const whole = 10_000

func fraction(stored uint16) float64 { return float64(stored) / whole }

// A Norm describes the published abstracts of one field of study.
type Norm struct {
	Field string
	// The 10th and 90th percentiles of length.
	shortWords, longWords int
	// For each zone: the mean and the 95th percentile of its share of the words,
	// and the share of abstracts that have it.
	meanShare, highShare, present []uint16
	// before[a*zones+b] is the share of the abstracts with both zones in which a
	// starts first.
	before []uint16
}

// Norms holds a norm for each field, and a linear classifier that guesses the
// field from which common words an abstract has.
type Norms struct {
	zones   int
	norms   []Norm
	biases  []int32
	weights []int8 // for each of the vocabulary's first words, one for each field
}

// Zones returns the number of zones that the norms were counted for.
func (n *Norms) Zones() int { return n.zones }

// Fields returns the names of the fields, in alphabetical order.
func (n *Norms) Fields() []string {
	fields := make([]string, len(n.norms))
	for f, norm := range n.norms {
		fields[f] = norm.Field
	}
	return fields
}

// Of returns the norm of the named field, or nil.
func (n *Norms) Of(field string) *Norm {
	if f := slices.IndexFunc(n.norms, func(norm Norm) bool { return norm.Field == field }); f >= 0 {
		return &n.norms[f]
	}
	return nil
}

// Guess returns the norm of the likeliest field for sentences of word numbers.
func (n *Norms) Guess(sentences [][]int32) *Norm {
	fields := len(n.norms)
	scores := slices.Clone(n.biases)
	for _, word := range distinctWords(sentences, len(n.weights)/fields) {
		for f, weight := range n.weights[int(word)*fields:][:fields] {
			scores[f] += int32(weight)
		}
	}
	return &n.norms[slices.Index(scores, slices.Max(scores))]
}

// distinctWords lists the word numbers below a limit, each once.
func distinctWords(sentences [][]int32, limit int) []int32 {
	const usual = 128
	words := make([]int32, 0, usual)
	seen := make([]uint64, (limit+63)/64)
	for _, sentence := range sentences {
		for _, word := range sentence {
			if word >= 0 && int(word) < limit && seen[word/64]&(1<<(word%64)) == 0 {
				seen[word/64] |= 1 << (word % 64)
				words = append(words, word)
			}
		}
	}
	return words
}

// Encode returns the data of the section.
func (n *Norms) Encode() []byte {
	var w bundle.Writer
	w.Int(n.zones)
	w.Texts(n.Fields())
	for _, norm := range n.norms {
		w.Int(norm.shortWords)
		w.Int(norm.longWords)
		for _, shares := range [...][]uint16{norm.meanShare, norm.highShare, norm.present, norm.before} {
			bundle.PutArray(&w, shares)
		}
	}
	bundle.PutArray(&w, n.biases)
	bundle.PutArray(&w, n.weights)
	return w.Bytes()
}

// Open reads in place what [Norms.Encode] wrote.
func Open(data []byte) (*Norms, error) {
	r := bundle.NewReader(Section, data)
	n := &Norms{zones: r.Int()}
	for _, field := range r.Texts() {
		norm := Norm{
			Field: field, shortWords: r.Int(), longWords: r.Int(),
			meanShare: bundle.Array[uint16](r), highShare: bundle.Array[uint16](r),
			present: bundle.Array[uint16](r), before: bundle.Array[uint16](r),
		}
		r.Require(len(norm.meanShare) == n.zones && len(norm.highShare) == n.zones && len(norm.present) == n.zones &&
			len(norm.before) == n.zones*n.zones, "shares for each zone")
		n.norms = append(n.norms, norm)
	}
	n.biases, n.weights = bundle.Array[int32](r), bundle.Array[int8](r)
	fields := len(n.norms)
	r.Require(fields > 0 && len(n.biases) == fields && len(n.weights)%fields == 0, "weights for each field")
	return n, r.Err()
}
