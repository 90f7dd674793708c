package document

import (
	"strings"
	"unicode"
)

// A part is an element of the logical structure before its text is laid out.
// Without a kind it is a run of text, and of kind block a break between runs.
type part struct {
	kind     Kind
	text     string
	level    int // of a heading that opens a section
	source   *node
	children []*part
}

// convert appends the children of n to p. An element that the logical structure
// has no name for gives way to its content.
func (p *part) convert(n *node, roleOf dialect) {
	for _, child := range n.children {
		if child.name == "" {
			p.children = append(p.children, &part{text: child.text})
			continue
		}
		kind, level := roleOf(child)
		if p.kind.isOpaque() && kind != dropped && kind != inline {
			kind = unknown
		}
		if kind == unknown {
			kind = block
			if n.mixed || p.kind.holdsText() {
				kind = inline
			}
		}
		switch kind {
		case dropped:
		case inline:
			p.convert(child, roleOf)
		case gap, block:
			edge := &part{kind: block}
			if kind == gap {
				edge = &part{text: " "}
			}
			p.children = append(p.children, edge)
			p.convert(child, roleOf)
			p.children = append(p.children, edge)
		default:
			element := &part{kind: kind, level: level, source: child}
			element.convert(child, roleOf)
			p.children = append(p.children, element)
		}
	}
}

// arrange adds the elements that a format leaves implicit, in p and below it.
func (p *part) arrange() {
	for _, child := range p.children {
		child.arrange()
	}
	if p.kind.holdsParas() {
		p.wrapLooseText()
		p.nestSections()
	}
}

// wrapLooseText makes a paragraph of each run of text that is in none.
func (p *part) wrapLooseText() {
	var children []*part
	var para *part
	for _, child := range p.children {
		switch {
		case child.kind != unknown && !child.kind.isInline():
			para = nil
			children = append(children, child)
		case para != nil:
			para.children = append(para.children, child)
		case child.kind == Footnote || child.kind == Equation && child.source.parent != nil && !child.source.parent.mixed:
			children = append(children, child)
		case child.kind != unknown || strings.TrimSpace(child.text) != "":
			para = &part{kind: Para, children: []*part{child}}
			children = append(children, para)
		}
	}
	p.children = children
}

// maxHeadingLevel bounds the depth that numbered headings can add.
const maxHeadingLevel = 9

// nestSections makes a section of each heading that has a level, and of all that
// follows it up to the next heading of that level or a higher one.
func (p *part) nestSections() {
	children := p.children
	p.children = nil
	open := []*part{{children: nil}}
	titled := p.kind == Article
	for _, child := range children {
		switch {
		case child.level > 0 && !titled && p.kind != Appendix && kindOfHeading(child.content()) == p.kind:
			// The heading "Abstract" within an abstract is its own title.
		case child.level > 0:
			level := min(child.level, maxHeadingLevel)
			for open[len(open)-1].level >= level {
				open = open[:len(open)-1]
			}
			section := &part{kind: Section, level: level}
			if child.source != nil {
				section.source = child.source.parent
			}
			if len(open) == 1 && p.kind == Article {
				section.kind = kindOfHeading(child.content())
			}
			top := open[len(open)-1]
			top.children = append(top.children, section)
			open = append(open, section)
		case child.kind.IsDivision() || child.kind == Bibliography && open[len(open)-1].kind != Bibliography:
			open = open[:1]
		}
		titled = titled || child.kind == Title
		top := open[len(open)-1]
		top.children = append(top.children, child)
	}
	p.children = open[0].children
}

func (p *part) content() string {
	var text strings.Builder
	text.WriteString(p.text)
	for _, child := range p.children {
		text.WriteString(child.content())
	}
	return text.String()
}

// kindOfHeading tells the divisions that only their headings mark, in English
// and German.
func kindOfHeading(heading string) Kind {
	switch strings.ToLower(strings.TrimFunc(heading, func(r rune) bool { return !unicode.IsLetter(r) })) {
	case "abstract":
		return Abstract
	case "references", "bibliography", "works cited", "literature cited", "literatur", "literaturverzeichnis", "bibliographie":
		return Bibliography
	case "acknowledgements", "acknowledgments", "acknowledgement", "acknowledgment", "danksagung":
		return Acknowledgements
	case "appendix", "anhang":
		return Appendix
	}
	return Section
}

// A dialect says what each element of a format is. For a heading that opens a
// section which has no element of its own, it also gives the level, from 1.
type dialect func(n *node) (kind Kind, level int)
