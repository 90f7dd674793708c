package engine

import (
	"untopic/engine/record"
	"untopic/engine/structure"
)

// describe fills in the record's structure and its checklist.
func (a *annotation) describe() {
	abstract := structure.Abstract{Zones: a.about.Zones, NamedZones: a.about.NamedZones, Headed: make([]bool, len(a.about.Zones))}
	abstract.Words, abstract.Characters = a.counts.Words, a.counts.Characters
	abstract.Sentences = make([]structure.Sentence, 0, len(a.sentences))
	subject := make([][]int32, 0, len(a.sentences)) // the words that tell the field
	for i, s := range a.rec.Sentences {
		if s.Zone == "" {
			continue
		}
		sentence := structure.Sentence{Zone: a.zoneIndex(s.Zone), Words: s.Words}
		if s.DecidedBy != record.ByAuthor {
			sentence.Probabilities = a.probabilities[i]
		}
		abstract.Sentences = append(abstract.Sentences, sentence)
		if !a.clues[i].aside {
			subject = append(subject, a.ids[i])
		}
		// A correction outweighs a heading, as it does for the sentence's zone.
		if !a.opts.IgnoreHeadings && s.DecidedBy != record.ByAuthor {
			for z, zone := range a.about.Zones {
				abstract.Headed[z] = abstract.Headed[z] || a.headings[i].Names.Has(zone.Name)
			}
		}
	}

	var norm *structure.Norm
	switch {
	case a.norms == nil:
	case a.opts.Field != "":
		norm = a.norms.Of(a.opts.Field)
	case len(subject) > 0:
		norm = a.norms.Guess(subject)
	}
	st := structure.Describe(abstract, norm)
	st.FieldGuessed = st.Field != "" && a.opts.Field == ""
	a.rec.Structure, a.rec.Checklist = st, structure.Checklist(st, a.opts.Requirements, a.about.NamedZones)
}

// fields lists the fields of study that have norms.
func (m *Model) fields() []string {
	if m.norms == nil {
		return nil
	}
	return m.norms.Fields()
}
