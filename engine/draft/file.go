package draft

import (
	"bytes"
	"encoding/json"
	"fmt"

	"untopic/engine/record"
)

// Save returns a record as a JSON file that [Reopen] reads. It is the record
// alone, which holds the corrections, the field and the limits.
func Save(rec record.Record) ([]byte, error) {
	data, err := json.MarshalIndent(rec, "", "  ")
	if err != nil {
		return nil, fmt.Errorf("writing record %q: %w", rec.ID, err)
	}
	return append(data, '\n'), nil
}

// Reopen returns the draft behind a file of one record, whichever front end
// wrote it. It reports false for any other file.
func Reopen(data []byte) (Draft, bool) {
	var rec record.Record
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &rec)
	if err != nil || rec.Model == "" || rec.Text == "" {
		return Draft{}, false
	}
	d := Draft{Text: rec.Text}
	if rec.Structure != nil && !rec.Structure.FieldGuessed {
		d.Field = rec.Structure.Field
	}
	for _, s := range rec.Sentences {
		if s.DecidedBy == record.ByAuthor {
			d.Corrections = append(d.Corrections, Correction{s.Span, s.Zone})
		}
	}
	for _, check := range rec.Checklist {
		if check.Rule == record.WordLimit {
			d.Requirements.WordLimit = max(check.Limit, 0)
		}
		if check.Rule == record.CharacterLimit {
			d.Requirements.CharacterLimit = max(check.Limit, 0)
		}
	}
	return d, true
}
