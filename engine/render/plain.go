package render

import (
	"encoding/json"
	"fmt"
	"strings"

	"untopic/engine/record"
)

// StructuredText returns the sentences regrouped into a paragraph for each
// zone, with the zone's name in place of any printed heading. Markup is hidden.
func (r Renderer) StructuredText(rec record.Record) string {
	l := newLayout(rec)
	var paragraphs []string
	for _, group := range r.regroup(l.lines) {
		var parts []string
		if zone := group[0].Zone; zone != "" {
			parts = append(parts, r.ZoneName(zone)+":")
		}
		for _, ln := range group {
			parts = append(parts, oneLine(l.of(ln.body)))
		}
		paragraphs = append(paragraphs, strings.Join(parts, " "))
	}
	return strings.Join(paragraphs, "\n\n")
}

// Labelled returns a record as one line of labelled JSON Lines, the input of
// training and evaluation. Sentences without a zone are left out.
func Labelled(rec record.Record) ([]byte, error) {
	out := struct {
		ID        string   `json:"id"`
		Sentences []string `json:"sentences"`
		Labels    []string `json:"labels"`
	}{rec.ID, []string{}, []string{}}
	for _, s := range rec.Sentences {
		if s.Zone != "" {
			out.Sentences, out.Labels = append(out.Sentences, s.Text), append(out.Labels, s.Zone)
		}
	}
	data, err := json.Marshal(out)
	if err != nil {
		return nil, fmt.Errorf("writing the labels of record %q: %w", rec.ID, err)
	}
	return append(data, '\n'), nil
}
