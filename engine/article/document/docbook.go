package document

// docBook covers DocBook 4 and 5, and the paper's own additions to it.
func docBook(n *node) (Kind, int) {
	if n.in("info", "articleinfo", "bookinfo", "sectioninfo", "artheader") && n.name != "title" && n.name != "abstract" {
		return Info, 0
	}
	switch n.name {
	case "abstract", "appendix", "acknowledgements", "bibliography", "title", "para", "itemizedlist", "orderedlist",
		"listitem", "blockquote", "sidebar", "example", "table", "figure", "caption", "programlisting", "equation",
		"footnote", "footnoteref", "citation", "xref":
		return Kind(n.name), 0
	}
	return docBookSynonym(n), 0
}

func docBookSynonym(n *node) Kind {
	switch n.name {
	case "section", "sect1", "sect2", "sect3", "sect4", "sect5", "simplesect", "chapter", "preface", "part":
		return Section
	case "ackno":
		return Acknowledgements
	case "bibliolist":
		return Bibliography
	case "subtitle", "titleabbrev", "author", "index", "glossary", "toc":
		return Info
	case "indexterm", "remark":
		return Footnote // Like a footnote, it is no part of the sentence that it is in.
	case "term", "bridgehead", "attribution":
		return Label
	case "simpara":
		return Para
	case "variablelist", "calloutlist":
		return ItemizedList
	case "procedure", "substeps":
		return OrderedList
	case "step", "callout":
		return ListItem
	case "epigraph":
		return BlockQuote
	case "note", "tip", "warning", "caution", "important":
		return Sidebar
	case "informalexample", "numexample":
		return Example
	case "informaltable":
		return Table
	case "informalfigure":
		return Figure
	case "mediaobject":
		if !n.in("figure", "informalfigure") {
			return Figure
		}
	case "screen", "literallayout", "synopsis":
		return ProgramListing
	case "inlineequation", "informalequation":
		return Equation
	case "tablefootnote":
		return Footnote
	case "biblioref":
		return Citation
	case "row", "entry", "tr", "td", "th", "member":
		return gap
	}
	return unknown
}
