// Package document reads articles in several formats into one logical
// structure: the article's text, and a tree of elements over it that are named
// as in DocBook, like those of the text-type paper.
package document

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"untopic/engine/article/interval"
)

// Placeholder stands in the text for an element that has none of its own, such
// as an image, so that every element has a place and a length.
const Placeholder = "\uFFFC"

// A Span is a stretch of a document's text, in bytes. It neither starts nor ends
// with white space.
type Span = interval.Interval

// A Document is an article's text and logical structure.
type Document struct {
	Format Format
	// Language is the primary tag that the file states, such as "de", if any.
	Language string
	Title    string
	// Surnames are those of the authors, where the format marks them.
	Surnames []string
	// Text is all the character data, metadata and references included, with
	// each run of white space made one space, or one line break between blocks.
	Text string
	// Elements is in document order, the root first.
	Elements []*Element

	sentences []Segment // those that the file itself marks
	spaces    []int     // offsets of the white space in Text
}

// An Element is one part of the logical structure.
type Element struct {
	Kind Kind
	Span
	Parent   *Element
	Children []*Element

	step   string // of its path, such as "sect2[3]"
	source *node
}

// Path returns the element's position, such as /article[1]/sect1[5]/para[2].
func (e *Element) Path() string {
	var steps []string
	for ; e != nil; e = e.Parent {
		steps = append(steps, e.step)
	}
	return joinPath(steps)
}

// SourcePath returns an XPath of the element, or of the nearest one around it,
// by the local names of the file that was read. It is empty for plain text.
func (e *Element) SourcePath() string {
	for e.source == nil && e.Parent != nil {
		e = e.Parent
	}
	var steps []string
	for n := e.source; n != nil; n = n.parent {
		steps = append(steps, step(n.name, n.position))
	}
	return joinPath(steps)
}

func step(name string, position int) string { return name + "[" + strconv.Itoa(position) + "]" }

func joinPath(innermostFirst []string) string {
	var path strings.Builder
	for _, s := range slices.Backward(innermostFirst) {
		path.WriteString("/" + s)
	}
	return path.String()
}

// Within returns e or its nearest ancestor of one of the kinds, or nil.
func (e *Element) Within(kinds ...Kind) *Element {
	for e != nil && !slices.Contains(kinds, e.Kind) {
		e = e.Parent
	}
	return e
}

// Divisions returns the sections and the like that e is in, outermost first.
func (e *Element) Divisions() []*Element {
	var divisions []*Element
	for ; e != nil; e = e.Parent {
		if e.Kind.IsDivision() {
			divisions = append(divisions, e)
		}
	}
	slices.Reverse(divisions)
	return divisions
}

// Heading returns the title of a division, or failing that a name for its kind.
func (d *Document) Heading(division *Element) string {
	// Only a label comes before a title.
	for _, child := range division.Children[:min(2, len(division.Children))] {
		if child.Kind == Title {
			return d.Prose(child.Span)
		}
	}
	if division.Kind == Section {
		return ""
	}
	return strings.ToUpper(string(division.Kind[:1])) + string(division.Kind[1:])
}

// Headings returns the headings of the divisions that e is in, outermost first.
func (d *Document) Headings(e *Element) []string {
	headings := []string{}
	for _, division := range e.Divisions() {
		if heading := d.Heading(division); heading != "" {
			headings = append(headings, heading)
		}
	}
	return headings
}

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
