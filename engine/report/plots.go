package report

import (
	"fmt"
	"strings"

	"untopic/engine/render"
)

// formulaeShown is how many formulae each zone's plot has.
const formulaeShown = 8

// sharePlot is a table with a bar for each zone's share of the words.
func (p *page) sharePlot() string {
	total, most := 0, 0
	for _, z := range p.corpus.zones {
		total, most = total+z.words, max(most, z.words)
	}
	var out strings.Builder
	out.WriteString(`<table class="plot shares"><thead><tr><th scope="col">Zone</th><td></td>` +
		`<th scope="col">Of all words</th><th scope="col">In abstracts</th></tr></thead><tbody>`)
	for _, z := range p.corpus.zones {
		out.WriteString(render.Sprintf(`<tr class="%s"><th scope="row"><span class="name">%s</span></th>`, p.ZoneClass(z.name), p.ZoneName(z.name)))
		fmt.Fprintf(&out, `%s<td>%.1f%%</td><td>%.1f%%</td></tr>`, barCell(z.words, most), percent(z.words, total), percent(z.abstracts, p.corpus.abstracts))
	}
	return out.String() + `</tbody></table>`
}

// positionPlot stacks the zones over each stretch of the abstract.
func (p *page) positionPlot() string {
	var legend, bars strings.Builder
	var above [positions]float64
	for _, z := range p.corpus.zones {
		class, name := p.ZoneClass(z.name), p.ZoneName(z.name)
		legend.WriteString(render.Sprintf(`<li class="%s">%s</li>`, class, name))
		for at, filled := range z.at {
			share := 100 * filled / float64(p.corpus.abstracts)
			if share > 0 {
				const width = 100 / positions
				bars.WriteString(render.Sprintf(`<rect class="%s" x="%d%%" y="%.2f%%" width="%d%%" height="%.2f%%"><title>%s, %d–%d%%: %.1f%%</title></rect>`,
					class, at*width, above[at], width, share, name, at*width, (at+1)*width, share))
			}
			above[at] += share
		}
	}
	return `<ul class="legend">` + legend.String() + `</ul>` +
		`<svg class="positions" role="img" aria-label="Zones by position">` + bars.String() +
		`</svg><p class="about"><span>First word</span><span>Last word</span></p>`
}

// formulaPlots has a table of bars for each zone, all to one scale.
func (p *page) formulaPlots() string {
	most := 0
	for _, count := range p.corpus.formulae {
		most = max(most, count)
	}
	if most == 0 {
		return ""
	}
	var out strings.Builder
	for zone, z := range p.corpus.zones {
		formulae := p.corpus.commonest(zone, formulaeShown)
		if len(formulae) == 0 {
			continue
		}
		out.WriteString(render.Sprintf(`<table class="plot %s"><caption class="name">%s</caption><tbody>`, p.ZoneClass(z.name), p.ZoneName(z.name)))
		for _, f := range formulae {
			count := p.corpus.formulae[f]
			out.WriteString(render.Sprintf(`<tr><th scope="row">%s</th>`, f.text) + barCell(count, most) + render.Sprintf(`<td>%s</td></tr>`, p.Strings.Number(count)))
		}
		out.WriteString(`</tbody></table>`)
	}
	return `<div class="formula-plots">` + out.String() + `</div>`
}

// barCell draws a figure that the next cell states.
func barCell(value, most int) string {
	return fmt.Sprintf(`<td><svg aria-hidden="true"><rect width="%.2f%%" height="100%%" rx="2"/></svg></td>`, percent(value, most))
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
