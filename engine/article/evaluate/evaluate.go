// Package evaluate measures the classifiers on articles that they have not seen.
package evaluate

import (
	"context"
	"slices"
	"strconv"

	"untopic/engine/article"
	"untopic/engine/article/classify"
	"untopic/engine/article/model"
	"untopic/engine/article/represent"
	"untopic/engine/article/sequence"
	"untopic/engine/metrics"
)

// Config says what to evaluate.
type Config struct {
	Classifiers []model.Classifier
	// Combinations defaults to [DefaultCombinations].
	Combinations []represent.Combination
	Elements     []represent.Selector
	Grid         classify.Grid
	// Folds is for the CRF, which must be trained anew for each. Article i is in
	// fold i mod Folds. The other classifiers leave one article out at a time.
	Folds int
	// Progress, if set, is called after each step, with the name of its stage.
	Progress func(stage string)
}

// DefaultCombinations returns each available representation alone, the words with
// each kind of structure, and all together.
func DefaultCombinations(available represent.Combination) []represent.Combination {
	var combinations []represent.Combination
	for _, r := range available {
		combinations = append(combinations, represent.Combination{r})
	}
	for _, c := range []represent.Combination{
		{represent.WordForms, represent.Paths},
		{represent.WordForms, represent.Selected},
		{represent.CompoundHeads, represent.Paths},
		{represent.WordForms, represent.Paths, represent.Selected},
	} {
		if !slices.Contains(c.Within(available), -1) {
			combinations = append(combinations, c)
		}
	}
	return append(combinations, available)
}

// Run evaluates the classifiers beside the majority class.
func Run(ctx context.Context, corpus *article.Corpus, c Config) (*Report, error) {
	// With two, no inner fold would have anything to learn from.
	const minArticles = 3
	if err := corpus.Check(minArticles); err != nil {
		return nil, err
	}
	if c.Progress == nil {
		c.Progress = func(string) {}
	}
	c.Folds = min(c.Folds, len(corpus.Articles))
	r := run{Config: c, corpus: corpus, report: &Report{Corpus: corpus.Size()}}
	for _, a := range corpus.Articles {
		r.truth = append(r.truth, corpus.Truth(a))
	}
	r.majority()
	if r.wants(model.KNN) || r.wants(model.Rocchio) {
		if err := r.paper(ctx); err != nil {
			return nil, err
		}
	}
	if r.wants(model.CRF) {
		if err := r.crf(ctx); err != nil {
			return nil, err
		}
	}
	return r.report, nil
}

type run struct {
	Config
	corpus *article.Corpus
	truth  [][]int
	report *Report
}

func (r *run) wants(c model.Classifier) bool { return slices.Contains(r.Classifiers, c) }

func without[T any](all []T, i int) []T { return slices.Concat(all[:i], all[i+1:]) }

// majority gives each article the commonest label of the others.
func (r *run) majority() {
	predicted := make([][]int, len(r.truth))
	for d := range r.truth {
		counts := make([]int, len(r.corpus.Labels))
		for _, label := range slices.Concat(without(r.truth, d)...) {
			counts[label]++
		}
		predicted[d] = slices.Repeat([]int{slices.Index(counts, slices.Max(counts))}, len(r.truth[d]))
	}
	r.add(Result{Classifier: majority}, predicted)
}

func (r *run) paper(ctx context.Context) error {
	if r.Combinations == nil {
		r.Combinations = DefaultCombinations(represent.Available(r.corpus.Articles))
	}
	used := slices.DeleteFunc(represent.All(), func(each represent.Representation) bool {
		return !slices.Contains(slices.Concat(r.Combinations...), each)
	})
	r.Progress("representing")
	// Numbering the features of all articles tells a fold nothing: a feature that
	// no training segment has matches nothing, numbered or not.
	space, sequences, err := represent.NewSpace(r.corpus, used, r.Elements)
	if err != nil {
		return err
	}
	if slices.Contains(used, represent.Selected) {
		r.report.Elements = space.Elements
	}
	var places [][]int
	for _, c := range r.Combinations {
		places = append(places, c.Within(used))
	}
	if r.wants(model.KNN) {
		if err := r.knn(ctx, sequences, places); err != nil {
			return err
		}
	}
	if r.wants(model.Rocchio) {
		return r.rocchio(ctx, sequences, places, len(used))
	}
	return nil
}

