package document

import "strings"

// jats covers JATS 1 and the NLM tag sets before it.
func jats(n *node) (Kind, int) {
	switch {
	case n.name == "abstract" || n.name == "trans-abstract":
		return Abstract, 0
	case n.name == "article-title" && n.in("title-group"):
		return Title, 0
	case n.name == "article-meta" || n.name == "title-group":
		return block, 0
	case n.in("front", "article-meta", "title-group"):
		return Info, 0
	}
	return jatsBody(n), 0
}

func jatsBody(n *node) Kind {
	switch n.name {
	case "sec", "notes":
		return Section
	case "app":
		return Appendix
	case "ack":
		return Acknowledgements
	case "ref-list":
		return Bibliography
	case "glossary", "bio", "sec-meta", "sub-article", "response", "object-id", "permissions", "processing-meta":
		return Info
	case "title":
		return Title
	case "label", "term":
		return Label
	case "p":
		return Para
	case "list", "def-list":
		if t := n.attribute("list-type"); t == "order" || strings.HasPrefix(t, "alpha") || strings.HasPrefix(t, "roman") {
			return OrderedList
		}
		return ItemizedList
	case "list-item", "def-item":
		return ListItem
	case "disp-quote", "speech", "verse-group":
		return BlockQuote
	case "boxed-text":
		return Sidebar
	case "statement":
		return Example
	case "table-wrap", "table-wrap-group", "array":
		return Table
	case "fig", "fig-group", "supplementary-material", "chem-struct-wrap":
		return Figure
	case "media", "graphic":
		if len(n.find("caption")) > 0 && !n.in("fig", "supplementary-material") {
			return Figure
		}
	case "caption":
		return Caption
	case "preformat", "code":
		return ProgramListing
	case "disp-formula", "inline-formula", "math":
		return Equation
	case "fn":
		return Footnote
	case "xref":
		return reference(n.attribute("ref-type"))
	case "break", "tr", "td", "th":
		return gap
	}
	return unknown
}

// reference returns the kind of a cross-reference of a JATS or TEI type.
func reference(target string) Kind {
	switch target {
	case "bibr":
		return Citation
	case "fn", "table-fn", "foot":
		return FootnoteRef
	}
	return XRef
}
