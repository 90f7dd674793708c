package sampler

import (
	"errors"
	"fmt"

	"untopic/engine/bundle"
)

// Limits of a [Config].
const (
	MaxTopics  = 1000
	MaxThreads = 256
)

// A Variant is one of the models that the paper compares.
type Variant uint8

const (
	// Full is Boilerplate-LDA.
	Full Variant = iota
	// Mult draws each sentence's zone without regard to its neighbours.
	Mult
	// NoTopics draws every word from its sentence's zone.
	NoTopics
	// LDA draws every word from a topic, and has a single zone without words.
	LDA
)

// A Start says which zones the sentences have before the first sweep.
type Start uint8

const (
	// Random is the paper's start.
	Random Start = iota
	// Position cuts every document into equal parts, one for each zone. It
	// keeps the zones of a mixed corpus from turning into its disciplines.
	Position
)

// Unanchored stands in [Config.Anchors] for a sentence whose zone is sampled.
const Unanchored = bundle.MaxZones

// A Config describes one chain. The same documents and Config always give the
// same chain, but another number of threads gives another.
type Config struct {
	// Zones is ignored by [LDA], and Topics by [NoTopics].
	Zones, Topics int
	// Threads is the number of shards; 0 means 1. With one the sampler is
	// exact. With more, each sees the others' changes at the end of a sweep.
	Threads int
	Seed    uint64
	Variant Variant
	Start   Start
	// Hold is the number of sweeps for which sentences keep their starting
	// zones, so that topics form first and take up the subject matter.
	Hold int
	// Anchors, if not nil, fixes zones for good. It has an entry for each
	// document, which is nil or has a zone or [Unanchored] for each sentence.
	Anchors [][]uint8
	// Skip marks, by word number, words to leave out. See [Filter.Skip].
	Skip []bool
	// Fixed, if not nil, gives hyperparameters that are never re-estimated.
	Fixed *Hyperparameters
}

// Check reports whether the numbers and choices in c are within their limits.
func (c Config) Check() error {
	switch {
	case c.Variant > LDA || c.Start > Position:
		return errors.New("unknown variant or start")
	case c.Variant != LDA && (c.Zones < 1 || c.Zones > bundle.MaxZones):
		return fmt.Errorf("cannot train %d zones: choose 1 to %d", c.Zones, bundle.MaxZones)
	case c.Variant != NoTopics && (c.Topics < 1 || c.Topics > MaxTopics):
		return fmt.Errorf("cannot train %d topics: choose 1 to %d", c.Topics, MaxTopics)
	case c.Threads < 0 || c.Threads > MaxThreads:
		return fmt.Errorf("cannot run %d threads: choose 1 to %d", c.Threads, MaxThreads)
	case c.Hold < 0:
		return fmt.Errorf("cannot hold zones for %d sweeps: choose 0 or more", c.Hold)
	}
	return nil
}

// settled returns c with the values that its variant implies.
func (c Config) settled() Config {
	c.Threads = max(c.Threads, 1)
	if c.Variant == LDA {
		c.Zones, c.Anchors = 1, nil
	}
	if c.Variant == NoTopics {
		c.Topics = 0
	}
	return c
}

func (c Config) checkAnchors(docs [][][]int32) error {
	if c.Anchors != nil && len(c.Anchors) != len(docs) {
		return fmt.Errorf("there are anchors for %d documents, not %d", len(c.Anchors), len(docs))
	}
	for d, anchors := range c.Anchors {
		if anchors != nil && len(anchors) != len(docs[d]) {
			return fmt.Errorf("document %d has %d anchors for %d sentences", d+1, len(anchors), len(docs[d]))
		}
		for _, zone := range anchors {
			if zone != Unanchored && int(zone) >= c.Zones {
				return fmt.Errorf("document %d is anchored to zone %d, but the last zone is %d", d+1, zone, c.Zones-1)
			}
		}
	}
	return nil
}
