package structure

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"untopic/engine/corpus"
	"untopic/engine/portable"
)

const (
	// MinAbstracts is the fewest abstracts that make a norm.
	MinAbstracts = 100
	// guessWeights is the size of the field classifier, in bytes.
	guessWeights = 48_000
)

// Train counts the norms of each field of a corpus whose sentences have zones,
// and learns to guess the field. "other" is no field. It returns nil if no field
// has [MinAbstracts].
func Train(c *corpus.Corpus, zones int) *Norms {
	byField := map[string][]*corpus.Document{}
	for i := range c.Documents {
		if d := &c.Documents[i]; d.Field != "" && d.Field != "other" && len(d.Zones) > 0 {
			byField[d.Field] = append(byField[d.Field], d)
		}
	}
	n := &Norms{zones: zones}
	var groups [][]*corpus.Document
	for _, field := range slices.Sorted(maps.Keys(byField)) {
		if docs := byField[field]; len(docs) >= MinAbstracts {
			groups, n.norms = append(groups, docs), append(n.norms, countNorm(field, docs, zones))
		}
	}
	if len(groups) == 0 {
		return nil
	}
	n.biases, n.weights = fitGuess(groups, min(c.Vocabulary.Len(), guessWeights/len(groups)))
	return n
}

func countNorm(field string, docs []*corpus.Document, zones int) Norm {
	lengths := make([]float64, len(docs))
	shares := make([][]float64, zones)
	present, before := make([]int, zones), make([]int, zones*zones)
	for i, d := range docs {
		words := make([]int, zones)
		var started []uint8
		for s, z := range d.Zones {
			words[z] += d.Words[s]
			lengths[i] += float64(d.Words[s])
			if slices.Contains(started, z) {
				continue
			}
			for _, earlier := range started {
				before[int(earlier)*zones+int(z)]++
			}
			started = append(started, z)
			present[z]++
		}
		for z := range zones {
			shares[z] = append(shares[z], float64(words[z])/max(lengths[i], 1))
		}
	}

	norm := Norm{Field: field, shortWords: int(quantile(0.1, lengths)), longWords: int(quantile(0.9, lengths))}
	for a := range zones {
		norm.meanShare = append(norm.meanShare, store(mean(shares[a])))
		norm.highShare = append(norm.highShare, store(quantile(0.95, shares[a])))
		norm.present = append(norm.present, store(float64(present[a])/float64(len(docs))))
		for b := range zones {
			// Laplace's rule keeps a pair that was seldom seen from looking rare.
			first, second := before[a*zones+b], before[b*zones+a]
			norm.before = append(norm.before, store(float64(first+1)/float64(first+second+2)))
		}
	}
	return norm
}

// mean and quantile stand in for gonum's, whose package would bring all its
// linear algebra into the Web Worker.
func mean(values []float64) (m float64) {
	for _, v := range values {
		m += v
	}
	return m / float64(len(values))
}

func quantile(p float64, values []float64) float64 {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(p*float64(len(values))))-1]
}

func store(share float64) uint16 { return uint16(math.Round(share * whole)) }

// fitGuess fits a multinomial logistic regression on the presence of the first
// words of the vocabulary, by stochastic gradient descent. Fields are drawn in
// proportion to the square root of their size, or the rare ones would never be
// guessed.
func fitGuess(groups [][]*corpus.Document, words int) (biases []int32, weights []int8) {
	const (
		epochs, rate = 6, 0.03
		// unit is the weight that one step of the stored integers stands for.
		unit = 1.0 / 32
	)
	fields := len(groups)
	features := make([][][]int32, fields)
	var urn []int // holds each field as often as it is to be drawn
	steps := 0
	for f, docs := range groups {
		for _, d := range docs {
			features[f] = append(features[f], distinctWords(d.Sentences, words))
		}
		urn = append(urn, slices.Repeat([]int{f}, int(math.Sqrt(float64(len(docs)))))...)
		steps += epochs * len(docs)
	}

	bias, weight := make([]float64, fields), make([]float64, words*fields)
	change := make([]float64, fields)
	random := rand.New(rand.NewPCG(1, 1))
	for step := range steps {
		field := urn[random.IntN(len(urn))]
		example := features[field][random.IntN(len(features[field]))]
		copy(change, bias)
		for _, word := range example {
			for f, w := range weight[int(word)*fields:][:fields] {
				change[f] += w
			}
		}
		portable.Softmax(change)
		change[field]--
		for f := range change {
			change[f] = float64(change[f] * -rate * (1 - float64(step)/float64(steps)))
			bias[f] += change[f]
		}
		for _, word := range example {
			for f, c := range change {
				weight[int(word)*fields+f] += c
			}
		}
	}

	for _, b := range bias {
		biases = append(biases, int32(math.Round(b/unit)))
	}
	for _, w := range weight {
		weights = append(weights, int8(max(math.MinInt8, min(math.MaxInt8, math.Round(w/unit)))))
	}
	return biases, weights
}
