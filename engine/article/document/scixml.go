package document

import "strings"

// sciXML covers Teufel's SciXML, and the mixed-case form that the ACL Anthology
// was converted to.
func sciXML(n *node) (Kind, int) {
	switch strings.ToUpper(n.name) {
	case "TITLE", "HEADER", "SECTIONTITLE":
		return Title, 0
	case "FILENO", "AUTHORS", "AUTHORLIST", "APPEARED", "CLASSIFICATION", "REFLABEL":
		return Info, 0
	case "ABSTRACT":
		return Abstract, 0
	case "DIV", "SECTION":
		return Section, 0
	case "ACKNOWLEDGMENTS", "ACKNOWLEDGEMENTS":
		return Acknowledgements, 0
	case "REFERENCES", "REFERENCELIST":
		return Bibliography, 0
	case "P", "PARAGRAPH":
		return Para, 0
	case "S", "A-S":
		return sentence, 0
	case "EXAMPLE":
		return Example, 0
	case "IMAGE", "FIGURE":
		return Figure, 0
	case "TABLE":
		return Table, 0
	case "FOOTNOTE":
		return Footnote, 0
	case "EQN":
		return Equation, 0
	case "REF":
		return Citation, 0
	case "CREF", "XREF":
		return XRef, 0
	case "REFAUTHOR":
		return PersonName, 0
	}
	if n.in("METADATA") {
		return Info, 0
	}
	return unknown, 0
}
