package main

import (
	"path/filepath"
	"slices"

	"untopic/engine/article"
	"untopic/engine/article/classify"
	"untopic/engine/article/represent"
)

// articleCorpusFlags name labelled articles, and set up the paper's classifiers.
type articleCorpusFlags struct {
	Files []string `arg:"" name:"file" help:"Articles with their labelled layers, spreadsheets and CoNLL-U, or folders of them."`
	articleFlags
	hierarchyFlags
	K        []int                `name:"k" placeholder:"N" help:"Numbers of neighbours to choose from (default 1,3,5,10,20,40)."`
	E        []float64            `name:"e" placeholder:"X" help:"Exponents to choose from (default 0,1,5,15,40)."`
	Elements []represent.Selector `placeholder:"KIND" help:"Kinds of element that the representation df looks for."`
}

// grid also checks the other flags of the paper's classifiers.
func (f articleCorpusFlags) grid() (classify.Grid, error) {
	grid := classify.DefaultGrid()
	if len(f.K) > 0 {
		grid.K = slices.Compact(slices.Sorted(slices.Values(f.K)))
	}
	if len(f.E) > 0 {
		grid.E = slices.Compact(slices.Sorted(slices.Values(f.E)))
	}
	if err := grid.Check(); err != nil {
		return grid, usageError{err}
	}
	for _, selector := range f.Elements {
		if err := selector.Check(); err != nil {
			return grid, usagef("--elements: %w", err)
		}
	}
	return grid, nil
}

func (f articleCorpusFlags) loadCorpus() (*article.Corpus, error) {
	options := f.readOptions()
	if err := f.readHierarchy(&options); err != nil {
		return nil, err
	}
	articles, err := article.Load(f.Files, options)
	if err != nil {
		return nil, err
	}
	corpus := article.NewCorpus(articles, options.Hierarchy.Cut(options.Level))
	for _, path := range corpus.Unlabelled {
		if filepath.Clean(path) != filepath.Clean(f.Hierarchy) {
			notef("warning: %s has no labels, and is left out", path)
		}
	}
	for _, a := range corpus.Articles {
		if !a.HasStructure() {
			notef("warning: the article of %s was not found, so it has no structure", a.Path)
		}
	}
	return corpus, nil
}
