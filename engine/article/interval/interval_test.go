package interval

import (
	"slices"
	"testing"
)

// TestRelate checks all pairs of intervals over seven points against Allen's
// definitions, written out one by one.
func TestRelate(t *testing.T) {
	definitions := map[string]func(a, b Interval) bool{
		"before":   func(a, b Interval) bool { return a.End < b.Start },
		"meets":    func(a, b Interval) bool { return a.End == b.Start },
		"overlaps": func(a, b Interval) bool { return a.Start < b.Start && b.Start < a.End && a.End < b.End },
		"starts":   func(a, b Interval) bool { return a.Start == b.Start && a.End < b.End },
		"during":   func(a, b Interval) bool { return b.Start < a.Start && a.End < b.End },
		"finishes": func(a, b Interval) bool { return b.Start < a.Start && a.End == b.End },
		"equals":   func(a, b Interval) bool { return a == b },
	}
	for name, inverse := range map[string]string{
		"before": "after", "meets": "met-by", "overlaps": "overlapped-by",
		"starts": "started-by", "during": "contains", "finishes": "finished-by",
	} {
		definitions[inverse] = func(a, b Interval) bool { return definitions[name](b, a) }
	}
	var all []Interval
	for end := range 7 {
		for start := range end {
			all = append(all, Interval{start, end})
		}
	}
	seen := map[Relation]bool{}
	for _, a := range all {
		for _, b := range all {
			var holding []string
			for name, holds := range definitions {
				if holds(a, b) {
					holding = append(holding, name)
				}
			}
			r := Relate(a, b)
			seen[r] = true
			if !slices.Equal(holding, []string{r.String()}) || Relate(b, a) != r.Inverse() {
				t.Errorf("%v to %v: got %v and back %v, want %v", a, b, r, Relate(b, a), holding)
			}
			if got, want := r.General(), generalBySets(a, b); got != want {
				t.Errorf("%v to %v: got %q, want %q", a, b, got, want)
			}
		}
	}
	if len(seen) != 13 {
		t.Errorf("saw %d relations, want 13", len(seen))
	}
}

func generalBySets(a, b Interval) General {
	setA, setB := 1<<a.End-1<<a.Start, 1<<b.End-1<<b.Start
	switch shared := setA & setB; {
	case setA == setB:
		return Identity
	case shared == 0:
		return Disjoint
	case shared == setA:
		return Included
	case shared == setB:
		return Includes
	}
	return Overlap
}
