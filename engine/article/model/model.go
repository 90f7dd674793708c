// Package model trains, stores and applies a model that zones articles.
package model

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"untopic/engine/article"
	"untopic/engine/article/classify"
	"untopic/engine/article/document"
	"untopic/engine/article/layer"
	"untopic/engine/article/represent"
	"untopic/engine/article/sequence"
	"untopic/engine/bundle"
	"untopic/engine/record"
)

// A Classifier is a kind of model.
type Classifier string

// The classifiers.
const (
	// CRF is the model of package sequence, and the most accurate.
	CRF Classifier = "crf"
	// KNN stores the features of every training segment.
	KNN Classifier = "knn"
	// Rocchio stores a centroid for each label.
	Rocchio Classifier = "rocchio"
)

// Config says what to train.
type Config struct {
	Name string
	// Note is shown to whoever uses the model. By default it gives the corpus's size.
	Note       string
	Classifier Classifier

	// The rest is for the paper's classifiers alone.
	Combination represent.Combination
	Elements    []represent.Selector
	Decoder     classify.Decoder
	Grid        classify.Grid
}

// A Model zones articles. It is safe for concurrent use.
type Model struct {
	// ID is the checksum of the model's bundle.
	ID string
	bundle.About
	Note       string
	Classifier Classifier
	Hierarchy  layer.Hierarchy
	// Displays is true if the model has learned from tables, figures or examples.
	// If it has not, it leaves them out.
	Displays bool

	field *sequence.Model // of CRF
	paper *paperModel     // of the others
}

// Train fits a model to a corpus, and returns its bundle.
func Train(ctx context.Context, corpus *article.Corpus, c Config) ([]byte, error) {
	if err := corpus.Check(1); err != nil {
		return nil, err
	}
	m := describe(corpus, c)
	if c.Classifier != CRF {
		var err error
		if m.paper, err = trainPaper(ctx, corpus, c); err != nil {
			return nil, err
		}
		return m.encode(), nil
	}
	var features []sequence.Features
	var truth [][]int
	for _, a := range corpus.Articles {
		features, truth = append(features, sequence.Extract(a)), append(truth, corpus.Truth(a))
	}
	m.field = sequence.Train(features, truth, len(corpus.Labels))
	return m.encode(), ctx.Err()
}

// describe returns a model with all but its classifier.
func describe(corpus *article.Corpus, c Config) *Model {
	m := &Model{About: bundle.About{Name: c.Name, NamedZones: true}, Note: c.Note, Classifier: c.Classifier, Hierarchy: corpus.Hierarchy}
	for _, label := range corpus.Labels {
		m.Zones = append(m.Zones, record.Zone{Name: label, Description: corpus.Hierarchy.Find(label).Description})
	}
	for _, a := range corpus.Articles {
		if !slices.Contains(m.Languages, a.Language) {
			m.Languages = append(m.Languages, a.Language)
		}
		m.Displays = m.Displays || slices.ContainsFunc(a.Segments, func(s document.Segment) bool { return a.Document.IsDisplay(s.Span) })
	}
	if m.Note == "" {
		m.Note = "It learned from " + corpus.Size() + "."
	}
	return m
}

// Setting returns the K and E of a nearest-neighbour model, or zeros.
func (m *Model) Setting() classify.Setting {
	if m.paper == nil {
		return classify.Setting{}
	}
	return m.paper.setting
}

// A Zoned article is one whose segments a model has labelled.
type Zoned struct {
	*article.Article
	Model *Model
	// Scores[segment][zone] sum to 1 for each segment. With a bigram model they
	// are the classifier's alone, and the label may not have the highest.
	Scores [][]float64
}

// Annotate labels the segments of an article, which it does not change.
func (m *Model) Annotate(a *article.Article) (*Zoned, error) {
	z := &Zoned{Model: m, Article: a.Filter(func(s document.Segment) bool { return m.Displays || !a.Document.IsDisplay(s.Span) })}
	if len(z.Segments) == 0 {
		return nil, fmt.Errorf("%s: %w", a.Path, errNoSentences)
	}
	var labels []int
	if m.field != nil {
		labels, z.Scores = m.field.Predict(sequence.Extract(z.Article))
	} else {
		var err error
		if labels, z.Scores, err = m.paper.predict(z.Article); err != nil {
			return nil, err
		}
	}
	for i, label := range labels {
		z.Segments[i].Label = m.Zones[label].Name
	}
	return z, nil
}

var errNoSentences = errors.New("the article has no sentences outside its tables and figures")
