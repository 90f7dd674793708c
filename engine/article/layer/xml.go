package layer

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"untopic/engine/article/document"
	"untopic/engine/safexml"
)

// version is that of the layers that are written. One without any is the paper's.
const version = "1"

// ErrNoSegments is the error for XML that is not a thematic layer.
var ErrNoSegments = errors.New("not a thematic layer: it has no <segment> elements")

// ParseXML reads a flat layer: <group> and <segment> elements with the attributes
// id, parent and topic, under a root of any name. Text between the segments is
// part of the layer's text, and has no label.
func ParseXML(data []byte) (*Layer, error) {
	root, err := safexml.Parse(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if v := root.Attr("version"); root.Name == "thematic" && v != "" && v != version {
		return nil, fmt.Errorf("the layer is of version %s, and this untopic reads version %s: use a newer untopic", v, version)
	}
	r := xmlReader{byID: map[string]*safexml.Node{}}
	if err := r.read(root); err != nil {
		return nil, err
	}
	if r.segments == 0 {
		return nil, ErrNoSegments
	}
	l := &Layer{Source: root.Attr("source"), Document: document.FromPieces(r.pieces)}
	l.Document.Language = root.Attr("lang")
	for _, n := range r.units {
		if l.Hierarchy, err = r.addTopic(l.Hierarchy, n, 0); err != nil {
			return nil, fmt.Errorf("line %d: %w", n.Line, err)
		}
	}
	return l, nil
}

type xmlReader struct {
	pieces   []document.Piece
	units    []*safexml.Node // groups and segments
	byID     map[string]*safexml.Node
	segments int
}

func (r *xmlReader) read(parent *safexml.Node) error {
	for _, n := range parent.Children {
		if n.Name == "group" || n.Name == "segment" {
			id := n.Attr("id")
			if id == "" {
				return fmt.Errorf("line %d: a <%s> has no id: give it one", n.Line, n.Name)
			}
			if first := r.byID[id]; first != nil {
				return fmt.Errorf("line %d: the id %q is also on line %d: give each its own, such as %q", n.Line, id, first.Line, id+"a")
			}
			r.byID[id], r.units = n, append(r.units, n)
		}
		switch n.Name {
		case "":
			r.pieces = append(r.pieces, document.Piece{Text: n.Text})
		case "segment":
			if nested := n.First("segment"); nested != nil {
				return fmt.Errorf("line %d: a <segment> is within another: close the first before the second opens", nested.Line)
			}
			r.segments++
			r.pieces = append(r.pieces, document.Piece{ID: n.Attr("id"), Label: topicOf(n), Text: n.Content()})
		default:
			if err := r.read(n); err != nil {
				return err
			}
		}
	}
	return nil
}

func topicOf(n *safexml.Node) string { return strings.TrimSpace(n.Attr("topic")) }

// addTopic adds the topic of a group or segment to h, after those of its groups.
func (r *xmlReader) addTopic(h Hierarchy, n *safexml.Node, depth int) (Hierarchy, error) {
	topic := Topic{Name: topicOf(n)}
	if id := n.Attr("parent"); id != "" {
		parent := r.byID[id]
		if parent == nil || parent.Name != "group" {
			return nil, fmt.Errorf("the parent %q is not the id of a <group>", id)
		}
		if depth > safexml.MaxDepth {
			return nil, fmt.Errorf("the group %q is its own ancestor", id)
		}
		if topic.Parent = topicOf(parent); topic.Parent != "" && h.index(topic.Parent) < 0 {
			var err error
			if h, err = r.addTopic(h, parent, depth+1); err != nil {
				return nil, err
			}
		}
	}
	if topic.Name == "" || h.index(topic.Name) >= 0 {
		return h, nil
	}
	if len(h) == MaxTopics {
		return nil, fmt.Errorf("more than the limit of %d topics", MaxTopics)
	}
	return append(h, topic), nil
}
