package foldin

import (
	"slices"

	"untopic/engine/portable"
)

// minLikelihood keeps every zone possible, however long a sentence is, so that
// a zone which a labeller insists on never has a weight of zero.
const minLikelihood = 1e-200

// setPriors takes a labeller's weights, if there are any, and sets the beliefs
// to what is known before any word is read.
func (d *document) setPriors(zoneWeights [][]float64) {
	d.priors = d.priors[:0]
	if zoneWeights != nil {
		d.priors = resize(d.priors, len(d.beliefs))
		fill(d.priors, 1)
		parts := d.parts()
		for s, weights := range zoneWeights[:min(len(zoneWeights), len(d.sentenceEnds))] {
			if !usable(weights, len(parts)) {
				continue
			}
			for z, group := range d.groups {
				d.row(d.priors, s)[z] = weights[group] / parts[group]
			}
		}
	}
	fill(d.likelihoods, 1)
	d.updateZones()
}

// parts returns the number of induced zones in each zone of the bundle.
func (m *Model) parts() []float64 {
	parts := make([]float64, m.Zones())
	for _, group := range m.groups {
		parts[group]++
	}
	return parts
}

func usable(weights []float64, zones int) bool {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	return len(weights) == zones && total > 0
}

// rescaleEvery is a number of word probabilities whose product cannot
// underflow.
const rescaleEvery = 12

// weighZones sets the likelihood of each sentence's words under each zone, with
// every switch summed out.
func (d *document) weighZones() {
	for s := range d.sentenceEnds {
		likelihoods := d.row(d.likelihoods, s)
		fill(likelihoods, 1)
		for tokens := range slices.Chunk(d.sentence(s), rescaleEvery) {
			for _, token := range tokens {
				topical := d.words[token.word].topical
				for z, p := range d.row(d.zonal, token.word) {
					likelihoods[z] *= p + topical
				}
			}
			portable.Normalise(likelihoods)
		}
	}
}

// updateZones sets the beliefs from the likelihoods, and from them each word's
// presence in the zones.
func (d *document) updateZones() {
	for i, likelihood := range d.likelihoods {
		d.likelihoods[i] = max(likelihood, minLikelihood)
	}
	if len(d.priors) == 0 {
		d.forwardBackward()
	} else {
		d.applyPriors()
	}
	clear(d.presence)
	for s := range d.sentenceEnds {
		beliefs := d.row(d.beliefs, s)
		for _, token := range d.sentence(s) {
			presence := d.row(d.presence, token.word)
			for z, belief := range beliefs {
				presence[z] += belief
			}
		}
	}
}

func (d *document) applyPriors() {
	for i, prior := range d.priors {
		d.beliefs[i] = float64(prior * d.likelihoods[i])
	}
	for s := range d.sentenceEnds {
		portable.Normalise(d.row(d.beliefs, s))
	}
}

// forwardBackward finds each sentence's marginal under the Markov chain.
func (d *document) forwardBackward() {
	zones := len(d.groups)
	for s := range d.sentenceEnds {
		forward, likelihoods := d.row(d.beliefs, s), d.row(d.likelihoods, s)
		for z := range forward {
			arriving := d.transition(zones, z)
			if s > 0 {
				arriving = 0
				for from, p := range d.row(d.beliefs, s-1) {
					arriving += float64(p * d.transition(from, z))
				}
			}
			forward[z] = float64(arriving * likelihoods[z])
		}
		portable.Normalise(forward)
	}

	backward, onward := d.row(d.backward, 0), d.row(d.backward, 1)
	for z := range backward {
		backward[z] = d.transition(z, zones)
	}
	for s := len(d.sentenceEnds) - 1; s >= 0; s-- {
		beliefs, likelihoods := d.row(d.beliefs, s), d.row(d.likelihoods, s)
		for z, p := range backward {
			beliefs[z], onward[z] = float64(beliefs[z]*p), float64(likelihoods[z]*p)
		}
		portable.Normalise(beliefs)
		portable.Normalise(onward)
		for z := range backward {
			backward[z] = 0
			for to, p := range onward {
				backward[z] += float64(d.transition(z, to) * p)
			}
		}
	}
}
