package document

import (
	"slices"
	"sort"

	"untopic/engine/article/interval"
)

// Container returns the innermost element that covers the span and is not part
// of running text. For a sentence, that is its paragraph.
func (d *Document) Container(span Span) *Element {
	e := d.Elements[d.lastStartingBy(span.Start)]
	// The caption that is all the text of a figure does not stand for it.
	for e.Parent != nil && (!e.Covers(span) || e.Kind.isInline() || e.Parent.Span == e.Span && e.Within(Table, Figure, Example) != nil && !e.Kind.IsDisplay()) {
		e = e.Parent
	}
	return e
}

// lastStartingBy returns the index of the last element to start at or before
// the offset. Every element around the offset is that one or its ancestor.
func (d *Document) lastStartingBy(offset int) int {
	return max(0, sort.Search(len(d.Elements), func(i int) bool { return d.Elements[i].Start > offset })-1)
}

// A Link is an element and the relation of some span to it.
type Link struct {
	*Element
	Relation interval.Relation
}

// Links returns the elements that share text with the span or meet it, in
// document order. All others are before or after it. It takes time logarithmic
// in the size of the document, and linear in the size of the result.
func (d *Document) Links(span Span) []Link {
	var links []Link
	add := func(e *Element) {
		if r := d.Relate(span, e.Span); r != interval.Before && r != interval.After {
			links = append(links, Link{e, r})
		}
	}
	// An element that meets the span is at most one space away.
	first := d.lastStartingBy(span.Start - 2)
	for e := d.Elements[first]; e != nil; e = e.Parent {
		add(e)
	}
	slices.Reverse(links)
	for _, e := range d.Elements[first+1 : d.lastStartingBy(span.End+1)+1] {
		add(e)
	}
	return links
}

// Relate returns the relation of a to b. White space does not count, so a
// sentence meets the next one.
func (d *Document) Relate(a, b Span) interval.Relation {
	return interval.Relate(d.withoutSpaces(a), d.withoutSpaces(b))
}

func (d *Document) withoutSpaces(s Span) interval.Interval {
	return interval.Interval{Start: s.Start - sort.SearchInts(d.spaces, s.Start), End: s.End - sort.SearchInts(d.spaces, s.End)}
}
