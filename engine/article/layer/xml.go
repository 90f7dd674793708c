package layer

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/article/document"
	"untopic/engine/safexml"
)

// rootGroup is the id of the group that stands above the hierarchy's top.
const rootGroup = "g0"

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

// A Draft is a layer to be written.
type Draft struct {
	Document *document.Document
	Segments []document.Segment
	// Source, Language and Hierarchy may be empty.
	Source, Language string
	Hierarchy        Hierarchy
}

// WriteXML writes the flat layer. Its character data is the article's, but for
// white space.
func (d Draft) WriteXML(w io.Writer) error { return d.writeXML(w, nil) }

// writeXML calls extend, if it is not nil, at the start of each segment's content.
func (d Draft) writeXML(w io.Writer, extend func(*bytes.Buffer, document.Segment)) error {
	var b bytes.Buffer
	b.WriteString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<thematic")
	if d.Source != "" {
		fmt.Fprintf(&b, ` source="%s"`, escape(d.Source))
	}
	if d.Language != "" {
		fmt.Fprintf(&b, ` xml:lang="%s"`, escape(d.Language))
	}
	b.WriteString(">\n")
	groups := d.writeGroups(&b)

	at := 0
	between := func(end int) {
		if text := strings.TrimSpace(escapeText(d.Document.Text[at:end])); text != "" {
			b.WriteString(text + "\n")
		}
	}
	for _, s := range d.Segments {
		between(s.Start)
		fmt.Fprintf(&b, `<segment id="%s" parent="%s" topic="%s">`, escape(s.ID), groups[d.Hierarchy.Find(s.Label).Parent], escape(s.Label))
		if extend != nil {
			extend(&b, s)
		}
		b.WriteString(escapeText(d.Document.Text[s.Start:s.End]) + "</segment>\n")
		at = s.End
	}
	between(len(d.Document.Text))
	b.WriteString("</thematic>\n")
	_, err := w.Write(b.Bytes())
	return err
}

// writeGroups returns the id of each group by its topic. The root has no topic.
func (d Draft) writeGroups(b *bytes.Buffer) map[string]string {
	taken := map[string]bool{}
	for _, s := range d.Segments {
		taken[s.ID] = true
	}
	free := func(id string) string {
		for taken[id] {
			id += "g"
		}
		return id
	}
	ids := map[string]string{"": free(rootGroup)}
	if len(d.Hierarchy) > 0 && slices.ContainsFunc(d.Segments, func(s document.Segment) bool { return s.Label == "" }) {
		// A comment may not hold two hyphens in a row.
		fmt.Fprintf(b, "<!-- Topics: %s -->\n", strings.NewReplacer("--", "- - ").Replace(legal(strings.Join(d.Hierarchy.Labels(), ", "))))
	}
	fmt.Fprintf(b, "<group id=\"%s\"/>\n", ids[""])
	for _, t := range d.Hierarchy {
		if d.Hierarchy.isGroup(t.Name) {
			ids[t.Name] = free("g" + strconv.Itoa(len(ids)))
			fmt.Fprintf(b, "<group id=\"%s\" parent=\"%s\" topic=\"%s\"/>\n", ids[t.Name], ids[t.Parent], escape(t.Name))
		}
	}
	return ids
}

// Unlike xml.EscapeText, this leaves line breaks and apostrophes readable for
// the person who edits the layer.
var textEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func escapeText(s string) string { return textEscaper.Replace(legal(s)) }

func escape(s string) string { return strings.ReplaceAll(escapeText(s), `"`, "&quot;") }

// legal drops placeholders, and the characters that XML cannot hold.
func legal(s string) string {
	return strings.Map(func(r rune) rune {
		if r != ' ' && r != '\n' && (r < ' ' || !counts(r)) {
			return -1
		}
		return r
	}, s)
}
