package learn

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/bundle"
	"untopic/engine/foldin"
	"untopic/engine/induce"
	"untopic/engine/labelled"
	"untopic/engine/network"
	"untopic/engine/phrases"
	"untopic/engine/record"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

// chooseZones settles the new bundle's zones, and reports whether they differ
// from the base's. A label that names one of those keeps its description.
func (l *lesson) chooseZones() (changed bool, err error) {
	known, scheme := l.about.Zones, labelled.Scheme(l.Labelled)
	foreign := slices.ContainsFunc(scheme, func(label string) bool { return zoneIndex(known, label) < 0 })
	if !foreign && (!l.OwnScheme || len(scheme) == len(known)) {
		return false, nil
	}
	if len(scheme) < 2 || len(scheme) > bundle.MaxZones {
		return false, fmt.Errorf("a scheme needs 2 to %d different labels, and the abstracts have %d", bundle.MaxZones, len(scheme))
	}
	l.about.Zones, l.about.NamedZones = nil, true
	for _, label := range inUsualOrder(scheme, l.Labelled) {
		if err := induce.CheckName(label); err != nil {
			return false, err
		}
		zone := record.Zone{Name: label}
		if z := zoneIndex(known, label); z >= 0 {
			zone = known[z]
		}
		l.about.Zones = append(l.about.Zones, zone)
	}
	return true, nil
}

// inUsualOrder sorts labels by their mean place in the abstracts, since front
// ends list zones in the bundle's order.
func inUsualOrder(scheme []string, abstracts []labelled.Abstract) []string {
	places, counts := map[string]float64{}, map[string]float64{}
	for _, a := range abstracts {
		for i, label := range a.Labels {
			places[label] += (float64(i) + 0.5) / float64(len(a.Labels))
			counts[label]++
		}
	}
	return slices.SortedStableFunc(slices.Values(scheme), func(a, b string) int {
		return cmp.Compare(places[a]/counts[a], places[b]/counts[b])
	})
}

// nearestZones returns, for each zone of the examples, the zone that the network
// now gives to most of its sentences.
func nearestZones(n *network.Network, examples []network.Example, zones int) []int {
	votes := make([][]float64, zones)
	for z := range votes {
		votes[z] = make([]float64, n.Zones)
	}
	for a, abstract := range n.Probabilities(examples) {
		for i, p := range abstract {
			floats.Add(votes[examples[a].Targets[i].AnyOf[0]], p)
		}
	}
	nearest := make([]int, zones)
	for z := range nearest {
		nearest[z] = floats.MaxIdx(votes[z])
	}
	return nearest
}

// detachSections keeps of the base only what holds whatever the zones are. The
// sampler and the phrases go on marking boilerplate, but stand for no zone.
func (l *lesson) detachSections() error {
	base := l.bundle
	l.bundle = &bundle.Bundle{}
	for _, section := range base.Sections {
		switch section.Name {
		case bundle.AboutSection, text.Section, vocab.Section:
			l.bundle.Set(section.Name, section.Data)
		case foldin.Section:
			m, err := foldin.Open(section.Data)
			if err != nil {
				return err
			}
			l.bundle.Set(section.Name, m.Regroup(make([]uint8, m.Zones())).Encode())
		case phrases.Section:
			m, err := phrases.Open(section.Data)
			if err != nil {
				return err
			}
			l.bundle.Set(section.Name, m.Regroup(nil).Encode())
		}
	}
	return nil
}

func zoneIndex(zones []record.Zone, name string) int {
	return slices.IndexFunc(zones, func(z record.Zone) bool { return z.Name == name })
}
