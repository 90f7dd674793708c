package evaluation

import (
	"slices"

	"untopic/engine/record"
)

// judgePresence scores the records' found, unsure and not found, for the zones
// of which the labels can tell. It returns nil if there are none.
func judgePresence(abstracts []abstract, s scheme, info record.ModelInfo, o Options) *Presence {
	p := &Presence{Against: "all_labels"}
	if slices.ContainsFunc(abstracts, func(a abstract) bool { return a.AllLabels == nil }) {
		p.Against = "labels"
	}
	wrong := make([]ratio, len(abstracts))
	for _, zone := range info.Zones {
		var judgements Judgements
		for i, a := range abstracts {
			present, known := s.has(append(slices.Concat(a.AllLabels...), a.Labels...), zone.Name)
			if !known || zone.Aside {
				continue
			}
			verdict := a.presence(zone.Name)
			judgements.add(verdict, present)
			p.add(verdict, present)
			if verdict == record.NotFound {
				wrong[i] = ratio{wrong[i].part + oneIf(present), wrong[i].whole + 1}
			}
		}
		if judgements != (Judgements{}) {
			p.Zones = append(p.Zones, ZonePresence{zone.Name, judgements})
		}
	}
	if len(p.Zones) == 0 {
		return nil
	}
	p.NotFoundWrong = o.estimate(wrong)
	return p
}

// presence returns the record's judgement of a zone, or "" if it has none.
func (a abstract) presence(zone string) record.Presence {
	if a.structure != nil {
		for _, summary := range a.structure.Zones {
			if summary.Zone == zone {
				return summary.Presence
			}
		}
	}
	return ""
}

func (j *Judgements) add(verdict record.Presence, present bool) {
	var outcomes *Outcomes
	switch verdict {
	case record.Found:
		outcomes = &j.Found
	case record.Unsure:
		outcomes = &j.Unsure
	case record.NotFound:
		outcomes = &j.NotFound
	default:
		return
	}
	outcomes.Present += oneIf(present)
	outcomes.Absent += oneIf(!present)
}
