package mine

import (
	"math"

	"untopic/engine/portable"
)

// The signals that a sequence is boilerplate. Those of words are taken over its
// content words.
const (
	titleRate     = iota // log of how often a word is also in the title; the mean
	topTitleRate         // the same rate; the most
	repeatRate           // how often a word recurs in the abstract; the mean
	commonness           // log share of the abstracts that use a word; the least
	fieldBias            // how much a word keeps to few fields; the most
	fixedness            // how often its usual function word follows a word; the mean
	stageBias            // how much the sequence keeps to one zone
	openings             // root of how often it starts a sentence
	cohesion             // its pointwise mutual information, per token
	runOns               // how often subject matter follows straight on its last content word
	contentLength        // its number of content words
	signalCount
)

// signals holds a value or a weight for each signal.
type signals [signalCount]float64

// fitted are the weights of a logistic regression on the model-marked abstracts
// of package labels. TestWeightsFitTheMarkedAbstracts fits them again.
var fitted = signals{
	titleRate: -0.47, topTitleRate: -2.7, repeatRate: -5.8, commonness: 1.06, fieldBias: -0.5, fixedness: 1.7,
	stageBias: 1.8, openings: 0.8, cohesion: 0.34, runOns: -3.1, contentLength: -0.76,
}

// score gives each candidate its score, up to a constant.
func (m *miner) score() {
	fixed := m.fixedness()
	for _, c := range m.all {
		c.score = math.Inf(-1)
		if !m.isPhrase(c) {
			continue
		}
		c.score = 0
		for i, value := range m.signals(c, fixed) {
			c.score += float64(fitted[i] * value)
		}
	}
}

// fixedness returns, by word, the largest share of its uses that one function
// word follows, as "to" does "leads".
func (m *miner) fixedness() []float64 {
	shares := make([]float64, len(m.roles))
	for _, single := range m.root.children {
		for _, pair := range single.children {
			if m.roles[pair.last()] == function {
				shares[single.last()] = max(shares[single.last()], pair.count/single.count)
			}
		}
	}
	return shares
}

func (m *miner) signals(c *candidate, fixed []float64) signals {
	s := signals{stageBias: c.stageBias, openings: math.Sqrt(c.openings), cohesion: portable.Log(c.count / m.root.count)}
	for i, word := range c.words {
		single := m.root.child(word)
		if single == nil { // a comma, a hyphen, or a word that only follows hyphens
			single = &candidate{count: m.root.count / 50, abstracts: c.abstracts}
		}
		s[cohesion] -= portable.Log(single.count / m.root.count)
		if m.roles[word] != content {
			continue
		}
		s[titleRate] += portable.Log(float64(c.titleRates[i]) + 0.01)
		s[topTitleRate] = max(s[topTitleRate], float64(c.titleRates[i]))
		s[repeatRate] += float64(c.repeatRates[i])
		s[commonness] = min(s[commonness], portable.Log(single.abstracts/m.root.abstracts))
		s[fieldBias] = max(s[fieldBias], single.fieldBias)
		s[fixedness] += fixed[word]
		s[contentLength]++
	}
	for _, mean := range [...]int{titleRate, repeatRate, fixedness} {
		s[mean] /= s[contentLength]
	}
	if m.roles[c.last()] == content {
		s[runOns] = c.runOns
	}
	s[cohesion] /= float64(len(c.words))
	return s
}

// isPhrase reports whether a candidate has a content word, and whether the
// function words at its edges belong to it.
func (m *miner) isPhrase(c *candidate) bool {
	first, last := 0, len(c.words)-1
	for first <= last && m.roles[c.words[first]] != content {
		first++
	}
	if first > last || m.roles[c.last()] < function {
		return false
	}
	for m.roles[c.words[last]] != content {
		last--
	}
	for inner := c; len(inner.words) > last+1; inner = inner.prefix {
		if !m.belongs(inner.last(), inner, inner.prefix, minTrailing) {
			return false
		}
	}
	for inner := c; len(inner.words) > len(c.words)-first; inner = inner.suffix {
		if !m.belongs(inner.words[0], inner, inner.suffix, minLeading) {
			return false
		}
	}
	return true
}

// How strongly a function word has to belong, at a phrase's start and at its end.
const minLeading, minTrailing = 0.15, 0.35

// belongs reports whether the function word at one edge of a candidate goes with
// the rest: it has to stand there often, and far more often than elsewhere. The
// measure is that word's term of the Kullback-Leibler divergence.
func (m *miner) belongs(word int32, whole, rest *candidate, least float64) bool {
	single := m.root.child(word)
	if m.roles[word] != function || rest == nil || single == nil {
		return false
	}
	share := whole.count / rest.count
	return share*portable.Log(share*m.root.count/single.count) >= least
}
