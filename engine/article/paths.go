package article

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"untopic/engine/formats"
)

// The endings of the files that go with an article, after its name.
const (
	LayerSuffix   = ".thm.xml"
	SheetSuffix   = ".thm.csv"
	GrammarSuffix = ".conllu"
)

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
			ext := formats.Extension(file)
			if ext == ".csv" || ext == ".tsv" || ext == GrammarSuffix || isLayerName(file) {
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

func isLayerName(path string) bool {
	return strings.HasSuffix(strings.TrimSuffix(path, ".gz"), LayerSuffix)
}

// nameOf returns the part of a file's name that an article shares with its layers.
func nameOf(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	return strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".thm")
}

func isFile(path string) bool {
	info := identity(path)
	return info != nil && info.Mode().IsRegular()
}

// identity returns what [os.SameFile] compares, or nil, which is like no file.
func identity(path string) fs.FileInfo {
	info, _ := os.Stat(path)
	return info
}
