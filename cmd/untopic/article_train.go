package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"untopic/engine/article"
	"untopic/engine/article/classify"
	"untopic/engine/article/evaluate"
	"untopic/engine/article/model"
	"untopic/engine/article/represent"
	"untopic/internal/atomicfile"
	"untopic/internal/progress"
)

// articleCorpusFlags name labelled articles, and set up the paper's classifiers.
type articleCorpusFlags struct {
	Files []string `arg:"" name:"file" help:"Articles with their labelled layers, spreadsheets and CoNLL-U, or folders of them."`
	articleFlags
	hierarchyFlags
	K        []int                `name:"k" placeholder:"N" help:"Numbers of neighbours to choose from (default 1,3,5,10,20,40)."`
	E        []float64            `name:"e" placeholder:"X" help:"Exponents to choose from (default 0,1,5,15,40)."`
	Elements []represent.Selector `placeholder:"KIND" help:"Kinds of element that the representation df looks for."`
}

// grid also checks the other flags of the paper's classifiers.
func (f articleCorpusFlags) grid() (classify.Grid, error) {
	grid := classify.DefaultGrid()
	if len(f.K) > 0 {
		grid.K = slices.Compact(slices.Sorted(slices.Values(f.K)))
	}
	if len(f.E) > 0 {
		grid.E = slices.Compact(slices.Sorted(slices.Values(f.E)))
	}
	if err := grid.Check(); err != nil {
		return grid, usageError{err}
	}
	for _, selector := range f.Elements {
		if err := selector.Check(); err != nil {
			return grid, usagef("--elements: %w", err)
		}
	}
	return grid, nil
}

func (f articleCorpusFlags) loadCorpus() (*article.Corpus, error) {
	options := f.readOptions()
	if err := f.readHierarchy(&options); err != nil {
		return nil, err
	}
	articles, err := article.Load(f.Files, options)
	if err != nil {
		return nil, err
	}
	corpus := article.NewCorpus(articles, options.Hierarchy.Cut(options.Level))
	for _, path := range corpus.Unlabelled {
		if filepath.Clean(path) != filepath.Clean(f.Hierarchy) {
			fmt.Fprintf(os.Stderr, "untopic: warning: %s has no labels, and is left out\n", path)
		}
	}
	for _, a := range corpus.Articles {
		if !a.HasStructure() {
			fmt.Fprintf(os.Stderr, "untopic: warning: the article of %s was not found, so it has no structure\n", a.Path)
		}
	}
	return corpus, nil
}

type articleTrainCommand struct {
	articleCorpusFlags
	Out            string           `short:"o" required:"" placeholder:"BUNDLE" help:"Where to write the model."`
	Classifier     model.Classifier `enum:"crf,knn,rocchio" default:"crf" help:"Kind of model: ${enum}."`
	Representation string           `placeholder:"NAMES" help:"For knn and rocchio: some of wf, ch, sz, dbp, df and pos, joined by + (default wf+dbp)."`
	Decoder        string           `enum:",alone,bigram,viterbi" default:"" help:"For knn and rocchio: alone (the default), bigram or viterbi."`
	Name           string           `help:"Name of the model. By default that of its file."`
	Note           string           `help:"What to tell the model's users about its training."`
}

func (c *articleTrainCommand) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	inputs, err := article.Expand(c.Files, true)
	if err != nil {
		return err
	}
	if err := atomicfile.CheckNotInput(c.Out, append(inputs, c.Hierarchy)...); err != nil {
		return err
	}
	corpus, err := c.loadCorpus()
	if err != nil {
		return err
	}
	data, err := model.Train(ctx, corpus, config)
	if err != nil {
		return err
	}
	m, err := model.Load(data)
	if err != nil {
		return err
	}
	if err := atomicfile.WriteFile(c.Out, data); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Wrote %s (%s) from %s, with the labels %s.\n", c.Out, m.ID, corpus.Size(), strings.Join(corpus.Labels, ", "))
	if s := m.Setting(); s.K > 0 {
		fmt.Fprintf(os.Stderr, "K is %d and E is %g. The model holds the features of every training segment.\n", s.K, s.E)
	}
	return nil
}

func (c *articleTrainCommand) config() (config model.Config, err error) {
	if c.Classifier == model.CRF && (c.Representation != "" || c.Decoder != "" || len(c.Elements) > 0) {
		return config, usagef("--representation, --decoder and --elements need --classifier knn or rocchio")
	}
	if c.Classifier != model.KNN && len(c.K)+len(c.E) > 0 {
		return config, usagef("--k and --e need --classifier knn")
	}
	config = model.Config{
		Name: cmp.Or(c.Name, strings.TrimSuffix(filepath.Base(c.Out), filepath.Ext(c.Out))),
		Note: c.Note, Classifier: c.Classifier, Elements: c.Elements,
	}
	for decoder := range classify.Decoders {
		if decoder.String() == c.Decoder {
			config.Decoder = decoder
		}
	}
	if config.Combination, err = represent.ParseCombination(cmp.Or(c.Representation, "wf+dbp")); err != nil {
		return config, usageError{err}
	}
	config.Grid, err = c.grid()
	return config, err
}

type articleEvaluateCommand struct {
	articleCorpusFlags
	Classifier     []model.Classifier `enum:"knn,rocchio,crf" default:"knn,rocchio,crf" help:"Classifiers to score."`
	Representation []string           `placeholder:"NAMES" help:"Representations to score, such as wf,dbp,wf+dbp. By default each alone, and some combinations."`
	Folds          int                `default:"10" help:"Folds of articles for the CRF. The others leave one article out."`
	tableFlag
}

func (c *articleEvaluateCommand) Run(ctx context.Context) error {
	grid, err := c.grid()
	if err != nil {
		return err
	}
	if c.Folds < 2 {
		return usagef("--folds must be at least 2")
	}
	config := evaluate.Config{Classifiers: c.Classifier, Elements: c.Elements, Grid: grid, Folds: c.Folds}
	for _, names := range c.Representation {
		combination, err := represent.ParseCombination(names)
		if err != nil {
			return usageError{err}
		}
		config.Combinations = append(config.Combinations, combination)
	}
	corpus, err := c.loadCorpus()
	if err != nil {
		return err
	}
	bar := progress.New("evaluating", 0)
	config.Progress = func(stage string) {
		bar.Describe(stage)
		bar.Add(1)
	}
	report, err := evaluate.Run(ctx, corpus, config)
	bar.Finish()
	if err != nil {
		return err
	}
	return c.printFigures(report, report.Tables())
}
