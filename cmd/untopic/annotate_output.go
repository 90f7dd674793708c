package main

import (
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"untopic/engine/batch"
	"untopic/engine/formats"
	"untopic/engine/report"
	"untopic/internal/atomicfile"
	"untopic/internal/progress"
)

// partialSuffix ends the name of an output that lacks some of the input.
const partialSuffix = ".partial"

// outputFlags say where and how annotate writes.
type outputFlags struct {
	Format string `enum:"auto,text,jsonl,csv,html" default:"auto" placeholder:"FORMAT" help:"Format of the output: text, jsonl, csv or html. By default, what the name of --out says, or text."`
	Out    string `short:"o" placeholder:"FILE" help:"Write to this file, gzipped if it ends in .gz. It is replaced only by a complete run."`
	Rows   string `enum:"sentences,records" default:"sentences" placeholder:"UNIT" help:"What a row of CSV stands for: sentences (the default) or records."`
	Raw    bool   `help:"Write CSV for programs: no byte order mark, and no apostrophe before cells that a spreadsheet would run."`
	Colour string `enum:"auto,always,never" default:"auto" aliases:"color" placeholder:"WHEN" help:"Colour the text: auto, always or never."`
}

func (f outputFlags) toStdout() bool { return f.Out == "" || f.Out == "-" }

func (f outputFlags) reportOptions() (report.Options, error) {
	opts := report.Options{Format: report.Format(f.Format), Raw: f.Raw}
	if f.Format == "auto" {
		switch ext := formats.Extension(f.Out); ext {
		case "", ".txt":
			opts.Format = report.Text
		case ".jsonl", ".ndjson":
			opts.Format = report.JSONLines
		case ".csv":
			opts.Format = report.Sentences
		case ".html", ".htm":
			opts.Format = report.HTML
		default:
			return opts, usagef("cannot tell the format from %q; end the name in .txt, .jsonl, .csv or .html, or give --format", ext)
		}
	}
	switch {
	case opts.Format != report.Sentences && (f.Raw || f.Rows == "records"):
		return opts, usagef("--rows and --raw are for --format csv")
	case f.Rows == "records":
		opts.Format = report.Records
	}
	stdout, err := os.Stdout.Stat()
	opts.ByteOrderMark = !f.Raw && (!f.toStdout() || err == nil && stdout.Mode().IsRegular())
	opts.Colour = f.Colour == "always" ||
		f.Colour == "auto" && f.toStdout() && progress.IsTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return opts, nil
}

// An output is standard output or the file of --out.
type output struct {
	io.Writer
	path   string
	file   *atomicfile.File // nil for standard output
	packer *gzip.Writer
	digest *batch.Digest
}

func (f outputFlags) open(checksum bool) (*output, error) {
	const sigPipe = syscall.Signal(13) // Not every platform has a name for it.
	signal.Ignore(sigPipe)             // A closed pipe is then an error that can be explained.
	o := &output{Writer: os.Stdout, path: cmp.Or(f.Out, "-"), digest: batch.NewDigest()}
	if !f.toStdout() {
		var err error
		if o.file, err = atomicfile.Create(f.Out); err != nil {
			return nil, err
		}
		o.Writer = o.file
	}
	if checksum {
		o.Writer = io.MultiWriter(o.Writer, o.digest)
	}
	if strings.EqualFold(filepath.Ext(f.Out), ".gz") {
		o.packer, _ = gzip.NewWriterLevel(o.Writer, gzip.BestSpeed) // The level is valid.
		o.Writer = o.packer
	}
	return o, nil
}

// finish puts a complete file in place. An incomplete one is kept beside it,
// under a name that nobody takes for the whole.
func (o *output) finish(complete bool, records int) error {
	if o.packer != nil {
		if err := o.packer.Close(); err != nil {
			return err
		}
	}
	switch {
	case o.file == nil:
		return nil
	case complete:
		return o.file.Commit()
	case records == 0:
		notef("%s was not written", o.path)
		o.path = ""
		return nil
	}
	partial, err := o.file.CommitAs(partialSuffix)
	if err == nil && partial != "" {
		notef("the run is incomplete, so %s was not written; its records are in %s", o.path, partial)
		o.path = partial
	}
	return err
}

func (o *output) discard() {
	if o.file != nil {
		o.file.Discard()
	}
}

// explain says what a failed write means for the user's data.
func (o *output) explain(err error) error {
	switch {
	case errors.Is(err, syscall.EPIPE):
		return errors.New("stopped early, because the program that read the output closed the pipe")
	case o.file == nil:
		return fmt.Errorf("the output is incomplete: %w", err)
	}
	return fmt.Errorf("%w; the file is as it was before the run", err)
}

func (o *output) describe(format report.Format, records int) batch.File {
	file := batch.File{Path: o.path, Format: string(format), Records: records}
	o.digest.Describe(&file)
	return file
}

// isFile reports whether path is the file that info describes.
func isFile(path string, info fs.FileInfo) bool {
	other, err := formats.Stat(path)
	return err == nil && os.SameFile(other, info)
}

// samePath compares the names of two files that need not exist.
func samePath(a, b string) bool {
	a, errA := filepath.Abs(a)
	b, errB := filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}
