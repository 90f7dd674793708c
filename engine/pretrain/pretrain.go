// Package pretrain builds the pretrained bundle from a data folder.
//
// The stages are a vocabulary, word vectors, an ensemble of teacher networks,
// the labeller that is distilled from them, the sampler with its zones anchored
// to that labeller's, and the sections that are counted from the zoned corpus.
// The slow stages are saved in a work folder, so a run that was stopped goes on
// from the last one that finished.
package pretrain

import (
	"context"
	"os"

	"untopic/engine/bundle"
	"untopic/engine/corpus"
	"untopic/engine/foldin"
	"untopic/engine/labeller"
	"untopic/engine/phrases"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

const (
	vocabularySize = 30_000
	// minAbstracts keeps words that identify one abstract out of the bundle.
	minAbstracts = 5
	// threads is fixed, because the sampler's result depends on it.
	threads = 2
)

// Config says where the data is and whom to tell of progress.
type Config struct {
	Data string
	// Work is the folder of saved stages. Delete a stage's file, and those of
	// the stages after it, to have it computed again.
	Work string
	// Effort scales the epochs and sweeps; the pretrained bundle has 1.
	Effort float64
	// Log and Progress may be called from several goroutines at once.
	Log      func(format string, args ...any)
	Progress func(stage string, done float64)
}

// A run is one call of [Run].
type run struct {
	Config
	data   *Data
	corpus *corpus.Corpus
	bundle bundle.Bundle
}

// Run trains the bundle and returns its bytes.
func Run(ctx context.Context, c Config) ([]byte, error) {
	r := &run{Config: c}
	if err := r.tokenise(); err != nil {
		return nil, err
	}
	about := bundle.About{Name: "English scientific abstracts", Languages: []string{"en"}, Zones: zones, NamedZones: true}
	r.bundle.Set(bundle.AboutSection, about.Encode())
	r.bundle.Set(text.Section, text.Settings{}.Encode())
	r.bundle.Set(vocab.Section, r.corpus.Vocabulary.Encode())

	l, err := r.trainLabeller(ctx)
	if err != nil {
		return nil, err
	}
	r.bundle.Set(labeller.Section, l.Encode())
	r.assignZones(l)
	r.countNorms()
	counts, err := r.trainSampler(ctx)
	if err != nil {
		return nil, err
	}
	r.bundle.Set(foldin.Section, counts.Encode())
	r.bundle.Set(phrases.Section, r.minePhrases().Encode())
	return r.bundle.Encode(), nil
}

func (r *run) tokenise() (err error) {
	if r.data, err = ReadData(r.Data); err != nil {
		return err
	}
	if err := os.MkdirAll(r.Work, 0o755); err != nil {
		return err
	}
	r.Log("tokenising %d abstracts", len(r.data.Abstracts))
	section, err := stage(r, "vocabulary", func(func(float64)) ([]byte, error) {
		return corpus.Commonest(r.data.Abstracts, corpus.Config{Size: vocabularySize, MinAbstracts: minAbstracts}).Encode(), nil
	})
	if err != nil {
		return err
	}
	v, err := vocab.Open(section)
	if err != nil {
		return err
	}
	r.corpus = corpus.Build(r.data.Abstracts, corpus.Config{Vocabulary: v})
	return nil
}

// scaled returns a number of epochs or sweeps at the run's effort.
func (r *run) scaled(n int) int { return max(1, int(float64(n)*r.Effort+0.5)) }
