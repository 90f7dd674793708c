package sampler

// recount derives all counts from the assignments.
func (s *Sampler) recount() {
	s.agreed = newTotals(s.config.Zones)
	s.inParallel(func(i int) { s.shards[i].count() })
	s.merge()
}

// merge adds every shard's changes to the agreed counts, and gives each shard
// the result. It takes time in proportion to the non-zero counts, not to the
// tokens, and the shards divide the words between them.
func (s *Sampler) merge() {
	s.mergeTotals(func(t *totals) []int32 { return t.topicWords[:s.config.Topics] })
	s.mergeTotals(func(t *totals) []int32 { return t.zoneWords })
	s.mergeTotals(func(t *totals) []int32 { return t.transitions })
	if len(s.shards) == 1 {
		s.shards[0].compact()
		return
	}
	s.inParallel(func(i int) { s.shards[i].mergeRows(s.shards) })
	s.inParallel(func(i int) { s.shards[i].adoptRows(s.shards) })
}

func (s *Sampler) mergeTotals(part func(*totals) []int32) {
	agreed := part(&s.agreed)
	for i := range agreed {
		agreed[i] *= int32(1 - len(s.shards))
	}
	for _, sh := range s.shards {
		for i, n := range part(&sh.totals) {
			agreed[i] += n
		}
	}
	for _, sh := range s.shards {
		copy(part(&sh.totals), agreed)
	}
}

// compact closes the gaps in the table of a shard that has no others to merge
// with.
func (s *shard) compact() {
	s.spare.clear()
	for word := range s.vocabularySize {
		s.spare.appendRow(s.table.zoneCounts(word), s.table.entries(word))
	}
	s.table, s.spare = s.spare, s.table
}

// mergeRows sets each of the shard's merged rows to the sum of all shards'
// copies, less the old row for every copy but one. Sums on the way may wrap
// around; the results cannot.
func (s *shard) mergeRows(shards []*shard) {
	var (
		surplus     = uint32(len(shards) - 1)
		zoneCounts  = make([]uint32, s.config.Zones)
		entries     = make([]uint32, 0, topicSlots)
		topicCounts [topicSlots]uint32
	)
	s.spare.clear()
	for row := range s.merged.starts {
		word := row*len(shards) + s.index
		for z, n := range s.merged.zoneCounts(row) {
			zoneCounts[z] = -surplus * n
		}
		for _, other := range shards {
			for z, n := range other.table.zoneCounts(word) {
				zoneCounts[z] += n
			}
			for _, entry := range other.table.entries(word) {
				topicCounts[entry&topicMask] += entry >> topicBits
			}
		}
		// A topic that keeps a count has one in some copy, for the shard that
		// owns the token.
		old := s.merged.entries(row)
		for _, entry := range old {
			topicCounts[entry&topicMask] -= surplus * (entry >> topicBits)
		}
		entries = entries[:0]
		for _, other := range shards {
			for _, entry := range other.table.entries(word) {
				if topic := entry & topicMask; topicCounts[topic] > 0 {
					entries = append(entries, 0)
					raise(entries, len(entries)-1, topicCounts[topic]<<topicBits|topic)
					topicCounts[topic] = 0
				}
			}
		}
		s.spare.appendRow(zoneCounts, entries)
	}
	s.merged, s.spare = s.spare, s.merged
}

// adoptRows replaces the shard's table by all shards' merged rows.
func (s *shard) adoptRows(shards []*shard) {
	s.table.cells = s.table.cells[:0]
	for _, other := range shards {
		offset := uint32(len(s.table.cells))
		s.table.cells = append(s.table.cells, other.merged.cells...)
		for row, start := range other.merged.starts {
			s.table.starts[row*len(shards)+other.index] = offset + start
		}
	}
}
