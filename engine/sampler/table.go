package sampler

// An entry of a table packs n_tw above the topic t, so that entries sort by
// count as plain integers and a zero entry adds nothing to a sum.
const (
	topicBits  = 10
	topicSlots = 1 << topicBits
	topicMask  = topicSlots - 1
	oneCount   = 1 << topicBits
	maxCount   = 1<<(32-topicBits) - 1
	maxTokens  = 1<<31 - 1
)

// stride is the number of entries that the word step sums at a time.
const stride = 4

// A table holds each word's counts in one row, which for most words is a single
// cache line:
//
//	header   the number of entries, and above bit 16 the room for them
//	zones    n_zw for every zone
//	entries  the non-zero n_tw, largest first, then zeros to fill the room
//
// The room is a multiple of stride. A row that outgrows it moves to the end of
// the table, and merging closes the gaps. The order of the entries depends only
// on the counts, so a table that is rebuilt from a checkpoint samples the same.
type table struct {
	zones  int
	starts []uint32 // of each row, in cells
	cells  []uint32
}

func (t *table) clear() { t.starts, t.cells = t.starts[:0], t.cells[:0] }

// appendRow adds a row with room for at least one more entry.
func (t *table) appendRow(zoneCounts, entries []uint32) {
	t.starts = append(t.starts, t.write(zoneCounts, entries, len(entries)/stride*stride+stride))
}

func (t *table) write(zoneCounts, entries []uint32, room int) (start uint32) {
	start = uint32(len(t.cells))
	t.cells = append(t.cells, uint32(room<<16|len(entries)))
	t.cells = append(t.cells, zoneCounts...)
	t.cells = append(t.cells, entries...)
	t.cells = append(t.cells, make([]uint32, room-len(entries))...)
	return start
}

func (t *table) zoneCounts(word int) []uint32 {
	first := int(t.starts[word]) + 1
	return t.cells[first : first+t.zones]
}

func (t *table) entries(word int) []uint32 {
	start := int(t.starts[word])
	first := start + 1 + t.zones
	return t.cells[first : first+int(uint16(t.cells[start]))]
}

// increment adds one to n_tw.
func (t *table) increment(word int, topic uint32) {
	entries := t.entries(word)
	i := 0
	for i < len(entries) && entries[i]&topicMask != topic {
		i++
	}
	if i == len(entries) {
		if room := int(t.cells[t.starts[word]] >> 16); i == room {
			t.starts[word] = t.write(t.zoneCounts(word), entries, 2*room)
		}
		t.cells[t.starts[word]]++
		entries = t.entries(word)
		entries[i] = topic
	}
	raise(entries, i, entries[i]+oneCount)
}

// raise puts entry at index i or before it, keeping the entries in order.
func raise(entries []uint32, i int, entry uint32) {
	for ; i > 0 && entries[i-1] < entry; i-- {
		entries[i] = entries[i-1]
	}
	entries[i] = entry
}

// decrement takes one from n_tw, which must be positive.
func (t *table) decrement(word int, topic uint32) {
	entries := t.entries(word)
	i := 0
	for entries[i]&topicMask != topic {
		i++
	}
	entry := entries[i] - oneCount
	if entry < oneCount {
		entry = 0
		t.cells[t.starts[word]]--
	}
	for ; i+1 < len(entries) && entries[i+1] > entry; i++ {
		entries[i] = entries[i+1]
	}
	entries[i] = entry
}
