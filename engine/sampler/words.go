package sampler

// wordStep is what a shard keeps up to date in order to sample words quickly.
// Its arrays have a slot for [ZoneWord], in which the inverses and the
// coefficient stay zero, so a token is left out of the counts without a branch.
type wordStep struct {
	documentTopics [topicSlots]float64 // n_dt + α_t
	inverses       [topicSlots]float64 // 1 / (n_t + Vβ)
	inversesLess   [topicSlots]float64 // 1 / (n_t − 1 + Vβ)
	coefficients   [topicSlots]float64 // c_t = (n_dt + α_t) / (n_t + Vβ)
	coefficientSum float64

	alphaSum      float64
	betaSum       float64 // Vβ
	gammaSum      float64 // Vγ
	documentTotal float64 // n_d + Σα, where n_d counts topic words only
	zoneSwitches  float64 // n₀ + σ₀
	topicSwitches float64 // n₁ + σ₁

	warmed uint32 // keeps the loads of enterDocument from being optimised away
}

// beginWords derives the step's state from the counts and hyperparameters.
func (s *shard) beginWords() {
	h := &s.hyper
	s.alphaSum, s.betaSum, s.gammaSum = h.alphaSum(), float64(s.words)*h.Beta, float64(s.words)*h.Gamma
	s.zoneSwitches = float64(sum(s.zoneWords)) + h.Sigma[0]
	s.topicSwitches = float64(sum(s.topicWords[:])) + h.Sigma[1]
	if s.config.Variant == LDA {
		s.zoneSwitches = 0
	}
	for t, n := range s.topicWords[:s.config.Topics] {
		s.inverses[t] = 1 / (float64(n) + s.betaSum)
		s.inversesLess[t] = 1 / (float64(n-1) + s.betaSum)
	}
}

// enterDocument counts a document's topics, which are not stored between
// visits. It also touches each word's row: here the cache misses overlap,
// whereas the sampling loop would wait for them one by one.
func (s *shard) enterDocument(tokens []Token) {
	alpha := s.hyper.Alpha
	var counts [topicSlots]int32
	cells, starts, entriesAt, warmed := s.table.cells, s.table.starts, uint32(s.table.zones+stride), uint32(0)
	for _, token := range tokens {
		counts[token.Topic&topicMask]++
		start := starts[token.Word]
		warmed += cells[start] + cells[start+entriesAt]
	}
	s.warmed = warmed
	s.documentTotal = float64(len(tokens)-int(counts[ZoneWord])) + s.alphaSum
	total := 0.0
	for t, a := range alpha {
		t &= topicMask
		weight := float64(counts[t]) + a
		c := weight * s.inverses[t]
		s.documentTopics[t], s.coefficients[t] = weight, c
		total += c
	}
	s.coefficientSum = total
}

// sampleWords draws the switch and topic of each token of a sentence as a
// block, by equation 2. With the token left out of every count,
//
//	P(zone word) ∝ (n₀+σ₀) · (n_zw+γ)/(n_z+Vγ)
//	P(topic t)   ∝ (n₁+σ₁) · (n_dt+α_t)/(n_d+Σα) · (n_tw+β)/(n_t+Vβ)
//
// Divided by (n₁+σ₁)/(n_d+Σα), the second line is n_tw·c_t + β·c_t. That gives
// three buckets: the zone; the few topics that have the word; and β·Σc_t, which
// is kept up to date and seldom drawn. Most tokens draw the assignment that
// they have, so counts are written only when one moves.
func (s *shard) sampleWords(tokens []Token, zone int) {
	beta, gamma := s.hyper.Beta, s.hyper.Gamma
	for i, token := range tokens {
		old := uint32(token.Topic) & topicMask
		inZone := int32(old+1) >> topicBits // 1 for a zone word, or else 0
		own := float64(inZone)

		row := s.table.cells[s.table.starts[token.Word]:]
		zoneMass := (s.zoneSwitches - own) * (float64(int32(row[1+zone])-inZone) + gamma) * (s.documentTotal - (1 - own)) /
			((float64(s.zoneWords[zone]-inZone) + s.gammaSum) * (s.topicSwitches - (1 - own)))

		kept, less := s.coefficients[old], (s.documentTopics[old]-1)*s.inversesLess[old]
		s.coefficients[old] = less
		length := int(uint16(row[0]))
		entries := row[1+s.table.zones:]
		wordMass := s.weigh(entries, length) - less
		smoothingMass := beta * (s.coefficientSum - kept + less)

		topic := uint32(ZoneWord)
		switch u := s.random.uniform()*(zoneMass+smoothingMass+wordMass) - zoneMass; {
		case u < 0:
		case u < wordMass:
			topic = s.chooseEntry(entries[:length], old, u)
		default:
			topic = uint32(choose(s.coefficients[:s.config.Topics], (u-wordMass)/beta))
		}

		s.coefficients[old] = kept
		if topic != old {
			tokens[i].Topic = uint16(topic)
			s.moveWord(int(token.Word), zone, old, topic)
		}
	}
}

// weigh returns Σ n_tw·c_t over the first length entries. It reads on into the
// row's zeros, since a loop with fewer possible lengths is predicted better.
func (w *wordStep) weigh(entries []uint32, length int) float64 {
	c, total := &w.coefficients, 0.0
	for i := 0; ; {
		e := entries[i : i+stride : i+stride]
		total += (float64(e[0]>>topicBits)*c[e[0]&topicMask] + float64(e[1]>>topicBits)*c[e[1]&topicMask]) +
			(float64(e[2]>>topicBits)*c[e[2]&topicMask] + float64(e[3]>>topicBits)*c[e[3]&topicMask])
		if i += stride; i >= length {
			return total
		}
	}
}

// chooseEntry returns the topic at which the running sum of n_tw·c_t passes u,
// with one count of the old topic left out.
func (w *wordStep) chooseEntry(entries []uint32, old uint32, u float64) uint32 {
	for _, entry := range entries {
		topic, count := entry&topicMask, entry>>topicBits
		count -= ((topic ^ old) - 1) >> 31 // 1 if they are equal
		if u -= float64(count) * w.coefficients[topic]; u < 0 {
			return topic
		}
	}
	return old // Rounding left u at the very end.
}

// moveWord updates the counts for a token that changes its assignment.
func (s *shard) moveWord(word, zone int, from, to uint32) {
	from, to = from&topicMask, to&topicMask
	if from == ZoneWord {
		s.table.zoneCounts(word)[zone]--
		s.zoneWords[zone]--
		s.zoneSwitches--
		s.topicSwitches++
		s.documentTotal++
	} else {
		s.table.decrement(word, from)
		s.topicWords[from]--
		s.inverses[from], s.inversesLess[from] = s.inversesLess[from], 1/(float64(s.topicWords[from]-1)+s.betaSum)
		s.addToDocument(from, -1)
	}
	if to == ZoneWord {
		s.table.zoneCounts(word)[zone]++
		s.zoneWords[zone]++
		s.zoneSwitches++
		s.topicSwitches--
		s.documentTotal--
	} else {
		s.table.increment(word, to)
		s.topicWords[to]++
		s.inverses[to], s.inversesLess[to] = 1/(float64(s.topicWords[to])+s.betaSum), s.inverses[to]
		s.addToDocument(to, 1)
	}
}

func (w *wordStep) addToDocument(topic uint32, change float64) {
	w.documentTopics[topic] += change
	c := w.documentTopics[topic] * w.inverses[topic]
	w.coefficientSum += c - w.coefficients[topic]
	w.coefficients[topic] = c
}
