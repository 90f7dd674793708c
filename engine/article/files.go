package article

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"untopic/engine/article/conllu"
	"untopic/engine/article/document"
	"untopic/engine/article/layer"
	"untopic/engine/formats"
)

// The endings of the files that go with an article, after its name.
const (
	LayerSuffix   = ".thm.xml"
	SheetSuffix   = ".thm.csv"
	GrammarSuffix = ".conllu"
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

// A File is an article, a thematic layer or CoNLL-U. One of the three is set.
type File struct {
	Path     string
	Document *document.Document
	Layer    *layer.Layer
	Grammar  *conllu.File
}

// ReadBytes returns the content of a file, or of standard input for "-", within
// the limit of [document.ReadBytes].
func ReadBytes(path string) ([]byte, error) {
	in := os.Stdin
	if path != formats.Stdin {
		var err error
		if in, err = os.Open(path); err != nil {
			return nil, err
		}
		defer func() { _ = in.Close() }()
	}
	data, err := document.ReadBytes(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

// ReadFile is [ParseFile] of [ReadBytes].
func ReadFile(path string, format document.Format) (*File, error) {
	data, err := ReadBytes(path)
	if err != nil {
		return nil, err
	}
	return ParseFile(path, data, format)
}

// ParseFile reads a file of any kind. A spreadsheet and CoNLL-U are known by their
// extensions, and the others by their content.
func ParseFile(path string, data []byte, format document.Format) (*File, error) {
	f := &File{Path: path}
	if err := f.parse(data, format); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func (f *File) parse(data []byte, format document.Format) (err error) {
	switch ext := extension(f.Path); {
	case ext == ".csv" || ext == ".tsv":
		f.Layer, err = layer.ParseSheet(data)
	case ext == GrammarSuffix:
		f.Grammar, err = conllu.Parse(data)
	case strings.HasSuffix(f.Path, LayerSuffix):
		f.Layer, err = layer.ParseXML(data)
	default:
		f.Document, err = document.Parse(data, format)
		// A layer's root may have any name, even that of an article.
		if errors.Is(err, document.ErrUnknownRoot) || err == nil && f.Document.Format != document.Plain && bytes.Contains(data, []byte("<segment ")) {
			if l, layerErr := layer.ParseXML(data); !errors.Is(layerErr, layer.ErrNoSegments) {
				f.Document, f.Layer, err = nil, l, layerErr
			}
		}
	}
	return err
}

// Text returns the document that holds the file's text, which CoNLL-U has not.
func (f *File) Text() (*document.Document, error) {
	switch {
	case f.Layer != nil:
		return f.Layer.Document, nil
	case f.Document != nil:
		return f.Document, nil
	}
	return nil, fmt.Errorf("%s: give an article or a thematic layer, not CoNLL-U", f.Path)
}

// IsSheet reports whether the file is a spreadsheet.
func (f *File) IsSheet() bool { return f.Layer != nil && f.Layer.IsSheet }

// source returns the path of the article that a layer names, if it is there.
func (f *File) source() string {
	if f.Layer == nil || f.Layer.Source == "" {
		return ""
	}
	path := filepath.FromSlash(f.Layer.Source)
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(f.Path), path)
	}
	if !isFile(path) {
		return ""
	}
	return path
}

// SegmentsOn returns the file's segments and their labels as spans of an article,
// which must have the same text.
func (f *File) SegmentsOn(a *Article, o Options) ([]document.Segment, error) {
	if _, err := f.Text(); err != nil {
		return nil, err
	}
	l := f.Layer
	if l == nil {
		l = layer.Of(f.Document)
	}
	segments, err := l.On(a.Document, a.Language)
	if err != nil {
		return nil, fmt.Errorf("%s is not a layer of %s: %w", f.Path, a.Path, err)
	}
	return segments, o.settle(f.Path, segments)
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

// Article returns the file as an article with its own segments. A layer has no
// structure to go with them.
func (f *File) Article(o Options) (*Article, error) {
	doc, err := f.Text()
	if err != nil {
		return nil, err
	}
	a := &Article{Path: f.Path, Name: nameOf(f.Path), Document: doc, Language: cmp.Or(o.Language, doc.Language, o.UsualLanguage, "en")}
	a.Segments = doc.Segments(a.Language)
	return a, nil
}

// Open reads one article, and the CoNLL-U file beside it if there is one.
func Open(path string, o Options) (*Article, error) {
	f, err := ReadFile(path, o.Format)
	if err != nil {
		return nil, err
	}
	a, err := f.Article(o)
	if err != nil {
		return nil, err
	}
	if len(a.Segments) == 0 {
		return nil, fmt.Errorf("%s: read as %s, it has no paragraphs", path, a.Document.Format)
	}
	if beside := a.beside(GrammarSuffix); isFile(beside) {
		err = a.ReadGrammar(beside)
	}
	return a, err
}

// ReadGrammar gives the article the lemmas, heads and tags of a CoNLL-U file.
func (a *Article) ReadGrammar(path string) error {
	f, err := ReadFile(path, "")
	if err != nil {
		return err
	}
	if a.Grammar = f.Grammar; a.Grammar == nil {
		return fmt.Errorf("%s: the name of a CoNLL-U file must end in %s", path, GrammarSuffix)
	}
	return nil
}

func (a *Article) beside(suffix string) string {
	return filepath.Join(filepath.Dir(a.Path), a.Name+suffix)
}

// Expand replaces each folder among paths with the articles below it, and with
// their layers and CoNLL-U files if companions is set.
func Expand(paths []string, companions bool) ([]string, error) {
	articles := []string{".xml", ".nxml", ".tei", ".dbk", ".docbook", ".html", ".htm", ".xhtml", ".txt", ".md"}
	var files []string
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		found := slices.DeleteFunc(formats.Expand([]string{path}), func(file string) bool {
			ext := extension(file)
			if ext == ".csv" || ext == ".tsv" || ext == GrammarSuffix || strings.HasSuffix(file, LayerSuffix) {
				return !companions
			}
			return !slices.Contains(articles, ext)
		})
		if len(found) == 0 {
			return nil, fmt.Errorf("%s: no articles (%s) in this folder", path, strings.Join(articles, ", "))
		}
		files = append(files, found...)
	}
	return files, nil
}

func extension(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
}

// nameOf returns the part of a file's name that an article shares with its layers.
func nameOf(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	return strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".thm")
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&fs.ModeType == 0
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
