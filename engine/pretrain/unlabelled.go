package pretrain

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/corpus"
	"untopic/engine/network"
	"untopic/engine/screen"
	"untopic/engine/text"
)

// places is the number of classes that priming tells apart: an abstract's first
// sentence, its last, and six stretches between them.
const places = 8

// prime teaches a network to tell from one sentence where in its abstract that
// stands. This needs no labels, and calls for much the same cues as zones do.
func (r *run) prime(ctx context.Context, n *network.Network, progress func(float64)) (*network.Network, error) {
	var all []network.Example
	for _, doc := range r.corpus.Documents {
		last := len(doc.Rows) - 1
		for i := 0; i <= last && last >= 2; i++ {
			place := places - 1
			if i == 0 {
				place = 0
			} else if i < last {
				place = 1 + (places-2)*(2*i-1)/(2*(last-1))
			}
			all = append(all, network.Example{Sentences: doc.Rows[i : i+1], Targets: []network.Target{{AnyOf: []int{place}}}})
		}
	}
	n.Rezone(slices.Repeat([]int{-1}, places))
	s := network.DefaultSchedule()
	s.Epochs, s.Batch, s.VectorRate, s.Progress = r.scaled(1), 256, 0.01, progress
	s.Noise, s.Excerpt = network.Noise{Vector: 0.05, Feature: 0.1}, 0
	return n, n.Train(ctx, all, s)
}

// guess returns the teachers' mean probabilities for each unlabelled abstract,
// weighed by any headings that its authors printed.
func (r *run) guess(ctx context.Context, teachers []*network.Network, progress func(float64)) ([][]network.Target, error) {
	const batchSize = 256
	var all [][]network.Target
	for docs := range slices.Chunk(r.corpus.Documents, batchSize) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, sums := range sumProbabilities(teachers, docs) {
			_, sentences := r.data.Abstracts[len(all)].Split(text.Settings{})
			var targets []network.Target
			for i, heading := range screen.Headings(sentences) {
				targets = append(targets, target(sums[i], heading))
			}
			all = append(all, targets)
		}
		progress(float64(len(all)) / float64(len(r.corpus.Documents)))
	}
	return all, nil
}

func sumProbabilities(networks []*network.Network, docs []corpus.Document) [][][]float64 {
	batch := make([]network.Example, len(docs))
	for d, doc := range docs {
		batch[d].Sentences = doc.Rows
	}
	sums := networks[0].Probabilities(batch)
	for _, n := range networks[1:] {
		for d, sentences := range n.Probabilities(batch) {
			for s, p := range sentences {
				floats.Add(sums[d][s], p)
			}
		}
	}
	return sums
}

// target turns the weights of a sentence's zones into a distribution.
func target(weights []float64, heading screen.Heading) network.Target {
	const headingOdds = 20
	for z, zone := range zones {
		if heading.Allows.Has(zone.Name) {
			weights[z] *= headingOdds
		}
	}
	t := network.Target{Probabilities: make([]float32, len(weights))}
	for z, weight := range weights {
		t.Probabilities[z] = float32(weight / floats.Sum(weights))
	}
	return t
}
