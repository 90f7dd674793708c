package sampler

// totals are the counts that do not depend on the word.
type totals struct {
	topicWords [topicSlots]int32 // n_t
	zoneWords  []int32           // n_z
	// transitions holds n[from, to] in rows of Zones+1. The last row is the
	// start state and the last column the end state. [Mult] counts every
	// sentence in the last row.
	transitions []int32
}

func newTotals(zones int) totals {
	return totals{zoneWords: make([]int32, zones), transitions: make([]int32, (zones+1)*(zones+1))}
}

// sum adds in order. gonum's does not, and its last bits vary with the address.
func sum[T int32 | float64](values []T) (total T) {
	for _, v := range values {
		total += v
	}
	return total
}

// A shard is one thread's documents, with its own copy of the whole corpus's
// counts.
type shard struct {
	*model
	index int

	documentStarts []int32 // in sentences, and then the end
	sentenceStarts []int32 // in tokens, and then the end
	zones          []uint8 // by sentence
	anchored       []bool  // by sentence
	tokens         []Token

	totals
	table table
	// merged has the agreed rows of the words that this shard merges, and spare
	// is the memory for their next version.
	merged, spare table

	random stream
	wordStep
	zoneStep
}

// newShard takes its part of docs and gives it the starting assignments.
func newShard(m *model, docs [][][]int32, index int) *shard {
	c := m.config
	s := &shard{
		model: m, index: index,
		documentStarts: []int32{0}, sentenceStarts: []int32{0},
		tokens:   make([]Token, 0, m.tokenCount/c.Threads+m.tokenCount/c.Threads/16),
		random:   newStream(c.Seed, 0, index),
		zoneStep: zoneStep{repeats: make([]int32, m.vocabularySize)},
	}
	for d := index; d < len(docs); d += c.Threads {
		for i, sentence := range docs[d] {
			zone, anchored := s.startingZone(d, i, len(docs[d]))
			s.zones, s.anchored = append(s.zones, zone), append(s.anchored, anchored)
			for _, word := range sentence {
				if m.keeps(word) {
					s.tokens = append(s.tokens, Token{uint16(word), s.startingTopic(word)})
				}
			}
			s.sentenceStarts = append(s.sentenceStarts, int32(len(s.tokens)))
		}
		s.documentStarts = append(s.documentStarts, int32(len(s.zones)))
	}
	return s
}

func (s *shard) startingZone(doc, sentence, sentences int) (zone uint8, anchored bool) {
	c := &s.config
	switch {
	case c.Anchors != nil && c.Anchors[doc] != nil && c.Anchors[doc][sentence] != Unanchored:
		return c.Anchors[doc][sentence], true
	case c.Start == Position:
		return uint8(sentence * c.Zones / sentences), false
	}
	return uint8(s.random.below(c.Zones)), false
}

// commonShare is the part of the corpus at which a word is as likely to start in
// its zone as in a topic.
const commonShare = 1e-4

// startingTopic tosses a fair coin for the switch if the zones are random. If
// they mean something it favours them for common words, which then never spread
// over all topics: the chain runs faster and reaches a higher likelihood.
func (s *shard) startingTopic(word int32) uint16 {
	c, inZone := &s.config, 0.5
	if c.Start == Position || c.Anchors != nil {
		frequency := float64(s.frequencies[word])
		inZone = frequency / (frequency + commonShare*float64(s.tokenCount))
	}
	if c.Variant == NoTopics || c.Variant != LDA && s.random.uniform() < inZone {
		return ZoneWord
	}
	return uint16(s.random.below(c.Topics))
}

func (s *shard) sentencesOf(doc int) (first, end int) {
	return int(s.documentStarts[doc]), int(s.documentStarts[doc+1])
}

// tokensOf returns the tokens of the sentences from first up to end.
func (s *shard) tokensOf(first, end int) []Token {
	return s.tokens[s.sentenceStarts[first]:s.sentenceStarts[end]]
}

// neighbours returns the states before and after sentence i of a document.
func (s *shard) neighbours(i, first, end int) (previous, next int) {
	previous, next = s.config.Zones, s.config.Zones
	if i > first && s.config.Variant != Mult {
		previous = int(s.zones[i-1])
	}
	if i+1 < end {
		next = int(s.zones[i+1])
	}
	return previous, next
}

// count sets the counts to those of the shard's own documents.
func (s *shard) count() {
	zones := s.config.Zones
	s.totals = newTotals(zones)
	s.table, s.merged, s.spare = table{zones: zones}, table{zones: zones}, table{zones: zones}
	none := make([]uint32, zones)
	for word := range s.vocabularySize {
		s.table.appendRow(none, nil)
		if word%s.config.Threads == s.index {
			s.merged.appendRow(none, nil)
		}
	}
	for doc := range len(s.documentStarts) - 1 {
		first, end := s.sentencesOf(doc)
		for i := first; i < end; i++ {
			zone := int(s.zones[i])
			previous, _ := s.neighbours(i, first, end)
			s.transitionsFrom(previous)[zone]++
			if i+1 == end && s.config.Variant != Mult {
				s.transitionsFrom(zone)[zones]++
			}
			s.countTokens(s.tokensOf(i, i+1), zone)
		}
	}
}

func (s *shard) countTokens(tokens []Token, zone int) {
	for _, token := range tokens {
		if token.Topic == ZoneWord {
			s.table.zoneCounts(int(token.Word))[zone]++
			s.zoneWords[zone]++
		} else {
			s.table.increment(int(token.Word), uint32(token.Topic))
			s.topicWords[token.Topic]++
		}
	}
}

func (s *shard) transitionsFrom(state int) []int32 {
	states := s.config.Zones + 1
	return s.transitions[state*states : (state+1)*states]
}

// sweep visits each sentence in turn, and samples first its zone and then its
// words.
func (s *shard) sweep(number int) {
	c := &s.config
	s.random = newStream(c.Seed, number, s.index)
	s.beginWords()
	s.beginZones()
	zonesMove := c.Zones > 1 && number > c.Hold
	for doc := range len(s.documentStarts) - 1 {
		first, end := s.sentencesOf(doc)
		s.enterDocument(s.tokensOf(first, end))
		for i := first; i < end; i++ {
			s.table.prefetch(s.tokensOf(i+1, min(i+2, len(s.zones))))
			if zonesMove && !s.anchored[i] {
				s.sampleZone(i, first, end)
			}
			if c.Variant != NoTopics {
				s.sampleWords(s.tokensOf(i, i+1), int(s.zones[i]))
			}
		}
	}
}
