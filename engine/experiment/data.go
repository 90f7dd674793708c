package experiment

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"sync"

	"untopic/engine/corpus"
	"untopic/engine/evaluation"
	"untopic/engine/labelled"
	"untopic/engine/metrics"
	"untopic/engine/sampler"
	"untopic/engine/vocab"
)

// A Summary describes the data of an experiment.
type Summary struct {
	// Version is that of the folder's files, and of [Results] as JSON.
	Version int `json:"version"`
	// Fingerprint is a hash of all texts and labels.
	Fingerprint string `json:"fingerprint"`
	// Abstracts counts the unlabelled and the Labelled abstracts together.
	Abstracts int `json:"abstracts"`
	Labelled  int `json:"labelled"`
	// Sentences counts the labelled sentences.
	Sentences int `json:"sentences"`
	Folds     int `json:"folds"`
	// Position scores the five position bins as clusters, with no model.
	Position Agreement `json:"position"`
}

// Agreement compares clusters with the labels.
type Agreement struct {
	ARI float64 `json:"ari"`
	AMI float64 `json:"ami"`
}

// data is what all runs share. They only read it.
type data struct {
	labelled []labelled.Abstract
	// sources holds the labelled abstracts, then the corpus in a random order, so
	// that a run of any size takes the first so many.
	sources []corpus.Source
	// truth holds the label of each labelled sentence.
	truth []string
	// tokens and the rest are worked out when a run first needs them.
	tokens   func() tokens
	baseline func() [][]string
	// points holds the input of k-means, as a func() sentencePoints, by its
	// number of abstracts.
	points sync.Map
}

// tokens is the sources, tokenised, and the words that the paper's filter drops.
type tokens struct {
	*corpus.Corpus
	skip []bool
}

func newData(unlabelled []corpus.Source, abstracts []labelled.Abstract) *data {
	d := &data{labelled: abstracts}
	for _, a := range abstracts {
		d.sources = append(d.sources, corpus.Source{ID: a.ID, Sentences: a.Sentences})
		d.truth = append(d.truth, a.Labels...)
	}
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(unlabelled)) {
		d.sources = append(d.sources, unlabelled[i])
	}
	d.tokens = sync.OnceValue(func() tokens {
		c := corpus.Build(d.sources, corpus.Config{Size: vocab.MaxWords, MinAbstracts: 2})
		return tokens{c, sampler.PaperFilter().Skip(c.Vocabulary)}
	})
	d.baseline = sync.OnceValue(func() [][]string { return baselineFeatures(d.sources[:len(abstracts)]) })
	return d
}

// limit returns a plan's scale with the number of abstracts that it really has.
func (d *data) limit(s Scale) Scale {
	if s.Abstracts == 0 || s.Abstracts > len(d.sources) {
		s.Abstracts = len(d.sources)
	}
	return s
}

// agreement scores one cluster for each labelled sentence.
func (d *data) agreement(clusters []int) Agreement {
	return Agreement{metrics.ARI(d.truth, clusters), metrics.AMI(d.truth, clusters)}
}

func (d *data) summary(folds int) Summary {
	hash := sha256.New()
	for _, s := range d.sources {
		fmt.Fprintf(hash, "%d %s %q\n", len(s.Text), s.Text, s.Sentences)
	}
	fmt.Fprintf(hash, "%q", d.truth)
	var bins []int
	for _, a := range d.labelled {
		for i := range a.Labels {
			bins = append(bins, evaluation.PositionBin(i, len(a.Labels)))
		}
	}
	return Summary{
		Version: folderVersion, Fingerprint: hex.EncodeToString(hash.Sum(nil)), Abstracts: len(d.sources),
		Labelled: len(d.labelled), Sentences: len(d.truth), Folds: folds, Position: d.agreement(bins),
	}
}
