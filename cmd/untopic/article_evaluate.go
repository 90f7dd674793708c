package main

import (
	"context"

	"untopic/engine/article/evaluate"
	"untopic/engine/article/model"
	"untopic/engine/article/represent"
	"untopic/internal/progress"
)

type articleEvaluateCommand struct {
	articleCorpusFlags
	Classifier     []model.Classifier `enum:"knn,rocchio,crf" default:"knn,rocchio,crf" help:"Classifiers to score."`
	Representation []string           `placeholder:"NAMES" help:"Representations to score, such as wf,dbp,wf+dbp. By default each alone, and some combinations."`
	Folds          int                `default:"10" help:"Folds of articles for the CRF. The others leave one article out."`
	tableFlag
}

func (*articleEvaluateCommand) Help() string {
	return `Examples:

  untopic article evaluate corpus/ --format markdown
  untopic article evaluate corpus/ --classifier knn --representation wf,wf+dbp --k 20 --e 15`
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
