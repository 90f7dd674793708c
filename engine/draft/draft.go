// Package draft holds an abstract while its author works on it: the text, what
// is asked of it, and the zones that the author has corrected. Its job is to
// keep each correction with its sentence as the text changes.
package draft

import (
	"fmt"
	"hash/crc32"
	"slices"

	"untopic/engine/record"
)

// A Draft is all that an author has entered. The zero value is an empty draft.
type Draft struct {
	Text         string              `json:"text"`
	Field        string              `json:"field,omitempty"`
	Language     string              `json:"language,omitempty"`
	Requirements record.Requirements `json:"requirements,omitzero"`
	Corrections  []Correction        `json:"corrections,omitempty"`
}

// An Annotator is a model's Annotate method.
type Annotator func(record.Document, record.Options) record.Record

// Annotate returns the draft's record with its corrections applied, and notes in
// each correction the sentence that it was found in. A field or a corrected zone
// that the model lacks is kept for another model, and has no effect.
func (d *Draft) Annotate(annotate Annotator, model record.ModelInfo) record.Record {
	// The id tells drafts apart once their exports are joined into one file.
	doc := record.Document{ID: fmt.Sprintf("draft-%08x", crc32.ChecksumIEEE([]byte(d.Text))), Text: d.Text}
	opts := record.Options{Language: d.Language, Requirements: d.Requirements}
	if slices.Contains(model.Fields, d.Field) {
		opts.Field = d.Field
	}
	rec := annotate(doc, opts)

	for _, c := range d.locate(rec.Sentences) {
		if slices.ContainsFunc(model.Zones, func(z record.Zone) bool { return z.Name == c.Zone }) {
			opts.Corrections = append(opts.Corrections, c)
		}
	}
	if opts.Corrections == nil {
		return rec
	}
	return annotate(doc, opts)
}
