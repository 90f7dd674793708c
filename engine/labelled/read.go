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

	"untopic/engine/formats/charset"
)

// MaxBytes is the size of the largest labelled file, once decompressed.
const MaxBytes = 256 << 20

// Read reads JSON Lines, or a sheet like that of [Sample.WriteCSV] as any
// spreadsheet saves it. Either may be gzipped. It stops at the first faulty
// abstract, since a figure from part of a file would mislead.
func Read(r io.Reader) ([]Abstract, error) {
	set, err := readSet(r)
	return set.Abstracts, err
}

// ReadFile is [Read] for a named file.
func ReadFile(path string) ([]Abstract, error) {
	set, err := readSetFile(path)
	return set.Abstracts, err
}

func readSet(r io.Reader) (set Set, err error) {
	data, err := unpack(r)
	if err != nil {
		return Set{}, err
	}
	switch content := bytes.TrimSpace(data); {
	case len(content) == 0:
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		err = errors.New("a workbook or an archive: save the sheet as CSV")
	case content[0] == '{' || content[0] == '[':
		set.Abstracts, err = parseJSONLines(data)
	default:
		set, err = parseSheet(bytes.NewReader(data))
	}
	if err == nil && len(set.Abstracts) == 0 {
		err = errors.New("no labelled abstracts: give each sentence of at least one a label")
	}
	return set, err
}

// unpack returns the content of r, decompressed and as UTF-8.
func unpack(r io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		var err error
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, errors.New("larger than 256 MiB: split it into several files")
	}
	return charset.Decode(data), err
}

func readSetFile(path string) (Set, error) {
	f, err := os.Open(path)
	if err != nil {
		return Set{}, err
	}
	defer f.Close()
	set, err := readSet(f)
	if err != nil {
		return Set{}, fmt.Errorf("%s: %w", path, err)
	}
	set.Name, _, _ = strings.Cut(filepath.Base(path), ".")
	return set, nil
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
			set, err := readSetFile(file)
			if err != nil {
				return nil, err
			}
			sets = append(sets, set)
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
