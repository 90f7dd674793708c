// Package protocol defines the messages between a page and the engine's worker.
//
// The worker renders as well as annotates. A page sends its state and gets HTML
// back, so its own thread does next to nothing, however long the text, and its
// module links neither the models nor the tokeniser.
package protocol

import (
	"untopic/engine/draft"
	"untopic/engine/record"
)

// The operations, each with its request and its reply. Both are JSON unless
// they are said to be bytes.
const (
	OpLoad     = "load"     // a bundle's bytes → record.ModelInfo; a bad bundle leaves the last one in use
	OpInfo     = "info"     // nothing → record.ModelInfo
	OpCheck    = "check"    // record.Options → {}, or the error in them
	OpAnnotate = "annotate" // Annotate → record.Record
	OpShow     = "show"     // Show → Shown
	OpInspect  = "inspect"  // nothing → a string of HTML
	OpExport   = "export"   // Export → a file's bytes
	OpReopen   = "reopen"   // a file's bytes → draft.Draft, or null if the file is not one record
)

// Annotate asks for the record of one document.
type Annotate struct {
	Document record.Document `json:"document"`
	Options  record.Options  `json:"options"`
}

// Show asks for a draft as HTML.
type Show struct {
	Draft draft.Draft `json:"draft"`
	// View is a render.View.
	View string `json:"view,omitempty"`
	// Selected is the index of the sentence whose detail is open, or -1.
	Selected int `json:"selected"`
	// ReadOnly leaves the sentences as text, not buttons.
	ReadOnly bool `json:"read_only,omitempty"`
	// Strings is a render.Strings.
	Strings    map[string]string `json:"strings,omitempty"`
	WithRecord bool              `json:"with_record,omitempty"`
}

// Shown is the reply to [Show].
type Shown struct {
	Record *record.Record `json:"record,omitempty"`
	Panes  Panes          `json:"panes"`
	// Summary is plain text, for a live region.
	Summary string `json:"summary"`
	// Corrections replaces those of the draft that was sent.
	Corrections []draft.Correction `json:"corrections"`
	// Selection is the selected sentence.
	Selection *record.Span `json:"selection"`
}

// Panes are the parts of the page, as escaped HTML. An empty text has only Fields.
type Panes struct {
	Reading   string `json:"reading"`
	Warnings  string `json:"warnings"`
	Detail    string `json:"detail"`
	Structure string `json:"structure"`
	Checklist string `json:"checklist"`
	Length    string `json:"length"`
	Fields    string `json:"fields"`
}

// Export asks for a draft as a file.
type Export struct {
	Draft draft.Draft `json:"draft"`
	// Format is "structured", "json", "csv", "html" or "labelled".
	Format string `json:"format"`
}
