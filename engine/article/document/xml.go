package document

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"untopic/engine/safexml"
)

func parseXML(data []byte, format Format) (*Document, error) {
	parsed, err := safexml.Parse(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	root := fromXML(parsed)
	root.position = 1
	root.number()
	if root.name == "pmc-articleset" {
		articles := root.find("article")
		if len(articles) != 1 {
			return nil, fmt.Errorf("the file holds %d articles: give each a file of its own", len(articles))
		}
		root = articles[0]
	}
	if format == "" {
		format = formatOf(root)
	}
	roleOf := map[Format]dialect{JATS: jats, DocBook: docBook, TEI: tei, SciXML: sciXML}[format]
	if roleOf == nil {
		return nil, fmt.Errorf("%w: its root element is <%s>", ErrUnknownRoot, root.name)
	}
	article := &part{kind: Article, source: root}
	article.convert(root, roleOf)
	article.arrange()
	doc := lay(format, article)
	doc.Language = language(append([]*node{root}, root.find("text")...))
	return doc, nil
}

func formatOf(root *node) Format {
	switch strings.ToLower(root.name) {
	case "tei":
		return TEI
	case "paper":
		return SciXML
	case "book", "chapter", "section", "sect1":
		return DocBook
	case "article":
		if slices.ContainsFunc(root.children, func(n *node) bool { return n.name == "front" || n.name == "body" }) {
			return JATS
		}
		return DocBook
	}
	return ""
}

func fromXML(parsed *safexml.Node) *node {
	n := &node{name: parsed.Name, text: parsed.Text}
	for _, a := range parsed.Attrs {
		n.attributes = append(n.attributes, [2]string{a.Name.Local, a.Value})
	}
	for _, child := range parsed.Children {
		n.add(fromXML(child))
	}
	return n
}

// language returns the primary tag of the first node that has one.
func language(nodes []*node) string {
	for _, n := range nodes {
		if tag, _, _ := strings.Cut(strings.ReplaceAll(n.attribute("lang"), "_", "-"), "-"); tag != "" {
			return strings.ToLower(tag)
		}
	}
	return ""
}
