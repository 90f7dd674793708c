package article

import (
	"cmp"
	"fmt"

	"untopic/engine/article/document"
	"untopic/engine/article/layer"
)

// Options adjust reading. The zero value is the usual choice.
type Options struct {
	// Format, if set, is used in place of the detected one.
	Format document.Format
	// Language, if set, is used in place of the one that a file states. Without
	// either, an article is in UsualLanguage, or else in English.
	Language, UsualLanguage string
	// Hierarchy, if set, must allow every label.
	Hierarchy layer.Hierarchy
	// Level, if set, replaces each label by its group at that level.
	Level int
}

// settle checks the labels of segments, and raises them to the level.
func (o Options) settle(path string, segments []document.Segment) error {
	for i, s := range segments {
		if err := o.Hierarchy.Check(s.Label); err != nil {
			return fmt.Errorf("%s: segment %s: %w", path, s.ID, err)
		}
		segments[i].Label = o.Hierarchy.AtLevel(s.Label, o.Level)
	}
	return nil
}

// withLanguageOf takes the language that the layers were segmented in, unless
// the user has named one.
func (o Options) withLanguageOf(files []*File) Options {
	for _, f := range files {
		if f.Layer != nil {
			o.Language = cmp.Or(o.Language, f.Layer.Document.Language)
		}
	}
	return o
}
