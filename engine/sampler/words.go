package sampler

// wordStep is what a shard keeps up to date in order to sample words quickly.
// Its arrays have a slot for [ZoneWord], in which the inverses and the
// coefficient stay zero, so a token is left out of the counts without a branch.
type wordStep struct {
	tallies        [topicSlots]int32   // all zero outside enterDocument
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
}

// beginWords derives the step's state from the counts and hyperparameters.
func (s *shard) beginWords() {
	h := &s.hyper
	s.alphaSum, s.betaSum, s.gammaSum = sum(h.Alpha), float64(s.words)*h.Beta, float64(s.words)*h.Gamma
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
// visits.
func (s *shard) enterDocument(tokens []Token) {
	counts := &s.tallies
	for _, token := range tokens {
		counts[token.Topic&topicMask]++
	}
	s.documentTotal = float64(len(tokens)-int(counts[ZoneWord])) + s.alphaSum
	counts[ZoneWord] = 0
	total := 0.0
	for t, alpha := range s.hyper.Alpha {
		t &= topicMask
		weight := float64(counts[t]) + alpha
		c := weight * s.inverses[t]
		counts[t], s.documentTopics[t], s.coefficients[t] = 0, weight, c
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
// Divided by (n₁+σ₁)/(n_d+Σα), the second line is n_tw·c_t + β·c_t. Only the few
// topics that have the word add to the first term, and Σc_t is kept up to date.
//
// Most tokens draw the assignment that they have, so that outcome is tried
// first. It takes no search, writes nothing, and has one branch that depends on
// the draw, which lets the processor overlap one token with the next.
func (s *shard) sampleWords(tokens []Token, zone int) {
	beta, gamma := s.hyper.Beta, s.hyper.Gamma
	for i, token := range tokens {
		old := uint32(token.Topic) & topicMask
		inZone := int32(old+1) >> topicBits // 1 for a zone word, or else 0
		cells, start := s.table.cells, int(s.table.starts[token.Word])

		// The zeros after the entries are summed too, since a loop with fewer
		// possible lengths is predicted better.
		wordMass, own := 0.0, uint32(0)
		for at, end := start+1+s.table.zones, start+1+s.table.zones+int(uint16(cells[start])); ; {
			e, c := (*[stride]uint32)(cells[at:at+stride]), &s.coefficients
			t0, t1, t2, t3 := e[0]&topicMask, e[1]&topicMask, e[2]&topicMask, e[3]&topicMask
			n0, n1, n2, n3 := e[0]>>topicBits, e[1]>>topicBits, e[2]>>topicBits, e[3]>>topicBits
			wordMass += (float64(n0)*c[t0] + float64(n1)*c[t1]) + (float64(n2)*c[t2] + float64(n3)*c[t3])
			own |= when(t0 == old, n0) | when(t1 == old, n1) | when(t2 == old, n2) | when(t3 == old, n3)
			if at += stride; at >= end {
				break
			}
		}

		isZone, isTopic := float64(inZone), float64(1-inZone)
		zoneMass := (s.zoneSwitches - isZone) * (s.documentTotal - isTopic) /
			((float64(s.zoneWords[zone]-inZone) + s.gammaSum) * (s.topicSwitches - isTopic)) *
			(float64(int32(cells[start+1+zone])-inZone) + gamma)
		stay := isZone*zoneMass + (float64(own)+(beta-1))*((s.documentTopics[old]-1)*s.inversesLess[old])
		zoneMass *= isTopic
		wordMass -= float64(own) * s.coefficients[old]
		smoothingMass := beta * (s.coefficientSum - s.coefficients[old])

		if u := s.random.uniform() * ((stay + zoneMass + smoothingMass) + wordMass); u >= stay {
			topic := uint32(ZoneWord)
			if u -= stay + zoneMass; u >= 0 {
				topic = s.chooseOther(s.table.entries(int(token.Word)), old, u, wordMass)
			}
			tokens[i].Topic = uint16(topic)
			s.moveWord(int(token.Word), zone, old, topic)
		}
	}
}

// when compiles to a conditional move.
func when(condition bool, n uint32) uint32 {
	if !condition {
		n = 0
	}
	return n
}

// chooseOther returns the topic, other than old, at which a running sum passes
// u. The sum takes first n_tw·c_t, which comes to wordMass, and then β·c_t.
func (s *shard) chooseOther(entries []uint32, old uint32, u, wordMass float64) uint32 {
	if u < wordMass {
		for _, entry := range entries {
			topic := entry & topicMask
			if u -= float64(when(topic != old, entry>>topicBits)) * s.coefficients[topic]; u < 0 {
				return topic
			}
		}
		return old // Rounding left u at the very end.
	}
	kept := s.coefficients[old]
	s.coefficients[old] = 0
	topic := choose(s.coefficients[:s.config.Topics], (u-wordMass)/s.hyper.Beta)
	s.coefficients[old] = kept
	return uint32(topic)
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
