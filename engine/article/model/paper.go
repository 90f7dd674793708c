package model

import (
	"context"
	"errors"

	"untopic/engine/article"
	"untopic/engine/article/classify"
	"untopic/engine/article/represent"
)

// A paperModel is one of the text-type paper's classifiers, with its bigram model.
type paperModel struct {
	space   *represent.Space
	bigram  classify.Bigram
	decoder classify.Decoder
	// setting is zero for Rocchio.
	setting classify.Setting
	// stored holds the training examples of KNN, or the centroids of Rocchio.
	stored classify.Sequence
	scores func([]classify.Example) [][]float64
}

func trainPaper(ctx context.Context, corpus *article.Corpus, c Config) (*paperModel, error) {
	space, sequences, err := represent.NewSpace(corpus, c.Combination, c.Elements)
	if err != nil {
		return nil, err
	}
	labels := len(corpus.Labels)
	p := &paperModel{space: space, bigram: classify.NewBigram(sequences, labels), decoder: c.Decoder}
	if c.Classifier == Rocchio {
		for label, centroid := range classify.Centroids(sequences, labels, len(c.Combination)) {
			p.stored.Examples, p.stored.Labels = append(p.stored.Examples, centroid), append(p.stored.Labels, label)
		}
		return p, nil
	}
	for _, s := range sequences {
		p.stored.Examples, p.stored.Labels = append(p.stored.Examples, s.Examples...), append(p.stored.Labels, s.Labels...)
	}
	p.setting = classify.Setting{K: c.Grid.K[0], E: c.Grid.E[0]}
	if len(c.Grid.K)*len(c.Grid.E) == 1 {
		return p, nil
	}
	if len(sequences) < 2 {
		return nil, errors.New("choosing K and E takes two articles, as one is left out: give one value for each")
	}
	found, err := classify.FindNeighbourhoods(ctx, sequences, labels, [][]int{c.Combination.Within(c.Combination)}, c.Grid, func() {})
	if err != nil {
		return nil, err
	}
	p.setting = found[0].Choose(c.Decoder)
	return p, nil
}

// index prepares a model that has been read for use.
func (p *paperModel) index() {
	if p.setting.K == 0 {
		rocchio := classify.NewRocchio(p.stored.Examples)
		p.scores = func(examples []classify.Example) [][]float64 { return rocchio.Scores(examples) }
		return
	}
	knn := classify.NewKNN([]classify.Sequence{p.stored}, p.bigram.Labels)
	p.scores = func(examples []classify.Example) [][]float64 { return knn.Scores(examples, p.setting) }
}

func (p *paperModel) predict(a *article.Article) (labels []int, scores [][]float64, err error) {
	examples, err := p.space.Examples(a)
	if err != nil {
		return nil, nil, err
	}
	scores = p.scores(examples)
	return p.bigram.Decode(scores, p.decoder), scores, nil
}
