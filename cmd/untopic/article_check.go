package main

import (
	"errors"
	"fmt"

	"untopic/engine/article"
	"untopic/engine/article/document"
	"untopic/engine/article/layer"
)

type articleCheckCommand struct {
	First  string `arg:"" help:"An article or a thematic layer."`
	Second string `arg:"" help:"Another layer of the same text."`
	articleFlags
	hierarchyFlag
}

func (*articleCheckCommand) Help() string {
	return `White space does not count. The exit status is 1 if the texts differ.

Examples:

  untopic article check paper.xml paper.thm.xml --hierarchy topics.txt`
}

func (c *articleCheckCommand) Run() error {
	options := c.readOptions()
	var err error
	if options.Hierarchy, err = c.hierarchy(); err != nil {
		return err
	}
	var files [2]*article.File
	var texts [2]*document.Document
	for i, path := range []string{c.First, c.Second} {
		if files[i], err = article.ReadFile(path, options.Format); err != nil {
			return err
		}
		if texts[i], err = files[i].Text(); err != nil {
			return err
		}
	}
	// A spreadsheet has only the text of its rows, and is checked row by row below.
	if !files[0].IsSheet() && !files[1].IsSheet() {
		if differences := layer.Compare(texts[0], texts[1]); len(differences) > 0 {
			return c.report(differences)
		}
	}
	if _, _, err := article.SideBySide(files[:], options); err != nil {
		return err
	}
	_, err = fmt.Println("The texts are the same.")
	return err
}

func (c *articleCheckCommand) report(differences []layer.Difference) error {
	for _, d := range differences {
		fmt.Printf("%s, %s:\n  %s\n%s, %s:\n  %s\n\n", c.First, d.First.Where, d.First.Text, c.Second, d.Second.Where, d.Second.Text)
	}
	if len(differences) == layer.MaxDifferences {
		return fmt.Errorf("the texts differ; the first %d places are shown", len(differences))
	}
	return errors.New("the texts differ")
}
