package foldin

import "untopic/engine/portable"

const (
	// passes is the number of times that fold-in visits each word.
	passes = 5
	// negligiblePart is the part of a token below which its word leaves a topic,
	// once the first pass has told the document's topics from the rest.
	negligiblePart = 0.01
)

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
	for pass := range passes {
		d.updateTopics(negligiblePart * float64(min(pass, 1)))
		d.weighZones()
		d.updateZones()
	}
	return d.posterior(sentences)
}

// updateTopics shares out each word anew. A word leaves for good any topic in
// which a token of it has less than a negligible part.
func (d *document) updateTopics(negligible float64) {
	if len(d.topics) == 0 {
		return
	}
	// Every topic gives a word β/(n_t+Vβ) beyond its count. That part says next
	// to nothing about the topic, so it is left out of the expected counts.
	smoothing := 0.0
	for t, weight := range d.topics {
		smoothing += float64(weight * float64(d.scales[len(d.groups)+t]))
	}
	smoothing = smoothing * d.beta / d.topicTotal

	for i := range d.words {
		w := &d.words[i]
		shares, one := d.shares[w.first:w.end], 1/w.tokens
		mass := withdraw(d.topics, shares, one)
		others := d.topicTotal - float64(w.counted*one)
		whole := mass + w.dropped + float64(smoothing*others)
		w.topical = (1 - d.zoneShare) * whole / others

		scale := fromTopics(d.row(d.presence, i), d.row(d.zonal, i), w.topical) / whole
		if negligible > 0 {
			var kept float64
			shares, kept = keep(shares, negligible*whole)
			w.end, w.dropped, mass = w.first+len(shares), w.dropped+(mass-kept), kept
		}
		deposit(d.topics, shares, scale)
		counted := float64(mass * scale)
		d.topicTotal, w.counted = d.topicTotal+(counted-w.counted), counted
	}
}

// withdraw takes a word's shares out of the topics, and leaves in each the weight
// of its topic for one token, which is the given part of the word. It returns
// the sum of the weights.
func withdraw(topics []float64, shares []share, one float64) (mass float64) {
	for i := range shares {
		s := &shares[i]
		all := topics[s.topic]
		weight := float64((all - float64(s.expected*one)) * s.probability)
		topics[s.topic], s.expected = all-s.expected, weight
		mass += weight
	}
	return mass
}

// keep returns the shares with at least a given weight, and their sum.
func keep(shares []share, least float64) (kept []share, mass float64) {
	n := 0
	for _, s := range shares {
		shares[n] = s
		step := 0 // This compiles without a branch, which would be mispredicted.
		if s.expected >= least {
			step = 1
		}
		n += step
	}
	for _, s := range shares[:n] {
		mass += s.expected
	}
	return shares[:n], mass
}

// deposit turns the shares' weights into expected counts, and adds those to the
// topics.
func deposit(topics []float64, shares []share, scale float64) {
	for i := range shares {
		s := &shares[i]
		s.expected = float64(s.expected * scale)
		topics[s.topic] += s.expected
	}
}

// fromTopics returns how many of a word's tokens are expected to come from
// topics. It has presence[z] tokens in sentences of zone z, each of which comes
// from the zone with weight zonal[z] and from a topic with weight topical.
func fromTopics(presence, zonal []float64, topical float64) float64 {
	tokens := 0.0
	for z, p := range zonal {
		tokens += presence[z] / (p + topical)
	}
	return float64(tokens * topical)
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

	for s, sentence := range sentences {
		beliefs := d.row(d.beliefs, s)
		p.Zones[s], p.Boilerplate[s] = take(zones), take(len(sentence))
		for z, belief := range beliefs {
			p.Zones[s][d.groups[z]] += belief
		}
		fill(p.Boilerplate[s], NotModelled)
		for _, token := range d.sentence(s) {
			topical, fromZone := d.words[token.word].topical, 0.0
			for z, zonal := range d.row(d.zonal, token.word) {
				fromZone += beliefs[z] * zonal / (zonal + topical)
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
