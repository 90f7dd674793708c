package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"untopic/engine/pretrain"
	"untopic/internal/atomicfile"
)

type labelsCommand struct {
	Data  string `arg:"" type:"existingdir" help:"Folder of abstracts, laid out as docs/data.md says."`
	Split string `enum:"train,dev,test" default:"test" help:"Part of the labels to write: train, dev or test."`
	Out   string `required:"" placeholder:"DIR" help:"Folder to write a labelled file for each field to."`
}

func (c *labelsCommand) Run() error {
	abstracts, err := pretrain.ReadAbstracts(c.Data)
	if err != nil {
		return err
	}
	sets := pretrain.ModelLabelled(abstracts, c.Split)
	if len(sets) == 0 {
		return fmt.Errorf("%s has none of the labelled abstracts: see docs/data.md for their sources", c.Data)
	}
	if err := os.MkdirAll(c.Out, 0o755); err != nil {
		return err
	}
	for _, set := range sets {
		var lines bytes.Buffer
		for _, abstract := range set.Abstracts {
			if err := json.NewEncoder(&lines).Encode(abstract); err != nil {
				return err
			}
		}
		path := filepath.Join(c.Out, set.Name+".jsonl")
		if err := atomicfile.WriteFile(path, lines.Bytes()); err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "wrote %s (%d abstracts)\n", path, len(set.Abstracts))
	}
	return nil
}
