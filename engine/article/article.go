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
	"errors"
	"fmt"
	"slices"
	"strings"

	"untopic/engine/article/conllu"
	"untopic/engine/article/document"
	"untopic/engine/article/layer"
	"untopic/engine/bundle"
	"untopic/engine/text"
)

// XRefNorm is the norm of a reference to a figure, an equation or the like.
const XRefNorm = "<xref>"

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

// A Token is a word or a mark of a segment.
type Token struct {
	// Form is as printed, and Norm as in [text.Token].
	Form, Norm string
	Kind       text.Kind
}

// Tokens returns the tokens of a segment, without its footnotes. A citation, a
// cross-reference or an equation that the markup identifies is one token.
func (a *Article) Tokens(s document.Segment) []Token {
	var tokens []Token
	for _, run := range a.Document.Runs(s.Span) {
		form := strings.ReplaceAll(a.Document.Text[run.Start:run.End], document.Placeholder, "")
		switch run.Kind {
		case document.Citation:
			tokens = append(tokens, Token{form, text.CitationNorm, text.Citation})
		case document.Equation:
			tokens = append(tokens, Token{form, text.MathNorm, text.Math})
		case document.XRef:
			tokens = append(tokens, Token{form, XRefNorm, text.Link})
		case document.Footnote, document.FootnoteRef:
		default:
			tokens = appendWords(tokens, form, a.Language)
		}
	}
	return tokens
}

func appendWords(tokens []Token, run, language string) []Token {
	// After a semicolon, no word is set aside as an abstract's printed heading.
	const lead = "; "
	joined, sentences := text.Join([]string{lead + strings.ReplaceAll(run, "\n", " ")}, text.Settings{Language: language})
	for _, t := range sentences[0].Tokens {
		if t.Start >= len(lead) {
			tokens = append(tokens, Token{joined[t.Start:t.End], t.Norm, t.Kind})
		}
	}
	return tokens
}

// A Corpus is labelled articles, with only their labelled segments.
type Corpus struct {
	Articles []*Article
	// Labels holds those in use: in the order of the hierarchy if there is one,
	// and otherwise in alphabetical order.
	Labels    []string
	Hierarchy layer.Hierarchy
	// Unlabelled holds the paths of the articles that were left out.
	Unlabelled []string
}

// NewCorpus gathers what is labelled of the articles.
func NewCorpus(articles []*Article, h layer.Hierarchy) *Corpus {
	c := &Corpus{Hierarchy: h}
	for _, a := range articles {
		labelled := a.Filter(func(s document.Segment) bool { return s.Label != "" })
		if len(labelled.Segments) == 0 {
			c.Unlabelled = append(c.Unlabelled, a.Path)
			continue
		}
		c.Articles = append(c.Articles, labelled)
		for _, s := range labelled.Segments {
			c.Labels = append(c.Labels, s.Label)
		}
	}
	slices.Sort(c.Labels)
	c.Labels = slices.Clone(slices.Compact(c.Labels))
	order := h.Labels()
	slices.SortStableFunc(c.Labels, func(a, b string) int { return slices.Index(order, a) - slices.Index(order, b) })
	return c
}

// Truth returns the number in c.Labels of each label of an article.
func (c *Corpus) Truth(a *Article) []int {
	truth := make([]int, len(a.Segments))
	for i, s := range a.Segments {
		truth[i] = slices.Index(c.Labels, s.Label)
	}
	return truth
}

// Size says how large the corpus is, in words that fit into a sentence.
func (c *Corpus) Size() string {
	segments := 0
	for _, a := range c.Articles {
		segments += len(a.Segments)
	}
	if len(c.Articles) == 1 {
		return fmt.Sprintf("%d segments of one article", segments)
	}
	return fmt.Sprintf("%d segments of %d articles", segments, len(c.Articles))
}

// Check reports a corpus with too few articles or labels to learn from.
func (c *Corpus) Check(minArticles int) error {
	switch {
	case len(c.Articles) == 0:
		return errors.New(`no segment has a label: fill in the topics of the files that "untopic article segment" writes, and name them too`)
	case len(c.Articles) < minArticles:
		return fmt.Errorf("this takes at least %d labelled articles, and there are %d", minArticles, len(c.Articles))
	case len(c.Labels) == 1:
		return fmt.Errorf("every segment has the label %q: it takes two labels to learn from", c.Labels[0])
	case len(c.Labels) > bundle.MaxZones:
		return fmt.Errorf("there are %d different labels, and the limit is %d", len(c.Labels), bundle.MaxZones)
	}
	return nil
}
