// Package labelled reads abstracts whose sentences somebody has labelled, for
// training and for evaluation, and draws samples for them to label. Labels are
// free text, so any scheme will do.
package labelled

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An Abstract is one abstract, already split, with a label for each sentence.
type Abstract struct {
	// ID defaults to the abstract's number in its file, counted from 1.
	ID        string   `json:"id"`
	Field     string   `json:"field,omitempty"`
	Sentences []string `json:"sentences"`
	Labels    []string `json:"labels"`
	// AllLabels lists every job of each sentence, the one in Labels included.
	// It is nil where a sentence could be given only one.
	AllLabels [][]string `json:"all_labels,omitempty"`
}

// A Set is the abstracts of one file.
type Set struct {
	// Name is the file's name up to its first dot.
	Name      string
	Abstracts []Abstract
	// Unlabelled counts the abstracts of a sheet that were left out because
	// nobody has begun on them.
	Unlabelled int
}

// Scheme returns the labels that the abstracts use, in alphabetical order.
func Scheme(abstracts []Abstract) []string {
	var labels []string
	for _, a := range abstracts {
		labels = append(labels, a.Labels...)
	}
	slices.Sort(labels)
	return slices.Clone(slices.Compact(labels))
}

// validate checks that every sentence has a text and a label.
func (a *Abstract) validate() error {
	switch {
	case len(a.Sentences) == 0:
		return errors.New(`no "sentences": give the abstract as a list of sentences, with a list of "labels"`)
	case len(a.Labels) != len(a.Sentences):
		return fmt.Errorf(`%d sentences but %d "labels": give one label for each sentence`, len(a.Sentences), len(a.Labels))
	case a.AllLabels != nil && len(a.AllLabels) != len(a.Sentences):
		return fmt.Errorf(`%d sentences but %d lists in "all_labels": give one list for each sentence`, len(a.Sentences), len(a.AllLabels))
	}
	for i, label := range a.Labels {
		if strings.TrimSpace(label) == "" {
			return fmt.Errorf("sentence %d has no label: label it, or remove it", i+1)
		}
		if a.AllLabels != nil && !slices.Contains(a.AllLabels[i], label) {
			a.AllLabels[i] = append(a.AllLabels[i], label)
		}
	}
	return nil
}
