package layer

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/article/document"
)

// rootGroup is the id of the group that stands above the hierarchy's top.
const rootGroup = "g0"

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
	b.WriteString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<thematic version=\"" + version + `"`)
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
