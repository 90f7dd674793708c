// Package present writes a zoned article as JSON Lines or as a page to read.
package present

import (
	"bufio"
	"encoding/json"
	"io"

	"untopic/engine/article/model"
	"untopic/engine/portable"
)

// A Line is one segment of a zoned article.
type Line struct {
	Article string `json:"article"`
	ID      string `json:"id"`
	Zone    string `json:"zone"`
	Text    string `json:"text"`
	// Path is that of the segment's paragraph in the logical structure, and
	// SourcePath that of the same paragraph in the file.
	Path       string `json:"path"`
	SourcePath string `json:"source_path,omitempty"`
	// Sections holds the headings above the segment, outermost first.
	Sections      []string           `json:"sections"`
	Probabilities map[string]float64 `json:"probabilities"`
	Model         string             `json:"model"`
}

// WriteJSONL writes a [Line] for each segment.
func WriteJSONL(w io.Writer, z *model.Zoned) error {
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	encoder.SetEscapeHTML(false)
	for i, s := range z.Segments {
		container := z.Document.Container(s.Span)
		line := Line{
			Article: z.Name, ID: s.ID, Zone: s.Label, Text: z.Document.Prose(s.Span),
			Path: container.Path(), SourcePath: container.SourcePath(), Sections: z.Document.Headings(container),
			Probabilities: map[string]float64{}, Model: z.Model.ID,
		}
		for zone, score := range z.Scores[i] {
			line.Probabilities[z.Model.Zones[zone].Name] = portable.Round(score)
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
