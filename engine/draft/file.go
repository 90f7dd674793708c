package draft

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"untopic/engine/record"
)

// fileVersion is the newest version of a saved draft that [Reopen] reads.
const fileVersion = 1

// ErrNotDraft is the error of [Reopen] for a file that is not one record.
var ErrNotDraft = errors.New("the file is not a saved draft")

// Save returns a record as a JSON file that [Reopen] reads. It adds only
// "draft_version", as a record holds the corrections, the field and the limits.
func Save(rec record.Record) ([]byte, error) {
	line := append(fmt.Appendf(nil, `{"draft_version":%d,`, fileVersion), rec.AppendJSON(nil)[1:]...)
	var out bytes.Buffer
	if err := json.Indent(&out, line, "", "  "); err != nil {
		return nil, fmt.Errorf("writing record %q: %w", rec.ID, err)
	}
	return append(out.Bytes(), '\n'), nil
}

// Reopen returns the draft behind a file of one record, whichever front end
// wrote it.
func Reopen(data []byte) (Draft, error) {
	var file struct {
		Version int `json:"draft_version"`
		record.Record
	}
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	switch {
	case file.Version > fileVersion:
		return Draft{}, fmt.Errorf("it was saved by a newer untopic, as version %d; open it there", file.Version)
	case err != nil && bytes.Contains(data[:min(len(data), 64)], []byte(`"draft_version"`)):
		return Draft{}, fmt.Errorf("the saved draft is damaged (%w); its text may still be copied out in an editor", err)
	case err != nil || file.Model == "" || file.Text == "":
		return Draft{}, ErrNotDraft
	}
	rec := file.Record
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
	return d, nil
}
