package document

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	nethtml "golang.org/x/net/html"

	"untopic/engine/safexml"
)

func parseHTML(text []byte) (*Document, error) {
	if bytes.Count(text, []byte("<")) > safexml.MaxNodes {
		return nil, fmt.Errorf("the page has more than the limit of %d tags", safexml.MaxNodes)
	}
	parsed, err := nethtml.Parse(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	top, err := fromHTML(parsed, 0)
	if err != nil {
		return nil, err
	}
	top.number()
	page := top.find("html")[0] // The parser always makes one.
	page.parent = nil

	root := page
	for _, name := range []string{"body", "main", "article"} {
		if found := root.find(name); len(found) == 1 {
			root = found[0]
		}
	}
	article := &part{kind: Article, source: root}
	article.convert(root, html)
	if h1 := root.find("h1"); len(h1) == 1 {
		if i := slices.IndexFunc(article.children, func(p *part) bool { return p.source == h1[0] }); i >= 0 {
			promoteTitle(article.children[i])
		}
	} else if i := slices.IndexFunc(article.children, func(p *part) bool { return p.level > 0 }); i >= 0 &&
		strings.Contains(article.children[i].source.attribute("class"), "title") {
		promoteTitle(article.children[i])
	}
	article.arrange()

	doc := lay(HTML, article)
	doc.Language = language([]*node{root, page})
	if titles := page.find("title"); doc.Title == "" && len(titles) > 0 {
		doc.Title = strings.Join(strings.Fields(titles[0].content()), " ")
	}
	return doc, nil
}

func fromHTML(parsed *nethtml.Node, depth int) (*node, error) {
	if depth > safexml.MaxDepth {
		return nil, fmt.Errorf("HTML elements nest deeper than the limit of %d", safexml.MaxDepth)
	}
	n := &node{name: parsed.Data}
	for _, a := range parsed.Attr {
		n.attributes = append(n.attributes, [2]string{a.Key, a.Val})
	}
	for child := range parsed.ChildNodes() {
		switch child.Type {
		case nethtml.TextNode:
			n.add(&node{text: child.Data})
		case nethtml.ElementNode:
			element, err := fromHTML(child, depth+1)
			if err != nil {
				return nil, err
			}
			n.add(element)
		}
	}
	return n, nil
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
