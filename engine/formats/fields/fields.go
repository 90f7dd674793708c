// Package fields makes a document of a record's named values, whichever format
// they came from: it knows what each tool calls the abstract, the DOI and so on.
package fields

import (
	"slices"
	"strings"
	"unicode"

	"untopic/engine/record"
)

// Keys of a document's metadata.
const (
	PMID    = "pmid"
	DOI     = "doi"
	Title   = "title"
	Year    = "year"
	Journal = "journal"
	Source  = "source_file"
)

// A Field is one named value: a cell, a tagged line or a JSON member.
type Field struct {
	// Key is the name, as [Key] folds it.
	Key   string
	Value string
}

// Key folds a name, so that "PubMed ID" and "pubmed_id" are the same.
func Key(name string) string {
	key := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	if key == "" {
		return strings.TrimSpace(name)
	}
	return key
}

// A Schema lists the keys under which a format has each value, best first.
type Schema struct {
	ID, Abstract, PMID, DOI, Title, Year, Journal []string
}

// Named is the schema of formats whose fields are named in words.
var Named = Schema{
	ID:       []string{"id"},
	Abstract: []string{"abstract", "abstractnote", "abstracttext", "abstracts", "ab", "text", "summary"},
	PMID:     []string{"pmid", "pubmedid", "medlinepmid"},
	DOI:      []string{"doi"},
	Title:    []string{"title", "articletitle", "documenttitle", "itemtitle", "primarytitle", "ti"},
	Year:     []string{"year", "publicationyear", "pubyear", "py", "issued", "publicationdate", "date"},
	Journal:  []string{"journal", "journaltitle", "sourcetitle", "publicationtitle", "containertitle", "journalbook", "booktitle"},
}

// A Selection is the user's choice of fields. The zero value is the usual one.
type Selection struct {
	// Column names the field that holds the abstract.
	Column string
	// Keep names further fields to copy to the metadata, under those names.
	Keep []string
}

// AbstractKeys returns the keys that may hold the abstract, best first.
func (s Selection) AbstractKeys(schema Schema) []string {
	if s.Column != "" {
		return []string{Key(s.Column)}
	}
	return schema.Abstract
}

// Document picks the id, the abstract and the metadata out of a record.
func (s Selection) Document(schema Schema, from []Field) record.Document {
	doc := record.Document{ID: first(from, schema.ID), Text: first(from, s.AbstractKeys(schema))}
	set := func(key, value string) {
		if value == "" {
			return
		}
		if doc.Metadata == nil {
			doc.Metadata = map[string]string{}
		}
		doc.Metadata[key] = value
	}
	set(PMID, strings.TrimSuffix(first(from, schema.PMID), ".0")) // pandas writes 123.0 in a column with gaps.
	set(DOI, bareDOI(first(from, schema.DOI)))
	set(Title, OneLine(first(from, schema.Title)))
	set(Year, year(first(from, schema.Year)))
	set(Journal, OneLine(first(from, schema.Journal)))
	for _, name := range s.Keep {
		set(name, All(from, Key(name), "; "))
	}
	return doc
}

// MetadataKeys lists the keys that a document's metadata may have, in the
// order of a table's columns.
func (s Selection) MetadataKeys() []string {
	keys := []string{PMID, DOI, Title, Year, Journal, Source}
	for _, name := range s.Keep {
		if !slices.Contains(keys, name) {
			keys = append(keys, name)
		}
	}
	return keys
}

// first returns the first value under the best of keys that has one.
func first(from []Field, keys []string) string {
	for _, key := range keys {
		for _, f := range from {
			if f.Key == key {
				if value := strings.TrimSpace(f.Value); value != "" {
					return value
				}
			}
		}
	}
	return ""
}

// All joins the values under a key that may be repeated, such as an author's.
func All(from []Field, key, separator string) string {
	var values []string
	for _, f := range from {
		if f.Key == key {
			if value := strings.TrimSpace(f.Value); value != "" {
				values = append(values, value)
			}
		}
	}
	return strings.Join(values, separator)
}

// OneLine makes each run of ASCII white space one space, and trims the ends.
// Typographic spaces stay.
func OneLine(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r <= ' ' }), " ")
}

// bareDOI drops a resolver's address or a "doi:" from the front of a DOI.
func bareDOI(s string) string {
	if at := strings.Index(s, "10."); at > 0 && strings.Contains(strings.ToLower(s[:at]), "doi") {
		return s[at:]
	}
	return s
}

// year finds the year in a date, however it is written.
func year(date string) string {
	for digits := range strings.FieldsFuncSeq(date, func(r rune) bool { return r < '0' || r > '9' }) {
		if len(digits) == len("2006") || len(digits) == len("20060102") {
			return digits[:4]
		}
	}
	return ""
}
