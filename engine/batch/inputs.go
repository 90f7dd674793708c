package batch

import (
	"io"
	"iter"
	"sync/atomic"

	"untopic/engine/formats"
)

// Inputs reads the files of a run, and notes what each of them held.
type Inputs struct {
	// Paths holds files, not folders.
	Paths   []string
	Options formats.Options
	// Checksums has each file hashed as it is read.
	Checksums bool
	// Files describes the inputs, once all entries have been taken.
	Files []File

	done atomic.Int64
}

// Entries yields the entries of all files, numbered as one series.
func (in *Inputs) Entries() iter.Seq2[formats.Entry, error] {
	return func(yield func(formats.Entry, error) bool) {
		reader := formats.Reader{Options: in.Options}
		for _, path := range in.Paths {
			file, digest := File{Path: path}, NewDigest()
			tap := io.Writer(gauge{&in.done})
			if in.Checksums {
				tap = io.MultiWriter(tap, digest)
			}
			for entry, err := range reader.ReadFile(path, tap) {
				if err != nil {
					file.Error = err.Error()
				} else {
					file.Records++
				}
				if !yield(entry, err) {
					return
				}
			}
			if file.Format = string(reader.Detected); in.Checksums && file.Error == "" {
				digest.Describe(&file)
			}
			in.Files = append(in.Files, file)
		}
	}
}

// Size is the number of bytes in all files, or 0 if that cannot be known.
func (in *Inputs) Size() (total int64) {
	for _, path := range in.Paths {
		if info, err := formats.Stat(path); err == nil {
			if !info.Mode().IsRegular() {
				return 0
			}
			total += info.Size()
		}
	}
	return total
}

// Done is the number of bytes read so far. It may be called during a run.
func (in *Inputs) Done() int64 { return in.done.Load() }

type gauge struct{ bytes *atomic.Int64 }

func (g gauge) Write(p []byte) (int, error) {
	g.bytes.Add(int64(len(p)))
	return len(p), nil
}
