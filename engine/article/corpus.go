package article

import (
	"errors"
	"fmt"
	"slices"

	"untopic/engine/article/document"
	"untopic/engine/article/layer"
	"untopic/engine/bundle"
)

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
