// Package document reads articles in several formats into one logical
// structure: the article's text, and a tree of elements over it that are named
// as in DocBook, like those of the text-type paper.
package document

import (
	"slices"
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
