// Package interval relates two stretches of one text, by Allen's thirteen
// relations and by the four that the text-type paper builds from them.
package interval

import "cmp"

// An Interval runs from Start up to but not including End. Its unit is the
// caller's.
type Interval struct{ Start, End int }

// Covers reports whether all of b lies within a.
func (a Interval) Covers(b Interval) bool { return a.Start <= b.Start && b.End <= a.End }

// A Relation says how one interval lies to another. Exactly one holds for any
// two intervals that are not empty.
type Relation uint8

// The relations of a to b. Each is as far from the first as its inverse is from
// the last.
const (
	Before       Relation = iota // aaa  bbb
	Meets                        // aaabbb
	Overlaps                     // a starts first, and ends within b
	FinishedBy                   // a starts first, and they end together
	Contains                     // a starts first and ends last
	Starts                       // they start together, and a ends first
	Equals                       // they start and end together
	StartedBy                    // they start together, and b ends first
	During                       // b starts first and ends last
	Finishes                     // b starts first, and they end together
	OverlappedBy                 // b starts first, and ends within a
	MetBy                        // bbbaaa
	After                        // bbb  aaa
)

// Relate returns the relation of a to b.
func Relate(a, b Interval) Relation {
	switch {
	case a == b:
		return Equals
	case a.End < b.Start:
		return Before
	case a.End == b.Start:
		return Meets
	case a.Start > b.End:
		return After
	case a.Start == b.End:
		return MetBy
	}
	// The nine relations that share text are ordered by start, then by end.
	return Relation(int(Equals) + 3*cmp.Compare(a.Start, b.Start) + cmp.Compare(a.End, b.End))
}

// Inverse returns the relation of b to a.
func (r Relation) Inverse() Relation { return After - r }

func (r Relation) String() string {
	return [...]string{
		"before", "meets", "overlaps", "finished-by", "contains", "starts", "equals",
		"started-by", "during", "finishes", "overlapped-by", "met-by", "after",
	}[r]
}

// A General relation is one of the paper's four.
type General string

// The general relations of a segment to an element.
const (
	Disjoint General = "" // They share no text.
	Identity General = "identity"
	Included General = "included"
	Includes General = "includes"
	Overlap  General = "overlap"
)

// General returns the paper's relation that r is a case of.
func (r Relation) General() General {
	switch r {
	case Equals:
		return Identity
	case Starts, During, Finishes:
		return Included
	case StartedBy, Contains, FinishedBy:
		return Includes
	case Overlaps, OverlappedBy:
		return Overlap
	default:
		return Disjoint
	}
}
