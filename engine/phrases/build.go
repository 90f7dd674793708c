package phrases

import (
	"cmp"
	"math"
	"slices"
)

const (
	// MaxTokens is the length of the longest phrase.
	MaxTokens = 8
	// MaxNodes is the most phrases and terms that a model holds, counting their
	// prefixes of two or more tokens.
	MaxNodes = math.MaxUint16
)

// A Word is what a model knows of one word by itself.
type Word struct {
	// A function word is marked only along with other words, and has no strength.
	Function bool
	Strength float64
	// Before and After are the shares of its uses that have subject matter
	// directly on that side.
	Before, After float64
}

// A Phrase is two or more tokens, by their numbers in the vocabulary.
type Phrase struct {
	Words    []int32
	Strength float64
}

// Contents is what a model is made from.
type Contents struct {
	// Words has an entry for each word of the vocabulary.
	Words   []Word
	Phrases []Phrase
	// Terms are pairs of words that a mark should not start or end between.
	Terms [][2]int32
	// Formulae has a list for each zone.
	Formulae [][]string
}

// New lays phrases out as a trie. It panics if they exceed [MaxNodes].
func New(c Contents) *Model {
	m := &Model{formulae: c.Formulae}
	var all [][]int32 // each node's words
	for id, word := range c.Words {
		l := levelOf(word.Strength)
		if word.Function {
			l = functionLevel
		}
		all, m.levels, m.habits = append(all, []int32{int32(id)}), append(m.levels, l), append(m.habits, habitsOf(word))
	}
	// With the nodes in this order, the children of each come after those of the
	// one before it, so one pass finds where they start.
	for _, n := range listNodes(c) {
		parent, last := n.words[:len(n.words)-1], n.words[len(n.words)-1]
		for len(m.firstChild) == 0 || !slices.Equal(all[len(m.firstChild)-1], parent) {
			m.firstChild = append(m.firstChild, uint16(len(m.lastWords)))
		}
		all, m.levels, m.lastWords = append(all, n.words), append(m.levels, n.level), append(m.lastWords, uint16(last))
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
	level level
}

// listNodes returns the phrases, the terms and their prefixes of several words,
// once each, in order of length and then of their words.
func listNodes(c Contents) []node {
	var nodes []node
	add := func(words []int32, l level) {
		for n := len(words); n > 1; n, l = n-1, prefixLevel {
			nodes = append(nodes, node{words[:n], l})
		}
	}
	for _, p := range c.Phrases {
		add(p.Words, levelOf(p.Strength))
	}
	for _, term := range c.Terms {
		add(term[:], termLevel)
	}
	slices.SortFunc(nodes, func(a, b node) int {
		return cmp.Or(len(a.words)-len(b.words), slices.Compare(a.words, b.words), cmp.Compare(b.level, a.level))
	})
	return slices.CompactFunc(nodes, func(a, b node) bool { return slices.Equal(a.words, b.words) })
}
