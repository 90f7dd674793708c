package sampler

import "slices"

// rescaleEvery is the number of words whose factors can be multiplied without
// leaving the range of a float64.
const rescaleEvery = 16

// zoneStep is the working memory for sampling zones.
type zoneStep struct {
	departures   []int32   // n[z,·]
	weights      []float64 // by zone
	denominators []float64 // by zone
	sizes        []float64 // n_z + Vγ
	sentence     []uint16  // the sentence's zone words
	repeats      []int32   // by word, its occurrences so far in the sentence
}

func newZoneStep(zones, vocabularySize int) zoneStep {
	// Spare capacity keeps two shards' slices out of one cache line.
	const padding = 32
	floats := make([]float64, 3*zones, 3*zones+padding)
	return zoneStep{
		departures: make([]int32, zones, zones+padding),
		weights:    floats[:zones], denominators: floats[zones : 2*zones], sizes: floats[2*zones:],
		repeats: make([]int32, vocabularySize),
	}
}

func (s *shard) beginZones() {
	for z := range s.departures {
		s.departures[z] = int32(sum(s.transitionsFrom(z)))
	}
}

// sampleZone draws the zone of sentence i, in the document that has the
// sentences from first up to end, by equation 1.
func (s *shard) sampleZone(i, first, end int) {
	old := int(s.zones[i])
	previous, next := s.neighbours(i, first, end)
	s.addTransitions(previous, old, next, -1)
	s.weighTransitions(previous, next)
	words := s.zoneWordsOf(s.tokensOf(i, i+1))
	total := s.weighWords(words, old)

	zone := choose(s.weights, s.random.uniform()*total)
	s.addTransitions(previous, zone, next, 1)
	if zone == old {
		return
	}
	s.zones[i] = uint8(zone)
	s.zoneWords[old] -= int32(len(words))
	s.zoneWords[zone] += int32(len(words))
	for _, word := range words {
		counts := s.table.zoneCounts(int(word))
		counts[old]--
		counts[zone]++
	}
}

func (s *shard) addTransitions(previous, zone, next int, change int32) {
	s.transitionsFrom(previous)[zone] += change
	if s.config.Variant == Mult {
		return
	}
	s.transitionsFrom(zone)[next] += change
	s.departures[zone] += change
	if previous < len(s.departures) {
		s.departures[previous] += change
	}
}

// weighTransitions sets the weights to the first part of equation 1. With both
// of the sentence's transitions left out, it is
//
//	(n[prev,z]+κ) · (n[z,next]+[prev=z=next]+κ) / (n[z,·]+[prev=z]+Σκ)
//
// The paper prints other indicators; these follow from its generative story.
// [Mult] has only the first factor.
func (s *shard) weighTransitions(previous, next int) {
	kappa, states := s.hyper.Kappa, s.config.Zones+1
	arrivals := s.transitionsFrom(previous)
	for z := range s.weights {
		s.weights[z], s.denominators[z] = float64(arrivals[z])+kappa, 1
		if s.config.Variant == Mult {
			continue
		}
		onward, all := s.transitions[z*states+next], s.departures[z]
		if z == previous {
			all++
			if z == next {
				onward++
			}
		}
		s.weights[z] *= float64(onward) + kappa
		s.denominators[z] = float64(all) + float64(states)*kappa
	}
}

// zoneWordsOf picks out the zone words, without a branch that would be
// mispredicted.
func (s *zoneStep) zoneWordsOf(tokens []Token) []uint16 {
	s.sentence = slices.Grow(s.sentence[:0], len(tokens))
	words, n := s.sentence[:len(tokens)], 0
	for _, token := range tokens {
		words[n] = token.Word
		n += int(token.Topic+1) >> topicBits
	}
	return words[:n]
}

// weighWords multiplies the weights by the second part of equation 1, and
// returns their sum. For m zone words, m_v of them the word v, and with the
// sentence left out of its old zone, that part is
//
//	Γ(n_z+Vγ)/Γ(n_z+m+Vγ) · ∏_v Γ(n_zv+m_v+γ)/Γ(n_zv+γ)
//
// Each ratio is a rising factorial, so a word costs two multiplications for
// each zone and no logarithm. The old zone's counts still hold the sentence,
// and so its factors are the same ones counted downwards.
func (s *shard) weighWords(words []uint16, old int) float64 {
	weights := s.weights
	denominators, sizes := s.denominators[:len(weights)], s.sizes[:len(weights)]
	for z := range sizes {
		sizes[z] = float64(s.zoneWords[z]) + s.gammaSum
	}
	sizes[old] = float64(int(s.zoneWords[old])-len(words)) + s.gammaSum
	for i, word := range words {
		counts := s.table.zoneCounts(int(word))[:len(weights)]
		repeats := s.repeats[word]
		s.repeats[word]++
		oldWeight := weights[old] * (float64(int32(counts[old])-1-repeats) + s.hyper.Gamma)
		added, position := float64(repeats)+s.hyper.Gamma, float64(i)
		for z, n := range counts {
			weights[z] *= float64(n) + added
			denominators[z] *= sizes[z] + position
		}
		weights[old] = oldWeight
		if i%rescaleEvery == rescaleEvery-1 {
			total := s.divide()
			for z := range denominators {
				weights[z] /= total
			}
		}
	}
	for _, word := range words {
		s.repeats[word] = 0
	}
	return s.divide()
}

// divide moves the denominators into the weights, and returns their sum.
func (s *zoneStep) divide() (total float64) {
	for z, d := range s.denominators {
		s.weights[z] /= d
		s.denominators[z] = 1
		total += s.weights[z]
	}
	return total
}
