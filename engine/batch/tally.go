package batch

import (
	"fmt"
	"slices"
	"unicode"

	"untopic/engine/record"
	"untopic/engine/render"
)

// Counts account for every record of a run: Read is the sum of Annotated, Empty
// and Failed. The other counts are of records among the annotated.
type Counts struct {
	Read      int `json:"read"`
	Annotated int `json:"annotated"`
	Empty     int `json:"empty"`
	Failed    int `json:"failed"`
	// Duplicate counts the texts that repeat an earlier one, letter case, spaces
	// and punctuation aside.
	Duplicate     int `json:"duplicate"`
	Truncated     int `json:"truncated"`
	OtherLanguage int `json:"other_language"`
}

// String gives the counts as a sentence.
func (c Counts) String() string {
	number, records := render.Strings(nil).Number, "records"
	if c.Read == 1 {
		records = "record"
	}
	return fmt.Sprintf("Read %s %s: %s annotated (%s duplicate, %s truncated, %s in another language), %s empty, %s failed.",
		number(c.Read), records, number(c.Annotated), number(c.Duplicate), number(c.Truncated), number(c.OtherLanguage),
		number(c.Empty), number(c.Failed))
}

// A Tally counts records. It keeps an eight-byte hash of each text.
type Tally struct {
	Counts
	seen map[uint64]struct{}
}

// Add counts one record.
func (t *Tally) Add(rec *record.Record) {
	t.Read++
	switch {
	case rec.Error == nil:
		t.Annotated++
	case rec.Error.Code == record.EmptyText:
		t.Empty++
		return
	default:
		t.Failed++
		return
	}
	if t.seen == nil {
		t.seen = map[uint64]struct{}{}
	}
	t.seen[fingerprint(rec.Text)] = struct{}{}
	t.Duplicate = t.Annotated - len(t.seen)
	if warns(rec, record.Truncated) {
		t.Truncated++
	}
	if warns(rec, record.UnknownLanguage) {
		t.OtherLanguage++
	}
}

func warns(rec *record.Record, code string) bool {
	return slices.ContainsFunc(rec.Warnings, func(w record.Problem) bool { return w.Code == code })
}

// fingerprint is FNV-1a over a text's letters and digits, in lower case.
func fingerprint(text string) uint64 {
	hash := uint64(14695981039346656037)
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			hash = (hash ^ uint64(unicode.ToLower(r))) * 1099511628211
		}
	}
	return hash
}
