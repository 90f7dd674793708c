package pretrain

import (
	"fmt"
	"slices"

	"untopic/engine/corpus"
	"untopic/engine/labelled"
	"untopic/engine/network"
	"untopic/engine/record"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

// zones are the zones of the pretrained bundle.
var zones = []record.Zone{
	{Name: "background", Description: "What is already known, why it matters, or what is missing"},
	{Name: "objective", Description: "What the work sets out to do, or what it presents"},
	{Name: "method", Description: "How the work was done"},
	{Name: "result", Description: "What was found, shown or proved"},
	{Name: "conclusion", Description: "What the findings mean, or what follows from them"},
	{Name: "other", Description: "Lines outside the argument, such as copyright, funding or keywords", Aside: true},
}

func zoneIndex(name string) int {
	return slices.IndexFunc(zones, func(z record.Zone) bool { return z.Name == name })
}

// A convention is how one labelled set departs from the bundle's scheme.
type convention struct {
	// covers lists, for a label, the further zones that it may stand for.
	covers map[string][]string
	// extra is how many more times than once an epoch shows the set.
	extra int
	// noisy keeps the set out of the last epochs.
	noisy bool
}

var conventions = map[string]convention{
	"csabstruct": {covers: map[string][]string{"result": {"conclusion"}}},
	// These have the authors' headings, and aims often stand under "Background".
	"pmc-rct":  {covers: map[string][]string{"background": {"objective"}}, noisy: true},
	"pubmedqa": {covers: map[string][]string{"background": {"objective"}, "objective": {"background"}}, noisy: true},
	// These are small, and closest to the drafts that authors paste.
	"biorc800":    {extra: 2},
	"mathematics": {extra: 2},
	"physics":     {extra: 2},
	"chemistry":   {extra: 2},
	"social":      {extra: 2},
}

// trainingExamples returns one epoch's examples.
func trainingExamples(sets []labelled.Set, v *vocab.Vocabulary) ([]network.Example, error) {
	var all []network.Example
	for _, set := range sets {
		once, err := examples(set, v)
		if err != nil {
			return nil, err
		}
		all = append(all, slices.Repeat(once, 1+conventions[set.Name].extra)...)
	}
	return all, nil
}

// examples returns a set's abstracts as the network learns from them.
func examples(set labelled.Set, v *vocab.Vocabulary) ([]network.Example, error) {
	var all []network.Example
	for _, a := range set.Abstracts {
		e := network.Example{Sentences: corpus.NewDocument(corpus.Source{Sentences: a.Sentences}, text.Settings{}, v).Rows}
		for _, label := range a.Labels {
			if zoneIndex(label) < 0 {
				return nil, fmt.Errorf("%s, abstract %s: %q is not a zone of the pretrained bundle", set.Name, a.ID, label)
			}
			anyOf := []int{zoneIndex(label)}
			for _, other := range conventions[set.Name].covers[label] {
				anyOf = append(anyOf, zoneIndex(other))
			}
			e.Targets = append(e.Targets, network.Target{AnyOf: anyOf})
		}
		all = append(all, e)
	}
	return all, nil
}
