// Package archive packs files so that the same files always give the same bytes.
package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"untopic/internal/version"
)

// Files holds the contents of files by their slash-separated paths.
type Files map[string][]byte

// ReadDir returns every file under a folder.
func ReadDir(dir string) (Files, error) {
	files, root := Files{}, os.DirFS(dir)
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(root, name)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", dir, err)
	}
	return files, nil
}

// WriteDir replaces a folder with one that holds these files.
func (f Files) WriteDir(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for name, data := range f {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// TarGz returns a gzipped tar file that unpacks into the folder root. The files
// named in programs are executable.
func (f Files) TarGz(root string, programs ...string) ([]byte, error) {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	w := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		// PHP, which unpacks the journal plugin, is surest with the oldest format.
		header := tar.Header{Format: tar.FormatUSTAR, Name: path.Join(root, name), Mode: 0o644, Size: int64(len(f[name])), ModTime: stamp()}
		if slices.Contains(programs, name) {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(&header); err != nil {
			return nil, fmt.Errorf("packing %s: %w", name, err)
		}
		if _, err := w.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), zipped.Close())
	return packed.Bytes(), err
}

// Zip returns a zip file that unpacks into the folder root.
func (f Files) Zip(root string) ([]byte, error) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file, err := w.CreateHeader(&zip.FileHeader{Name: path.Join(root, name), Method: zip.Deflate, Modified: stamp()})
		if err != nil {
			return nil, fmt.Errorf("packing %s: %w", name, err)
		}
		if _, err := file.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return packed.Bytes(), err
}

func stamp() time.Time {
	day, err := time.Parse(time.DateOnly, version.Date)
	if err != nil {
		panic(err) // The date is a constant.
	}
	return day
}
