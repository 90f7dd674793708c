package main

import (
	"context"
	"fmt"
	"os"
	"sync"

	"untopic/engine/pretrain"
	"untopic/internal/atomicfile"
	"untopic/internal/progress"
)

type pretrainCommand struct {
	Data   string  `arg:"" type:"existingdir" help:"Folder of abstracts and labels, laid out as docs/data.md says."`
	Out    string  `required:"" placeholder:"BUNDLE" help:"File to write."`
	Work   string  `default:".cache/pretrain" placeholder:"DIR" help:"Folder for finished stages, from which a stopped run goes on. Empty it when the data or the code changes."`
	Effort float64 `default:"1" help:"Scale the epochs and sweeps, such as 0.1 for a trial."`
}

func (c *pretrainCommand) Run(ctx context.Context) error {
	if !(c.Effort > 0 && c.Effort <= 100) {
		return usagef("--effort must be above 0 and at most 100")
	}
	var display stageDisplay
	data, err := pretrain.Run(ctx, pretrain.Config{Data: c.Data, Work: c.Work, Effort: c.Effort, Log: display.log, Progress: display.progress})
	display.bar.Finish()
	if err != nil {
		return err
	}
	if err := atomicfile.WriteFile(c.Out, data); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "wrote %s (%d bytes)\n", c.Out, len(data))
	return nil
}

// A stageDisplay shows a bar for the stage under way on a terminal, and a line
// for every quarter of it elsewhere.
type stageDisplay struct {
	sync.Mutex
	bar      *progress.Bar
	stage    string
	quarters int
}

func (d *stageDisplay) log(format string, args ...any) {
	d.Lock()
	defer d.Unlock()
	d.bar.Clear()
	fmt.Fprintf(os.Stderr, format+"\n", args...)
}

func (d *stageDisplay) progress(stage string, done float64) {
	const steps = 1000
	d.Lock()
	defer d.Unlock()
	if stage != d.stage {
		d.bar.Finish()
		d.bar, d.stage, d.quarters = progress.New(stage, steps), stage, 0
	}
	d.bar.Set(int64(done * steps))
	if quarters := int(done * 4); d.bar == nil && quarters > d.quarters {
		d.quarters = quarters
		fmt.Fprintf(os.Stderr, "%s: %d%%\n", stage, 25*quarters)
	}
}
