// Package record defines what goes into the engine and what comes out. Its
// JSON form is the contract of every front end: fields may be added, never
// renamed. It imports nothing of the engine, so a front end can show records
// without linking the models.
package record

// A Record is the annotation of one document, or the reason why there is none.
//
// Fields that come from an optional section of the bundle are left out when
// the bundle lacks that section.
type Record struct {
	ID string `json:"id"`
	// Model identifies the bundle that made the record.
	Model string `json:"model"`
	// Text is the input, unaltered except that invalid bytes became U+FFFD.
	Text      string     `json:"text"`
	Sentences []Sentence `json:"sentences"`
	// BoilerplateShare is marked words over all words.
	BoilerplateShare *float64 `json:"boilerplate_share,omitempty"`
	// Template is the abstract with its subject matter replaced by [Blank].
	Template  string     `json:"template,omitempty"`
	Structure *Structure `json:"structure,omitempty"`
	// Checklist has one entry for each of the caller's [Requirements].
	Checklist []Check   `json:"checklist,omitzero"`
	Warnings  []Problem `json:"warnings"`
	// Metadata is the document's, passed through.
	Metadata map[string]string `json:"metadata,omitempty"`
	// Error is set when the document could not be annotated. The JSON form then
	// has only id, error and metadata.
	Error *Problem `json:"error,omitempty"`
}

// Blank stands for subject matter in a template.
const Blank = "_____"

// A Span is a stretch of a record's text. Offsets count Unicode code points,
// and End is exclusive.
type Span struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// A Sentence is one sentence with its zone and its boilerplate. One in a
// language that the bundle does not know has neither.
type Sentence struct {
	Span
	// Words counts the runs of non-space characters, markup aside.
	Words int `json:"words"`
	// Heading is the printed heading that the sentence stands under, such as
	// "METHODS".
	Heading   string  `json:"heading,omitempty"`
	Zone      string  `json:"zone,omitempty"`
	DecidedBy Decider `json:"decided_by,omitempty"`
	// SecondZone is the runner-up. Only a doubtful sentence has one.
	SecondZone    string             `json:"second_zone,omitempty"`
	Probabilities map[string]float64 `json:"probabilities,omitempty"`
	// Boilerplate holds ordered, disjoint spans within the sentence.
	Boilerplate []Span `json:"boilerplate,omitzero"`
	// Template is the sentence's part of the record's template.
	Template string `json:"template,omitempty"`
}

// A Decider says what settled a sentence's zone.
type Decider string

const (
	// ByModel means that the sentence's words and its neighbours decided.
	ByModel Decider = "model"
	// ByHeading means that the printed heading overruled the model.
	ByHeading Decider = "heading"
	// ByRule marks a copyright, funding, registration or keyword line.
	ByRule Decider = "rule"
	// ByAuthor means that the caller supplied the zone as a [Correction].
	ByAuthor Decider = "author"
)
