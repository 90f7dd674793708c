// Package experiment repeats the two experiments of the Boilerplate-LDA paper
// (Ó Séaghdha and Teufel 2014) on any corpus and any labelled abstracts: zones
// as clusters (its table 1), and zones as features of a classifier (table 2).
//
// The work is cut into runs. Each leaves one file in a folder, and is skipped if
// that file exists, so an experiment can be stopped, resumed and extended. The
// tables are made from whichever files there are.
package experiment

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"untopic/engine/corpus"
	"untopic/engine/labelled"
)

// An Experiment is the data, the plan and the folder of a series of runs.
type Experiment struct {
	Plan
	// Corpus is the unlabelled abstracts. The unsupervised models see the text
	// of the Labelled ones too, but never their labels.
	Corpus   []corpus.Source
	Labelled []labelled.Abstract
	Dir      string
	// Workers is the number of runs at a time. Each run has one thread, so the
	// results do not depend on it.
	Workers int
	// Log, if set, is told when a run starts or resumes. It must be safe for
	// concurrent use.
	Log func(message string)
}

// A job is one run that is still to be made.
type job struct {
	name string
	// needs names the runs whose results this one reads.
	needs []string
	run   func(context.Context) (result any, err error)
}

// Run makes the runs of the plan that the folder lacks. If ctx is cancelled, the
// chains under way leave checkpoints.
func (e *Experiment) Run(ctx context.Context) error {
	if err := e.Check(); err != nil {
		return err
	}
	if e.Supervised && len(e.Labelled) < e.Folds {
		return fmt.Errorf("there are %d labelled abstracts, too few for %d folds: label more, or use fewer folds", len(e.Labelled), e.Folds)
	}
	for _, scale := range []Scale{e.Grid, e.Full} {
		if scale.Abstracts != 0 && scale.Abstracts < len(e.Labelled) {
			return fmt.Errorf("a run on %d abstracts cannot hold the %d labelled ones: give it more", scale.Abstracts, len(e.Labelled))
		}
	}
	d := newData(e.Corpus, e.Labelled)
	if err := folder(e.Dir).claim(d.summary(e.Folds)); err != nil {
		return err
	}
	var pending []job
	for _, j := range e.jobs(d) {
		if !folder(e.Dir).has(j.name) && !slices.ContainsFunc(pending, func(p job) bool { return p.name == j.name }) {
			pending = append(pending, j)
		}
	}
	return e.work(ctx, pending)
}

// work starts each job, in order, as soon as a worker and its inputs are ready.
// The first failure stops the others.
func (e *Experiment) work(ctx context.Context, pending []job) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	dir := folder(e.Dir)
	ready := func(j job) bool {
		return !slices.ContainsFunc(j.needs, func(name string) bool { return !dir.has(name) })
	}
	finished := make(chan error)
	for running, started, total := 0, 0, len(pending); ; {
		if next := slices.IndexFunc(pending, ready); next >= 0 && running < max(1, e.Workers) && ctx.Err() == nil {
			j := pending[next]
			pending = slices.Delete(pending, next, next+1)
			running, started = running+1, started+1
			e.logf("run %d of %d: %s", started, total, j.name)
			go func() { finished <- e.do(ctx, j) }()
			continue
		}
		if running == 0 {
			break
		}
		if err := <-finished; err != nil {
			cancel(err)
		}
		running--
	}
	if ctx.Err() == nil && len(pending) > 0 {
		return fmt.Errorf("results that %s needs have gone from %s: run again to remake them", pending[0].name, e.Dir)
	}
	return context.Cause(ctx)
}

func (e *Experiment) do(ctx context.Context, j job) error {
	result, err := j.run(ctx)
	if err == nil {
		err = folder(e.Dir).write(j.name, result)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", j.name, err)
	}
	if err := os.Remove(folder(e.Dir).checkpoint(j.name)); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

func (e *Experiment) logf(format string, args ...any) {
	if e.Log != nil {
		e.Log(fmt.Sprintf(format, args...))
	}
}
