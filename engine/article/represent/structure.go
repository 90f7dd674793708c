package represent

import (
	"fmt"
	"slices"
	"strings"

	"untopic/engine/article"
	"untopic/engine/article/document"
	"untopic/engine/article/interval"
)

// paths returns those of the elements that the span is properly included in.
func paths(doc *document.Document, span document.Span) []string {
	var names []string
	for _, link := range doc.Links(span) {
		if link.Relation.General() == interval.Included {
			names = append(names, link.Path())
		}
	}
	return names
}

// A Selector picks the elements of one kind that stand in any of the paper's four
// relations to a segment. With the prefix "beside:" it picks those that meet the
// segment instead.
type Selector string

const beside = "beside:"

// Check reports a selector that names no kind of element.
func (s Selector) Check() error {
	if kind := document.Kind(strings.TrimPrefix(string(s), beside)); !slices.Contains(document.Kinds(), kind) {
		return fmt.Errorf("%q is not a kind of element: use some of %v", kind, document.Kinds())
	}
	return nil
}

// DefaultElements returns the paper's six selectors, or for a corpus in SciXML,
// which has none of those but examples, the six elements that it does have. Its
// images and examples stand between the sentences.
func DefaultElements(articles []*article.Article) []Selector {
	if slices.ContainsFunc(articles, func(a *article.Article) bool { return a.Document.Format != document.SciXML }) {
		return []Selector{"blockquote", "itemizedlist", "example", "orderedlist", "table", "footnoteref"}
	}
	return []Selector{"equation", "citation", "xref", "personname", beside + "figure", beside + "example"}
}

func selected(doc *document.Document, span document.Span, selectors []Selector) []string {
	found := map[Selector]bool{}
	for _, link := range doc.Links(span) {
		s := Selector(link.Kind)
		if link.Relation.General() == interval.Disjoint {
			s = beside + s
		}
		found[s] = true
		// DocBook and TEI put a footnote itself where others put its mark.
		if s == Selector(document.Footnote) && link.Relation.General() == interval.Includes {
			found[Selector(document.FootnoteRef)] = true
		}
	}
	var names []string
	for _, s := range selectors {
		if found[s] {
			names = append(names, string(s))
		}
	}
	return names
}
