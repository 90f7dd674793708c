// Package induce makes a bundle from unlabelled abstracts, in any language that
// puts spaces between words, and names the zones that it finds.
package induce

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"untopic/engine"
	"untopic/engine/bundle"
	"untopic/engine/corpus"
	"untopic/engine/foldin"
	"untopic/engine/phrases"
	"untopic/engine/phrases/mine"
	"untopic/engine/record"
	"untopic/engine/sampler"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

// UsefulSize is the number of abstracts below which induced zones say little
// more than a sentence's position does. docs/training.md has the measurements.
const UsefulSize = 5000

// minAbstracts is the number of abstracts that a word must occur in. A word of
// one abstract teaches nothing, and should not leave with the bundle.
const minAbstracts = 2

// A Config describes the bundle to make.
type Config struct {
	Name string
	// Language is a BCP 47 primary tag. If it is empty, English is recognised and
	// any other language stays unstated.
	Language       string
	VocabularySize int
	// Filter's stop words may be spelt in any way that the tokeniser folds. If
	// they are nil, English gets [sampler.ShortStopWords].
	Filter sampler.Filter
	// Chain is the sampler's configuration, less its Skip and Anchors.
	Chain sampler.Config
	// Anchor, if not nil, fixes each sentence's zone. The new bundle then has
	// this model's zones, and Chain.Zones is ignored.
	Anchor *engine.Model
}

// A Training is a chain on a corpus. The caller sweeps it for as long as it
// likes, and then takes the bundle.
type Training struct {
	*sampler.Sampler
	corpus   *corpus.Corpus
	settings text.Settings
	about    bundle.About
}

// New tokenises the sources and starts the chain.
func New(ctx context.Context, sources []corpus.Source, c Config) (*Training, error) {
	t := &Training{settings: text.Settings{Language: c.Language}, about: bundle.About{Name: c.Name}}
	t.corpus = corpus.Build(sources, corpus.Config{Settings: t.settings, Size: c.VocabularySize, MinAbstracts: minAbstracts})
	if c.Language == "" && isEnglish(t.corpus.Vocabulary) {
		t.settings.Language = "en"
	}
	if t.settings.Language != "" {
		t.about.Languages = []string{t.settings.Language}
	}
	if c.Filter.StopWords == nil && t.settings.Language == "en" {
		c.Filter.StopWords = sampler.ShortStopWords()
	}

	chain := c.Chain
	chain.Skip = t.spelt(c.Filter).Skip(t.corpus.Vocabulary)
	var err error
	switch {
	case chain.Variant == sampler.LDA:
		t.about.Zones = numberedZones(1)
	case c.Anchor == nil:
		t.about.Zones = numberedZones(chain.Zones)
	default:
		if chain.Anchors, err = t.anchor(ctx, sources, c.Anchor); err != nil {
			return nil, err
		}
		chain.Zones = len(t.about.Zones)
	}

	t.Sampler, err = sampler.New(t.corpus.Sentences(), t.corpus.Vocabulary.Len(), chain)
	if errors.Is(err, sampler.ErrNoWords) {
		err = fmt.Errorf("%w: a word must occur in at least %d abstracts, and not be a stop word", err, minAbstracts)
	}
	if err != nil {
		return nil, err
	}
	return t, ctx.Err()
}

// isEnglish reports whether the words that open every English ranking are among
// the commonest.
func isEnglish(v *vocab.Vocabulary) bool {
	const commonest = 25
	return !slices.ContainsFunc([]string{"the", "of", "and"}, func(word string) bool {
		id := v.ID(word)
		return id == vocab.Unknown || id >= commonest
	})
}

// spelt returns the filter with its stop words as the vocabulary spells them.
func (t *Training) spelt(f sampler.Filter) sampler.Filter {
	_, split := corpus.Source{Sentences: f.StopWords}.Split(t.settings)
	f.StopWords = slices.Clone(f.StopWords) // A norm such as <integer> stands as it is.
	for _, s := range split {
		for _, token := range s.Tokens {
			f.StopWords = append(f.StopWords, token.Norm)
		}
	}
	return f
}

func numberedZones(n int) []record.Zone {
	var zones []record.Zone
	for z := range n {
		zones = append(zones, record.Zone{Name: "zone" + strconv.Itoa(z+1)})
	}
	return zones
}

// anchor adopts a model's zones, and returns the one that it gives to each
// sentence.
func (t *Training) anchor(ctx context.Context, sources []corpus.Source, model *engine.Model) ([][]uint8, error) {
	info := model.Info()
	t.about.Zones, t.about.NamedZones = info.Zones, info.NamedZones
	anchors, anchored, all := make([][]uint8, len(sources)), 0, 0
	for d, source := range sources {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// The model gets our sentences, since its own settings may split otherwise.
		var doc record.Document
		whole, sentences := source.Split(t.settings)
		for _, s := range sentences {
			doc.Sentences = append(doc.Sentences, whole[s.Start:s.End])
		}
		all += len(sentences)
		for _, s := range model.Annotate(doc, record.Options{}).Sentences {
			zone := zoneIndex(info.Zones, s.Zone)
			if zone < 0 {
				zone = sampler.Unanchored
			} else {
				anchored++
			}
			anchors[d] = append(anchors[d], uint8(zone))
		}
	}
	if 2*anchored < all {
		return nil, fmt.Errorf("the anchoring bundle gave a zone to only %d of %d sentences: use one for their language, or another start", anchored, all)
	}
	return anchors, nil
}

func zoneIndex(zones []record.Zone, name string) int {
	return slices.IndexFunc(zones, func(z record.Zone) bool { return z.Name == name })
}

// Language returns the stated or recognised language, if there is one.
func (t *Training) Language() string { return t.settings.Language }

// Bundle mines the corpus's phrases, and returns them with the chain's current
// state as the bytes of a bundle.
func (t *Training) Bundle() []byte {
	for d := range t.corpus.Documents {
		t.corpus.Documents[d].Zones = t.Zones(d)
	}
	var b bundle.Bundle
	b.Set(bundle.AboutSection, t.about.Encode())
	b.Set(text.Section, t.settings.Encode())
	b.Set(vocab.Section, t.corpus.Vocabulary.Encode())
	b.Set(foldin.Section, t.Section())
	b.Set(phrases.Section, mine.Mine(t.corpus, mine.Config{Language: t.settings.Language, Zones: t.about.Zones}).Encode())
	return b.Encode()
}
