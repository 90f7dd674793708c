package main

import (
	"bytes"
	"context"
	"fmt"
	"os"

	"untopic/engine/formats"
	"untopic/engine/labelled"
	"untopic/engine/text"
	"untopic/internal/atomicfile"
)

type sampleCommand struct {
	Files []string `arg:"" name:"file" help:"Files or folders of abstracts, in any format that annotate reads, or - for standard input."`
	inputFlags
	Size     int    `default:"100" help:"Abstracts to draw."`
	Seed     uint64 `default:"1" help:"The same seed and input give the same sheet."`
	Language string `placeholder:"TAG" help:"Language of the texts, such as de, for splitting sentences."`
	Out      string `short:"o" placeholder:"FILE" help:"Write to this new file in place of standard output."`
}

func (*sampleCommand) Help() string {
	return `The sheet has a row for each sentence, and shows no prediction. Fill in its label column, save it as CSV, and give it to "untopic evaluate".

Examples:

  untopic sample archive.ris --out sample.csv
  untopic sample exports/ --size 50 --seed 2 --out second.csv`
}

func (c *sampleCommand) Run(ctx context.Context) error {
	if c.Size < 1 {
		return usagef("--size must be at least 1")
	}
	if info, err := os.Stat(c.Out); err == nil && info.Mode().IsRegular() {
		return usagef("%s exists, and may hold your labels: give --out another name, or delete it", c.Out)
	}
	sample := labelled.NewSample(c.Size, c.Seed)
	err := readAbstracts(ctx, c.Files, c.options(), func(entry formats.Entry) { sample.Offer(entry.Document) })
	if err != nil {
		return err
	}
	var sheet bytes.Buffer
	if err := sample.WriteCSV(&sheet, text.Settings{Language: c.Language}); err != nil {
		return err
	}
	if c.Out == "" || c.Out == "-" {
		_, err = sheet.WriteTo(os.Stdout)
	} else {
		err = atomicfile.WriteFile(c.Out, sheet.Bytes())
	}
	if err == nil {
		fmt.Fprintf(os.Stderr, "abstracts drawn: %d of %d\n", sample.Len(), sample.Seen())
	}
	return err
}
