package sampler

import "slices"

const (
	// rescaleEvery is the number of words whose factors can be multiplied without
	// leaving the range of a float64.
	rescaleEvery = 16
	// maxLanes is room for the most zones, in whole vectors of four.
	maxLanes = 256
)

// zoneStep is the working memory for sampling zones.
type zoneStep struct {
	departures [maxLanes]int32 // n[z,·]
	products
	sentence []uint16 // the sentence's zone words
	repeats  []int32  // by word, its occurrences so far in the sentence
}

// products holds each zone's weight as a fraction, and the factors of up to
// rescaleEvery words that are to be multiplied into it.
type products struct {
	weights, denominators [maxLanes]float64
	sizes                 [maxLanes]float64     // n_z + Vγ
	rows                  [rescaleEvery]uint32  // where the word's n_zw start in the table
	added                 [rescaleEvery]float64 // γ plus the word's earlier occurrences
	positions             [rescaleEvery]float64 // the number of earlier zone words
}

func (s *shard) beginZones() {
	for z := range s.config.Zones {
		s.departures[z] = sum(s.transitionsFrom(z))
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

	zone := choose(s.weights[:s.config.Zones], s.random.uniform()*total)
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
	s.departures[previous] += change
}

// weighTransitions sets the weights to the first part of equation 1. With both
// of the sentence's transitions left out, it is
//
//	(n[prev,z]+κ) · (n[z,next]+[prev=z=next]+κ) / (n[z,·]+[prev=z]+Σκ)
//
// The paper prints other indicators; these follow from its generative story.
// [Mult] has only the first factor.
func (s *shard) weighTransitions(previous, next int) {
	kappa, zones := s.hyper.Kappa, s.config.Zones
	arrivals, kappaSum := s.transitionsFrom(previous)[:zones], float64(zones+1)*kappa
	if s.config.Variant == Mult {
		for z, n := range arrivals {
			s.weights[z], s.denominators[z] = float64(n)+kappa, 1
		}
		return
	}
	again := int32(when(previous == next, 1))
	for z, n := range arrivals {
		repeated := int32(when(z == previous, 1))
		s.weights[z] = (float64(n) + kappa) * (float64(s.transitions[z*(zones+1)+next]+repeated*again) + kappa)
		s.denominators[z] = float64(s.departures[z]+repeated) + kappaSum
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
func (s *shard) weighWords(words []uint16, old int) (total float64) {
	zones, gamma, cells := s.config.Zones, s.hyper.Gamma, s.table.cells
	for z, n := range s.zoneWords {
		s.sizes[z] = float64(n) + s.gammaSum
	}
	s.sizes[old] = float64(int(s.zoneWords[old])-len(words)) + s.gammaSum
	for first := 0; ; first += rescaleEvery {
		batch, oldWeight := words[first:min(first+rescaleEvery, len(words))], s.weights[old]
		for i, word := range batch {
			row, repeats := s.table.starts[word]+1, s.repeats[word]
			s.repeats[word]++
			s.rows[i], s.added[i], s.positions[i] = row, float64(repeats)+gamma, float64(first+i)
			oldWeight *= float64(int32(cells[int(row)+old])-1-repeats) + gamma
		}
		s.multiply(cells, zones, len(batch))
		s.weights[old], total = oldWeight, 0
		for z := range zones {
			s.weights[z] /= s.denominators[z]
			total += s.weights[z]
		}
		if first+len(batch) == len(words) {
			break
		}
		for z := range zones {
			s.denominators[z] = total
		}
	}
	for _, word := range words {
		s.repeats[word] = 0
	}
	return total
}

// multiplyPlain multiplies the factors of some words into each zone's fraction.
func (p *products) multiplyPlain(cells []uint32, zones, words int) {
	for z := range zones {
		weight, denominator := p.weights[z], p.denominators[z]
		for i, row := range p.rows[:words] {
			weight *= float64(cells[int(row)+z]) + p.added[i]
			denominator *= p.sizes[z] + p.positions[i]
		}
		p.weights[z], p.denominators[z] = weight, denominator
	}
}
