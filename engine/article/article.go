// Package article zones whole articles by their text and logical structure,
// after Langer, Lüngen and Bayerl, "Text Type Structure and Logical Document
// Structure" (2004).
//
// This package brings an article's files together. The work is done below it:
//
//	document   formats → text, elements with position paths, and segments
//	interval   the 13 relations of two spans, and the paper's four
//	layer      the thematic layer as XML or a spreadsheet
//	conllu     the user's own lemmas, heads and tags
//	represent  the paper's six representations of a segment
//	classify   its classifiers: nearest neighbours, Rocchio and the bigram model
//	sequence   a conditional random field over words and structure
//	model      training, storing and applying any of them
//	evaluate   cross-validation of all of them
//	present    JSON Lines and HTML of a zoned article
package article

import (
	"slices"

	"untopic/engine/article/conllu"
	"untopic/engine/article/document"
	"untopic/engine/article/layer"
)

// An Article is a document with its thematic layer, labelled or not.
type Article struct {
	// Path is that of the article's file, and Name its name without extensions.
	Path, Name string
	Document   *document.Document
	// Language is a primary tag, such as "en".
	Language string
	Segments []document.Segment
	// Grammar is nil unless the user has supplied a CoNLL-U file.
	Grammar *conllu.File
}

// Draft returns the article's layer, ready to be written.
func (a *Article) Draft(source string, h layer.Hierarchy) layer.Draft {
	return layer.Draft{Document: a.Document, Segments: a.Segments, Source: source, Language: a.Language, Hierarchy: h}
}

// HasStructure is false for a layer that stands in for its article.
func (a *Article) HasStructure() bool { return a.Document.Format != document.Flat }

// Filter returns a copy of the article with only the segments that keep accepts.
func (a *Article) Filter(keep func(document.Segment) bool) *Article {
	filtered := *a
	filtered.Segments = slices.DeleteFunc(slices.Clone(a.Segments), func(s document.Segment) bool { return !keep(s) })
	return &filtered
}
