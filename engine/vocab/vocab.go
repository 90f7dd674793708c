// Package vocab numbers the words that a bundle knows. All sections of a bundle
// share one vocabulary, in which commoner words have lower numbers.
package vocab

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
	"strings"

	"untopic/engine/bundle"
)

// Section names the vocabulary's section in a bundle.
const Section = "vocabulary"

// Unknown is the number of every word that is not in the vocabulary.
const Unknown int32 = -1

const (
	// MaxWords is the size of the largest vocabulary: a slot has 16 bits.
	MaxWords = 1<<16 - 1
	// MaxWordBytes is the length of the longest word.
	MaxWordBytes = 255

	blockWords = 16
)

// A Vocabulary is a hash table that is used as it lies in the bundle.
//
// An offset for every word would compress badly, so it stores each word's
// length and an offset for every sixteenth.
type Vocabulary struct {
	letters     string   // all words, joined
	lengths     []uint8  // of each word, in bytes
	blockStarts []uint32 // in letters, of words 0, 16, 32 and so on
	slots       []uint16 // a word's number plus one, or 0; probed linearly
}

// New numbers distinct words in the order given. It panics if they exceed
// [MaxWords] or [MaxWordBytes].
func New(words []string) *Vocabulary {
	if len(words) > MaxWords {
		panic("vocab: too many words")
	}
	v := &Vocabulary{
		letters: strings.Join(words, ""),
		slots:   make([]uint16, 1<<bits.Len(uint(len(words)*3/2))),
	}
	mask, start := uint32(len(v.slots)-1), 0
	for id, word := range words {
		if len(word) > MaxWordBytes {
			panic("vocab: word too long")
		}
		if id%blockWords == 0 {
			v.blockStarts = append(v.blockStarts, uint32(start))
		}
		v.lengths = append(v.lengths, uint8(len(word)))
		start += len(word)
		slot := Hash(word) & mask
		for v.slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		v.slots[slot] = uint16(id + 1)
	}
	return v
}

// Commonest returns a vocabulary of at most size words, each counted at least
// minCount times. Ties go by spelling, so the result is reproducible.
func Commonest(counts map[string]int, size, minCount int) *Vocabulary {
	words := slices.DeleteFunc(slices.Collect(maps.Keys(counts)), func(word string) bool {
		return counts[word] < minCount || len(word) > MaxWordBytes
	})
	slices.SortFunc(words, func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a, b))
	})
	return New(words[:min(len(words), size, MaxWords)])
}

// Len returns the number of words.
func (v *Vocabulary) Len() int { return len(v.lengths) }

// Word returns the word with the given number.
func (v *Vocabulary) Word(id int32) string {
	start := int(v.blockStarts[id/blockWords]) + sumBefore(v.lengths[id-id%blockWords:], int(id%blockWords))
	end := start + int(v.lengths[id])
	if start < 0 || end > len(v.letters) { // The section is corrupt.
		return ""
	}
	return v.letters[start:end]
}

// sumBefore adds up the first n lengths of a block, eight at a time.
func sumBefore(lengths []uint8, n int) int {
	var block [blockWords]uint8
	if len(lengths) >= blockWords {
		block = [blockWords]uint8(lengths)
	} else {
		copy(block[:], lengths)
	}
	const evenBytes = 0x00ff00ff00ff00ff
	low := binary.LittleEndian.Uint64(block[:8]) & (1<<(8*n) - 1)
	high := binary.LittleEndian.Uint64(block[8:]) & (1<<(8*max(n-8, 0)) - 1)
	pairs := low&evenBytes + low>>8&evenBytes + high&evenBytes + high>>8&evenBytes
	return int(pairs * 0x0001000100010001 >> 48)
}

// ID returns the number of a word, or [Unknown].
func (v *Vocabulary) ID(word string) int32 {
	mask := uint32(len(v.slots) - 1)
	slot := Hash(word) & mask
	for range v.slots {
		id := int32(v.slots[slot]) - 1
		if id == Unknown || int(v.lengths[id]) == len(word) && v.Word(id) == word {
			return id
		}
		slot = (slot + 1) & mask
	}
	return Unknown
}

// Hash is 32-bit FNV-1a with its high half folded down. It is part of the
// bundle's format.
func Hash(s string) uint32 {
	h := uint32(2166136261)
	for i := range len(s) {
		h = (h ^ uint32(s[i])) * 16777619
	}
	return h ^ h>>16
}

// Encode returns the data of the section.
func (v *Vocabulary) Encode() []byte {
	var w bundle.Writer
	w.Text(v.letters)
	bundle.PutArray(&w, v.lengths)
	bundle.PutArray(&w, v.blockStarts)
	bundle.PutArray(&w, v.slots)
	return w.Bytes()
}

// Open reads in place what [Vocabulary.Encode] wrote.
func Open(data []byte) (*Vocabulary, error) {
	r := bundle.NewReader(Section, data)
	v := &Vocabulary{
		letters:     r.Text(),
		lengths:     bundle.Array[uint8](r),
		blockStarts: bundle.Array[uint32](r),
		slots:       bundle.Array[uint16](r),
	}
	r.Require(len(v.blockStarts) == (v.Len()+blockWords-1)/blockWords, "an offset for each block of words")
	r.Require(bits.OnesCount(uint(len(v.slots))) == 1 && len(v.slots) > v.Len(), "a slot for each word")
	return v, r.Err()
}
