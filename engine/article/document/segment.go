package document

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"untopic/engine/text"
)

// A Segment is a unit of the thematic layer: by default a sentence, or a whole
// table, figure, example or listing.
type Segment struct {
	ID string
	Span
	// Label is empty until somebody, or a model, has given one.
	Label string
}

// Segments cuts the article into segments, numbered s1, s2 and so on. It keeps
// the sentences that a SciXML file marks, with their zones. Titles, metadata and
// the bibliography are in no segment.
func (d *Document) Segments(language string) []Segment {
	if d.Format == Flat {
		return slices.Clone(d.sentences)
	}
	s := segmenter{doc: d, settings: text.Settings{Language: language}}
	s.visit(d.Elements[0])
	segments := s.segments
	for _, marked := range d.sentences {
		if !d.IsDisplay(marked.Span) && d.Container(marked.Span).Within(Title) == nil {
			segments = append(segments, marked)
		}
	}
	slices.SortStableFunc(segments, func(a, b Segment) int { return cmp.Compare(a.Start, b.Start) })
	// Only ill-nested SciXML, such as an example within a sentence, overlaps.
	kept := segments[:0]
	for _, segment := range segments {
		if len(kept) == 0 || segment.Start >= kept[len(kept)-1].End {
			segment.ID = "s" + strconv.Itoa(len(kept)+1)
			kept = append(kept, segment)
		}
	}
	return kept
}

// IsDisplay reports whether the span is, or is in, a table, figure, example or
// listing.
func (d *Document) IsDisplay(span Span) bool {
	return d.Container(span).Within(Table, Figure, Example, ProgramListing) != nil
}

type segmenter struct {
	doc      *Document
	settings text.Settings
	segments []Segment
}

func (s *segmenter) visit(e *Element) {
	switch {
	case e.Kind.IsDisplay():
		s.add(e.Span)
	case e.Kind == Para:
		// A list or a table within a paragraph ends the sentence before it.
		start := e.Start
		for _, child := range e.Children {
			if !child.Kind.isInline() {
				s.split(Span{Start: start, End: child.Start})
				s.visit(child)
				start = child.End
			}
		}
		s.split(Span{Start: start, End: e.End})
	case e.Kind != Title && e.Kind != Label && e.Kind != Bibliography:
		for _, child := range e.Children {
			s.visit(child)
		}
	}
}

// add appends a segment, unless it would have nothing to read.
func (s *segmenter) add(span Span) {
	if span = s.doc.Trim(span); strings.Trim(s.doc.Text[span.Start:span.End], " \n"+Placeholder) != "" {
		s.segments = append(s.segments, Segment{Span: span})
	}
}

// enumerator matches the "a." or "2." of a list that was typed as paragraphs.
var enumerator = regexp.MustCompile(`^\s*(?:\pL|\d{1,2})\.\s*$`)

// split appends the sentences of running text, unless the file marks its own.
func (s *segmenter) split(span Span) {
	marked := s.doc.sentences
	if i := sort.Search(len(marked), func(i int) bool { return marked[i].End > span.Start }); i < len(marked) && marked[i].Start < span.End {
		return
	}
	start := span.Start
	for i, found := range text.Split(s.doc.mask(span), s.settings) {
		if i > 0 && !enumerator.MatchString(s.doc.Text[start:span.Start+found.Start]) {
			s.add(Span{Start: start, End: span.Start + found.Start})
			start = span.Start + found.Start
		}
	}
	s.add(Span{Start: start, End: span.End})
}
