// Package layer reads and writes the thematic layer of an article: its segments
// and their labels, kept in a file of their own. That file is either the flat
// XML of the text-type paper, or a spreadsheet. The package also checks that two
// layers have the same text, and relates the one to the other.
package layer

import (
	"slices"

	"untopic/engine/article/document"
)

// A Layer is the content of a layer's file, before it is laid on its article.
type Layer struct {
	// Source is the path of the article from the layer's folder, if it says.
	Source string
	// Hierarchy is as much of it as the file's groups and labels show.
	Hierarchy Hierarchy
	// Document has the layer's own text, with no structure but the segments.
	Document *document.Document
	// IsSheet is true for a spreadsheet, whose text is only that of its rows.
	IsSheet bool

	rows []row
}

// Of returns the layer that is part of an article: its sentences, which in SciXML
// may have labels.
func Of(article *document.Document) *Layer { return &Layer{Document: article} }

// Labelled reports whether any segment has a label.
func (l *Layer) Labelled() bool {
	return slices.ContainsFunc(l.Document.Segments(""), func(s document.Segment) bool { return s.Label != "" })
}

// On returns the layer's segments as spans of an article in the given language.
// It fails if the layer's text is not the article's.
func (l *Layer) On(article *document.Document, language string) ([]document.Segment, error) {
	switch {
	case article == l.Document:
		return article.Segments(language), nil
	case l.IsSheet:
		return placeRows(l.rows, article, language)
	}
	if differences := Compare(l.Document, article); len(differences) > 0 {
		return nil, differences[0]
	}
	return project(l.Document, article, language), nil
}
