package layer

import (
	"slices"

	"untopic/engine/article/document"
)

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
