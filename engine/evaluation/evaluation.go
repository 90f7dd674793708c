// Package evaluation measures a model's zones against labelled abstracts:
// accuracy, calibration, doubt, the presence of zones and, for induced zones,
// agreement as clusters. It sees only records, as any user of the engine does.
package evaluation

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"untopic/engine/labelled"
	"untopic/engine/record"
)

// Options adjust an evaluation.
type Options struct {
	Covers []Cover `json:"covers,omitempty"`
	// IgnoreHeadings is passed on to the model.
	IgnoreHeadings bool `json:"ignore_headings"`
	// Shuffle puts each abstract's sentences in a random order first, which
	// shows what the model knows besides position.
	Shuffle bool `json:"shuffle"`
	// Resamples is the number of bootstrap resamples behind each interval.
	Resamples int    `json:"resamples"`
	Seed      uint64 `json:"seed"`
}

// An Annotator is a model's Annotate method.
type Annotator func(record.Document, record.Options) record.Record

// Evaluate has a model annotate each abstract as already split, and scores the
// records.
func Evaluate(ctx context.Context, info record.ModelInfo, annotate Annotator, sets []labelled.Set, o Options) (*Report, error) {
	zones := zoneNames(info)
	for _, c := range o.Covers {
		if err := c.check(sets, zones); err != nil {
			return nil, err
		}
	}
	report := &Report{Model: info.ID, Options: o, Warnings: []string{}}
	var scored [][]abstract
	for _, set := range sets {
		if set.Unlabelled > 0 {
			report.Warnings = append(report.Warnings, fmt.Sprintf("%s: abstracts left out because they have no labels yet: %d", set.Name, set.Unlabelled))
		}
		if o.Shuffle {
			set.Abstracts = shuffled(set.Abstracts, o.Seed)
		}
		s := newScheme(set, zones, o.Covers)
		if unmatched := s.unmatched(); info.NamedZones && len(unmatched) > 0 {
			problem := fmt.Sprintf("%s: the model has no zone for the labels %q; its zones are %s. Relate them with a cover, such as %s=%s",
				set.Name, unmatched, strings.Join(zones, ", "), unmatched[0], zones[0])
			if len(unmatched) == len(s.labels) {
				return nil, errors.New(problem)
			}
			report.Warnings = append(report.Warnings, problem)
		}
		abstracts, err := report.predict(ctx, annotate, set, s)
		if err != nil {
			return nil, err
		}
		scored = append(scored, abstracts)

		r := SetReport{Name: set.Name, Abstracts: len(abstracts), Sentences: len(sentencesOf(abstracts)), Clustering: cluster(abstracts, o)}
		if info.NamedZones {
			r.Classification, r.Presence = new(classify(abstracts, zones, o)), judgePresence(abstracts, s, info, o)
		}
		report.Sets = append(report.Sets, r)
	}
	if info.NamedZones {
		report.Overall = pool(scored, zones, o)
	}
	return report, nil
}

// An abstract is the unit of the bootstrap.
type abstract struct {
	labelled.Abstract
	structure *record.Structure
	sentences []sentence
}

// A sentence holds a label, and what the model and the baseline made of it.
type sentence struct {
	// truth, predicted and byPosition are in the terms of the set's scheme.
	truth, predicted, byPosition string
	// zone is the model's own name for its prediction, or empty.
	zone                  string
	bin                   int
	confidence            float64
	doubtful, secondRight bool
}

func (s sentence) right() bool { return s.predicted == s.truth }

func sentencesOf(abstracts []abstract) []sentence {
	var sentences []sentence
	for _, a := range abstracts {
		sentences = append(sentences, a.sentences...)
	}
	return sentences
}

// predict annotates a set, and warns of the sentences that got no zone.
func (r *Report) predict(ctx context.Context, annotate Annotator, set labelled.Set, s scheme) ([]abstract, error) {
	abstracts := make([]abstract, len(set.Abstracts))
	unzoned := 0
	for i, a := range set.Abstracts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rec := annotate(record.Document{ID: a.ID, Sentences: a.Sentences}, record.Options{IgnoreHeadings: r.Options.IgnoreHeadings})
		if rec.Error != nil {
			r.Warnings = append(r.Warnings, fmt.Sprintf("%s: abstract %s could not be annotated: %v", set.Name, a.ID, rec.Error))
			rec.Sentences = make([]record.Sentence, len(a.Labels))
		}
		if len(rec.Sentences) != len(a.Labels) {
			return nil, fmt.Errorf("%s: abstract %s has %d labels, but its record has %d sentences", set.Name, a.ID, len(a.Labels), len(rec.Sentences))
		}
		abstracts[i] = abstract{Abstract: a, structure: rec.Structure}
		for j, got := range rec.Sentences {
			label := a.Labels[j]
			abstracts[i].sentences = append(abstracts[i].sentences, sentence{
				truth: s.names[label], predicted: s.translate(got.Zone, label), zone: got.Zone,
				bin: PositionBin(j, len(a.Labels)), confidence: got.Probabilities[got.Zone],
				doubtful: got.SecondZone != "", secondRight: s.covers(label, got.SecondZone),
			})
			if got.Zone == "" {
				unzoned++
			}
		}
	}
	if unzoned > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%s: sentences that got no zone, and count as wrong: %d", set.Name, unzoned))
	}
	predictByPosition(abstracts, s.labels)
	return abstracts, nil
}

// shuffled returns a copy in which each abstract's sentences, with their
// labels, are in a random order.
func shuffled(abstracts []labelled.Abstract, seed uint64) []labelled.Abstract {
	random := rand.New(rand.NewPCG(seed, 1))
	abstracts = slices.Clone(abstracts)
	for i := range abstracts {
		a := &abstracts[i]
		order := random.Perm(len(a.Sentences))
		a.Sentences, a.Labels, a.AllLabels = permuted(a.Sentences, order), permuted(a.Labels, order), permuted(a.AllLabels, order)
	}
	return abstracts
}

func permuted[T any](values []T, order []int) []T {
	result := slices.Clone(values)
	for i := range result {
		result[i] = values[order[i]]
	}
	return result
}
