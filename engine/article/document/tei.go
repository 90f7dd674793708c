package document

import "strings"

// tei covers TEI as GROBID writes it, where the sections are a flat list and
// only the numbers of their headings say how they nest.
func tei(n *node) (Kind, int) {
	switch {
	case n.name == "abstract":
		return Abstract, 0
	case n.name == "title" && n.in("titleStmt") && n.position == 1:
		return Title, 0
	case n.name == "fileDesc" || n.name == "titleStmt" || n.name == "profileDesc":
		return block, 0
	case n.in("teiHeader", "fileDesc", "titleStmt", "profileDesc"):
		return Info, 0
	case n.name == "head" && n.in("div"):
		depth := 0
		for div := n.parent; div != nil && div.name == "div"; div = div.parent {
			depth++
		}
		return Title, max(depth, 1+strings.Count(strings.Trim(n.attribute("n"), ". "), "."))
	}
	return teiBody(n), 0
}

func teiBody(n *node) Kind {
	switch class := n.attribute("type"); n.name {
	case "div":
		switch class {
		case "acknowledgement", "funding":
			return Acknowledgements
		case "annex", "appendix", "availability":
			return Appendix
		case "references":
			return Bibliography
		}
		return block
	case "listBibl":
		return Bibliography
	case "listOrg", "facsimile":
		return Info
	case "head":
		return Title
	case "label":
		return Label
	case "p":
		return Para
	case "list":
		if class == "ordered" || n.attribute("rend") == "numbered" {
			return OrderedList
		}
		return ItemizedList
	case "item":
		return ListItem
	case "quote":
		return BlockQuote
	case "eg":
		return Example
	case "figure":
		if class == "table" {
			return Table
		}
		return Figure
	case "table":
		if !n.in("figure") {
			return Table
		}
	case "figDesc":
		return Caption
	case "formula":
		return Equation
	case "note":
		return Footnote
	case "ref":
		if class != "" && class != "url" {
			return reference(class)
		}
	case "s", "lb", "row", "cell":
		return gap
	}
	return unknown
}
