package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	shipped "untopic/assets/article"
	"untopic/engine/article"
	"untopic/engine/article/model"
	"untopic/engine/article/present"
	"untopic/engine/bundle"
	"untopic/engine/formats"
	"untopic/internal/atomicfile"
	"untopic/internal/progress"
)

type articleAnnotateCommand struct {
	Files  []string `arg:"" name:"file" optional:"" help:"Articles, or folders of them. By default standard input."`
	Format string   `enum:"auto,jsonl,xml,html" default:"auto" placeholder:"FORMAT" help:"Format of the output: jsonl, or for one article xml (a thematic layer) or html. By default, what the name of --out says, or jsonl."`
	Out    string   `short:"o" placeholder:"FILE" help:"Write to this file instead of standard output."`
	Model  string   `placeholder:"BUNDLE" help:"A model from \"article train\". The built-in one learned from 80 computational-linguistics papers."`
	CoNLLU string   `name:"conllu" placeholder:"FILE" help:"Lemmas, heads and tags of the article, if they are not beside it as NAME.conllu."`
	articleFlags
}

func (*articleAnnotateCommand) Help() string {
	return `An article is JATS, DocBook, GROBID's TEI, SciXML, HTML or plain text.

Examples:

  untopic article annotate paper.nxml
  untopic article annotate paper.nxml --out paper.html
  untopic article annotate issue/ --model ours.untopic --out sentences.jsonl`
}

func (c *articleAnnotateCommand) Run(ctx context.Context) error {
	if len(c.Files) == 0 {
		if progress.IsTerminal(os.Stdin) {
			return usagef("name an article, or pipe one in")
		}
		c.Files = []string{formats.Stdin}
	}
	if c.Format == "auto" {
		c.Format = cmp.Or(map[string]string{".xml": "xml", ".html": "html", ".htm": "html"}[formats.Extension(c.Out)], "jsonl")
	}
	paths, err := article.Expand(c.Files, false)
	if err != nil {
		return err
	}
	if len(paths) > 1 && (c.Format != "jsonl" || c.CoNLLU != "") {
		return usagef("--format xml, --format html and --conllu take one article, and there are %d", len(paths))
	}
	if err := atomicfile.CheckNotInput(c.Out, append(paths, c.Model, c.CoNLLU)...); err != nil {
		return usageError{err}
	}
	m, err := c.loadModel()
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Zoning with the model %s. %s\n", m.Name, m.Note)

	failed := 0
	err = writeTo(c.Out, func(w io.Writer) error {
		for _, path := range paths {
			zoned, err := c.annotate(m, path)
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case err == nil:
				err = c.write(w, zoned)
			case len(paths) > 1:
				notef("%v", err)
				failed, err = failed+1, nil
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && failed > 0 {
		err = fmt.Errorf("%d of %d articles could not be annotated", failed, len(paths))
	}
	return err
}

func (c *articleAnnotateCommand) loadModel() (*model.Model, error) {
	if c.Model == "" {
		return shipped.Model()
	}
	data, err := formats.ReadBytes(c.Model, bundle.MaxBytes)
	if err != nil {
		return nil, err
	}
	m, err := model.Load(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Model, err)
	}
	return m, nil
}

func (c *articleAnnotateCommand) annotate(m *model.Model, path string) (*model.Zoned, error) {
	options := c.readOptions()
	if len(m.Languages) == 1 {
		options.UsualLanguage = m.Languages[0]
	}
	a, err := article.Open(path, options)
	if err == nil && c.CoNLLU != "" {
		err = a.ReadGrammar(c.CoNLLU)
	}
	if err != nil {
		return nil, err
	}
	if !slices.Contains(m.Languages, a.Language) {
		notef("warning: %s is in %q, but the model knows only %s", path, a.Language, strings.Join(m.Languages, ", "))
	}
	return m.Annotate(a)
}

func (c *articleAnnotateCommand) write(w io.Writer, z *model.Zoned) error {
	switch c.Format {
	case "xml":
		return z.Draft(sourceFrom(filepath.Dir(c.Out), z.Path), z.Model.Hierarchy).WriteXML(w)
	case "html":
		return present.WriteHTML(w, z)
	}
	return present.WriteJSONL(w, z)
}
