package phrases

import (
	"cmp"
	"math"
	"slices"
)

const (
	// MaxTokens is the length of the longest phrase.
	MaxTokens = 8
	// MaxNodes is the most phrases of two or more tokens that a model holds,
	// their prefixes included.
	MaxNodes = math.MaxUint16

	// Strengths are kept in steps of levelStep from MinStrength, below which the
	// switches cannot lift a phrase, to MaxStrength, above which all mark alike.
	MinStrength = -0.5
	MaxStrength = 3.0
	levelStep   = 0.25
)

// The levels of nodes. Those from weakestLevel up are strengths.
const (
	prefixLevel = iota
	termLevel
	weakestLevel
)

// The classes of function words. Other words have 0.
const (
	plain = iota + 1
	leader
)

// A Phrase is a sequence of tokens, by their numbers in the vocabulary.
type Phrase struct {
	Words []int32
	// Strength is the log-odds that the phrase is boilerplate, less the threshold
	// for marking it.
	Strength float64
}

// Contents is what a model is made from.
type Contents struct {
	VocabularySize int
	// FunctionWords are marked only as parts of phrases or between them.
	FunctionWords []int32
	// Leaders are the function words that a mark takes in when they precede it.
	Leaders []int32
	Phrases []Phrase
	// Terms are pairs of words that no mark starts or ends between.
	Terms    [][2]int32
	Formulae [][]string
}

// New lays phrases out as a trie. It panics if they exceed [MaxNodes].
func New(c Contents) *Model {
	m := &Model{vocabularySize: c.VocabularySize, formulae: c.Formulae}
	for _, word := range c.FunctionWords {
		m.function = grown(m.function, word)
		m.function[word] = plain
	}
	for _, word := range c.Leaders {
		m.function = grown(m.function, word)
		m.function[word] = leader
	}
	nodes := listNodes(c)
	// With the nodes in this order, the children of each come after those of the
	// one before it, so one pass finds where they start.
	var all [][]int32 // each node's words
	for _, node := range nodes {
		if last := node.words[len(node.words)-1]; len(node.words) == 1 {
			for word := int32(len(all)); word <= last; word++ {
				all, m.levels = append(all, []int32{word}), append(m.levels, 0)
			}
		} else {
			for parent := node.words[:len(node.words)-1]; len(m.firstChild) == 0 || !slices.Equal(all[len(m.firstChild)-1], parent); {
				m.firstChild = append(m.firstChild, uint16(len(m.lastWords)))
			}
			all, m.levels, m.lastWords = append(all, node.words), append(m.levels, 0), append(m.lastWords, uint16(last))
		}
		m.levels[len(all)-1] = node.level
	}
	if len(m.lastWords) > MaxNodes {
		panic("phrases: too many phrases")
	}
	m.firstChild = append(m.firstChild, uint16(len(m.lastWords)))
	return m
}

// A node is a sequence of words in the trie.
type node struct {
	words []int32
	level uint8
}

// listNodes returns the phrases, the terms and their prefixes, once each, in
// order of length and then of their words.
func listNodes(c Contents) []node {
	var nodes []node
	add := func(words []int32, level uint8) {
		for n := len(words); n > 0; n, level = n-1, prefixLevel {
			nodes = append(nodes, node{words[:n], level})
		}
	}
	for _, p := range c.Phrases {
		add(p.Words, level(p.Strength))
	}
	for _, term := range c.Terms {
		add(term[:], termLevel)
	}
	slices.SortFunc(nodes, func(a, b node) int {
		return cmp.Or(len(a.words)-len(b.words), slices.Compare(a.words, b.words), cmp.Compare(b.level, a.level))
	})
	return slices.CompactFunc(nodes, func(a, b node) bool { return slices.Equal(a.words, b.words) })
}

func grown(flags []uint8, index int32) []uint8 {
	return append(flags, make([]uint8, max(0, int(index)+1-len(flags)))...)
}

func level(strength float64) uint8 {
	if strength < MinStrength {
		return prefixLevel
	}
	return weakestLevel + uint8(math.Round((min(strength, MaxStrength)-MinStrength)/levelStep))
}

func strength(level uint8) float64 {
	return MinStrength + float64(float64(level-weakestLevel)*levelStep)
}
