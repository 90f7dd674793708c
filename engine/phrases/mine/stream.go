package mine

import "math"

// A token is one place in the corpus, with all that counting asks about it, so
// that a visit costs one cache miss.
type token struct {
	abstract int32
	word     uint16 // or gap
	stage    uint8
	traits   trait
}

// gap stands between sentences, and for every token that no phrase can hold.
const gap = math.MaxUint16

// A trait is something that is true of a token.
type trait uint8

const (
	opening  trait = 1 << iota // it starts its sentence
	titled                     // its abstract has a title
	inTitle                    // its word is in that title
	repeated                   // its word occurs again in its abstract
)

// fifths is the number of stages that stand in for zones when there are none.
const fifths = 5

// A stream is the whole corpus as one list of tokens.
type stream struct {
	tokens []token
	// stageShares holds the share of the tokens in each stage, which is their
	// sentence's zone or else its fifth of the abstract.
	stageShares []float64
	// fields numbers each abstract's field.
	fields      []uint8
	fieldShares []float64
}

func (m *miner) newStream() *stream {
	size := 1
	for _, d := range m.Documents {
		for _, sentence := range d.Sentences {
			size += len(sentence) + 1
		}
	}
	s := &stream{tokens: append(make([]token, 0, size), token{word: gap}), stageShares: make([]float64, max(len(m.zones), fifths))}
	uses, inTitles := make([]int32, len(m.roles)), make([]bool, len(m.roles))
	for abstract, d := range m.Documents {
		start := len(s.tokens)
		for i, sentence := range d.Sentences {
			stage := uint8(fifths * (2*i + 1) / (2 * len(d.Sentences)))
			if len(m.zones) > 0 {
				stage = min(d.Zones[i], uint8(len(m.zones)-1))
			}
			s.stageShares[stage] += float64(len(sentence)) / float64(size)
			traits := opening
			for _, word := range sentence {
				t := token{int32(abstract), gap, stage, traits}
				if word >= 0 && m.roles[word] != barrier {
					t.word = uint16(word)
				}
				s.tokens, traits = append(s.tokens, t), 0
			}
			s.tokens = append(s.tokens, token{word: gap})
		}
		noteEchoes(s.tokens[start:], d.Title, uses, inTitles)
	}
	s.numberFields(m)
	return s
}

// noteEchoes sets the traits that depend on the rest of an abstract. The last
// two arguments are work space by word, which is given and left zero.
func noteEchoes(abstract []token, title []int32, uses []int32, inTitles []bool) {
	setTitle := func(present bool) {
		for _, word := range title {
			if word >= 0 {
				inTitles[word] = present
			}
		}
	}
	setTitle(true)
	defer setTitle(false)
	for _, t := range abstract {
		if t.word != gap {
			uses[t.word]++
		}
	}
	for i := range abstract {
		t := &abstract[i]
		if len(title) > 0 {
			t.traits |= titled
		}
		if t.word != gap && inTitles[t.word] {
			t.traits |= inTitle
		}
		if t.word != gap && uses[t.word] > 1 {
			t.traits |= repeated
		}
	}
	for _, t := range abstract {
		if t.word != gap {
			uses[t.word] = 0
		}
	}
}

// maxFields bounds the work for each sequence. Further fields share a number.
const maxFields = 32

func (s *stream) numberFields(m *miner) {
	numbers := map[string]uint8{}
	s.fieldShares = make([]float64, maxFields)
	for _, d := range m.Documents {
		number, known := numbers[d.Field]
		if !known {
			number = uint8(min(len(numbers), maxFields-1))
			numbers[d.Field] = number
		}
		s.fields = append(s.fields, number)
		s.fieldShares[number] += 1 / float64(len(m.Documents))
	}
}
