package safexml

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A Node is an element or, if it has no name, a run of text. Its methods take
// nil for an element that is missing, so lookups can be chained.
type Node struct {
	// Name is the local name, and Space the namespace.
	Name, Space string
	Attrs       []xml.Attr
	Children    []*Node
	Text        string
	// Line is where the start tag ends.
	Line int
}

// Parse reads the root element of a document whole.
func Parse(r io.Reader) (*Node, error) {
	d := NewDecoder(r)
	for {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("the file holds no XML element")
		}
		if err != nil {
			return nil, err
		}
		if start, ok := token.(xml.StartElement); ok {
			return d.Element(start)
		}
	}
}

// Element reads the rest of the element whose start was the last token.
// Comments and processing instructions are dropped.
func (d *Decoder) Element(start xml.StartElement) (*Node, error) {
	root := d.node(start)
	for open, nodes := []*Node{root}, 0; len(open) > 0; {
		token, err := d.token()
		if err != nil {
			return nil, err
		}
		var child *Node
		parent := open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			child = d.node(t)
			open = append(open, child)
		case xml.CharData:
			child = &Node{Text: string(t)}
		case xml.EndElement:
			open = open[:len(open)-1]
		}
		if child == nil {
			continue
		}
		if nodes++; nodes > MaxNodes {
			return nil, fmt.Errorf("line %d: <%s> holds more than the limit of %d nodes", root.Line, root.Name, MaxNodes)
		}
		parent.Children = append(parent.Children, child)
	}
	return root, nil
}

func (d *Decoder) node(start xml.StartElement) *Node {
	return &Node{Name: start.Name.Local, Space: start.Name.Space, Attrs: start.Attr, Line: d.Line()}
}

// Attr returns the value of the attribute with that local name, or "".
func (n *Node) Attr(name string) string {
	if n != nil {
		for _, attr := range n.Attrs {
			if attr.Name.Local == name {
				return attr.Value
			}
		}
	}
	return ""
}

// All returns the elements at the end of a path of child names, in order.
func (n *Node) All(path ...string) []*Node {
	if n == nil {
		return nil
	}
	if len(path) == 0 {
		return []*Node{n}
	}
	var found []*Node
	for _, child := range n.Children {
		if child.Name == path[0] {
			found = append(found, child.All(path[1:]...)...)
		}
	}
	return found
}

// First returns the first of [Node.All], or nil.
func (n *Node) First(path ...string) *Node {
	if found := n.All(path...); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Content returns all the text within n, as it is written.
func (n *Node) Content() string {
	var text strings.Builder
	n.appendContent(&text)
	return text.String()
}

func (n *Node) appendContent(text *strings.Builder) {
	if n != nil {
		text.WriteString(n.Text)
		for _, child := range n.Children {
			child.appendContent(text)
		}
	}
}
