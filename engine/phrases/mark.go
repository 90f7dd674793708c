package phrases

import (
	"math"

	"untopic/engine/text"
)

const (
	// switchWeight is the strength that a phrase gains if its words are surely
	// zone words, and loses if they are surely not. It is small because the
	// switches depend on the other sentences, and marks should not flicker.
	switchWeight = 0.5
	// runEvidence is the summed strength of content words that a run needs. A
	// word on its own needs wordEvidence.
	runEvidence  = 1.5
	wordEvidence = 2.0
	// maxBridge is the most function words and commas that join two runs.
	maxBridge = 2
)

// A Sentence is what marking needs to know of one.
type Sentence struct {
	Tokens []text.Token
	// Words holds each token's number in the vocabulary.
	Words []int32
	// Switches holds each token's probability of being a zone word, which is
	// negative for a word that the sampler does not model. It may be nil.
	Switches []float64
}

// A Range is the tokens of a sentence from Start up to End.
type Range struct{ Start, End int }

// unmarked is the strength of a token that no phrase covers.
const unmarked = -1

// Mark appends a sentence's boilerplate to dst, as ordered ranges that do not
// touch. The time is linear in the tokens.
//
// Each token takes the strength of the strongest phrase that covers it. Covered
// tokens form runs, which also bridge a few function words, and a run is marked
// if its content words are strong enough together. It then takes in the pronouns
// and auxiliaries that lead up to it.
func (m *Model) Mark(dst []Range, s Sentence) []Range {
	var usual [96]float64
	strengths := usual[:0]
	for range s.Tokens {
		strengths = append(strengths, unmarked)
	}
	if len(m.levels) == 0 {
		s.coverBySwitches(strengths)
	} else {
		m.cover(strengths, s)
	}
	for start, done := 0, 0; start < len(strengths); start++ {
		if strengths[start] == unmarked {
			continue
		}
		run := Range{start, m.runEnd(strengths, s, start)}
		if m.convinces(strengths, s, run) {
			for run.Start > done && m.class(s.Words[run.Start-1]) == leader && !s.hyphenated(run.Start-1) {
				run.Start--
			}
			dst, done = append(dst, run), run.End+1
		}
		start = run.End
	}
	return dst
}

// cover raises each token's strength to that of the phrases that it is in.
func (m *Model) cover(strengths []float64, s Sentence) {
	for start, word := range s.Words {
		node := m.root(word)
		if node == noNode {
			continue
		}
		leanings, modelled := 0.0, 0.0
		for end := start + 1; node != noNode; end++ {
			if s.Switches != nil && s.Switches[end-1] >= 0 && !m.isFunction(s, end-1) {
				leanings, modelled = leanings+leaning(s.Switches[end-1]), modelled+1
			}
			if level := m.levels[node]; level >= weakestLevel {
				if total := strength(level) + float64(switchWeight*leanings)/max(modelled, 1); total >= 0 && !m.tied(s, start) && !m.tied(s, end) {
					for i := start; i < end; i++ {
						strengths[i] = max(strengths[i], total)
					}
				}
			}
			if end == len(s.Words) || end-start == MaxTokens {
				break
			}
			node = m.child(node, s.Words[end])
		}
	}
}

// leaning spreads a switch's probability from -1 to 1. Topics absorb much
// boilerplate, so a word leans that way at a probability well below a half.
func leaning(probability float64) float64 {
	return float64(2*math.Sqrt(math.Sqrt(probability))) - 1
}

// coverBySwitches stands in for [Model.cover] when there are no phrases.
func (s Sentence) coverBySwitches(strengths []float64) {
	for i, probability := range s.Switches {
		if probability < 0 || s.Tokens[i].Kind != text.Word || s.hyphenated(i) || s.hyphenated(i+1) {
			continue
		}
		if lean := leaning(probability); lean >= 0 {
			strengths[i] = float64(MaxStrength * lean)
		}
	}
}

// runEnd returns the end of the run that begins at start.
func (m *Model) runEnd(strengths []float64, s Sentence, start int) int {
	end := start + 1
	for i := end; i < len(strengths) && i-end <= maxBridge; i++ {
		if strengths[i] != unmarked {
			end = i + 1
		} else if !m.isFunction(s, i) && s.Tokens[i].Norm != "," {
			break
		}
	}
	return end
}

// convinces reports whether a run is more than a stray word or two.
func (m *Model) convinces(strengths []float64, s Sentence, run Range) bool {
	evidence := 0.0
	for i := run.Start; i < run.End; i++ {
		if s.Tokens[i].Kind == text.Word && !m.isFunction(s, i) {
			evidence += strengths[i]
		}
	}
	if run.End-run.Start == 1 {
		return evidence >= wordEvidence
	}
	return evidence >= runEvidence
}

// isFunction reports whether token i is a function word. Without phrases, those
// are the words that the vocabulary knows and the sampler passes over.
func (m *Model) isFunction(s Sentence, i int) bool {
	word := s.Words[i]
	if len(m.levels) == 0 {
		return word >= 0 && s.Tokens[i].Kind == text.Word && s.Switches != nil && s.Switches[i] < 0
	}
	return m.class(word) != 0
}

func (m *Model) class(word int32) uint8 {
	if word < 0 || int(word) >= len(m.function) {
		return 0
	}
	return m.function[word]
}

// tied reports whether token i forms one term with the token before it, so that
// no phrase starts or ends between them.
func (m *Model) tied(s Sentence, i int) bool {
	if i == 0 || i == len(s.Words) {
		return false
	}
	pair := m.root(s.Words[i-1])
	if pair != noNode && !m.isFunction(s, i-1) && !m.isFunction(s, i) {
		if pair = m.child(pair, s.Words[i]); pair != noNode && m.levels[pair] == termLevel {
			return true
		}
	}
	return s.hyphenated(i)
}

// hyphenated reports whether a hyphen ties token i to the one before it, as it
// does "based" in "graph-based".
func (s Sentence) hyphenated(i int) bool {
	if i == 0 || i == len(s.Tokens) {
		return false
	}
	before, after := &s.Tokens[i-1], &s.Tokens[i]
	return before.End == after.Start && (before.Norm == "-" || after.Norm == "-")
}
