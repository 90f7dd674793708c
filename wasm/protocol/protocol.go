// Package protocol defines the messages between a page and the engine's worker.
//
// The worker renders as well as annotates. A page sends its state and gets HTML
// back, so its own thread does next to nothing, however long the text. The page's
// module builds these messages as JavaScript objects and does not import this
// package, as fmt and encoding/json would add 400 kB to its download.
package protocol

import (
	"untopic/engine/draft"
	"untopic/engine/record"
	"untopic/engine/render"
)

// The operations, each with its request and its reply. Both are JSON unless
// they are said to be bytes.
const (
	OpLoad     = "load"     // a bundle's bytes → record.ModelInfo; a bad bundle leaves the last one in use
	OpInfo     = "info"     // nothing → record.ModelInfo
	OpCheck    = "check"    // record.Options → {}, or the error in them
	OpAnnotate = "annotate" // Annotate → record.Record
	OpShow     = "show"     // Show → Shown
	OpPanel    = "panel"    // Panel → PanelShown
	OpInspect  = "inspect"  // nothing → a string of HTML
	OpExport   = "export"   // Export → a file's bytes
	OpReopen   = "reopen"   // a file's bytes → draft.Draft, or null if the file is not one record
)

// Annotate asks for the record of one document.
type Annotate struct {
	Document record.Document `json:"document"`
	Options  record.Options  `json:"options"`
}

// Work is a draft, and what its author has done since it was last shown.
type Work struct {
	Draft draft.Draft `json:"draft"`
	// Choice corrects a sentence of the draft. An empty zone takes a correction back.
	Choice *draft.Correction `json:"choice,omitempty"`
	// Typed, unless it is nil, is the text as it now stands.
	Typed *string `json:"typed,omitempty"`
}

// Current returns the draft with the work done on it.
func (w Work) Current() draft.Draft {
	if w.Choice != nil {
		w.Draft.Correct(w.Choice.Span, w.Choice.Zone)
	}
	if w.Typed != nil {
		w.Draft.Edit(*w.Typed)
	}
	return w.Draft
}

// Show asks for a draft as HTML.
type Show struct {
	Work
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
	// Draft is the one to send next time.
	Draft draft.Draft `json:"draft"`
	// Selection is the selected sentence.
	Selection *record.Span `json:"selection"`
}

// Panes are the parts of the page, as escaped HTML. An empty text has only Length
// and Fields.
type Panes struct {
	Reading   string `json:"reading"`
	Warnings  string `json:"warnings"`
	Detail    string `json:"detail"`
	Structure string `json:"structure"`
	Checklist string `json:"checklist"`
	Length    string `json:"length"`
	Fields    string `json:"fields"`
}

// Panel asks for the widget's account of a field's text.
type Panel struct {
	Annotate
	Strings render.Strings `json:"strings,omitempty"`
}

// PanelShown is the reply to [Panel].
type PanelShown struct {
	Record record.Record `json:"record"`
	Panel  render.Panel  `json:"panel"`
}

// Export asks for a draft as a file.
type Export struct {
	Work
	// Format is "structured", "json", "csv", "html" or "labelled".
	Format string `json:"format"`
}
