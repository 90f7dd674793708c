package record

// A Problem is a warning or an error. Programs match on Code; Message is for
// people and may be reworded.
type Problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Error makes a Problem usable as a Go error.
func (p *Problem) Error() string { return p.Message }

// Codes of warnings.
const (
	UnknownLanguage = "unknown_language"
	Truncated       = "truncated"
	NotAnAbstract   = "not_an_abstract"
	InvalidEncoding = "invalid_encoding"
)

// Codes of errors.
const (
	EmptyText     = "empty_text"
	TextTooLong   = "text_too_long"
	InvalidRecord = "invalid_record"
	InvalidOption = "invalid_option"
	Internal      = "internal"
)

// Failed returns the record of a document that could not be annotated.
func Failed(doc Document, code, message string) Record {
	return Record{ID: doc.ID, Metadata: doc.Metadata, Error: &Problem{Code: code, Message: message}}
}
