package experiment

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"untopic/internal/atomicfile"
)

// A folder holds an experiment: data.json, a NAME.json for each finished run,
// and a NAME.checkpoint for each chain under way.
type folder string

const (
	summaryName   = "data"
	folderVersion = 1
)

func (f folder) path(name string) string       { return filepath.Join(string(f), name+".json") }
func (f folder) checkpoint(name string) string { return filepath.Join(string(f), name+".checkpoint") }

func (f folder) has(name string) bool {
	_, err := os.Stat(f.path(name))
	return err == nil
}

func (f folder) write(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return atomicfile.WriteFile(f.path(name), append(data, '\n'))
}

func (f folder) read(name string, value any) error {
	data, err := os.ReadFile(f.path(name))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s is damaged (%w): delete it, and the next run will remake it", f.path(name), err)
	}
	return nil
}

// summary reads the description of the folder's data.
func (f folder) summary() (s Summary, err error) {
	if err = f.read(summaryName, &s); err == nil && s.Version != folderVersion {
		err = fmt.Errorf("%s is of version %d, and this untopic reads version %d: use a newer untopic, or another folder", f.path(summaryName), s.Version, folderVersion)
	}
	return s, err
}

// claim records which data the folder's runs are of, or checks that it is the
// same as before.
func (f folder) claim(s Summary) error {
	switch before, err := f.summary(); {
	case errors.Is(err, fs.ErrNotExist):
		if err := os.MkdirAll(string(f), 0o777); err != nil {
			return err
		}
		return f.write(summaryName, s)
	case err != nil:
		return err
	case before.Fingerprint != s.Fingerprint || before.Folds != s.Folds:
		return fmt.Errorf("%s holds runs on other abstracts, labels or folds (%d abstracts, %d labelled, %d folds): give the same input, or another folder",
			f, before.Abstracts, before.Labelled, before.Folds)
	}
	return nil
}

// readAll reads the results whose names start with a prefix, in order of name.
func readAll[T any](f folder, prefix string) ([]T, error) {
	entries, err := os.ReadDir(string(f))
	if err != nil {
		return nil, err
	}
	var results []T
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".json"); ok && strings.HasPrefix(name, prefix) {
			var result T
			if err := f.read(name, &result); err != nil {
				return nil, err
			}
			results = append(results, result)
		}
	}
	return results, nil
}
