// Package learn fits a bundle's zone labeller to a user's labelled abstracts,
// in the bundle's scheme of zones or in the user's own.
package learn

import (
	"context"
	"errors"

	"untopic/engine"
	"untopic/engine/bundle"
	"untopic/engine/corpus"
	"untopic/engine/labelled"
	"untopic/engine/labeller"
	"untopic/engine/network"
	"untopic/engine/text"
	"untopic/engine/vocab"
	"untopic/engine/wordvec"
)

// Config says what to learn from. Only Base and Labelled are needed.
type Config struct {
	// Base is the bundle to start from. Its labeller is adapted, or, if it has
	// none, a new one is trained over its vocabulary.
	Base     []byte
	Labelled []labelled.Abstract
	// Unlabelled is more text for the word vectors of a new labeller.
	Unlabelled []corpus.Source
	// OwnScheme keeps only the zones that are used as labels. It is implied when
	// a label is not one of the base's zones.
	OwnScheme bool
	// Name replaces the base's name.
	Name string
	// Epochs is the number of passes over the labelled abstracts. The default
	// is more for a few abstracts than for many.
	Epochs int
	Seed   uint64
	// Progress, if set, is told the share of a stage that is done.
	Progress func(stage string, done float64)
}

// A lesson is one call of [Run].
type lesson struct {
	Config
	bundle   *bundle.Bundle
	about    bundle.About
	settings text.Settings
	words    *vocab.Vocabulary
	examples []network.Example
}

// Run returns a copy of the base with the labeller that it has learned. The
// same configuration gives the same bundle on one kind of processor.
func Run(ctx context.Context, c Config) ([]byte, error) {
	l, err := open(c)
	if err != nil {
		return nil, err
	}
	changed, err := l.chooseZones()
	if err != nil {
		return nil, err
	}
	l.makeExamples()
	n, schedule, err := l.start(ctx, changed)
	if err != nil {
		return nil, err
	}
	schedule.Epochs, schedule.Seed, schedule.Progress = l.epochs(schedule), l.Seed, l.progress("labeller")
	if err := n.Train(ctx, l.examples, schedule); err != nil {
		return nil, err
	}
	if changed {
		if err := l.detachSections(); err != nil {
			return nil, err
		}
	}
	if l.Name != "" {
		l.about.Name = l.Name
	}
	l.bundle.Set(bundle.AboutSection, l.about.Encode())
	l.bundle.Set(labeller.Section, n.Quantise().Encode())
	return l.bundle.Encode(), nil
}

func open(c Config) (*lesson, error) {
	if len(c.Labelled) == 0 {
		return nil, errors.New("there are no labelled abstracts to learn from")
	}
	if _, err := engine.Load(c.Base); err != nil {
		return nil, err
	}
	l := &lesson{Config: c}
	var err error
	if l.bundle, err = bundle.OpenTrusted(c.Base); err != nil {
		return nil, err
	}
	if l.about, err = bundle.OpenAbout(l.bundle.Get(bundle.AboutSection)); err != nil {
		return nil, err
	}
	if l.settings, err = text.OpenSettings(l.bundle.Get(text.Section)); err != nil {
		return nil, err
	}
	l.words, err = vocab.Open(l.bundle.Get(vocab.Section))
	return l, err
}

func (l *lesson) makeExamples() {
	for _, a := range l.Labelled {
		e := network.Example{Sentences: corpus.NewDocument(corpus.Source{Sentences: a.Sentences}, l.settings, l.words).Rows}
		for _, label := range a.Labels {
			e.Targets = append(e.Targets, network.Target{AnyOf: []int{zoneIndex(l.about.Zones, label)}})
		}
		l.examples = append(l.examples, e)
	}
}

// start returns the network to train, and how to train it.
func (l *lesson) start(ctx context.Context, zonesChanged bool) (*network.Network, network.Schedule, error) {
	schedule := network.DefaultSchedule()
	section := l.bundle.Get(labeller.Section)
	if section == nil {
		n, err := l.newNetwork(ctx)
		return n, schedule, err
	}
	if len(l.Unlabelled) > 0 {
		return nil, schedule, errors.New("the bundle's labeller has its word vectors already, so give no unlabelled abstracts")
	}
	base, err := labeller.Open(section)
	if err != nil {
		return nil, schedule, err
	}
	n := network.FromLabeller(base)
	schedule.Rate = adaptRate
	if zonesChanged {
		n.Rezone(nearestZones(n, l.examples, len(l.about.Zones)))
		schedule.Rate = rezoneRate
	}
	return n, schedule, nil
}

// Peak learning rates that keep most of what a trained labeller knows.
const (
	adaptRate  = 2e-4
	rezoneRate = 1e-3
)

func (l *lesson) newNetwork(ctx context.Context) (*network.Network, error) {
	const (
		dim = 64
		// A small corpus is read several times, until about so many sentences
		// have been seen.
		enoughSentences, mostPasses = 1_000_000, 20
	)
	sentences := corpus.Build(l.Unlabelled, corpus.Config{Settings: l.settings, Vocabulary: l.words}).Rows()
	for _, e := range l.examples {
		sentences = append(sentences, e.Sentences...)
	}
	vectors, err := wordvec.Train(ctx, sentences, wordvec.Config{
		Rows: labeller.RowCount(l.words), Dim: dim, Passes: min(1+enoughSentences/len(sentences), mostPasses),
		Seed: l.Seed, Progress: l.progress("word vectors"),
	})
	if err != nil {
		return nil, err
	}
	return network.New(network.DefaultShape(vectors, len(l.about.Zones)), vectors, l.Seed), nil
}

// epochs gives a few abstracts more passes, since one pass is too few steps.
func (l *lesson) epochs(s network.Schedule) int {
	const enoughSteps, mostEpochs = 150, 30
	if l.Epochs > 0 {
		return l.Epochs
	}
	return min(max(s.Epochs, enoughSteps*s.Batch/len(l.examples)), mostEpochs)
}

func (l *lesson) progress(stage string) func(float64) {
	if l.Progress == nil {
		return nil
	}
	return func(done float64) { l.Progress(stage, done) }
}
