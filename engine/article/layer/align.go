package layer

import (
	"fmt"
	"slices"
	"strings"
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

// A Difference is a place where two layers do not have the same text.
type Difference struct{ First, Second Excerpt }

// An Excerpt is one side of a [Difference].
type Excerpt struct {
	// Where is the path of the element or the id of the segment that it is in.
	Where string
	// Text has the differing characters in ⟦ ⟧, with a little of their context.
	Text string
}

func (d Difference) Error() string {
	return fmt.Sprintf("the texts differ: %s has %q where %s has %q", d.First.Where, d.First.Text, d.Second.Where, d.Second.Text)
}

// MaxDifferences is the most that [Compare] returns.
const MaxDifferences = 20

// After a difference, the texts are taken to agree again where they share anchor
// characters in a row, if that is within lookahead characters.
const (
	anchor    = 12
	lookahead = 20_000
)

// Compare returns the first places where two documents' texts differ by more
// than white space. It is empty if they are layers of one text.
func Compare(first, second *document.Document) []Difference {
	a, b := charactersOf(first), charactersOf(second)
	var differences []Difference
	for i, j := 0, 0; len(differences) < MaxDifferences; {
		for i < len(a.runes) && j < len(b.runes) && a.runes[i] == b.runes[j] {
			i, j = i+1, j+1
		}
		if i == len(a.runes) && j == len(b.runes) {
			break
		}
		skipA, skipB := rejoin(a.runes[i:], b.runes[j:])
		differences = append(differences, Difference{a.excerpt(i, i+skipA), b.excerpt(j, j+skipB)})
		i, j = i+skipA, j+skipB
	}
	return differences
}

// rejoin returns the fewest characters to skip in a and b for them to agree.
func rejoin(a, b []rune) (skipA, skipB int) {
	skipA, skipB = len(a), len(b)
	for skipA > 0 && skipB > 0 && a[skipA-1] == b[skipB-1] {
		skipA, skipB = skipA-1, skipB-1
	}
	firstInB := map[[anchor]rune]int{}
	for j := min(len(b)-anchor, lookahead); j >= 0; j-- {
		firstInB[[anchor]rune(b[j:])] = j
	}
	for i := 0; i <= min(len(a)-anchor, lookahead); i++ {
		if j, ok := firstInB[[anchor]rune(a[i:])]; ok && i+j < skipA+skipB {
			skipA, skipB = i, j
		}
	}
	return skipA, skipB
}

func (c characters) excerpt(start, end int) Excerpt {
	const context, longest = 20, 60
	text := func(from, to int) string {
		offset := func(i int) int {
			if i >= len(c.offsets) {
				return len(c.doc.Text)
			}
			return c.offsets[max(i, 0)]
		}
		return strings.ReplaceAll(legal(c.doc.Text[offset(from):offset(to)]), "\n", " ")
	}
	differing := text(start, min(end, start+longest))
	if end > start+longest {
		differing += "…"
	}
	e := Excerpt{Where: "the end of the text", Text: text(start-context, start) + "⟦" + differing + "⟧" + text(end, end+context)}
	if start < len(c.runes) {
		e.Where = describe(c.doc, c.span(interval.Interval{Start: start, End: start + 1}))
	}
	return e
}

func describe(doc *document.Document, span document.Span) string {
	if doc.Format != document.Flat {
		return doc.Container(span).Path()
	}
	for _, s := range doc.Segments("") {
		if s.Covers(span) {
			return "segment " + s.ID
		}
		if s.Start > span.Start {
			return "the text before segment " + s.ID
		}
	}
	return "the text after the last segment"
}

// Refine cuts several segmentations of one document at each other's boundaries,
// so that their labels can be compared. It returns a label from each for every
// piece of text, or "" where it has no segment.
func Refine(doc *document.Document, segmentations ...[]document.Segment) [][]string {
	c := charactersOf(doc)
	var cuts []int
	for _, segments := range segmentations {
		for _, s := range segments {
			numbers := c.within(s.Span)
			cuts = append(cuts, numbers.Start, numbers.End)
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)

	labels := make([][]string, len(segmentations))
	for who, segments := range segmentations {
		labels[who] = make([]string, max(0, len(cuts)-1))
		for _, s := range segments {
			numbers := c.within(s.Span)
			for piece, _ := slices.BinarySearch(cuts, numbers.Start); cuts[piece] < numbers.End; piece++ {
				labels[who][piece] = s.Label
			}
		}
	}
	return labels
}
