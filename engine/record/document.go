package record

// A Document is one abstract to annotate.
type Document struct {
	ID   string `json:"id,omitempty"`
	Text string `json:"text,omitempty"`
	// Sentences, used when Text is empty, is taken as already split and is
	// joined with single spaces.
	Sentences []string `json:"sentences,omitempty"`
	// Metadata, such as a title or a DOI, is copied to the record.
	Metadata map[string]string `json:"metadata,omitempty"`
}

// Options adjust one annotation. The zero value is the usual choice.
type Options struct {
	// IgnoreHeadings keeps printed headings from counting as evidence of a
	// sentence's zone. They are still reported.
	IgnoreHeadings bool `json:"ignore_headings,omitempty"`
	// Language is the text's BCP 47 tag, if the caller knows it. Text declared
	// to be in a language that the bundle does not know is only counted.
	Language string `json:"language,omitempty"`
	// Field names the field of study to compare with, in place of the guess.
	Field        string       `json:"field,omitempty"`
	Corrections  []Correction `json:"corrections,omitempty"`
	Requirements Requirements `json:"requirements,omitzero"`
}

// A Correction sets the zone of one sentence, counted from 0.
type Correction struct {
	Sentence int    `json:"sentence"`
	Zone     string `json:"zone"`
}

// Requirements are what a journal asks of an abstract. A limit of 0 is none.
type Requirements struct {
	Zones          []string `json:"zones,omitempty"`
	WordLimit      int      `json:"word_limit,omitempty"`
	CharacterLimit int      `json:"character_limit,omitempty"`
}
