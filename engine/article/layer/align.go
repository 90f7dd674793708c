package layer

import (
	"slices"
	"unicode/utf8"

	"untopic/engine/article/document"
	"untopic/engine/article/interval"
)

// counts reports whether a character of a document's text is one that all its
// layers must share. White space, placeholders and non-characters are not.
func counts(r rune) bool {
	return r != ' ' && r != '\n' && r != '\uFFFC' && r != '\uFFFE' && r != '\uFFFF'
}

// Characters are those of a document that count, with their places in its text.
type characters struct {
	doc     *document.Document
	runes   []rune
	offsets []int
}

func charactersOf(doc *document.Document) characters {
	c := characters{doc: doc}
	for offset, r := range doc.Text {
		if counts(r) {
			c.runes, c.offsets = append(c.runes, r), append(c.offsets, offset)
		}
	}
	return c
}

// within returns the numbers of the characters in a span.
func (c characters) within(span document.Span) interval.Interval {
	start, _ := slices.BinarySearch(c.offsets, span.Start)
	end, _ := slices.BinarySearch(c.offsets, span.End)
	return interval.Interval{Start: start, End: end}
}

// span is the inverse of within, for at least one character.
func (c characters) span(numbers interval.Interval) document.Span {
	last := numbers.End - 1
	return document.Span{Start: c.offsets[numbers.Start], End: c.offsets[last] + utf8.RuneLen(c.runes[last])}
}

// project returns the segments of a flat layer as spans of an article that has
// the same text. It leaves out those without any.
func project(flat, article *document.Document, language string) []document.Segment {
	from, to := charactersOf(flat), charactersOf(article)
	// Only the article knows the placeholders at the edges of its own segments.
	own := map[interval.Interval]document.Span{}
	for _, s := range article.Segments(language) {
		own[to.within(s.Span)] = s.Span
	}
	var segments []document.Segment
	for _, s := range flat.Segments(language) {
		numbers := from.within(s.Span)
		if numbers.Start == numbers.End {
			continue
		}
		var ok bool
		if s.Span, ok = own[numbers]; !ok {
			s.Span = to.span(numbers)
		}
		segments = append(segments, s)
	}
	return segments
}
