package evaluation

import (
	"fmt"
	"slices"
	"strings"

	"untopic/engine/labelled"
	"untopic/engine/record"
)

// A Cover says which zones count as right for a label, besides the zone of the
// same name. It bridges schemes that use other names, or draw fewer lines.
type Cover struct {
	// Set names the set that the cover applies to. If empty, it applies to all.
	Set   string   `json:"set,omitempty"`
	Label string   `json:"label"`
	Zones []string `json:"zones"`
}

// ParseCover reads [SET:]LABEL=ZONE[,ZONE…].
func ParseCover(s string) (Cover, error) {
	label, zones, _ := strings.Cut(s, "=")
	c := Cover{Label: label, Zones: strings.Split(zones, ",")}
	if set, label, ok := strings.Cut(label, ":"); ok {
		c.Set, c.Label = set, label
	}
	if c.Label == "" || slices.Contains(c.Zones, "") {
		return Cover{}, fmt.Errorf("%q is not of the form [SET:]LABEL=ZONE[,ZONE…], such as csabstruct:result=result,conclusion", s)
	}
	return c, nil
}

func (c Cover) appliesTo(set, label string) bool {
	return (c.Set == "" || c.Set == set) && strings.EqualFold(c.Label, label)
}

// check reports a cover that could have no effect, which is surely a slip.
func (c Cover) check(sets []labelled.Set, zones []string) error {
	for _, zone := range c.Zones {
		if !slices.Contains(zones, zone) {
			return fmt.Errorf("the label %q cannot cover %q: the model's zones are %s", c.Label, zone, strings.Join(zones, ", "))
		}
	}
	var names []string
	for _, set := range sets {
		if slices.ContainsFunc(labelled.Scheme(set.Abstracts), func(label string) bool { return c.appliesTo(set.Name, label) }) {
			return nil
		}
		names = append(names, set.Name)
	}
	if c.Set != "" && !slices.Contains(names, c.Set) {
		return fmt.Errorf("a cover names the set %q, but the sets are %s", c.Set, strings.Join(names, ", "))
	}
	return fmt.Errorf("a cover names the label %q, which no sentence has: check its spelling", c.Label)
}

// A scheme relates one set's labels to a model's zones.
type scheme struct {
	// labels is in alphabetical order.
	labels []string
	// zones holds the zones that each label covers.
	zones map[string][]string
	// names respells the labels that differ from a zone only by case.
	names map[string]string
}

func newScheme(set labelled.Set, zones []string, covers []Cover) scheme {
	s := scheme{zones: map[string][]string{}, names: map[string]string{}}
	var written []string
	for _, a := range set.Abstracts {
		written = append(append(written, a.Labels...), slices.Concat(a.AllLabels...)...)
	}
	slices.Sort(written)
	for _, label := range slices.Compact(written) {
		name, covered := label, []string(nil)
		if i := slices.IndexFunc(zones, func(zone string) bool { return strings.EqualFold(zone, label) }); i >= 0 {
			name, covered = zones[i], []string{zones[i]}
		}
		for _, c := range covers {
			if c.appliesTo(set.Name, label) {
				covered = append(covered, c.Zones...)
			}
		}
		slices.Sort(covered)
		s.names[label], s.zones[name] = name, slices.Compact(covered)
		if !slices.Contains(s.labels, name) {
			s.labels = append(s.labels, name)
		}
	}
	return s
}

// covers reports whether a zone is right for a label as the set spells it.
func (s scheme) covers(label, zone string) bool {
	return slices.Contains(s.zones[s.names[label]], zone)
}

// translate names a predicted zone in the set's terms: by the true label if
// that covers it, or else by another label that does.
func (s scheme) translate(zone, truth string) string {
	switch {
	case zone == "":
		return NoZone
	case s.covers(truth, zone):
		return s.names[truth]
	case slices.Contains(s.labels, zone):
		return zone
	}
	for _, label := range s.labels {
		if slices.Contains(s.zones[label], zone) {
			return label
		}
	}
	return zone
}

// unmatched returns the labels that cover no zone.
func (s scheme) unmatched() []string {
	return slices.DeleteFunc(slices.Clone(s.labels), func(label string) bool { return len(s.zones[label]) > 0 })
}

// has reports whether an abstract with the given labels has a zone, and whether
// its labels can tell. They cannot if the scheme has no label for the zone, or
// if the label that is present might stand for another zone.
func (s scheme) has(labels []string, zone string) (has, known bool) {
	ambiguous := false
	for _, label := range labels {
		if s.covers(label, zone) {
			if len(s.zones[s.names[label]]) == 1 {
				return true, true
			}
			ambiguous = true
		}
	}
	return false, !ambiguous && slices.ContainsFunc(s.labels, func(label string) bool { return slices.Contains(s.zones[label], zone) })
}

func zoneNames(info record.ModelInfo) []string {
	names := make([]string, len(info.Zones))
	for i, zone := range info.Zones {
		names[i] = zone.Name
	}
	return names
}