func (r *run) knn(ctx context.Context, sequences []classify.Sequence, places [][]int) error {
	r.report.Grid = r.Grid
	found, err := classify.FindNeighbourhoods(ctx, sequences, len(r.corpus.Labels), places, r.Grid, func() { r.Progress("finding neighbours") })
	if err != nil {
		return err
	}
	for c, combination := range r.Combinations {
		predictions, err := found[c].LeaveOneOut(ctx, func() { r.Progress("KNN on " + combination.String()) })
		if err != nil {
			return err
		}
		for decoder := range classify.Decoders {
			result := Result{Classifier: model.KNN, Representation: combination.String(), Decoder: decoder.String()}
			var predicted [][]int
			for _, p := range predictions {
				predicted, result.Settings = append(predicted, p[decoder].Labels), append(result.Settings, p[decoder].Setting)
			}
			r.add(result, predicted)
		}
	}
	return nil
}

func (r *run) rocchio(ctx context.Context, sequences []classify.Sequence, places [][]int, representations int) error {
	predicted := make([][classify.Decoders][][]int, len(places))
	for d, s := range sequences {
		if err := ctx.Err(); err != nil {
			return err
		}
		training := without(sequences, d)
		rocchio := classify.NewRocchio(classify.Centroids(training, len(r.corpus.Labels), representations))
		bigram := classify.NewBigram(training, len(r.corpus.Labels))
		for c := range places {
			scores := rocchio.Scores(s.Examples, places[c]...)
			for decoder := range classify.Decoders {
				predicted[c][decoder] = append(predicted[c][decoder], bigram.Decode(scores, decoder))
			}
		}
		r.Progress("Rocchio")
	}
	for c, combination := range r.Combinations {
		for decoder := range classify.Decoders {
			r.add(Result{Classifier: model.Rocchio, Representation: combination.String(), Decoder: decoder.String()}, predicted[c][decoder])
		}
	}
	return nil
}

func (r *run) crf(ctx context.Context) error {
	r.report.Folds = r.Folds
	var features []sequence.Features
	for _, a := range r.corpus.Articles {
		features = append(features, sequence.Extract(a))
	}
	predicted := make([][]int, len(features))
	for fold := range r.Folds {
		if err := ctx.Err(); err != nil {
			return err
		}
		r.Progress("CRF, fold " + strconv.Itoa(fold+1))
		var training []sequence.Features
		var truth [][]int
		for d := range features {
			if d%r.Folds != fold {
				training, truth = append(training, features[d]), append(truth, r.truth[d])
			}
		}
		field := sequence.Train(training, truth, len(r.corpus.Labels))
		for d := fold; d < len(features); d += r.Folds {
			predicted[d], _ = field.Predict(features[d])
		}
	}
	r.add(Result{Classifier: model.CRF}, predicted)
	return nil
}

// add scores the labels that a classifier gave to each article.
func (r *run) add(result Result, predicted [][]int) {
	const resamples, seed = 1000, 1
	labels := r.corpus.Labels
	for d, truth := range r.truth {
		c := metrics.NewConfusion(labels...)
		for i, label := range truth {
			c.Counts[label][predicted[d][i]]++
		}
		result.Articles = append(result.Articles, ArticleResult{Name: r.corpus.Articles[d].Name, Counts: c.Counts})
	}
	result.Confusion = pool(labels, result.Articles)
	result.Accuracy, result.MacroF = result.Confusion.Accuracy(), result.Confusion.Macro().F
	result.Kappa = metrics.Bootstrap(result.Articles, resamples, seed, func(sample []ArticleResult) float64 { return pool(labels, sample).Kappa() })
	r.report.Results = append(r.report.Results, result)
}

func pool(labels []string, articles []ArticleResult) *metrics.Confusion {
	c := metrics.NewConfusion(labels...)
	for _, a := range articles {
		for i, row := range a.Counts {
			for j, n := range row {
				c.Counts[i][j] += n
			}
		}
	}
	return c
}
