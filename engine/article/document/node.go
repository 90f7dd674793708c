package document

import (
	"slices"
	"strings"
)

// A node is an element of the file that is being read or, without a name, a run
// of its character data. XML and HTML are both parsed into nodes.
type node struct {
	name       string // without a namespace
	text       string
	attributes [][2]string
	parent     *node
	children   []*node
	position   int  // among its parent's children of that name, from 1
	mixed      bool // it has text of its own, beside any elements
}

func (n *node) add(child *node) *node {
	child.parent = n
	n.children = append(n.children, child)
	n.mixed = n.mixed || strings.TrimSpace(child.text) != ""
	return child
}

// number sets the positions of all nodes below n.
func (n *node) number() {
	seen := map[string]int{}
	for _, child := range n.children {
		if child.name != "" {
			seen[child.name]++
			child.position = seen[child.name]
			child.number()
		}
	}
}

func (n *node) attribute(name string) string {
	for _, a := range n.attributes {
		if a[0] == name {
			return a[1]
		}
	}
	return ""
}

// in reports whether n's parent has one of the names.
func (n *node) in(names ...string) bool {
	return n.parent != nil && slices.Contains(names, n.parent.name)
}

// find returns the outermost elements below n that have one of the names.
func (n *node) find(names ...string) []*node {
	var found []*node
	for _, child := range n.children {
		if slices.Contains(names, child.name) {
			found = append(found, child)
		} else {
			found = append(found, child.find(names...)...)
		}
	}
	return found
}

func (n *node) content() string {
	var text strings.Builder
	var write func(*node)
	write = func(n *node) {
		text.WriteString(n.text)
		for _, child := range n.children {
			write(child)
		}
	}
	write(n)
	return text.String()
}
