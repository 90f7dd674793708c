package main

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// A builder gathers the site in memory, and writes it once it is whole.
type builder struct {
	out, bundlePath string
	// files maps a path under the site's root to its content.
	files  map[string][]byte
	assets assets
	// firstResult lists the files that the page loads before it shows a result.
	firstResult []string
	// widgetFiles lists all that the widget loads.
	widgetFiles []string
}

// assets is what scripts import from "untopic:assets".
type assets struct {
	Page   asset `json:"page"`
	Engine asset `json:"engine"`
	Bundle asset `json:"bundle"`
	Files  asset `json:"files"`
	Worker asset `json:"worker"`
}

type asset struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

func (b *builder) add(path string, data []byte) { b.files[path] = data }

// addHashed adds a file under a name that changes whenever its content does, so
// that no cache can pair it with files of another build. It returns its path.
func (b *builder) addHashed(name string, data []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	path := "assets/" + stem + "-" + digest(data) + "." + extension
	b.add(path, data)
	return path
}

func (b *builder) addAsset(name string, data []byte) asset {
	return asset{b.addHashed(name, data), len(data)}
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

// write replaces the site's folder.
func (b *builder) write() error {
	site := filepath.Join(b.out, "site")
	next := site + ".new"
	if err := os.RemoveAll(next); err != nil {
		return err
	}
	for path, data := range b.files {
		if err := writeFile(filepath.Join(next, path), data); err != nil {
			return errors.Join(err, os.RemoveAll(next))
		}
	}
	if err := os.RemoveAll(site); err != nil {
		return err
	}
	return os.Rename(next, site)
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
