// Package mine learns boilerplate phrases, and each zone's formulae, from a
// corpus of abstracts in any language.
//
// It counts every sequence of tokens that recurs in enough abstracts, scores
// each by how it is used, and keeps those that change what is marked. The time
// is linear in the corpus, and the result does not depend on the machine.
package mine

import (
	"untopic/engine/corpus"
	"untopic/engine/phrases"
	"untopic/engine/record"
)

// Config adjusts mining. The zero value suits any language.
type Config struct {
	// Language is the corpus's BCP 47 tag. English has a list of function words;
	// for the others they are guessed from the corpus.
	Language string
	// Zones are those that the documents' zones stand for. Each gets formulae unless
	// it is an aside. They are ignored unless every document has zones.
	Zones []record.Zone
}

// Mine learns from a corpus. Titles, fields and zones each improve the result,
// and none is needed.
func Mine(c *corpus.Corpus, config Config) *phrases.Model {
	m := newMiner(c, config)
	m.score()
	return m.model()
}

// A miner holds a corpus and the sequences that recur in it.
type miner struct {
	*corpus.Corpus
	roles []role // by word
	// zones is nil if the corpus has none.
	zones []record.Zone
	// minAbstracts is the number of abstracts that a phrase must occur in. It also
	// keeps the wording of any one abstract out of the bundle.
	minAbstracts int
	// root is the empty sequence, and all is every other one.
	root *candidate
	all  []*candidate
}

func newMiner(c *corpus.Corpus, config Config) *miner {
	m := &miner{Corpus: c, zones: config.Zones, minAbstracts: max(5, len(c.Documents)/10_000)}
	for _, d := range c.Documents {
		if len(d.Zones) != len(d.Sentences) {
			m.zones = nil
		}
	}
	m.roles = assignRoles(c, config.Language)
	m.count()
	return m
}

// model selects from the scored candidates.
func (m *miner) model() *phrases.Model {
	threshold := m.threshold()
	return phrases.New(phrases.Contents{
		Words:    m.words(threshold),
		Phrases:  m.selectPhrases(threshold),
		Terms:    m.terms(threshold),
		Formulae: m.formulae(threshold),
	})
}
