package present

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"untopic/engine/article/document"
	"untopic/engine/article/model"
	"untopic/engine/record"
	"untopic/engine/render"
)

var (
	//go:embed page.css
	stylesheet string
	//go:embed page.html
	pageTemplate string
)

// WriteHTML writes a page that needs no other file and has no script: the text
// with its zones, and an outline that shows the course of each section.
func WriteHTML(w io.Writer, z *model.Zoned) error {
	t, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return err
	}
	p := newPage(z)
	var body strings.Builder
	if err := t.Execute(&body, p); err != nil {
		return err
	}
	_, err = io.WriteString(w, render.Page(p.Title, stylesheet, body.String()))
	return err
}

// A page is what the template shows.
type page struct {
	*model.Zoned
	Title   string
	Legend  []legendEntry
	Outline []*block
	Blocks  []*block

	renderer render.Renderer
	next     int // the first segment that is not in a block yet
}

type legendEntry struct {
	record.Zone
	Class string
	Count int
}

// A block is a heading, a paragraph, or an aside such as a table's caption.
type block struct {
	Kind string
	// Class says what a paragraph is in, and how deep a heading is.
	Class string
	Text  string

	// Of a heading:
	Anchor string
	Level  int
	Strip  []stripe
	Length int

	// Of a paragraph:
	Sentences []sentence
}

// A stripe is a run of segments of one zone, in a section's strip.
type stripe struct {
	Class       string
	From, Count int
}

type sentence struct {
	Text, Zone, Class, Hint string
	// Named is true at the start of a paragraph and wherever the zone changes.
	Named bool
}

func newPage(z *model.Zoned) *page {
	p := &page{Zoned: z, Title: cmp.Or(z.Document.Title, z.Name)}
	for _, zone := range z.Model.Zones {
		p.Legend = append(p.Legend, legendEntry{Zone: zone})
	}
	for _, s := range z.Segments {
		p.Legend[p.zoneIndex(s.Label)].Count++
	}
	// A zone with most of the text is left plain, so that the others stand out.
	p.renderer.Model.Zones = slices.Clone(z.Model.Zones)
	for i, entry := range p.Legend {
		p.renderer.Model.Zones[i].Aside = 2*entry.Count > len(z.Segments)
		p.Legend[i].Class = p.renderer.ZoneClass(entry.Name)
	}
	p.visit(z.Document.Elements[0])
	p.addSegmentsBefore(len(z.Document.Text))
	return p
}

func (p *page) zoneIndex(name string) int {
	return slices.IndexFunc(p.Model.Zones, func(z record.Zone) bool { return z.Name == name })
}

// visit adds the headings and asides within e, each after the segments before it.
func (p *page) visit(e *document.Element) {
	var footnotes []*document.Element // They wait for the end of their paragraph.
	for _, child := range e.Children {
		switch {
		case child.Kind == document.Footnote && e.Kind == document.Para:
			footnotes = append(footnotes, child)
		case child.Kind.IsDivision():
			p.addSegmentsBefore(child.Start)
			p.addHeading(child)
			p.visit(child)
		case child.Kind.IsDisplay() || child.Kind == document.Equation && e.Kind.IsDivision():
			p.addSegmentsBefore(child.Start)
			p.addAside(child)
		default:
			p.visit(child)
		}
	}
	for _, footnote := range footnotes {
		p.addSegmentsBefore(e.End)
		p.addAside(footnote)
	}
}

func (p *page) addHeading(division *document.Element) {
	depth := len(division.Divisions())
	heading := &block{
		Kind: "heading", Text: p.Document.Heading(division), Level: min(depth+1, 6),
		Class: fmt.Sprint("depth", min(depth, 3)), Anchor: fmt.Sprint("section-", len(p.Outline)+1),
	}
	if heading.Text == "" {
		return
	}
	for _, s := range p.Segments[p.next:] {
		if s.Start >= division.End {
			break
		}
		if class := p.renderer.ZoneClass(s.Label); heading.Length == 0 || heading.Strip[len(heading.Strip)-1].Class != class {
			heading.Strip = append(heading.Strip, stripe{Class: class, From: heading.Length})
		}
		heading.Strip[len(heading.Strip)-1].Count++
		heading.Length++
	}
	p.Blocks, p.Outline = append(p.Blocks, heading), append(p.Outline, heading)
}

// addAside shows what no sentence shows. A table or a figure is cut down to its
// caption, if it has one.
func (p *page) addAside(e *document.Element) {
	if p.next < len(p.Segments) && e.Covers(p.Segments[p.next].Span) {
		return
	}
	var parts []string
	for _, child := range e.Children {
		if e.Kind != document.Example && (child.Kind == document.Label || child.Kind == document.Title || child.Kind == document.Caption) {
			parts = append(parts, p.Document.Prose(child.Span))
		}
	}
	if parts == nil || e.Kind == document.Footnote {
		parts = []string{cmp.Or(p.Document.Prose(e.Span), "["+string(e.Kind)+"]")}
	}
	p.Blocks = append(p.Blocks, &block{Kind: "aside", Class: string(e.Kind), Text: strings.Join(parts, " ")})
}

// addSegmentsBefore adds the segments that start before an offset.
func (p *page) addSegmentsBefore(offset int) {
	var open *document.Element
	for ; p.next < len(p.Segments) && p.Segments[p.next].Start < offset; p.next++ {
		s := p.Segments[p.next]
		container := p.Document.Container(s.Span)
		if container != open {
			paragraph := &block{Kind: "paragraph"}
			if around := container.Within(document.ListItem, document.BlockQuote, document.Sidebar, document.Footnote); around != nil {
				paragraph.Class = string(around.Kind)
			}
			p.Blocks, open = append(p.Blocks, paragraph), container
		}
		paragraph := p.Blocks[len(p.Blocks)-1]
		paragraph.Sentences = append(paragraph.Sentences, sentence{
			Text: p.Document.Prose(s.Span), Zone: s.Label, Class: p.renderer.ZoneClass(s.Label),
			Hint:  fmt.Sprintf("%s %.0f%% · %s · %s", s.Label, 100*p.Scores[p.next][p.zoneIndex(s.Label)], s.ID, container.Path()),
			Named: paragraph.Sentences == nil || p.Segments[p.next-1].Label != s.Label,
		})
	}
}
