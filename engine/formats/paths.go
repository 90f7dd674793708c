package formats

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// ReadPaths yields the entries of files and folders, numbered as one series.
// After a file's error it goes on with the next file.
func ReadPaths(paths []string, opts Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		reader := Reader{Options: opts}
		for _, path := range Expand(paths) {
			for entry, err := range reader.ReadFile(path, nil) {
				if !yield(entry, err) {
					return
				}
			}
		}
	}
}

// ReadFile yields the entries of the file at path. If tap is not nil, it gets
// a copy of the file's bytes as they are read.
func (r *Reader) ReadFile(path string, tap io.Writer) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		r.Detected = ""
		in, name := io.Reader(os.Stdin), ""
		if path != Stdin {
			file, err := os.Open(path)
			if err != nil {
				yield(Entry{File: path}, fmt.Errorf("%s: %w", path, errors.Unwrap(err)))
				return
			}
			defer file.Close() //nolint:errcheck // Only read.
			in, name = file, path
		}
		if tap != nil {
			in = io.TeeReader(in, tap)
		}
		r.Read(in, name)(yield)
	}
}

// Stat is os.Stat that also knows [Stdin].
func Stat(path string) (fs.FileInfo, error) {
	if path == Stdin {
		return os.Stdin.Stat()
	}
	return os.Stat(path)
}

// Expand replaces each folder among paths with the files below it, in order of
// name. It passes over hidden files and folders, bundles, and the litter of
// editors and of unfinished runs. What cannot be listed stays, and fails when it
// is read.
func Expand(paths []string) []string {
	var files []string
	for _, root := range paths {
		if info, err := os.Stat(root); root == Stdin || err != nil || !info.IsDir() {
			files = append(files, root)
			continue
		}
		root += string(filepath.Separator) // follows a link to a folder
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				files = append(files, path)
			case path == root:
			case isLitter(entry.Name()) && entry.IsDir():
				return fs.SkipDir
			case !isLitter(entry.Name()) && !entry.IsDir():
				// A link to a folder could loop, and a pipe could block.
				if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
					files = append(files, path)
				}
			}
			return nil
		})
	}
	return files
}

func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{".partial", ".checkpoint", ".untopic"}, filepath.Ext(name)) ||
		name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini"
}

// ReadBytes is [ReadAll] of a file, or of standard input for [Stdin].
func ReadBytes(path string, limit int) ([]byte, error) {
	in := os.Stdin
	if path != Stdin {
		var err error
		if in, err = os.Open(path); err != nil {
			return nil, err
		}
		defer in.Close()
	}
	data, err := ReadAll(in, limit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}
