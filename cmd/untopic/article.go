package main

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"untopic/engine/article"
	"untopic/engine/article/document"
	"untopic/engine/article/layer"
	"untopic/engine/formats"
	"untopic/engine/formats/charset"
)

type articleCommand struct {
	Annotate articleAnnotateCommand `cmd:"" help:"Give each sentence of an article its zone and its position path."`
	Segment  articleSegmentCommand  `cmd:"" help:"Write an unlabelled thematic layer and a spreadsheet for a person to label."`
	Train    articleTrainCommand    `cmd:"" help:"Train a model on labelled articles."`
	Evaluate articleEvaluateCommand `cmd:"" help:"Score representations and classifiers on articles that they have not seen."`
	Check    articleCheckCommand    `cmd:"" help:"Check that two layers have the same text, and say where they differ."`
	Relate   articleRelateCommand   `cmd:"" help:"Export a layer's segments with their relations to the article's structure."`
	Text     articleTextCommand     `cmd:"" help:"Print a segment a line, for a tagger that writes CoNLL-U."`
}

// articleFlags say how articles are read.
type articleFlags struct {
	From     string `enum:"auto,jats,docbook,tei,scixml,html,text" default:"auto" help:"Format of the articles: ${enum}."`
	Language string `placeholder:"TAG" help:"Language of the articles, such as de. By default the one that each states, or else en."`
}

func (f articleFlags) readOptions() article.Options {
	language, _, _ := strings.Cut(strings.ToLower(f.Language), "-")
	return article.Options{Format: document.Format(strings.TrimPrefix(f.From, "auto")), Language: language}
}

// hierarchyFlag names the user's labels.
type hierarchyFlag struct {
	Hierarchy string `placeholder:"FILE" help:"The labels, one a line, indented below their groups. Any other label is an error."`
}

func (f hierarchyFlag) hierarchy() (layer.Hierarchy, error) {
	if f.Hierarchy == "" {
		return nil, nil
	}
	data, err := formats.ReadBytes(f.Hierarchy, document.MaxBytes)
	if err != nil {
		return nil, err
	}
	h, err := layer.ParseHierarchy(string(charset.Decode(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Hierarchy, err)
	}
	return h, nil
}

// hierarchyFlags also choose how fine the labels are.
type hierarchyFlags struct {
	hierarchyFlag
	Level int `placeholder:"N" help:"Replace each label by its group at this level of the hierarchy; 1 is the top."`
}

func (f hierarchyFlags) readHierarchy(o *article.Options) (err error) {
	if f.Level < 0 || f.Level > 0 && f.Hierarchy == "" {
		return usagef("--level takes a number from 1, and needs --hierarchy")
	}
	o.Level = f.Level
	o.Hierarchy, err = f.hierarchy()
	return err
}

// writeTo gives write standard output, or a file that is put in place only if it
// succeeds.
func writeTo(path string, write func(io.Writer) error) error {
	out, err := outputFlags{Out: path}.open(false)
	if err != nil {
		return err
	}
	defer out.discard()
	buffered := bufio.NewWriter(out)
	err = write(buffered)
	if flushErr := buffered.Flush(); flushErr != nil { // It repeats any failure to write.
		return out.explain(flushErr)
	}
	if err != nil {
		return err
	}
	return out.finish(true, 0)
}

// sourceFrom returns the path by which a layer in a folder names its article.
func sourceFrom(folder, path string) string {
	from, errFrom := filepath.Abs(folder)
	to, errTo := filepath.Abs(path)
	if path == formats.Stdin || errFrom != nil || errTo != nil {
		return ""
	}
	if relative, err := filepath.Rel(from, to); err == nil {
		to = relative
	}
	return filepath.ToSlash(to)
}
