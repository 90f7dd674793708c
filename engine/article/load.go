package article

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Load reads files and folders of articles, layers and CoNLL-U, and returns each
// article with its labels.
//
// A layer goes with the article that it names as its source, or else with the
// one of the same name. Whichever of the two was not given is looked for: the
// article where the layer says, the layer and CoNLL-U beside the article. A layer
// whose article is nowhere stands alone, without structure.
func Load(paths []string, o Options) ([]*Article, error) {
	paths, err := Expand(paths, true)
	if err != nil {
		return nil, err
	}
	var articles []*dossier
	var companions []*File
	for _, path := range paths {
		f, err := ReadFile(path, o.Format)
		switch id := identity(path); {
		case err != nil:
			return nil, err
		case f.Document == nil:
			companions = append(companions, f)
		// An article that came twice would be in its own training folds.
		case !slices.ContainsFunc(articles, func(d *dossier) bool { return os.SameFile(d.identity, id) }):
			articles = append(articles, &dossier{main: f, identity: id})
		}
	}
	// Layers come before sheets, which can be laid on them, and CoNLL-U last.
	slices.SortStableFunc(companions, func(a, b *File) int { return cmp.Compare(a.rank(), b.rank()) })
	for _, f := range companions {
		if articles, err = fileAway(articles, f, o); err != nil {
			return nil, err
		}
	}
	loaded := make([]*Article, len(articles))
	for i, d := range articles {
		if loaded[i], err = d.assemble(o); err != nil {
			return nil, err
		}
	}
	return loaded, nil
}

// A dossier is the files of one article.
type dossier struct {
	main     *File
	identity fs.FileInfo // of main
	layers   []*File
	grammar  *File
}

// rank orders files by how much of an article they hold.
func (f *File) rank() int {
	switch {
	case f.Document != nil:
		return 0
	case f.Layer == nil:
		return 3
	case f.Layer.IsSheet:
		return 2
	}
	return 1
}

// fileAway adds a layer or CoNLL-U to its article's dossier, which may be new.
func fileAway(articles []*dossier, f *File, o Options) ([]*dossier, error) {
	source := f.source()
	d, err := owner(articles, f, source)
	switch {
	case err != nil:
		return nil, err
	case d == nil && f.Grammar != nil:
		return nil, fmt.Errorf("%s: no article is named %s: name the CoNLL-U file after its article", f.Path, nameOf(f.Path))
	case d == nil:
		d = &dossier{main: f}
		if source != "" {
			if d.main, err = ReadFile(source, o.Format); err != nil {
				return nil, err
			}
		}
		d.identity = identity(d.main.Path)
		articles = append(articles, d)
	}
	if f.Grammar != nil {
		d.grammar = f
	} else {
		d.layers = append(d.layers, f)
	}
	return articles, nil
}

// owner returns the dossier that a file belongs in, or nil.
func owner(articles []*dossier, f *File, source string) (*dossier, error) {
	var namesakes []*dossier
	id := identity(source)
	for _, d := range articles {
		if os.SameFile(d.identity, id) {
			return d, nil
		}
		if nameOf(d.main.Path) == nameOf(f.Path) {
			namesakes = append(namesakes, d)
		}
	}
	if i := slices.IndexFunc(namesakes, func(d *dossier) bool { return filepath.Dir(d.main.Path) == filepath.Dir(f.Path) }); i >= 0 {
		return namesakes[i], nil
	}
	if source != "" { // A namesake is then its article only if it is a copy.
		namesakes = slices.DeleteFunc(namesakes, func(d *dossier) bool {
			doc, _ := d.main.Text()
			_, err := f.Layer.On(doc, doc.Language)
			return err != nil
		})
	}
	switch len(namesakes) {
	case 0:
		return nil, nil //nolint:nilnil // No dossier is an answer, and no fault.
	case 1:
		return namesakes[0], nil
	}
	return nil, fmt.Errorf("%s could go with %s or %s: put it beside its article", f.Path, namesakes[0].main.Path, namesakes[1].main.Path)
}

func (d *dossier) assemble(o Options) (*Article, error) {
	if len(d.layers) == 0 {
		for _, suffix := range []string{LayerSuffix, SheetSuffix} {
			if path := filepath.Join(filepath.Dir(d.main.Path), nameOf(d.main.Path)+suffix); isFile(path) {
				f, err := ReadFile(path, "")
				if err != nil {
					return nil, err
				}
				d.layers = append(d.layers, f)
			}
		}
	}
	a, err := d.main.Article(o.withLanguageOf(d.layers))
	if err != nil {
		return nil, err
	}
	if err := d.label(a, o); err != nil {
		return nil, err
	}
	if d.grammar != nil {
		a.Grammar = d.grammar.Grammar
	} else if beside := a.beside(GrammarSuffix); isFile(beside) {
		err = a.ReadGrammar(beside)
	}
	return a, err
}

// label gives the article the segments of whichever layer has been labelled.
func (d *dossier) label(a *Article, o Options) error {
	var from *File
	for _, f := range d.layers {
		if !f.Layer.Labelled() {
			continue
		}
		segments, err := f.SegmentsOn(a, o)
		if err != nil {
			return err
		}
		if from != nil && !slices.Equal(segments, a.Segments) {
			return fmt.Errorf("%s and %s label %s differently: name only the one to use", from.Path, f.Path, a.Path)
		}
		from, a.Segments = f, segments
	}
	if from == nil {
		return o.settle(a.Path, a.Segments)
	}
	return nil
}
