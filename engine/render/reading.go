package render

import (
	"slices"
	"strings"

	"untopic/engine/record"
)

// A View is one way to show an abstract.
type View string

// The views. An unknown one is taken as Zones.
const (
	// Zones gives each sentence a row, with its zone and its length.
	Zones View = "zones"
	// Boilerplate is running text with the topical words faded, as in figure 3
	// of the Boilerplate-LDA paper.
	Boilerplate View = "boilerplate"
	// Template has blanks in place of the subject matter.
	Template View = "template"
	// Structured regroups the sentences under their zones.
	Structured View = "structured"
)

// Focus says how a reader can act on the sentences. The zero value is for a
// document that is only read.
type Focus struct {
	// Interactive makes buttons of the sentences, with one tab stop among them.
	Interactive bool
	// Selected is the index of the sentence whose detail is open, or -1.
	Selected int
}

// Reading returns one view of an abstract as HTML. Each sentence carries
// data-sentence and data-zone, and boilerplate stands in <mark>.
func (r Renderer) Reading(rec record.Record, view View, focus Focus) string {
	if len(rec.Sentences) == 0 {
		return ""
	}
	w := reading{Renderer: r, layout: newLayout(rec), focus: focus}
	if focus.Selected >= len(rec.Sentences) {
		w.focus.Selected = -1
	}
	switch {
	case view == Boilerplate:
		w.prose()
		w.aboutMarks(rec, true)
	case view == Template && rec.Template == "":
		w.addf(`<p class="about">%s</p>`, r.Strings.Get("no_boilerplate"))
	case view == Template:
		w.rows(w.template)
		w.addf(`<p class="about">%s</p>`, r.Strings.Get("about_template"))
	case view == Structured:
		w.cut = len(w.text) // The end of the draft is not the end of this view.
		w.groups()
		w.addf(`<p class="about">%s</p>`, r.Strings.Get("about_structured"))
		w.aboutMarks(rec, false)
	default:
		w.rows(w.marked)
		w.aboutMarks(rec, false)
	}
	return w.String()
}

// reading is the state of one call of Reading.
type reading struct {
	Renderer
	layout
	markup
	focus      Focus
	limitShown bool
}

func (w *reading) rows(content func(line)) {
	w.addf(`<div class="rows" data-list>`)
	for i, ln := range w.lines {
		class := "row"
		if i > 0 && w.lines[i-1].Zone == ln.Zone {
			class = "row continued"
		}
		w.addf(`<div class="%s %s"><p class="label">`, class, w.ZoneClass(ln.Zone))
		w.addf(`<span class="name">%s</span>`, w.ZoneName(ln.Zone))
		if remark := w.remark(ln.Sentence); remark != "" {
			w.addf(` <span class="remark">%s</span>`, remark)
		}
		w.addf(`</p><p class="text" dir="auto">`)
		w.printed(ln.lead)
		w.sentence(ln, content)
		if i == len(w.lines)-1 {
			w.printed(w.tail)
		}
		w.addf(`</p><p class="count"><span aria-hidden="true">%d</span><span class="unseen">%s</span></p></div>`,
			ln.Words, w.Strings.Count("words", ln.Words))
	}
	w.addf(`</div>`)
}

// remark says what a reader should know of a sentence's zone, if anything.
func (r Renderer) remark(s *record.Sentence) string {
	switch {
	case s.DecidedBy == record.ByAuthor:
		return r.Strings.Get("corrected")
	case s.SecondZone != "":
		return r.Strings.Get("doubt", "zone", r.ZoneName(s.SecondZone))
	}
	return ""
}

func (w *reading) prose() {
	w.addf(`<p class="text faded" dir="auto" data-list>`)
	for _, ln := range w.lines {
		w.printed(ln.lead)
		w.sentence(ln, w.marked)
	}
	w.printed(w.tail)
	w.addf(`</p>`)
}

func (w *reading) groups() {
	for _, group := range w.regroup(w.lines) {
		words := 0
		for _, ln := range group {
			words += ln.Words
		}
		zone := group[0].Zone
		w.addf(`<div class="group %s" data-list><h3><span class="name">%s</span> <span class="count">%s</span></h3>`,
			w.ZoneClass(zone), w.ZoneName(zone), w.Strings.Count("words", words))
		w.addf(`<p class="text" dir="auto" data-list>`)
		for _, ln := range group {
			w.sentence(ln, w.marked)
		}
		w.addf(`</p></div>`)
	}
}

// regroup returns the lines of each zone that has any, in the bundle's order.
// Lines without a zone come last.
func (r Renderer) regroup(lines []line) [][]line {
	groups := make([][]line, len(r.Model.Zones)+1)
	for _, ln := range lines {
		i := r.zoneIndex(ln.Zone)
		if i < 0 {
			i = len(r.Model.Zones)
		}
		groups[i] = append(groups[i], ln)
	}
	return slices.DeleteFunc(groups, func(group []line) bool { return group == nil })
}

func (w *reading) sentence(ln line, content func(line)) {
	w.addf(`<span class="sentence" data-sentence="%d"`, ln.index)
	if ln.Zone != "" {
		w.addf(` data-zone="%s"`, ln.Zone)
	}
	if w.focus.Interactive {
		tabIndex := -1
		if ln.index == max(w.focus.Selected, 0) {
			tabIndex = 0
		}
		w.addf(` id="sentence-%d" role="button" tabindex="%d" aria-expanded="%t" aria-description="%s"`,
			ln.index, tabIndex, ln.index == w.focus.Selected, w.ZoneName(ln.Zone))
	}
	w.addf(`>`)
	content(ln)
	w.addf(`</span> `)
}

func (w *reading) marked(ln line) {
	for part, boilerplate := range ln.parts {
		if boilerplate {
			w.addf(`<mark>`)
		}
		w.words(part)
		if boilerplate {
			w.addf(`</mark>`)
		}
	}
}

func (w *reading) template(ln line) {
	if ln.Template == "" {
		w.words(ln.body)
		return
	}
	for i, part := range strings.Split(ln.Template, record.Blank) {
		if i > 0 {
			w.addf(`<span class="blank"><span class="unseen">%s</span></span>`, record.Blank)
		}
		w.addf(`%s`, part)
	}
}

func (w *reading) printed(s stretch) {
	if s.start < s.end {
		w.addf(`<span class="printed">`)
		w.words(s)
		w.addf(`</span> `)
	}
}

// words adds a stretch of the text, setting apart what is over the limit.
func (w *reading) words(s stretch) {
	cut := min(max(w.cut, s.start), s.end)
	w.addf(`%s`, w.text[s.start:cut])
	if cut == s.end {
		return
	}
	if !w.limitShown {
		w.addf(`<span class="limit" data-label="%s"></span>`, w.Strings.Get("limit_reached"))
		w.limitShown = true
	}
	w.addf(`<span class="excess">%s</span>`, w.text[cut:s.end])
}

// aboutMarks says that the marks are no fault. In a view that is all about
// them, it also gives their share.
func (w *reading) aboutMarks(rec record.Record, withShare bool) {
	switch marked := rec.BoilerplateShare != nil && *rec.BoilerplateShare > 0; {
	case marked && withShare:
		w.addf(`<p class="about">%s %s</p>`, w.Strings.Get("about_marks"),
			w.Strings.Get("boilerplate_share", "share", percent(*rec.BoilerplateShare)))
	case marked:
		w.addf(`<p class="about">%s</p>`, w.Strings.Get("about_marks"))
	case withShare:
		w.addf(`<p class="about">%s</p>`, w.Strings.Get("no_boilerplate"))
	}
}
