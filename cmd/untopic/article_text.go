package main

import (
	"fmt"
	"io"

	"untopic/engine/article"
)

type articleTextCommand struct {
	File string `arg:"" help:"An article."`
	articleFlags
}

func (*articleTextCommand) Help() string {
	return `Save the tagger's output beside the article, as NAME.conllu.

Examples:

  untopic article text aufsatz.xml > aufsatz.sentences`
}

func (c *articleTextCommand) Run() error {
	a, err := article.Open(c.File, c.readOptions())
	if err != nil {
		return err
	}
	return writeTo("", func(w io.Writer) error {
		for _, s := range a.Segments {
			if _, err := fmt.Fprintln(w, a.Document.Prose(s.Span)); err != nil {
				return err
			}
		}
		return nil
	})
}
