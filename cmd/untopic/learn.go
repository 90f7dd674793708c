package main

import (
	"context"
	"slices"
	"strings"

	"untopic/engine"
	"untopic/engine/labelled"
	"untopic/engine/labeller"
	"untopic/engine/learn"
	"untopic/internal/atomicfile"
)

type learnCommand struct {
	Labels    []string `arg:"" name:"file" help:"Files or folders of labelled abstracts."`
	Out       string   `required:"" short:"o" placeholder:"BUNDLE" help:"File to write."`
	Model     string   `placeholder:"BUNDLE" help:"Start from this bundle in place of the pretrained one."`
	Name      string   `help:"Name of the bundle. The default is that of its file."`
	OwnScheme bool     `help:"Keep only the zones that the labels use. A label that the bundle lacks implies this."`
	Epochs    int      `placeholder:"N" help:"Passes over the labelled abstracts. The default is 8, and up to 30 for a few."`
	Seed      uint64   `default:"1" help:"Seed of the random numbers."`

	Abstracts []string `sep:"none" placeholder:"FILE" help:"Unlabelled abstracts to learn word vectors from, for a bundle that train made. May be repeated."`
	inputFlags
}

func (*learnCommand) Help() string {
	return `A labelled file is the page's exported corrections, a filled-in sheet from "untopic sample", or JSON Lines with "sentences" and "labels".

Examples:

  untopic learn corrections.jsonl --out journal.untopic
  untopic learn labels.csv --model german.untopic --abstracts archive.ris --out labelled.untopic`
}

func (c *learnCommand) Run(ctx context.Context) error {
	if c.Epochs < 0 {
		return usagef("--epochs cannot be negative")
	}
	if err := checkOutput(c.Out, slices.Concat(c.Labels, c.Abstracts, []string{c.Model})...); err != nil {
		return err
	}
	base, data, err := modelFlag{Model: c.Model}.loadWithBytes()
	if err != nil {
		return err
	}
	sets, err := labelled.ReadSets(c.Labels...)
	if err != nil {
		return err
	}
	var display stageDisplay
	config := learn.Config{
		Base: data, Labelled: labelled.Pool(sets), OwnScheme: c.OwnScheme,
		Name: bundleName(c.Name, c.Out), Epochs: c.Epochs, Seed: c.Seed, Progress: display.progress,
	}
	if len(c.Abstracts) > 0 {
		if config.Unlabelled, err = c.readSources(ctx, c.Abstracts); err != nil {
			return err
		}
	} else if !slices.Contains(base.Info().Sections, labeller.Section) {
		notef("warning: word vectors will come from the labelled abstracts alone; give more text with --abstracts")
	}
	data, err = learn.Run(ctx, config)
	display.bar.Finish()
	if err != nil {
		return err
	}
	return c.write(data)
}

// write saves the bundle and lists its zones, where a mistyped label shows.
func (c *learnCommand) write(data []byte) error {
	model, err := engine.Load(data)
	if err != nil {
		return err
	}
	if err := atomicfile.WriteFile(c.Out, data); err != nil {
		return err
	}
	var zones []string
	for _, zone := range model.Info().Zones {
		zones = append(zones, zone.Name)
	}
	notef("wrote %s, with the zones %s", c.Out, strings.Join(zones, ", "))
	notef("untopic evaluate --model measures it on abstracts that it has not seen")
	return nil
}
