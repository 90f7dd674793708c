package document

import (
	"strconv"
	"strings"
	"unicode"
)

// A layout writes the text of a tree of parts, and notes where each one lies.
type layout struct {
	doc  *Document
	text strings.Builder
	// space is the white space that is owed before the next character, or 0.
	space byte
	// unstarted holds the open spans that have no character yet.
	unstarted []*Span
}

// lay returns the document whose root is p.
func lay(format Format, root *part) *Document {
	l := layout{doc: &Document{Format: format}}
	l.element(root, nil, step(string(Article), 1), 0)
	l.doc.Text = l.text.String()
	for _, e := range l.doc.Elements[0].Children {
		if e.Kind == Title {
			l.doc.Title = l.doc.Prose(e.Span)
			break
		}
	}
	return l.doc
}

func (l *layout) element(p *part, parent *Element, name string, sections int) {
	e := &Element{Kind: p.kind, Parent: parent, step: name, source: p.source}
	if parent != nil {
		parent.Children = append(parent.Children, e)
	}
	l.doc.Elements = append(l.doc.Elements, e)
	if e.Kind == Info && p.source != nil {
		l.noteAuthors(p.source)
	}
	var edge byte
	if e.Kind == Footnote {
		edge = ' '
	} else if !e.Kind.isInline() {
		edge = '\n'
	}
	l.owe(edge)
	l.measure(&e.Span, func() { l.content(p, e, map[string]int{}, sections) })
	if e.Kind != Footnote { // Punctuation may follow a footnote directly.
		l.owe(edge)
	}
}

// content lays out the children of p as those of e. seen counts them by name.
func (l *layout) content(p *part, e *Element, seen map[string]int, sections int) {
	for _, child := range p.children {
		name, depth := string(child.kind), sections
		switch child.kind {
		case unknown:
			l.write(child.text)
			continue
		case block:
			l.owe('\n')
			continue
		case sentence:
			l.sentence(child, func() { l.content(child, e, seen, sections) })
			continue
		case Section:
			depth++
			name = "sect" + strconv.Itoa(depth)
		default:
		}
		seen[name]++
		l.element(child, e, step(name, seen[name]), depth)
	}
}

// sentence notes a sentence that the file marks. Of its attributes only the zone
// is read: the others are annotations too, and must not become evidence.
func (l *layout) sentence(p *part, content func()) {
	s := Segment{Label: strings.TrimSpace(p.source.attribute("AZ"))}
	before := len(l.doc.sentences)
	l.owe(' ')
	l.measure(&s.Span, content)
	l.owe(' ')
	l.doc.sentences = append(l.doc.sentences[:before], s) // Segments do not nest.
}

// measure sets the span to the text that content writes, or to a placeholder.
func (l *layout) measure(span *Span, content func()) {
	l.unstarted = append(l.unstarted, span)
	content()
	if len(l.unstarted) > 0 {
		l.write(Placeholder)
	}
	span.End = l.text.Len()
}

func (l *layout) owe(space byte) {
	if space != 0 && l.space != '\n' {
		l.space = space
	}
}

func (l *layout) write(text string) {
	for _, r := range text {
		if unicode.IsSpace(r) || unicode.IsControl(r) {
			l.owe(' ')
			continue
		}
		if l.space != 0 && l.text.Len() > 0 {
			l.doc.spaces = append(l.doc.spaces, l.text.Len())
			l.text.WriteByte(l.space)
		}
		for _, span := range l.unstarted {
			span.Start = l.text.Len()
		}
		l.space, l.unstarted = 0, l.unstarted[:0]
		l.text.WriteRune(r)
	}
}

func (l *layout) noteAuthors(info *node) {
	for _, name := range info.find("surname", "AUTHOR") {
		if words := strings.Fields(name.content()); len(words) > 0 {
			l.doc.Surnames = append(l.doc.Surnames, words[len(words)-1])
		}
	}
}
