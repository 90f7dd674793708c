package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"untopic/engine/article"
	"untopic/engine/article/layer"
	"untopic/engine/formats"
)

type articleSegmentCommand struct {
	Files []string `arg:"" name:"file" help:"Articles, or folders of them."`
	Out   string   `short:"o" placeholder:"FOLDER" help:"Where to write NAME.thm.xml and NAME.thm.csv. By default beside each article."`
	Force bool     `help:"Replace files that are there already, with any labels in them."`
	articleFlags
	hierarchyFlag
}

func (*articleSegmentCommand) Help() string {
	return `Label either file by filling in its topics. Train, evaluate and agreement read both.

Examples:

  untopic article segment corpus/ --hierarchy topics.txt
  untopic article segment aufsatz.html --language de --out annotator-b/`
}

func (c *articleSegmentCommand) Run(ctx context.Context) error {
	hierarchy, err := c.hierarchy()
	if err != nil {
		return err
	}
	paths, err := article.Expand(c.Files, false)
	if err != nil {
		return err
	}
	written := map[string]string{}
	var failures []error
	for _, path := range paths {
		if err := ctx.Err(); err != nil {
			return err
		}
		if path == formats.Stdin {
			return usagef("segment needs a file, since its layers refer to it")
		}
		if filepath.Clean(path) != filepath.Clean(c.Hierarchy) {
			failures = append(failures, c.segment(path, hierarchy, written))
		}
	}
	return errors.Join(failures...)
}

// segment writes the files of one article, and notes in written that it has.
func (c *articleSegmentCommand) segment(path string, hierarchy layer.Hierarchy, written map[string]string) error {
	a, err := article.Open(path, c.readOptions())
	if err != nil {
		return err
	}
	if !a.HasStructure() {
		return fmt.Errorf("%s is a thematic layer already: name its article", path)
	}
	for i := range a.Segments {
		a.Segments[i].Label = ""
	}
	folder := cmp.Or(c.Out, filepath.Dir(path))
	base := filepath.Join(folder, a.Name)
	if other, ok := written[base]; ok {
		return fmt.Errorf("%s: its layers would replace those of %s: rename one of the two", path, other)
	}
	xml, sheet := base+article.LayerSuffix, base+article.SheetSuffix
	for _, out := range []string{xml, sheet} {
		if _, err := os.Stat(out); !errors.Is(err, fs.ErrNotExist) && !c.Force {
			return fmt.Errorf("%s is there already, and may hold labels: move it, or use --force", out)
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	draft := a.Draft(sourceFrom(folder, path), hierarchy)
	if err := errors.Join(writeTo(xml, draft.WriteXML), writeTo(sheet, draft.WriteSheet)); err != nil {
		return err
	}
	written[base] = path
	fmt.Fprintf(os.Stderr, "Wrote %d segments to %s and %s.\n", len(a.Segments), xml, sheet)
	return nil
}
