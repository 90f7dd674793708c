// Package sampler trains Boilerplate-LDA by collapsed Gibbs sampling
// (Ó Séaghdha and Teufel 2014, "Unsupervised learning of rhetorical structure
// with un-topic models").
//
// Each sentence has a zone, drawn from a Markov chain with start and end
// states. Each word has a switch, which draws it either from its sentence's
// zone or from one of its document's topics. The paper's equation 1 is in
// zones.go and its equation 2 in words.go.
//
// A sweep takes time in proportion to the tokens times the topics that a word
// is found in, which after burn-in is a small part of all topics. The sampler
// holds four bytes for each token, and the non-zero counts for each thread.
package sampler

import (
	"errors"
	"fmt"
	"sync"

	"untopic/engine/vocab"
)

// ZoneWord is the topic of a token that comes from its sentence's zone.
const ZoneWord = topicSlots - 1

// A Token is one occurrence of a word, with its switch and topic in one number.
type Token struct {
	Word uint16
	// Topic is a topic's index or [ZoneWord].
	Topic uint16
}

// ErrNoWords is the error for a corpus that leaves nothing to sample.
var ErrNoWords = errors.New("the documents have no words to train on")

// A Sampler is one Markov chain. It is not safe for concurrent use.
type Sampler struct {
	model
	// Document d is number d / len(shards) of shard d % len(shards). Between
	// sweeps all shards have the same counts.
	shards []*shard
	agreed totals // at the end of the last sweep
	sweeps int
}

// model is what the shards share, and only read during a sweep.
type model struct {
	config         Config
	hyper          Hyperparameters
	documents      int
	tokenCount     int
	vocabularySize int
	frequencies    []int // by word
	words          int   // |V|, the words of the vocabulary that occur
}

// New starts a chain on docs, which is indexed by document, sentence and token
// and holds word numbers below vocabularySize. Negative numbers are skipped.
// The sampler keeps no reference to docs.
func New(docs [][][]int32, vocabularySize int, c Config) (*Sampler, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	c = c.settled()
	if err := c.checkAnchors(docs); err != nil {
		return nil, err
	}
	s := &Sampler{model: model{config: c, documents: len(docs), vocabularySize: vocabularySize}}
	if err := s.measure(docs); err != nil {
		return nil, err
	}
	s.hyper = initialHyperparameters(c.Topics)
	if c.Fixed != nil {
		s.hyper = c.Fixed.clone()
	}
	if err := s.hyper.check(c.Topics); err != nil {
		return nil, err
	}
	s.shards = make([]*shard, c.Threads)
	s.inParallel(func(i int) { s.shards[i] = newShard(&s.model, docs, i) })
	s.recount()
	return s, nil
}

// measure counts the tokens and words, and checks them against the limits.
func (m *model) measure(docs [][][]int32) error {
	if m.vocabularySize < 0 || m.vocabularySize > vocab.MaxWords {
		return fmt.Errorf("the vocabulary has %d words, and the limit is %d", m.vocabularySize, vocab.MaxWords)
	}
	m.frequencies = make([]int, m.vocabularySize)
	for d, doc := range docs {
		for _, sentence := range doc {
			for _, word := range sentence {
				if int(word) >= m.vocabularySize {
					return fmt.Errorf("document %d has word %d, outside the vocabulary of %d", d+1, word, m.vocabularySize)
				}
				if m.keeps(word) {
					m.frequencies[word]++
				}
			}
		}
	}
	for _, n := range m.frequencies {
		if m.tokenCount += n; n > maxCount || m.tokenCount > maxTokens {
			return fmt.Errorf("the corpus has over %d tokens, or over %d of one word: use fewer documents or more stop words", maxTokens, maxCount)
		}
		m.words += min(n, 1)
	}
	if m.tokenCount == 0 {
		return ErrNoWords
	}
	return nil
}

func (m *model) keeps(word int32) bool {
	return word >= 0 && (int(word) >= len(m.config.Skip) || !m.config.Skip[word])
}

// Sweep samples every zone, switch and topic once. Every tenth sweep also
// re-estimates the hyperparameters.
func (s *Sampler) Sweep() {
	s.sweeps++
	s.inParallel(func(i int) { s.shards[i].sweep(s.sweeps) })
	s.merge()
	if s.config.Fixed == nil && s.sweeps%estimateEvery == 0 {
		s.estimate()
	}
}

// inParallel calls work with the index of each shard, and waits.
func (s *Sampler) inParallel(work func(i int)) {
	var group sync.WaitGroup
	for i := 1; i < len(s.shards); i++ {
		group.Go(func() { work(i) })
	}
	work(0)
	group.Wait()
}

// Sweeps returns the number of sweeps so far.
func (s *Sampler) Sweeps() int { return s.sweeps }

// TokenCount returns the number of tokens that are sampled.
func (s *Sampler) TokenCount() int { return s.tokenCount }

// Hyperparameters returns a copy of the current hyperparameters.
func (s *Sampler) Hyperparameters() Hyperparameters { return s.hyper.clone() }

// Zones returns the current zone of each sentence of a document. The result is
// a view, which callers must not change and which the next sweep overwrites.
func (s *Sampler) Zones(doc int) []uint8 {
	sh, first, end := s.locate(doc)
	return sh.zones[first:end:end]
}

// Tokens returns a sentence's tokens, less the skipped ones, with their current
// assignments. The result is a view like that of [Sampler.Zones].
func (s *Sampler) Tokens(doc, sentence int) []Token {
	sh, first, _ := s.locate(doc)
	return sh.tokensOf(first+sentence, first+sentence+1)
}

// locate returns a document's shard and the range of its sentences there.
func (s *Sampler) locate(doc int) (sh *shard, first, end int) {
	sh = s.shards[doc%len(s.shards)]
	first, end = sh.sentencesOf(doc / len(s.shards))
	return sh, first, end
}
