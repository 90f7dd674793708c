package render

import (
	"slices"
	"strings"

	"untopic/engine/record"
)

// A Panel is the widget's account of one field of a form. All but the last two
// of its parts are HTML.
type Panel struct {
	// Head has the counts and the checklist, and Reading the sentences.
	Head    string `json:"head"`
	Reading string `json:"reading"`
	// Structure is folded away under StructureLabel.
	Structure      string `json:"structure"`
	StructureLabel string `json:"structure_label"`
	Foot           string `json:"foot"`
	// Title names the panel, and Status tells its changes, to a screen reader.
	Title  string `json:"title"`
	Status string `json:"status"`
}

// panelKeys are the entries of the table that a [Panel] may show.
const panelKeys = `panel_title panel_prompt panel_unknown_language panel_private panel_requirements
	thousands words words_one characters characters_one check_word_limit check_character_limit check_met check_unsure check_unmet
	no_zone numbered_zone doubt limit_reached about_marks
	structure this_abstract field_norm column_zone column_words column_share column_norm
	presence_not_found presence_unsure presence_shared formulae_for`

// PanelStrings returns what there is to translate in a [Panel]: its interface
// strings, and the names of the model's zones and fields of study.
func (r Renderer) PanelStrings() Strings {
	all := Strings{}
	for key := range strings.FieldsSeq(panelKeys) {
		all[key] = r.Strings.Get(key)
	}
	for _, zone := range r.Model.Zones {
		all["zone."+zone.Name] = r.ZoneName(zone.Name)
	}
	for _, field := range r.Model.Fields {
		all["field."+field] = r.FieldName(field)
	}
	return all
}

// Panel returns the panel for a record. Text in a language that the model does
// not know gets its word count and one neutral line: an author who was asked for
// that language has done nothing wrong.
func (r Renderer) Panel(rec record.Record) Panel {
	p := Panel{Title: r.Strings.Get("panel_title")}
	var head markup
	switch {
	case rec.Error != nil && rec.Error.Code == record.EmptyText:
		head.addf(`<p class="about">%s</p>`, r.Strings.Get("panel_prompt"))
	case rec.Error != nil:
		head.WriteString(r.Warnings(rec))
		p.Status = r.problems(rec)[0]
	case onlyCounted(rec):
		r.wordCount(&head, rec)
		head.addf(`<p class="about">%s</p>`, r.Strings.Get("panel_unknown_language"))
	default:
		if len(rec.Checklist) > 0 {
			head.addf(`<h2>%s</h2>`, r.Strings.Get("panel_requirements"))
			head.WriteString(r.Checklist(rec))
		}
		if _, limited := wordLimit(rec); !limited {
			r.wordCount(&head, rec)
		}
		p.Reading = r.Reading(rec, Zones, Focus{}) + r.Warnings(rec)
		p.Structure, p.StructureLabel = r.Structure(rec), Escape(r.Strings.Get("structure"))
		p.Foot = Escape(r.Strings.Get("panel_private"))
		p.Status = r.checklistStatus(rec)
	}
	p.Head = head.String()
	return p
}

func onlyCounted(rec record.Record) bool {
	return slices.ContainsFunc(rec.Warnings, func(p record.Problem) bool { return p.Code == record.UnknownLanguage }) &&
		!slices.ContainsFunc(rec.Sentences, func(s record.Sentence) bool { return s.Zone != "" && s.DecidedBy != record.ByRule })
}

func wordLimit(rec record.Record) (record.Check, bool) {
	for _, check := range rec.Checklist {
		if check.Rule == record.WordLimit {
			return check, true
		}
	}
	return record.Check{}, false
}

func (r Renderer) wordCount(m *markup, rec record.Record) {
	if check, limited := wordLimit(rec); limited {
		m.addf(`<p class="counts %s">%s</p>`, string(check.Status),
			r.Strings.Get("check_word_limit", "count", r.Strings.Number(check.Count), "limit", r.Strings.Number(check.Limit)))
	} else if rec.Structure != nil {
		m.addf(`<p class="counts">%s</p>`, r.Strings.Count("words", rec.Structure.Words))
	}
}

// checklistStatus has no running counts, so that it changes, and is read out,
// only when a requirement does.
func (r Renderer) checklistStatus(rec record.Record) string {
	var parts []string
	for _, check := range rec.Checklist {
		subject := r.ZoneName(check.Zone)
		switch check.Rule {
		case record.WordLimit:
			subject = r.Strings.Count("words", check.Limit)
		case record.CharacterLimit:
			subject = r.Strings.Count("characters", check.Limit)
		}
		parts = append(parts, subject+": "+r.Strings.Get("check_"+string(check.Status))+".")
	}
	return strings.Join(parts, " ")
}
