package main

import (
	"io"

	"untopic/engine/article"
)

type articleRelateCommand struct {
	Article string `arg:"" help:"An article, or a second thematic layer to relate the first to."`
	Layer   string `arg:"" optional:"" help:"Its thematic layer or spreadsheet. By default the article's own sentences."`
	Format  string `enum:"jsonl,xml" default:"jsonl" help:"Output format: jsonl or xml."`
	All     bool   `help:"In JSON Lines, also list the elements that are wholly before or after a segment."`
	articleFlags
	hierarchyFlag
}

func (*articleRelateCommand) Help() string {
	return `Examples:

  untopic article relate paper.xml paper.thm.xml
  untopic article relate paper.xml paper.thm.csv --format xml`
}

func (c *articleRelateCommand) Run() error {
	options := c.readOptions()
	var err error
	if options.Hierarchy, err = c.hierarchy(); err != nil {
		return err
	}
	a, err := article.Open(c.Article, options)
	if err != nil {
		return err
	}
	draft := a.Draft(sourceFrom(".", c.Article), options.Hierarchy)
	if c.Layer != "" {
		f, err := article.ReadFile(c.Layer, options.Format)
		if err != nil {
			return err
		}
		if draft.Segments, err = f.SegmentsOn(a, options); err != nil {
			return err
		}
		if draft.Hierarchy == nil && f.Layer != nil {
			draft.Hierarchy = f.Layer.Hierarchy
		}
	}
	if c.Format == "xml" {
		return writeTo("", draft.WriteRelationsXML)
	}
	return writeTo("", func(w io.Writer) error { return draft.WriteRelationsJSONL(w, c.All) })
}
