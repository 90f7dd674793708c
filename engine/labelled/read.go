package labelled

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// MaxBytes is the size of the largest labelled file, once decompressed.
const MaxBytes = 1 << 30

// Read reads JSON Lines, gzipped or not. It stops at the first faulty
// abstract, since a figure from part of a file would mislead.
func Read(r io.Reader) ([]Abstract, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		var err error
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, errors.New("larger than 1 GiB: split it into several files")
	}
	abstracts, err := parseJSONLines(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if err == nil && len(abstracts) == 0 {
		err = errors.New("no labelled abstracts")
	}
	return abstracts, err
}

// ReadFile is [Read] for a named file.
func ReadFile(path string) ([]Abstract, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	abstracts, err := Read(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return abstracts, nil
}

// ReadSets reads a set from each file. A folder stands for the labelled files
// that lie directly in it, in the order of their names.
func ReadSets(paths ...string) ([]Set, error) {
	var sets []Set
	for _, path := range paths {
		files, err := filesAt(path)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			abstracts, err := ReadFile(file)
			if err != nil {
				return nil, err
			}
			name, _, _ := strings.Cut(filepath.Base(file), ".")
			sets = append(sets, Set{Name: name, Abstracts: abstracts})
		}
	}
	return sets, nil
}

// Pool returns the abstracts of all the sets, in order.
func Pool(sets []Set) []Abstract {
	var abstracts []Abstract
	for _, set := range sets {
		abstracts = append(abstracts, set.Abstracts...)
	}
	return abstracts
}

func filesAt(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	extensions := []string{".jsonl", ".ndjson", ".csv", ".tsv"}
	var files []string
	for _, entry := range entries {
		name := strings.TrimSuffix(strings.ToLower(entry.Name()), ".gz")
		if !entry.IsDir() && name != "" && name[0] != '.' && slices.Contains(extensions, filepath.Ext(name)) {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: no labelled files (%s) in this folder", path, strings.Join(extensions, ", "))
	}
	return files, nil
}
