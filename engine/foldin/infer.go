package foldin

import "untopic/engine/portable"

// passes is the number of times that fold-in visits each token.
const passes = 8

// NotModelled stands in [Posterior.Boilerplate] for a word that the sampler
// never saw: an unknown word, a stop word or punctuation.
const NotModelled = -1

// A Posterior is what the model believes about one document.
type Posterior struct {
	// Zones has the probability of each zone, for each sentence.
	Zones [][]float64
	// Boilerplate has, for each token of each sentence, the probability that it
	// comes from the sentence's zone, or [NotModelled].
	Boilerplate [][]float64
	// Topics is the document's expected mixture of topics.
	Topics []float64
}

// Infer folds in a document, given as the word numbers of each sentence.
//
// If zoneWeights is not nil it has a labeller's probability of each zone for
// each sentence. A labeller has already weighed the order of the sentences, so
// these take the place of the model's transitions. A sentence whose weights are
// missing favours no zone.
//
// The exact posterior is out of reach, since the mixture of topics couples all
// tokens. Infer alternates two steps. Each token shares itself among its zone
// and its topics, given the expected topic counts of the other tokens (the
// zeroth-order collapsed variational update). Then the zones are inferred by
// the forward-backward algorithm, with every switch summed out. The cost is
// linear in the tokens times the topics that each is found in.
func (m *Model) Infer(sentences [][]int32, zoneWeights [][]float64) Posterior {
	d := m.newDocument(sentences)
	defer d.release()
	d.setPriors(zoneWeights)
	for range passes {
		d.updateTokens()
		d.updateZones()
	}
	return d.posterior(sentences)
}

// updateTokens shares out each token anew, and gathers for each sentence the
// likelihood of its words under each zone.
func (d *document) updateTokens() {
	zones, topics := len(d.groups), d.topics
	// Every topic gives a word β/(n_t+Vβ) beyond its count. That part says next
	// to nothing about the topic, so it is left out of the expected counts.
	smoothing := 0.0
	for t, weight := range topics {
		smoothing += float64(weight * float64(d.scales[zones+t]))
	}
	smoothing = smoothing * d.beta / d.topicTotal

	i, total := 0, d.topicTotal
	for s, end := range d.sentenceEnds {
		beliefs, likelihoods := d.row(d.beliefs, s), d.row(d.likelihoods, s)
		fill(likelihoods, 1)
		for ; i < end; i++ {
			token := &d.tokens[i]
			shares, mass := d.shares[token.first:token.end], 0.0
			for j := range shares {
				share := &shares[j]
				others := topics[share.topic] - share.expected
				topics[share.topic], share.expected = others, float64(others*share.probability)
				mass += share.expected
			}
			total -= token.counted
			whole := mass + float64(smoothing*total)
			if len(topics) > 0 {
				token.topical = (1 - d.zoneShare) * whole / total
			}

			fromTopics := weighZones(likelihoods, beliefs, d.row(d.zonal, i), token.topical)
			if i%rescaleEvery == 0 {
				portable.Normalise(likelihoods)
			}
			if len(shares) == 0 {
				continue
			}
			scale := fromTopics / whole
			for j := range shares {
				share := &shares[j]
				share.expected = float64(share.expected * scale)
				topics[share.topic] += share.expected
			}
			token.counted = float64(mass * scale)
			total += token.counted
		}
		portable.Normalise(likelihoods)
	}
	d.topicTotal = total
}

// rescaleEvery is a number of word probabilities whose product cannot
// underflow.
const rescaleEvery = 12

// weighZones multiplies a token into its sentence's likelihoods, and returns
// the probability that it comes from a topic. The token has the probability
// zonal[z] of coming from zone z, and topical of coming from any topic.
func weighZones(likelihoods, beliefs, zonal []float64, topical float64) (fromTopics float64) {
	likelihoods, beliefs = likelihoods[:len(zonal)], beliefs[:len(zonal)]
	for z, p := range zonal {
		either := p + topical
		likelihoods[z] *= either
		fromTopics += beliefs[z] / either
	}
	return float64(fromTopics * topical)
}

func (d *document) posterior(sentences [][]int32) Posterior {
	zones, size := d.Zones(), 0
	for _, sentence := range sentences {
		size += zones + len(sentence)
	}
	values, rows := make([]float64, size+len(d.topics)), make([][]float64, 2*len(sentences))
	take := func(n int) (taken []float64) {
		taken, values = values[:n:n], values[n:]
		return taken
	}
	p := Posterior{Zones: rows[:len(sentences):len(sentences)], Boilerplate: rows[len(sentences):], Topics: take(len(d.topics))}
	copy(p.Topics, d.topics)
	portable.Normalise(p.Topics)

	i := 0
	for s, sentence := range sentences {
		beliefs := d.row(d.beliefs, s)
		p.Zones[s], p.Boilerplate[s] = take(zones), take(len(sentence))
		for z, belief := range beliefs {
			p.Zones[s][d.groups[z]] += belief
		}
		fill(p.Boilerplate[s], NotModelled)
		for ; i < d.sentenceEnds[s]; i++ {
			token, fromZone := &d.tokens[i], 0.0
			for z, zonal := range d.row(d.zonal, i) {
				fromZone += beliefs[z] * zonal / (zonal + token.topical)
			}
			p.Boilerplate[s][token.position] = min(fromZone, 1)
		}
	}
	return p
}

func fill(values []float64, x float64) {
	for i := range values {
		values[i] = x
	}
}
