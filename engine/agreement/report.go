package agreement

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Limits. A model takes time cubic in the labels, for each pair of annotators.
const (
	MaxLabels     = 100
	MaxAnnotators = 26
)

// Ratings are several annotators' labels for the same items.
type Ratings struct {
	Annotators []string
	// Labels[annotator][item] is empty if the annotator left the item out.
	Labels [][]string
	// Notes say what was done to bring the items into line.
	Notes []string
}

// A Pair compares two annotators on the items that both labelled.
type Pair struct {
	First         string    `json:"first"`
	Second        string    `json:"second"`
	Items         int       `json:"items"`
	Observed      float64   `json:"observed_agreement"`
	Kappa         float64   `json:"kappa"`
	KappaError    float64   `json:"kappa_standard_error"`
	StuartMaxwell Test      `json:"stuart_maxwell"`
	McNemar       []McNemar `json:"mcnemar"`
	LogLinear     []Fit     `json:"log_linear"`
	Table         Table     `json:"table"`
}

// A Report is the agreement of all annotators. Its embedded Pair is the first of
// Pairs, so that a report on two annotators can be read without that list.
type Report struct {
	Pair
	Annotators []string `json:"annotators"`
	// MeanKappa is the mean of the pairs' kappas (Light's kappa).
	MeanKappa   float64  `json:"mean_kappa"`
	FleissKappa float64  `json:"fleiss_kappa"`
	Pairs       []Pair   `json:"pairs"`
	Notes       []string `json:"notes"`
}

// Report compares each pair of annotators. Its tables list the given labels
// first, whether they were used or not, and then the others in order.
func (r Ratings) Report(scheme []string) (*Report, error) {
	if len(r.Labels) < 2 || len(r.Labels) > MaxAnnotators {
		return nil, fmt.Errorf("agreement is between 2 to %d annotators, and the input has %d", MaxAnnotators, len(r.Labels))
	}
	labels := r.scheme(scheme)
	if len(labels) > MaxLabels {
		return nil, fmt.Errorf("there are %d different labels, and the limit is %d", len(labels), MaxLabels)
	}
	report := &Report{Annotators: r.Annotators, FleissKappa: r.fleissKappa(), Notes: append([]string{}, r.Notes...)}
	for a := range r.Labels {
		for b := a + 1; b < len(r.Labels); b++ {
			pair, note := r.compare(a, b, labels)
			if note != "" {
				report.Notes = append(report.Notes, fmt.Sprintf("%s and %s: %s.", pair.First, pair.Second, note))
			}
			if pair.Items > 0 {
				report.Pairs = append(report.Pairs, pair)
			}
		}
	}
	if len(report.Pairs) == 0 {
		return nil, errors.New("no item has a label from two annotators: check that the files are labelled, and that their ids match")
	}
	report.Pair = report.Pairs[0]
	for _, pair := range report.Pairs {
		report.MeanKappa += pair.Kappa / float64(len(report.Pairs))
	}
	return report, nil
}

func (r Ratings) scheme(given []string) []string {
	others := map[string]bool{}
	for _, labels := range r.Labels {
		for _, label := range labels {
			others[label] = true
		}
	}
	for _, label := range append([]string{""}, given...) {
		delete(others, label)
	}
	return append(slices.Clone(given), slices.Sorted(maps.Keys(others))...)
}

// compare also returns what the reader should know of the pair, if anything.
func (r Ratings) compare(a, b int, labels []string) (pair Pair, note string) {
	t, alone := NewTable(labels), 0
	for item, first := range r.Labels[a] {
		if second := r.Labels[b][item]; first != "" && second != "" {
			t.confusion().Add(first, second)
		} else if first != second {
			alone++
		}
	}
	pair = Pair{
		First: r.Annotators[a], Second: r.Annotators[b], Table: t,
		Items: t.confusion().Total(), Observed: t.confusion().Accuracy(),
	}
	if pair.Items == 0 {
		return pair, "no item has a label from both"
	}
	pair.Kappa, pair.KappaError = t.Kappa()
	pair.StuartMaxwell, pair.McNemar = t.StuartMaxwell(), t.McNemar()
	pair.LogLinear = []Fit{t.Independence(), t.QuasiIndependence(), t.Symmetry(), t.QuasiSymmetry()}
	switch {
	case pair.Observed == 1 && pair.Kappa == 0:
		note = "both gave one label throughout, so kappa is undefined and shown as 0"
	case alone > 0:
		note = fmt.Sprintf("items labelled by only one of them are left out (%d)", alone)
	}
	return pair, note
}
