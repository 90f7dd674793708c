package phrases

import (
	"math"
	"strings"

	"untopic/engine/text"
)

// A class is the part that a token can play in a mark.
type class uint8

const (
	// A barrier is in no mark: a number, a formula, a stop or a bracket.
	barrier class = iota
	// A comma or a hyphen stands only within one.
	comma
	hyphen
	function
	content
)

func (c class) isWord() bool { return c >= function }

// facts holds what is known of one token.
type facts struct {
	class class
	// own is the level of the word by itself, best the highest level of a longer
	// phrase that it is in, and link the highest of one that also holds the token
	// before it.
	own, best, link level
	habits          habits
	// tied is set if the word forms a term with the one before it, and joined
	// if the two tokens are one printed word.
	tied, joined bool
	// name is set for an acronym, and for each of several capitalised words.
	name bool
	// leaning is the switch, as [leaning] spreads it.
	leaning float64
}

func classAt(tokens []facts, i int) class {
	if i < 0 || i >= len(tokens) {
		return barrier
	}
	return tokens[i].class
}

// gather appends the facts of each token to an empty slice.
func (m *Model) gather(tokens []facts, s Sentence) []facts {
	for i, word := range s.Words {
		t := facts{class: m.classify(&s, i), joined: s.joined(i)}
		if m.root(word) != noNode {
			t.own, t.habits = m.levels[word], m.habits[word]
		}
		if t.class == content && s.Switches != nil {
			t.leaning = leaning(s.Switches[i])
		}
		tokens = append(tokens, t)
	}
	m.findPhrases(tokens, s.Words)
	s.findNames(tokens)
	return tokens
}

func (m *Model) classify(s *Sentence, i int) class {
	switch token := &s.Tokens[i]; {
	case token.Kind == text.Word && strings.Contains(token.Norm, "."):
		return barrier // "i.e", whose last full stop is a token of its own
	case token.Kind == text.Word && m.isFunction(s, i):
		return function
	case token.Kind == text.Word:
		return content
	case token.Norm == ",":
		return comma
	case token.Norm == "-" && s.joined(i) && s.joined(i+1):
		return hyphen
	}
	return barrier
}

// isFunction reports whether token i is a function word. Without phrases, those
// are the words that the vocabulary knows and the sampler passes over.
func (m *Model) isFunction(s *Sentence, i int) bool {
	word := s.Words[i]
	if m.empty() {
		return word >= 0 && s.Tokens[i].Kind == text.Word && s.Switches != nil && s.Switches[i] < 0
	}
	return m.root(word) != noNode && m.levels[word] == functionLevel
}

// leaning spreads a switch's probability from -1 to 1. Topics absorb much
// boilerplate, so a word leans that way at a probability well below a half.
func leaning(probability float64) float64 {
	return float64(2*math.Sqrt(math.Sqrt(max(probability, 0)))) - 1
}

// findPhrases notes every phrase and term of two or more tokens.
func (m *Model) findPhrases(tokens []facts, words []int32) {
	// All pairs are looked up first, so that their cache misses overlap.
	var space [usualTokens]int
	pairs := space[:0]
	for start := 0; start+1 < len(words); start++ {
		pairs = append(pairs, m.child(m.root(words[start]), words[start+1]))
	}
	for start, node := range pairs {
		for last := start + 1; node != noNode; last++ {
			switch found := m.levels[node]; {
			case found == termLevel:
				tokens[last].tied = true
			case found >= weakestLevel:
				tokens[start].best = max(tokens[start].best, found)
				for i := start + 1; i <= last; i++ {
					tokens[i].best, tokens[i].link = max(tokens[i].best, found), max(tokens[i].link, found)
				}
			}
			if last+1 == min(len(words), start+MaxTokens) {
				break
			}
			node = m.child(node, words[last+1])
		}
	}
}

// findNames notes the words whose capitals make them names. One capitalised word
// is not enough, since some languages capitalise every noun, and capitals say
// nothing in a sentence that has them on every word.
func (s *Sentence) findNames(tokens []facts) {
	afterCapital, anyLower := false, false
	for i := range tokens {
		token := &s.Tokens[i]
		capital := i > 0 && tokens[i].class == content && isUpper(s.Text[token.Start])
		if capital && afterCapital {
			tokens[i-1].name, tokens[i].name = true, true
		}
		if tokens[i].class == content && isUpper(s.Text[token.End-1]) {
			tokens[i].name = true
		}
		afterCapital, anyLower = capital, anyLower || tokens[i].class.isWord() && !isUpper(s.Text[token.Start])
	}
	for i := 0; i < len(tokens) && !anyLower; i++ {
		tokens[i].name = false
	}
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

// joined reports whether token i is part of one printed word with the token
// before it, as "based" is in "graph-based" and "'s" in "Darcy's".
func (s *Sentence) joined(i int) bool {
	if i == 0 || i == len(s.Tokens) {
		return false
	}
	before, after := &s.Tokens[i-1], &s.Tokens[i]
	return before.End == after.Start && (before.Norm == "-" || after.Norm == "-" || after.Norm == "'s" || after.Norm == "n't")
}
