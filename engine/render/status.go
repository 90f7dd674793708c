package render

import (
	"strings"

	"untopic/engine/record"
)

// Warnings returns a record's error or its warnings as HTML.
func (r Renderer) Warnings(rec record.Record) string {
	var m markup
	m.list("warnings", r.problems(rec))
	return m.String()
}

func (r Renderer) problems(rec record.Record) []string {
	problems := rec.Warnings
	if rec.Error != nil {
		problems = []record.Problem{*rec.Error}
	}
	messages := make([]string, len(problems))
	for i, p := range problems {
		if first, _, _ := strings.Cut(p.Message, " "); !strings.HasSuffix(first, ":") { // A file's name stays as it is.
			p.Message = capitalise(p.Message)
		}
		messages[i] = r.Strings.Or("warning."+p.Code, p.Message)
	}
	return messages
}

// Length returns an abstract's counts, and how they stand to its limits, as HTML.
func (r Renderer) Length(rec record.Record) string {
	if rec.Structure == nil {
		return ""
	}
	var m markup
	m.addf(`<p class="counts">%s · %s</p>`,
		r.Strings.Count("words", rec.Structure.Words), r.Strings.Count("characters", rec.Structure.Characters))
	for _, check := range rec.Checklist {
		if check.Rule != record.RequiredZone {
			m.addf(`<p class="allowance %s">%s</p>`, string(check.Status), r.allowance(check))
		}
	}
	return m.String()
}

func (r Renderer) allowance(check record.Check) string {
	key, amount, unit := "within_limit", check.Limit-check.Count, "words"
	if amount < 0 {
		key, amount = "over_limit", -amount
	}
	if check.Rule == record.CharacterLimit {
		unit = "characters"
	}
	return r.Strings.Get(key, "amount", r.Strings.Count(unit, amount), "limit", r.Strings.Number(check.Limit))
}

// Checklist returns the state of each requirement as HTML.
func (r Renderer) Checklist(rec record.Record) string {
	if len(rec.Checklist) == 0 {
		return ""
	}
	var m markup
	m.addf(`<ul class="checklist">`)
	for _, check := range rec.Checklist {
		subject := r.ZoneName(check.Zone)
		if check.Rule != record.RequiredZone {
			subject = r.Strings.Get("check_"+string(check.Rule),
				"count", r.Strings.Number(check.Count), "limit", r.Strings.Number(check.Limit))
		}
		m.addf(`<li class="%s">%s <span class="state">%s</span></li>`,
			string(check.Status), subject, r.Strings.Get("check_"+string(check.Status)))
	}
	m.addf(`</ul>`)
	return m.String()
}

// Summary returns the gist of a record in one line of plain text, which is
// what a screen reader announces.
func (r Renderer) Summary(rec record.Record) string {
	if rec.Error != nil {
		return r.problems(rec)[0]
	}
	parts := []string{r.Strings.Count("sentences", len(rec.Sentences))}
	if missing := r.missingZones(rec); missing != "" {
		parts = append(parts, missing)
	}
	for _, check := range rec.Checklist {
		if check.Rule != record.RequiredZone && check.Status == record.Unmet {
			parts = append(parts, r.allowance(check))
		}
	}
	return strings.Join(append([]string{strings.Join(parts, ". ") + "."}, r.problems(rec)...), " ")
}

func (r Renderer) missingZones(rec record.Record) string {
	var names []string
	for _, zone := range r.missing(rec) {
		names = append(names, r.ZoneName(zone.Name))
	}
	if names == nil {
		return ""
	}
	return r.Strings.Get("missing_zones", "zones", strings.Join(names, ", "))
}
