package pretrain

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"untopic/internal/atomicfile"
)

// stage returns what the work folder holds under a name. If it holds nothing,
// stage computes the value and saves it there.
func stage[T any](r *run, name string, compute func(progress func(done float64)) (T, error)) (value T, err error) {
	path := filepath.Join(r.Work, name+".gob")
	switch saved, err := os.ReadFile(path); {
	case err == nil:
		if err := gob.NewDecoder(bytes.NewReader(saved)).Decode(&value); err != nil {
			return value, fmt.Errorf("%s: %w; delete it to redo that stage", path, err)
		}
		r.Log("%s: taken from %s", name, path)
		return value, nil
	case !errors.Is(err, fs.ErrNotExist):
		return value, err
	}
	if value, err = compute(func(done float64) { r.Progress(name, done) }); err != nil {
		return value, err
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(value); err != nil {
		return value, err
	}
	return value, atomicfile.WriteFile(path, encoded.Bytes())
}
