package mine

import "untopic/engine/corpus"

// Fitted returns the weights of the signals.
func Fitted() []float64 { return fitted[:] }

// A Use is a phrase where it stands in a sentence.
type Use struct {
	// Content lists the places of its content words.
	Content []int
	Signals []float64
}

// Uses counts a corpus, and returns a function that finds the phrases among a
// sentence's words.
func Uses(c *corpus.Corpus, config Config) func(words []int32) []Use {
	m := newMiner(c, config)
	fixed := m.fixedness()
	return func(words []int32) (uses []Use) {
		for start, c := range m.candidatesIn(words) {
			if !m.isPhrase(c) {
				continue
			}
			signals := m.signals(c, fixed)
			use := Use{Signals: signals[:]}
			for i, word := range c.words {
				if m.roles[word] == content {
					use.Content = append(use.Content, start+i)
				}
			}
			uses = append(uses, use)
		}
		return uses
	}
}
