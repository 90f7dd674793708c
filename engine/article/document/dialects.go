package document

import (
	"strconv"
	"strings"
)

// A dialect says what each element of a format is. For a heading that opens a
// section which has no element of its own, it also gives the level, from 1.
type dialect func(n *node) (kind Kind, level int)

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
	case "table-wrap", "array":
		return Table
	case "fig", "supplementary-material", "chem-struct-wrap":
		return Figure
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

// html covers HTML, with the roles of DPUB-ARIA and the classes that Pandoc and
// LaTeXML write.
func html(n *node) (Kind, int) {
	if len(n.name) == 2 && n.name[0] == 'h' {
		if level, err := strconv.Atoi(n.name[1:]); err == nil {
			return Title, level
		}
	}
	if n.name == "script" || n.name == "style" || n.name == "template" || n.name == "noscript" || n.name == "head" || n.name == "svg" {
		return dropped, 0
	}
	if kind := htmlRole(n); kind != unknown {
		return kind, 0
	}
	return htmlElement(n), 0
}

func htmlRole(n *node) Kind {
	if n.name == "a" && strings.HasPrefix(n.attribute("href"), "#fn") {
		return FootnoteRef
	}
	for _, role := range strings.Fields(strings.ToLower(n.attribute("role") + " " + n.attribute("class") + " " + n.attribute("id"))) {
		switch role {
		case "abstract", "doc-abstract", "ltx_abstract":
			if n.name != "a" && n.name != "span" {
				return Abstract
			}
		case "doc-bibliography", "ltx_bibliography":
			return Bibliography
		case "doc-footnote", "doc-endnotes", "footnotes", "ltx_note":
			return Footnote
		case "doc-noteref":
			return FootnoteRef
		case "doc-biblioref", "citation", "ltx_cite":
			return Citation
		case "doc-example":
			return Example
		case "ltx_equation", "math":
			return Equation
		case "abstract-title":
			return Title
		case "author", "authors", "ltx_authors", "navigation":
			return Info
		}
	}
	return unknown
}

func htmlElement(n *node) Kind {
	switch n.name {
	case "nav", "footer", "address", "form", "button":
		return Info
	case "p":
		return Para
	case "ul", "dl":
		return ItemizedList
	case "ol":
		return OrderedList
	case "li", "dd":
		return ListItem
	case "dt":
		return Label
	case "blockquote":
		return BlockQuote
	case "aside":
		return Sidebar
	case "table":
		return Table
	case "figure":
		return Figure
	case "caption", "figcaption":
		return Caption
	case "pre":
		return ProgramListing
	case "math":
		return Equation
	case "cite":
		return Citation
	case "br", "tr", "td", "th":
		return gap
	case "div", "section", "article", "main", "header", "hgroup", "hr", "details", "summary", "center":
		return block
	}
	return inline
}
