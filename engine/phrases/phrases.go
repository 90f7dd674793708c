// Package phrases marks boilerplate as whole phrases, and turns a marked
// sentence into a template. Package mine learns the phrases from a corpus, and
// docs/boilerplate.md describes the method.
package phrases

import (
	"slices"

	"untopic/engine/bundle"
)

// Section names the phrases' section in a bundle.
const Section = "phrases"

// A Model is a trie of phrases, used as it lies in the bundle, with each zone's
// formulae. It is safe for concurrent use.
//
// The zero value knows no phrases, and marks by the sampler's switches alone.
type Model struct {
	habits []habits // by word

	// The first nodes stand for the words with the same numbers. The others
	// follow level by level, so a node's children are consecutive.
	firstChild []uint16 // by node, and one more; the nodes after those are leaves
	lastWords  []uint16 // by node, for those after the single words
	levels     []level  // by node

	formulae [][]string // by zone
}

// Open reads in place what [Model.Encode] wrote.
func Open(data []byte) (*Model, error) {
	r := bundle.NewReader(Section+" section", data)
	m := &Model{
		habits:     bundle.Array[habits](r),
		firstChild: bundle.Array[uint16](r),
		lastWords:  bundle.Array[uint16](r),
		levels:     bundle.Array[level](r),
	}
	r.Require(len(m.levels) == len(m.habits)+len(m.lastWords), "a strength for each word and phrase")
	zones := r.Int()
	r.Require(zones <= bundle.MaxZones, "at most 255 zones")
	for ; zones > 0 && r.Err() == nil; zones-- {
		m.formulae = append(m.formulae, r.Texts())
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return m, nil
}

// Encode returns the data of the section.
func (m *Model) Encode() []byte {
	var w bundle.Writer
	bundle.PutArray(&w, m.habits)
	bundle.PutArray(&w, m.firstChild)
	bundle.PutArray(&w, m.lastWords)
	bundle.PutArray(&w, m.levels)
	w.Int(len(m.formulae))
	for _, list := range m.formulae {
		w.Texts(list)
	}
	return w.Bytes()
}

// VocabularySize returns the size of the vocabulary that the phrases are
// numbered by.
func (m *Model) VocabularySize() int { return len(m.habits) }

func (m *Model) empty() bool { return len(m.habits) == 0 }

// Formulae returns a zone's commonest formulae, commonest first. The list is
// never nil.
func (m *Model) Formulae(zone int) []string {
	if zone >= len(m.formulae) {
		return []string{}
	}
	return slices.Clone(m.formulae[zone])
}

// Regroup returns the model for a bundle whose zones were merged or reordered:
// zone z becomes groups[z]. Merged zones take their formulae in turns.
func (m *Model) Regroup(groups []uint8) *Model {
	regrouped := *m
	regrouped.formulae = nil
	for rank, more := 0, true; more; rank++ {
		more = false
		for zone, list := range m.formulae[:min(len(m.formulae), len(groups))] {
			for len(regrouped.formulae) <= int(groups[zone]) {
				regrouped.formulae = append(regrouped.formulae, []string{})
			}
			if rank < len(list) {
				merged := &regrouped.formulae[groups[zone]]
				*merged, more = append(*merged, list[rank]), true
			}
		}
	}
	return &regrouped
}

// noNode stands for a sequence of words that starts no phrase.
const noNode = -1

// root returns the node of a phrase's first word.
func (m *Model) root(word int32) int {
	if word < 0 || int(word) >= len(m.habits) {
		return noNode
	}
	return int(word)
}

// child returns the node that a word leads to from another.
func (m *Model) child(node int, word int32) int {
	if node == noNode || word < 0 || node+1 >= len(m.firstChild) {
		return noNode
	}
	first, end := int(m.firstChild[node]), int(m.firstChild[node+1])
	if first >= end || end > len(m.lastWords) {
		return noNode
	}
	// This binary search compiles without a branch, which would be mispredicted.
	for size := end - first; size > 1; size -= size / 2 {
		first += size / 2 & ((int(m.lastWords[first+size/2]) - int(word) - 1) >> 63)
	}
	if int32(m.lastWords[first]) != word {
		return noNode
	}
	return len(m.habits) + first
}
