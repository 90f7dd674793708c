package labeller

import "untopic/engine/vocab"

// The table of word vectors starts with a row for the edge of a sentence, goes
// on with rows that unknown words share by their ending, and ends with a row
// for each word of the vocabulary.
const (
	// Boundary is the row that stands before and after every sentence.
	Boundary int32 = 0

	endingRows  = 1023
	endingBytes = 3
	firstWord   = 1 + endingRows
)

// RowCount returns the number of rows that a vocabulary needs.
func RowCount(v *vocab.Vocabulary) int { return firstWord + v.Len() }

// Row returns the row of a word, given its number in the vocabulary.
func Row(id int32, word string) int32 {
	if id != vocab.Unknown {
		return firstWord + id
	}
	return 1 + int32(vocab.Hash(word[max(0, len(word)-endingBytes):])%endingRows)
}

var boundaryOnly = []int32{Boundary}

// Clip returns the rows of a sentence that the network reads: at least one, and
// at most [MaxTokens].
func Clip(rows []int32) []int32 {
	if len(rows) == 0 {
		return boundaryOnly
	}
	return rows[:min(len(rows), MaxTokens)]
}

// MaxCode is the greatest code of a component of a word vector.
const MaxCode = 15

// Vectors is a table of word vectors with four bits for each component. Code c
// in row r stands for (2c − [MaxCode]) · Steps[r] · Unit.
type Vectors struct {
	Codes []uint8 // two in each byte, the earlier in the low half
	Steps []uint8
	Unit  float64
}

// Expand writes one row's vector in multiples of v.Unit.
func (v *Vectors) Expand(dst []int16, row int32) {
	step := int16(v.Steps[row])
	for i, pair := range v.Codes[int(row)*len(dst)/2:][:len(dst)/2] {
		dst[2*i] = (2*int16(pair&MaxCode) - MaxCode) * step
		dst[2*i+1] = (2*int16(pair>>4) - MaxCode) * step
	}
}
