// Package linear labels sequences with linear models over sparse features:
// logistic regression with a history feature, and a first-order conditional
// random field (CRF). Both are a [Model], and both are decoded by [Viterbi].
package linear

import (
	"cmp"
	"slices"
)

// A Feature is one non-zero entry of a sparse vector.
type Feature struct {
	ID    int32
	Value float32
}

// A Vector describes one item, such as a sentence. Its features may come in any
// order, and the values of a repeated one add up.
type Vector []Feature

// A Sequence is one training example, with a label for each item. Labels are
// numbered from 0.
type Sequence struct {
	Items  []Vector
	Labels []int
}

// An Alphabet numbers features by name. The zero value is empty and ready for
// use.
type Alphabet struct {
	names []string
	ids   map[string]int32
}

// Add returns the number of a feature, which it assigns if the name is new.
func (a *Alphabet) Add(name string) int32 {
	id, ok := a.ids[name]
	if !ok {
		if a.ids == nil {
			a.ids = map[string]int32{}
		}
		id = int32(len(a.names))
		a.ids[name] = id
		a.names = append(a.names, name)
	}
	return id
}

// Lookup returns the number of a feature, if it has one.
func (a *Alphabet) Lookup(name string) (id int32, ok bool) {
	id, ok = a.ids[name]
	return id, ok
}

// Names returns the names in the order of their numbers. The caller must not
// change them.
func (a *Alphabet) Names() []string { return a.names }

// Len returns the number of features.
func (a *Alphabet) Len() int { return len(a.names) }

// Indicators returns a vector with a 1 for each distinct name, adding the names
// that are new.
func (a *Alphabet) Indicators(names []string) Vector {
	return indicators(names, func(name string) (int32, bool) { return a.Add(name), true })
}

// KnownIndicators is like [Alphabet.Indicators], but leaves new names out. It is
// safe for concurrent use.
func (a *Alphabet) KnownIndicators(names []string) Vector { return indicators(names, a.Lookup) }

func indicators(names []string, number func(string) (int32, bool)) Vector {
	v := make(Vector, 0, len(names))
	for _, name := range names {
		if id, ok := number(name); ok {
			v = append(v, Feature{ID: id, Value: 1})
		}
	}
	slices.SortFunc(v, func(f, g Feature) int { return cmp.Compare(f.ID, g.ID) })
	return slices.Compact(v)
}
