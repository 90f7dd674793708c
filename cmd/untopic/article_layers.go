package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"untopic/engine/article"
	"untopic/engine/article/document"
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

func (c *articleSegmentCommand) Run() error {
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

type articleCheckCommand struct {
	First  string `arg:"" help:"An article or a thematic layer."`
	Second string `arg:"" help:"Another layer of the same text."`
	articleFlags
	hierarchyFlag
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

type articleRelateCommand struct {
	Article string `arg:"" help:"An article, or a second thematic layer to relate the first to."`
	Layer   string `arg:"" optional:"" help:"Its thematic layer or spreadsheet. By default the article's own sentences."`
	Format  string `enum:"jsonl,xml" default:"jsonl" help:"Output format: jsonl or xml."`
	All     bool   `help:"In JSON Lines, also list the elements that are wholly before or after a segment."`
	articleFlags
	hierarchyFlag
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
		return draft.WriteRelationsXML(os.Stdout)
	}
	return draft.WriteRelationsJSONL(os.Stdout, c.All)
}

type articleTextCommand struct {
	File string `arg:"" help:"An article."`
	articleFlags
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
