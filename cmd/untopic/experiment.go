package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"untopic/engine/corpus"
	"untopic/engine/experiment"
	"untopic/engine/formats"
	"untopic/engine/labelled"
)

type experimentCommand struct {
	Start  experimentRunCommand    `cmd:"" name:"run" help:"Make the runs that a folder lacks, then print the tables. Stop it at any time; the same command resumes."`
	Tables experimentTablesCommand `cmd:"" help:"Print the tables of the runs that have finished."`
}

type experimentRunCommand struct {
	Corpus []string `arg:"" name:"file" help:"Files or folders of unlabelled abstracts, in any format that annotate reads."`
	Labels []string `required:"" sep:"none" placeholder:"FILE" help:"File or folder of labelled abstracts. May be repeated."`
	Dir    string   `required:"" placeholder:"DIR" help:"Folder for the results and checkpoints."`
	Field  string   `placeholder:"VALUE" help:"Use only the unlabelled abstracts whose \"field\" has this value."`
	inputFlags

	Table         string `enum:"1,2,both" default:"both" help:"Which table to run: 1 (clustering), 2 (supervised) or both."`
	Zones         []int  `default:"10,20,50" help:"Numbers of zones in the grid."`
	Topics        []int  `default:"10,20,50,100" help:"Numbers of topics in the grid."`
	Abstracts     int    `default:"8000" help:"Abstracts in a run of the grid, the labelled ones included; 0 for all."`
	Sweeps        int    `default:"300" help:"Sweeps in a run of the grid."`
	FullAbstracts int    `default:"0" help:"Abstracts in the 10 × 100 cells and the chains of table 2; 0 for all."`
	FullSweeps    int    `default:"1000" help:"Sweeps in the 10 × 100 cells, which table 2 reuses."`
	LDASweeps     int    `name:"lda-sweeps" default:"1000" help:"Sweeps in the plain LDA chains of table 2."`
	Seeds         int    `default:"3" help:"Runs in a cell, and chains in a feature set."`
	Folds         int    `default:"10" help:"Folds of the cross-validation."`
	Workers       int    `default:"1" help:"Runs at a time, one thread each."`
	experimentOutput
}

func (*experimentCommand) Help() string {
	return `Table 1 scores induced zones as clusters, and table 2 as features of a classifier. At the default sizes, 40,000 abstracts take hours of processor time.

Examples:

  untopic experiment run abstracts/ --labels labelled.jsonl --dir runs --workers 2
  untopic experiment run abstracts/ --labels labelled.jsonl --dir runs --table 1 --zones 10 --seeds 1
  untopic experiment tables runs --paper --format markdown`
}

func (c *experimentRunCommand) Run(ctx context.Context) error {
	logger := log.New(os.Stderr, "", log.Ltime)
	e := experiment.Experiment{Dir: c.Dir, Workers: c.Workers, Log: func(message string) { logger.Print(message) }}
	e.Plan = experiment.Plan{
		Clustering: c.Table != "2", Supervised: c.Table != "1", Zones: c.Zones, Topics: c.Topics,
		Grid:      experiment.Scale{Abstracts: c.Abstracts, Sweeps: c.Sweeps},
		Full:      experiment.Scale{Abstracts: c.FullAbstracts, Sweeps: c.FullSweeps},
		LDASweeps: c.LDASweeps, Seeds: c.Seeds, Folds: c.Folds,
	}
	if err := e.Check(); err != nil {
		return usageError{err}
	}
	if c.Workers < 1 {
		return usagef("--workers must be at least 1")
	}
	sets, err := labelled.ReadSets(c.Labels...)
	if err != nil {
		return err
	}
	e.Labelled = labelled.Pool(sets)
	if e.Corpus, err = c.readCorpus(ctx); err != nil {
		return err
	}
	if err := e.Run(ctx); err != nil {
		return err
	}
	return c.print(c.Dir)
}

func (c *experimentRunCommand) readCorpus(ctx context.Context) ([]corpus.Source, error) {
	var sources []corpus.Source
	opts := c.options()
	opts.Keep = []string{"field"}
	err := readAbstracts(ctx, c.Corpus, opts, func(entry formats.Entry) {
		if c.Field == "" || entry.Metadata["field"] == c.Field {
			sources = append(sources, corpus.Source{ID: entry.ID, Text: entry.Text, Sentences: entry.Sentences})
		}
	})
	if err == nil && len(sources) == 0 {
		err = fmt.Errorf("no abstract has the field %q: check --field, or leave it out", c.Field)
	}
	return sources, err
}

type experimentTablesCommand struct {
	Dir string `arg:"" help:"Folder of an experiment."`
	experimentOutput
}

func (c *experimentTablesCommand) Run() error { return c.print(c.Dir) }

type experimentOutput struct {
	tableFlag
	Paper bool `help:"Show the paper's figures beside ours."`
}

func (o experimentOutput) print(dir string) error {
	results, err := experiment.Load(dir)
	if err != nil {
		return err
	}
	tables := results.Tables(o.Paper)
	if len(tables) == 0 {
		notef("no run in %s has finished yet", dir)
	}
	return o.printFigures(results, tables)
}
