package tagger

import (
	"bytes"
	"encoding/gob"
	"math"
	"slices"
	"sync"

	"github.com/jdkato/prose/v2"
)

// A perceptron scores tags by the features of a word.
type perceptron struct {
	tags []string
	// unambiguous holds the common words that always have the same tag.
	unambiguous map[string]string
	weights     map[string][]weight
}

// A weight is kept in thousandths, the precision of the stored model, so that
// sums are exact and ties fall alike on every platform.
type weight struct{ tag, thousandths int32 }

var loadPerceptron = sync.OnceValue(func() *perceptron {
	p := &perceptron{}
	var weights map[string]map[string]float64
	decodeAsset("classes.gob", &p.tags)
	decodeAsset("tags.gob", &p.unambiguous)
	decodeAsset("weights.gob", &weights)
	slices.Sort(p.tags)
	p.weights = make(map[string][]weight, len(weights))
	for feature, byTag := range weights {
		row := make([]weight, 0, len(byTag))
		for tag, w := range byTag {
			if i, ok := slices.BinarySearch(p.tags, tag); ok {
				row = append(row, weight{int32(i), int32(math.Round(1000 * w))})
			}
		}
		p.weights[feature] = row
	}
	return p
})

// decodeAsset reads a file that is compiled into prose, so only a broken build
// can make it fail.
func decodeAsset(name string, into any) {
	data := prose.MustAsset("model/AveragedPerceptron/" + name)
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(into); err != nil {
		panic(err)
	}
}

// best returns the tag with the highest score, the first in alphabetical order
// among equals. Each feature is given as the two halves of its name.
func (p *perceptron) best(features [][2]string) string {
	scores := make([]int32, len(p.tags))
	name := make([]byte, 0, 64)
	for _, f := range features {
		name = append(append(name[:0], f[0]...), f[1]...)
		for _, w := range p.weights[string(name)] {
			scores[w.tag] += w.thousandths
		}
	}
	return p.tags[slices.Index(scores, slices.Max(scores))]
}
