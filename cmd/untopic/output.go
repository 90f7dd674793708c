package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"untopic/engine/formats"
	"untopic/internal/atomicfile"
)

// checkOutput finds out before the work, not after it, whether a file can be
// written without destroying any of the files or folders that were given.
func checkOutput(path string, inputs ...string) error {
	if err := atomicfile.CheckNotInput(path, formats.Expand(inputs)...); err != nil {
		return usageError{err}
	}
	f, err := atomicfile.Create(path)
	if err == nil {
		f.Discard()
	}
	return err
}

// bundleName returns the name that was given, or else that of the file.
func bundleName(name, path string) string {
	return cmp.Or(name, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
