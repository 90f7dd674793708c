// Package atomicfile writes a file so that it is either whole or as it was.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"untopic/engine/formats"
)

// A File is written beside its destination, under a name that ends in
// ".partial", and takes the destination's place on [File.Commit]. A device or
// a pipe, such as /dev/stdout, is written directly.
type File struct {
	file *os.File
	path string // as the user gave it
	// target is path with links followed. It is empty for a device or a pipe.
	target string
	closed bool
}

// Create starts a file at path. The caller should defer [File.Discard].
func Create(path string) (*File, error) {
	f := &File{path: path, target: path}
	old, err := os.Stat(path)
	exists := err == nil
	switch {
	case exists && old.IsDir():
		return nil, f.explain(errors.New("it is a folder"))
	case exists && !old.Mode().IsRegular():
		f.target = ""
		f.file, err = os.OpenFile(path, os.O_WRONLY, 0)
	default:
		if target, err := filepath.EvalSymlinks(path); err == nil {
			f.target = target
		}
		f.file, err = os.OpenFile(f.target+"."+rand.Text()[:6]+".partial", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil && exists {
			_ = f.file.Chmod(old.Mode().Perm()) // Some file systems have no modes.
		}
	}
	if err != nil {
		return nil, f.explain(err)
	}
	return f, nil
}

// Write is not buffered.
func (f *File) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	return n, f.explain(err)
}

// Commit puts the file in place, once its bytes are on the disk.
func (f *File) Commit() error {
	if f.target == "" {
		f.closed = true
		return f.explain(f.file.Close())
	}
	err := f.file.Sync()
	if err == nil {
		err = f.file.Close()
	}
	if err == nil {
		err = os.Rename(f.file.Name(), f.target)
	}
	f.closed = err == nil
	f.Discard()
	return f.explain(err)
}

// CommitAs is Commit under another name, beside the destination, which stays
// as it was. It returns the name, or "" for a device or a pipe.
func (f *File) CommitAs(suffix string) (string, error) {
	if f.target == "" {
		return "", f.Commit()
	}
	f.target += suffix
	return f.target, f.Commit()
}

// Discard removes what was written. After Commit it does nothing.
func (f *File) Discard() {
	if f.closed {
		return
	}
	f.closed = true
	_ = f.file.Close()
	if f.target != "" {
		_ = os.Remove(f.file.Name())
	}
}

// explain names the user's path in place of the temporary one.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		err = pathError.Err
	}
	return fmt.Errorf("cannot write %s: %w", f.path, err)
}

// WriteFile replaces the file at path with data.
func WriteFile(path string, data []byte) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Commit()
}

// CheckNotInput fails if path is one of the inputs, under whatever name.
func CheckNotInput(path string, inputs ...string) error {
	out, err := os.Stat(path)
	if err == nil && out.Mode().IsRegular() {
		for _, input := range inputs {
			if in, err := formats.Stat(input); err == nil && os.SameFile(in, out) {
				return fmt.Errorf("writing %s would overwrite the input %s; choose another name", path, input)
			}
		}
	}
	return nil
}
