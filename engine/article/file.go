package article

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"untopic/engine/article/conllu"
	"untopic/engine/article/document"
	"untopic/engine/article/layer"
	"untopic/engine/formats"
)

// A File is an article, a thematic layer or CoNLL-U. One of the three is set.
type File struct {
	Path     string
	Document *document.Document
	Layer    *layer.Layer
	Grammar  *conllu.File
}

// ReadFile is [ParseFile] of [formats.ReadBytes].
func ReadFile(path string, format document.Format) (*File, error) {
	data, err := formats.ReadBytes(path, document.MaxBytes)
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
	switch ext := formats.Extension(f.Path); {
	case ext == ".csv" || ext == ".tsv":
		f.Layer, err = layer.ParseSheet(data)
	case ext == GrammarSuffix:
		f.Grammar, err = conllu.Parse(data)
	case isLayerName(f.Path):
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
