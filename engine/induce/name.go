package induce

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/gonum/floats"

	"untopic/engine"
	"untopic/engine/bundle"
	"untopic/engine/foldin"
	"untopic/engine/labelled"
	"untopic/engine/phrases"
	"untopic/engine/record"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

// MaxNameLength is the most characters that a zone's name may have.
const MaxNameLength = 64

// A Suggestion is the label that a zone's sentences have most often.
type Suggestion struct {
	Name string
	// Sentences is the expected number of labelled sentences in the zone, and
	// Agreement the share of them that have the label.
	Sentences, Agreement float64
}

// Suggest returns a name for each of a model's zones. Every sentence counts
// towards every zone by its probability, which makes the most of a few labels.
// Printed headings are ignored.
func Suggest(model *engine.Model, abstracts []labelled.Abstract) ([]Suggestion, error) {
	zones, scheme := model.Info().Zones, labelled.Scheme(abstracts)
	counts, total := make([][]float64, len(zones)), 0.0
	for z := range counts {
		counts[z] = make([]float64, len(scheme))
	}
	for _, a := range abstracts {
		rec := model.Annotate(record.Document{Sentences: a.Sentences}, record.Options{IgnoreHeadings: true})
		if rec.Error != nil {
			return nil, fmt.Errorf("labelled abstract %q: %w", a.ID, rec.Error)
		}
		for i, s := range rec.Sentences {
			label, _ := slices.BinarySearch(scheme, a.Labels[i])
			for z, zone := range zones {
				counts[z][label] += s.Probabilities[zone.Name]
				total += s.Probabilities[zone.Name]
			}
		}
	}
	if total == 0 {
		return nil, errors.New("the bundle gave no labelled sentence a zone: label abstracts in its language")
	}
	suggestions := make([]Suggestion, len(zones))
	for z, byLabel := range counts {
		if best, sentences := floats.MaxIdx(byLabel), floats.Sum(byLabel); sentences > 0 {
			suggestions[z] = Suggestion{Name: scheme[best], Sentences: sentences, Agreement: byLabel[best] / sentences}
		}
	}
	return suggestions, nil
}

// CheckName reports whether a zone may have the name.
func CheckName(name string) error {
	if name == "" || name != strings.TrimSpace(name) || !utf8.ValidString(name) ||
		utf8.RuneCountInString(name) > MaxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("%q cannot name a zone: give 1 to %d printable characters, with no space at either end", name, MaxNameLength)
	}
	return nil
}

// Name returns a copy of a bundle in which zone z has become zones[z]. Zones
// that get the same name are merged into the first of them.
func Name(data []byte, zones []record.Zone) ([]byte, error) {
	b, err := bundle.Open(data)
	if err != nil {
		return nil, err
	}
	about, err := bundle.OpenAbout(b.Get(bundle.AboutSection))
	if err != nil {
		return nil, err
	}
	if len(zones) != len(about.Zones) {
		return nil, fmt.Errorf("%d names for %d zones", len(zones), len(about.Zones))
	}
	about.Zones, about.NamedZones = nil, true
	groups := make([]uint8, len(zones))
	for z, zone := range zones {
		if err := CheckName(zone.Name); err != nil {
			return nil, err
		}
		if zoneIndex(about.Zones, zone.Name) < 0 {
			about.Zones = append(about.Zones, zone)
		}
		groups[z] = uint8(zoneIndex(about.Zones, zone.Name))
	}
	b.Set(bundle.AboutSection, about.Encode())
	if len(about.Zones) < len(zones) {
		for i, section := range b.Sections {
			if b.Sections[i].Data, err = regroup(section, groups); err != nil {
				return nil, err
			}
		}
	}
	return b.Encode(), nil
}

// regroup returns a section's data after zone z has become groups[z].
func regroup(section bundle.Section, groups []uint8) ([]byte, error) {
	switch section.Name {
	case bundle.AboutSection, text.Section, vocab.Section:
		return section.Data, nil
	case foldin.Section:
		m, err := foldin.Open(section.Data)
		if err != nil {
			return nil, err
		}
		if m.Zones() != len(groups) {
			return nil, fmt.Errorf("%w: its sampler does not fit its zones; train it again", bundle.ErrCorrupt)
		}
		return m.Regroup(groups).Encode(), nil
	case phrases.Section:
		m, err := phrases.Open(section.Data)
		if err != nil {
			return nil, err
		}
		return m.Regroup(groups).Encode(), nil
	}
	return nil, fmt.Errorf("zones cannot be merged in a bundle with a %q section: give each a name of its own", section.Name)
}
