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
