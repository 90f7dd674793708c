package layer

import (
	"fmt"
	"strings"

	"untopic/engine/article/document"
	"untopic/engine/article/interval"
)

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
			if i = max(i, 0); i >= len(c.offsets) {
				return len(c.doc.Text)
			}
			return c.offsets[i]
		}
		return strings.ReplaceAll(legal(c.doc.Text[offset(from):offset(to)]), "\n", " ")
	}
	differing := text(start, min(end, start+longest))
	if end > start+longest {
		differing += "…"
	}
	e := Excerpt{Where: "the end of the text", Text: strings.TrimSpace(text(start-context, start) + "⟦" + differing + "⟧" + text(end, end+context))}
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
