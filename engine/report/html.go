package report

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"untopic/engine/formats/fields"
	"untopic/engine/record"
	"untopic/engine/render"
	"untopic/engine/text"
)

// MaxListed is how many records the HTML report shows in full, as a browser
// cannot hold a whole corpus. The plots cover all records.
const MaxListed = 1000

//go:embed report.css
var stylesheet string

// A page is an HTML report in the making.
type page struct {
	render.Renderer
	corpus  *corpus
	records int
	listed  strings.Builder
}

func newPage(r render.Renderer) *page { return &page{Renderer: r, corpus: newCorpus(r.Model.Zones)} }

func (p *page) add(rec *record.Record) {
	p.corpus.add(rec)
	if p.records++; p.records > MaxListed {
		return
	}
	about := []string{"Record " + rec.ID}
	for _, key := range []string{fields.Journal, fields.Year, fields.DOI, fields.Source} {
		about = append(about, rec.Metadata[key])
	}
	heading := about[0]
	if title := text.Display(rec.Metadata[fields.Title]); title != "" {
		heading = title
	} else {
		about = about[1:]
	}
	about = slices.DeleteFunc(about, func(s string) bool { return s == "" })
	p.listed.WriteString(render.Sprintf("\n"+`<article><h3>%s</h3><p class="about">%s</p>`, heading, strings.Join(about, " · ")))
	p.listed.WriteString(p.Warnings(*rec) + p.Reading(*rec, render.Zones, render.Focus{}) + `</article>`)
}

func (p *page) html(title, summary string) string {
	title = cmp.Or(title, "Abstracts")
	var body strings.Builder
	body.WriteString(render.Sprintf(`<div class="report"><h1>%s</h1><p class="about">%s</p>`, title, summary))
	section := func(heading, about, html string) {
		if html != "" {
			body.WriteString(render.Sprintf("\n"+`<section><h2>%s</h2><p class="about">%s</p>`, heading, about) + html + `</section>`)
		}
	}
	if p.corpus.abstracts > 0 {
		section("Zone shares", "How the words divide among the zones, and how many abstracts give each zone a sentence.", p.sharePlot())
		section("Zones by position", "Each abstract is cut into ten stretches of equal length. A bar shows which zones fill that stretch.", p.positionPlot())
		section("Commonest formulae", "Boilerplate phrases of three words or more, with the number of abstracts that use them.", p.formulaPlots())
	}
	about := "Boilerplate is underlined."
	if p.records > MaxListed {
		about += fmt.Sprintf(" These are the first %s of %s records. The plots cover them all, and so does CSV or JSON Lines.",
			p.Strings.Number(MaxListed), p.Strings.Number(p.records))
	}
	section("Abstracts", about, p.listed.String())
	fmt.Fprintf(&body, "\n"+`<section class="about">%s</section></div>`, render.Escape(p.Strings.Get("made_with", "model", p.Model.ID)))
	return render.Page(title, stylesheet, body.String())
}
