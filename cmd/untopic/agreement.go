package main

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"untopic/engine/agreement"
	"untopic/engine/article"
	"untopic/engine/article/layer"
	"untopic/engine/formats"
	"untopic/engine/formats/charset"
	"untopic/engine/labelled"
)

type agreementCommand struct {
	Files []string `arg:"" name:"file" help:"One JSON Lines file with labels, labels_b…; or a labelled file or thematic layer for each annotator."`
	tableFlag
	hierarchyFlags
}

func (*agreementCommand) Help() string {
	return `Examples:

  untopic agreement two-annotators.jsonl --format json
  untopic agreement sample-a.csv sample-b.csv
  untopic agreement a/paper.thm.xml b/paper.thm.xml --hierarchy topics.txt --level 1`
}

func (c *agreementCommand) Run() error {
	var options article.Options
	if err := c.readHierarchy(&options); err != nil {
		return err
	}
	ratings, err := c.readRatings(options)
	if err != nil {
		return err
	}
	report, err := ratings.Report(options.Hierarchy.Cut(options.Level).Labels())
	if err != nil {
		return err
	}
	return c.printFigures(report, report.Tables())
}

func (c *agreementCommand) readRatings(options article.Options) (agreement.Ratings, error) {
	var annotators []agreement.Annotator
	var layers []*article.File
	names := shortNames(c.Files)
	for i, path := range c.Files {
		found, file, err := readAnnotator(path, names[i], len(c.Files) > 1)
		if err != nil {
			return agreement.Ratings{}, err
		}
		if annotators = append(annotators, found...); file != nil {
			layers = append(layers, file)
		}
	}
	switch {
	case len(layers) == 0:
		ratings, err := agreement.Match(annotators)
		if err != nil {
			return ratings, err
		}
		return ratings, settleLabels(ratings, options)
	case len(layers) < len(c.Files):
		return agreement.Ratings{}, fmt.Errorf("%s is not a file of labelled abstracts like the others: give files of one kind", layers[0].Path)
	}
	labels, recut, err := article.SideBySide(layers, options)
	ratings := agreement.Ratings{Annotators: names, Labels: labels}
	if recut {
		ratings.Notes = []string{"The segments differ, so the items are the pieces between all their boundaries."}
	}
	return ratings, err
}

// readAnnotator reads labelled abstracts, or else a layer of an article.
func readAnnotator(path, name string, oneOfSeveral bool) ([]agreement.Annotator, *article.File, error) {
	data, err := formats.ReadBytes(path, labelled.MaxBytes)
	if err != nil {
		return nil, nil, err
	}
	var annotators []agreement.Annotator
	if text := bytes.TrimSpace(charset.Decode(data)); len(text) == 0 || text[0] == '{' {
		annotators, err = agreement.ParseJSONLines(data)
		for i := range annotators {
			if len(annotators) == 1 {
				annotators[i].Name = name
			} else if oneOfSeveral {
				annotators[i].Name = name + " " + annotators[i].Name
			}
		}
	} else if file, layerErr := article.ParseFile(path, data, ""); errors.Is(layerErr, layer.ErrNotSheet) {
		annotators = []agreement.Annotator{{Name: name}}
		annotators[0].Texts, err = labelled.Read(bytes.NewReader(data))
	} else {
		return nil, file, layerErr
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return annotators, nil, nil
}

func settleLabels(ratings agreement.Ratings, options article.Options) error {
	for a, labels := range ratings.Labels {
		for i, label := range labels {
			if err := options.Hierarchy.Check(label); err != nil {
				return fmt.Errorf("%s: %w", ratings.Annotators[a], err)
			}
			labels[i] = options.Hierarchy.AtLevel(label, options.Level)
		}
	}
	return nil
}

// shortNames returns the files' names, or their paths if the names are not distinct.
func shortNames(paths []string) []string {
	var names []string
	for _, path := range paths {
		name := filepath.Base(path)
		if slices.Contains(names, name) {
			return paths
		}
		names = append(names, name)
	}
	return names
}
