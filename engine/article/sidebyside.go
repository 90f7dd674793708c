package article

import (
	"cmp"
	"slices"

	"untopic/engine/article/document"
	"untopic/engine/article/layer"
)

// SideBySide lays several annotators' layers of one article on each other. It
// returns each one's labels for the same pieces of text (see [layer.Refine]), and
// whether their boundaries differ.
func SideBySide(files []*File, o Options) (labels [][]string, recut bool, err error) {
	base := slices.MinFunc(files, func(a, b *File) int { return cmp.Compare(a.rank(), b.rank()) })
	// A sheet's text is only for reading, so it is best laid on the article.
	if i := slices.IndexFunc(files, func(f *File) bool { return f.source() != "" }); i >= 0 && base.Document == nil && slices.ContainsFunc(files, (*File).IsSheet) {
		if base, err = ReadFile(files[i].source(), o.Format); err != nil {
			return nil, false, err
		}
	}
	a, err := base.Article(o.withLanguageOf(files))
	if err != nil {
		return nil, false, err
	}
	segmentations := make([][]document.Segment, len(files))
	for i, f := range files {
		if segmentations[i], err = f.SegmentsOn(a, o); err != nil {
			return nil, false, err
		}
	}
	labels = layer.Refine(a.Document, segmentations...)
	for i, segments := range segmentations {
		labelled := slices.DeleteFunc(slices.Clone(segments), func(s document.Segment) bool { return s.Label == "" })
		pieces := slices.DeleteFunc(slices.Clone(labels[i]), func(label string) bool { return label == "" })
		recut = recut || len(pieces) > len(labelled)
	}
	return labels, recut, nil
}
