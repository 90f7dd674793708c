package render

import (
	"cmp"
	"strings"

	"untopic/engine/record"
	"untopic/engine/text"
)

// openingWords is how much of an abstract stands in for a missing title.
const openingWords = 16

// Table returns some of a file's records as an HTML table. The first has the
// index offset in the file, and each one's button has its index in data-record.
func (r Renderer) Table(records []record.Record, offset int) string {
	var m markup
	m.addf(`<table class="records"><thead><tr>`)
	for _, key := range [...]string{"column_number", "abstract", "column_words", "column_boilerplate", "column_zones"} {
		m.addf(`<th scope="col">%s</th>`, r.Strings.Get(key))
	}
	m.addf(`</tr></thead><tbody>`)
	for i, rec := range records {
		m.addf(`<tr><td>%s</td>`, r.Strings.Number(offset+i+1))
		if rec.Error != nil {
			m.addf(`<td>%s</td><td colspan="3" class="absent">%s</td></tr>`, caption(rec), r.problems(rec)[0])
			continue
		}
		m.addf(`<td><button type="button" class="link" data-record="%d">%s</button></td>`, offset+i, caption(rec))
		words, share := 0, ""
		for _, s := range rec.Sentences {
			words += s.Words
		}
		if rec.Structure != nil {
			words = rec.Structure.Words
		}
		if rec.BoilerplateShare != nil {
			share = percent(*rec.BoilerplateShare)
		}
		m.addf(`<td>%s</td><td>%s</td><td>`, r.Strings.Number(words), share)
		r.zoneCell(&m, rec)
		m.addf(`</td></tr>`)
	}
	m.addf(`</tbody></table>`)
	return m.String()
}

func (r Renderer) zoneCell(m *markup, rec record.Record) {
	if rec.Structure != nil && len(rec.Structure.Zones) > 0 {
		r.bar(m, rec.Structure.Zones, ownShare)
		for _, z := range rec.Structure.Zones {
			if z.Words > 0 {
				m.addf(`<span class="unseen">%s %s. </span>`, r.ZoneName(z.Zone), percent(z.Share))
			}
		}
	}
	for _, remark := range append(r.problems(rec), r.missingZones(rec)) {
		if remark != "" {
			m.addf(`<p class="absent">%s</p>`, remark)
		}
	}
}

// caption returns what a record is known by: its title, or else its opening.
func caption(rec record.Record) string {
	if title := oneLine(text.Display(rec.Metadata["title"])); title != "" {
		return title
	}
	words := strings.Fields(text.Display(rec.Text))
	if len(words) > openingWords {
		words = append(words[:openingWords], "…")
	}
	return cmp.Or(strings.Join(words, " "), rec.ID)
}
