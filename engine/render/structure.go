package render

import (
	"slices"

	"untopic/engine/record"
)

// formulaeShown is how many formulae are offered for a missing zone.
const formulaeShown = 5

// Structure returns an abstract's zone shares beside its field's norm, the
// notes on it, and formulae for each zone that it may lack, as HTML.
func (r Renderer) Structure(rec record.Record) string {
	st := rec.Structure
	if st == nil || len(st.Zones) == 0 {
		return ""
	}
	var m markup
	hasNorm := slices.ContainsFunc(st.Zones, func(z record.ZoneSummary) bool { return z.NormShare != nil })
	m.addf(`<p class="bar-label">%s</p>`, r.Strings.Get("this_abstract"))
	r.bar(&m, st.Zones, ownShare)
	if hasNorm {
		m.addf(`<p class="bar-label">%s</p>`, r.Strings.Get("field_norm", "field", r.FieldName(st.Field)))
		r.bar(&m, st.Zones, normShare)
	}
	r.shares(&m, st.Zones, hasNorm)

	notes := make([]string, len(st.Notes))
	for i, note := range st.Notes {
		notes[i] = r.note(note)
	}
	m.list("notes", notes)

	for _, z := range st.Zones {
		if z.Words > 0 || z.Presence == record.Found || !r.expected(z.Zone) {
			continue
		}
		if zone := r.Model.Zones[r.zoneIndex(z.Zone)]; len(zone.Formulae) > 0 {
			m.addf(`<div class="offer %s"><h3>%s</h3>`, r.ZoneClass(zone.Name), r.Strings.Get("formulae_for", "zone", r.ZoneName(zone.Name)))
			m.list("formulae", zone.Formulae[:min(len(zone.Formulae), formulaeShown)])
			m.addf(`</div>`)
		}
	}
	return m.String()
}

func (r Renderer) note(note record.Note) string {
	return r.Strings.Or("note."+note.Code, note.Message, "zone", r.ZoneName(note.Zone))
}

// expected reports whether a zone's absence is worth telling. That of an aside
// is not, nor that of a zone that has only a number.
func (r Renderer) expected(zone string) bool {
	i := r.zoneIndex(zone)
	return r.Model.NamedZones && i >= 0 && !r.Model.Zones[i].Aside
}

// missing returns the expected zones that were not found.
func (r Renderer) missing(rec record.Record) []record.Zone {
	if rec.Structure == nil {
		return nil
	}
	var zones []record.Zone
	for _, z := range rec.Structure.Zones {
		if z.Presence == record.NotFound && r.expected(z.Zone) {
			zones = append(zones, r.Model.Zones[r.zoneIndex(z.Zone)])
		}
	}
	return zones
}

func ownShare(z record.ZoneSummary) float64 { return z.Share }

func normShare(z record.ZoneSummary) float64 {
	if z.NormShare == nil {
		return 0
	}
	return *z.NormShare
}

// bar adds a stacked bar. It only repeats figures that stand beside it, so
// screen readers skip it.
func (r Renderer) bar(m *markup, zones []record.ZoneSummary, share func(record.ZoneSummary) float64) {
	m.addf(`<svg class="bar" aria-hidden="true">`)
	x := 0.0
	for _, z := range zones {
		if width := 100 * share(z); width >= 0.5 {
			m.addf(`<rect class="%s" x="%.1f%%" width="%.1f%%" height="100%%"><title>%s %s</title></rect>`,
				r.ZoneClass(z.Zone), x, width, r.ZoneName(z.Zone), percent(share(z)))
			if width >= 7 {
				m.addf(`<text x="%.1f%%" y="50%%">%s</text>`, x+width/2, r.initial(z.Zone))
			}
		}
		x += 100 * share(z)
	}
	m.addf(`</svg>`)
}

// initial is the shortest label of a zone: its first letter, or its number.
func (r Renderer) initial(zone string) string {
	if number, ok := zoneNumber(zone); ok {
		return number
	}
	for _, letter := range r.ZoneName(zone) {
		return string(letter)
	}
	return ""
}

func (r Renderer) shares(m *markup, zones []record.ZoneSummary, hasNorm bool) {
	m.addf(`<table class="shares"><thead><tr><th scope="col">%s</th><th scope="col">%s</th><th scope="col">%s</th>`,
		r.Strings.Get("column_zone"), r.Strings.Get("column_words"), r.Strings.Get("column_share"))
	if hasNorm {
		m.addf(`<th scope="col">%s</th>`, r.Strings.Get("column_norm"))
	}
	m.addf(`</tr></thead><tbody>`)
	for _, z := range zones {
		if z.Words == 0 && !r.expected(z.Zone) {
			continue
		}
		m.addf(`<tr class="%s"><th scope="row"><span class="name">%s</span></th>`, r.ZoneClass(z.Zone), r.ZoneName(z.Zone))
		switch {
		case z.Words > 0:
			m.addf(`<td>%s</td><td>%s</td>`, r.Strings.Number(z.Words), percent(z.Share))
		case z.Presence == record.Found:
			m.addf(`<td colspan="2" class="absent">%s</td>`, r.Strings.Get("presence_shared"))
		default:
			m.addf(`<td colspan="2" class="absent">%s</td>`, r.Strings.Get("presence_"+string(z.Presence)))
		}
		if hasNorm {
			m.addf(`<td class="norm">%s</td>`, percent(normShare(z)))
		}
		m.addf(`</tr>`)
	}
	m.addf(`</tbody></table>`)
}

// FieldOptions returns the <option> elements of a choice among the bundle's
// fields of study. The first, with an empty value, leaves it to the guess.
func (r Renderer) FieldOptions(rec record.Record) string {
	if len(r.Model.Fields) == 0 {
		return ""
	}
	var m markup
	guess := r.Strings.Get("field_guess")
	if st := rec.Structure; st != nil && st.FieldGuessed {
		guess = r.Strings.Get("field_guessed", "field", r.FieldName(st.Field))
	}
	m.addf(`<option value="">%s</option>`, guess)
	for _, field := range r.Model.Fields {
		m.addf(`<option value="%s">%s</option>`, field, capitalise(r.FieldName(field)))
	}
	return m.String()
}
