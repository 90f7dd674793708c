package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"untopic/engine/sampler"
	"untopic/internal/atomicfile"
	"untopic/internal/progress"
)

// reportEvery is the number of sweeps between reports of the log-likelihood.
const reportEvery = 10

// A chainRun takes a sampler to its last sweep, in as many sittings as it must.
type chainRun struct {
	*sampler.Sampler
	sweeps     int
	checkpoint string
	every      time.Duration
}

// resume goes on from the checkpoint, if there is one.
func (r *chainRun) resume() error {
	data, err := os.ReadFile(r.checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("cannot read the checkpoint: %w", err)
	}
	switch err := r.Restore(data); {
	case errors.Is(err, sampler.ErrOtherChain):
		return fmt.Errorf("%s: %w; give the same files and options as before, --threads too, or add --restart to overwrite it", r.checkpoint, err)
	case err != nil:
		return fmt.Errorf("%s: %w; add --restart to overwrite it", r.checkpoint, err)
	case r.Sweeps() > r.sweeps:
		return fmt.Errorf("%s is already at sweep %d; raise --sweeps, or add --restart to overwrite it", r.checkpoint, r.Sweeps())
	}
	notef("going on from sweep %d in %s", r.Sweeps(), r.checkpoint)
	return nil
}

// finish makes the remaining sweeps. It saves a checkpoint as time passes, when
// it is interrupted, and at the end.
func (r *chainRun) finish(ctx context.Context) error {
	first, started := r.Sweeps(), time.Now()
	saved := started
	bar := progress.New("sampling", int64(r.sweeps-first))
	defer bar.Finish()
	for r.Sweeps() < r.sweeps && ctx.Err() == nil {
		r.Sweep()
		bar.Add(1)
		if time.Since(saved) >= r.every {
			if err := atomicfile.WriteFile(r.checkpoint, r.Checkpoint()); err != nil {
				return err
			}
			saved = time.Now()
		}
		if done := r.Sweeps(); done%reportEvery == 0 || done == r.sweeps {
			r.report(bar, time.Since(started)/time.Duration(done-first))
		}
	}
	if err := atomicfile.WriteFile(r.checkpoint, r.Checkpoint()); err != nil {
		return err
	}
	if ctx.Err() != nil {
		bar.Clear()
		notef("saved sweep %d in %s; the same command goes on from there", r.Sweeps(), r.checkpoint)
	}
	return ctx.Err()
}

// report puts the state of the chain beside the bar, which shows the time left
// itself, or else on a line of its own.
func (r *chainRun) report(bar *progress.Bar, perSweep time.Duration) {
	likelihood := fmt.Sprintf("log-likelihood %.4f", r.LogLikelihood()/float64(r.TokenCount()))
	state := fmt.Sprintf("sweep %d of %d, %s a token", r.Sweeps(), r.sweeps, likelihood)
	switch left := perSweep * time.Duration(r.sweeps-r.Sweeps()); {
	case r.Sweeps() == r.sweeps:
		bar.Finish()
		notef("%s", state)
	case bar == nil:
		notef("%s, %s left", state, left.Round(time.Second))
	default:
		bar.Describe(likelihood)
	}
}
