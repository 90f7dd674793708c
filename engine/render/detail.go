package render

import (
	"strings"

	"untopic/engine/record"
	"untopic/engine/text"
)

// Detail returns one sentence's probabilities as HTML, each on a button that
// corrects the zone. A button's data-choose is its zone, or is empty for the one
// that takes a correction back. Two more buttons have data-edit and data-close. An
// index out of range gives nothing.
func (r Renderer) Detail(rec record.Record, index int) string {
	if index < 0 || index >= len(rec.Sentences) {
		return ""
	}
	s := rec.Sentences[index]
	var m markup
	m.addf(`<div class="detail-head"><p id="detail-title"><b>%s</b> · %s · %s</p>`,
		r.Strings.Get("sentence_number", "number", r.Strings.Number(index+1)),
		r.Strings.Count("words", s.Words), r.Strings.Get(decision(s)))
	if s.DecidedBy == record.ByAuthor {
		m.addf(`<button type="button" class="link" data-choose="">%s</button>`, r.Strings.Get("undo_correction"))
	}
	m.addf(`<button type="button" class="link" data-edit>%s</button>`, r.Strings.Get("edit_sentence"))
	m.addf(`<button type="button" class="close" data-close aria-label="%s">×</button></div>`, r.Strings.Get("close"))
	if s.Zone == "" {
		return m.String()
	}

	m.addf(`<div class="choices" role="group" aria-labelledby="detail-title" data-list>`)
	for _, zone := range r.Model.Zones {
		p := s.Probabilities[zone.Name]
		m.addf(`<button type="button" class="choice %s" data-choose="%s" aria-pressed="%t" title="%s">`,
			r.ZoneClass(zone.Name), zone.Name, zone.Name == s.Zone, zone.Description)
		m.addf(`<span class="name">%s</span> <span class="chance">%s</span>`, r.ZoneName(zone.Name), percent(p))
		m.addf(`<svg aria-hidden="true"><rect width="%.1f%%" height="100%%"/></svg></button>`, 100*p)
	}
	m.addf(`</div>`)

	// Screen readers do not announce marks within a button.
	if len(s.Boilerplate) > 0 {
		phrases := make([]string, len(s.Boilerplate))
		for i, span := range s.Boilerplate {
			phrases[i] = text.Display(span.Text)
		}
		m.addf(`<p class="unseen">%s</p>`, r.Strings.Get("sentence_phrases", "phrases", strings.Join(phrases, "; ")))
	}
	return m.String()
}

// decision returns the key of the string that says what settled a zone.
func decision(s record.Sentence) string {
	switch {
	case s.Zone == "":
		return "decided_nothing"
	case s.DecidedBy != record.ByModel && s.DecidedBy != "":
		return "decided_" + string(s.DecidedBy)
	case s.SecondZone != "":
		return "decided_doubtful"
	}
	return "decided_model"
}
