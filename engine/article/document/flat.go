package document

// A Piece is a stretch of the text of a thematic layer. One that is a segment has
// an ID.
type Piece struct{ ID, Label, Text string }

// FromPieces returns a document whose only structure is its segments.
func FromPieces(pieces []Piece) *Document {
	root := &part{kind: Article}
	var segments []Segment
	for _, piece := range pieces {
		p := &part{text: piece.Text}
		if piece.ID != "" {
			p = &part{kind: ThematicSegment, children: []*part{p}}
			segments = append(segments, Segment{ID: piece.ID, Label: piece.Label})
		}
		root.children = append(root.children, p)
	}
	doc := lay(Flat, root)
	for i, e := range doc.Elements[1:] {
		segments[i].Span = e.Span
	}
	doc.sentences = segments
	return doc
}
