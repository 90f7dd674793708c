package main

import (
	"context"

	"untopic/engine/evaluation"
	"untopic/engine/labelled"
)

const maxResamples = 100_000

type evaluateCommand struct {
	Files []string `arg:"" name:"file" help:"Labelled files, or folders of them. Each file is one set."`
	modelFlag
	Cover          []string `sep:"none" placeholder:"[SET:]LABEL=ZONE,…" help:"Count these zones as right for a label too. May be repeated."`
	IgnoreHeadings bool     `help:"Judge sentences by their words alone, not by printed headings."`
	Shuffle        bool     `help:"Shuffle each abstract's sentences first, to see what the model knows besides position."`
	EachSet        bool     `help:"Add each set's own zone scores and confusion matrix."`
	Resamples      int      `default:"1000" help:"Resamples of the abstracts behind each interval."`
	Seed           uint64   `default:"1" help:"Seed of the resampling and shuffling."`
	tableFlag
}

func (*evaluateCommand) Help() string {
	return `A labelled file is a filled-in sheet from "untopic sample", or JSON Lines with "sentences" and "labels". A bundle with unnamed zones is scored as a clustering, by ARI and AMI.

Examples:

  untopic evaluate sample.csv
  untopic evaluate labelled/ --cover aim=objective --format markdown
  untopic evaluate labelled.jsonl --model own.untopic --shuffle`
}

func (c *evaluateCommand) Run(ctx context.Context) error {
	if c.Resamples < 1 || c.Resamples > maxResamples {
		return usagef("--resamples must be from 1 to %d", maxResamples)
	}
	options := evaluation.Options{
		IgnoreHeadings: c.IgnoreHeadings, Shuffle: c.Shuffle, Resamples: c.Resamples, Seed: c.Seed,
	}
	for _, written := range c.Cover {
		cover, err := evaluation.ParseCover(written)
		if err != nil {
			return usagef("--cover: %w", err)
		}
		options.Covers = append(options.Covers, cover)
	}
	model, err := c.load()
	if err != nil {
		return err
	}
	sets, err := labelled.ReadSets(c.Files...)
	if err != nil {
		return err
	}
	report, err := evaluation.Evaluate(ctx, model.Info(), model.Annotate, sets, options)
	if err != nil {
		return err
	}
	for _, warning := range report.Warnings {
		notef("%s", warning)
	}
	return c.printFigures(report, report.Tables(c.EachSet))
}
