package document

import "slices"

// A Kind says what an element is. It is also the element's name in a path,
// except that sections are sect1, sect2 and so on by their depth.
type Kind string

// The kinds of element.
const (
	Article          Kind = "article"
	Info             Kind = "info" // metadata
	Abstract         Kind = "abstract"
	Section          Kind = "section"
	Appendix         Kind = "appendix"
	Acknowledgements Kind = "acknowledgements"
	Bibliography     Kind = "bibliography"
	Title            Kind = "title"
	Label            Kind = "label" // the printed number of a section, figure or item
	Para             Kind = "para"
	ItemizedList     Kind = "itemizedlist"
	OrderedList      Kind = "orderedlist"
	ListItem         Kind = "listitem"
	BlockQuote       Kind = "blockquote"
	Sidebar          Kind = "sidebar"
	Example          Kind = "example"
	Table            Kind = "table"
	Figure           Kind = "figure"
	Caption          Kind = "caption"
	ProgramListing   Kind = "programlisting"
	Equation         Kind = "equation"
	Footnote         Kind = "footnote"
	FootnoteRef      Kind = "footnoteref"
	Citation         Kind = "citation"
	XRef             Kind = "xref"       // a reference to another part of the article
	PersonName       Kind = "personname" // of a cited author, in running text
	// ThematicSegment is the only kind below the root of a document that was made
	// from a thematic layer.
	ThematicSegment Kind = "segment"
)

// Kinds lists the kinds of element that the readers give.
func Kinds() []Kind {
	return []Kind{
		Article, Info, Abstract, Section, Appendix, Acknowledgements, Bibliography, Title, Label, Para,
		ItemizedList, OrderedList, ListItem, BlockQuote, Sidebar, Example, Table, Figure, Caption,
		ProgramListing, Equation, Footnote, FootnoteRef, Citation, XRef, PersonName,
	}
}

// What a dialect may make of an element besides the kinds above. None of these
// becomes an Element.
const (
	unknown  Kind = ""         // inline among running text, and a block elsewhere
	inline   Kind = "inline"   // its content joins the text around it
	block    Kind = "block"    // its content is set apart from the text around it
	gap      Kind = "gap"      // its content is set off by spaces
	dropped  Kind = "dropped"  // it has no content for a reader
	sentence Kind = "sentence" // it is a segment
)

// IsDivision reports whether elements of the kind belong in an outline.
func (k Kind) IsDivision() bool {
	return k == Section || k == Abstract || k == Appendix || k == Acknowledgements
}

// isInline reports whether a sentence runs on through an element of the kind.
func (k Kind) isInline() bool {
	return slices.Contains([]Kind{Equation, Footnote, FootnoteRef, Citation, XRef, PersonName, sentence}, k)
}

// IsDisplay reports whether an element of the kind is one segment as a whole.
func (k Kind) IsDisplay() bool {
	return k == Table || k == Figure || k == Example || k == ProgramListing
}

// isOpaque reports whether the structure within an element is of no interest.
func (k Kind) isOpaque() bool {
	return k == Info || k == Bibliography || k == ProgramListing || k == Equation || k == Citation || k == XRef || k == FootnoteRef
}

// holdsParas reports whether loose text in an element is made a paragraph.
func (k Kind) holdsParas() bool {
	return k.IsDivision() || slices.Contains([]Kind{Article, ListItem, BlockQuote, Sidebar, Footnote}, k)
}

// holdsText reports whether an element is running text.
func (k Kind) holdsText() bool {
	return k == Para || k == Title || k == Label || k == Caption || k.isInline() && k != Footnote
}
