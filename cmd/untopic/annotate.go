package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"untopic/engine/batch"
	"untopic/engine/formats"
	"untopic/engine/record"
	"untopic/engine/report"
	"untopic/internal/atomicfile"
	"untopic/internal/progress"
	"untopic/internal/version"
)

type annotateCommand struct {
	Files []string `arg:"" optional:"" name:"file" help:"Files or folders, gzipped or not. Without any, or for -, standard input."`
	inputFlags
	Keep []string `placeholder:"NAME" help:"Further columns or fields to pass through."`
	modelFlag
	IgnoreHeadings bool   `help:"Judge sentences by their words alone, not by printed headings."`
	Field          string `help:"Field of study to compare with, in place of the guess."`
	Language       string `placeholder:"TAG" help:"Language of the texts, such as en, in place of the guess."`
	outputFlags
	Manifest string `placeholder:"FILE" help:"Write the version, options, checksums and counts of the run as JSON."`
	Threads  uint8  `placeholder:"N" help:"Records to annotate at once. By default, one for each core."`
	Quiet    bool   `short:"q" help:"Show no progress bar and no summary."`
}

func (*annotateCommand) Help() string {
	return `The format is told from the content: plain text, JSON, JSON Lines, CSV, TSV, xlsx, RIS, MEDLINE, Web of Science, BibTeX, PubMed XML, JATS, TEI or DocBook.

Examples:

  untopic annotate abstract.txt
  untopic annotate pubmed.nbib --out sentences.csv --manifest run.json
  untopic annotate scopus.csv --keep "Cited by" --rows records --out records.csv
  untopic annotate exports/ --out report.html
  untopic annotate --format jsonl < abstracts.jsonl.gz`
}

func (c *annotateCommand) Run(ctx context.Context) error {
	model, bundle, err := c.loadWithBytes()
	if err != nil {
		return err
	}
	job := batch.Job{
		Model: model, Threads: int(c.Threads),
		Options: record.Options{IgnoreHeadings: c.IgnoreHeadings, Field: c.Field, Language: c.Language},
	}
	if err := model.Check(job.Options); err != nil {
		return usageError{err}
	}
	inputs, err := c.inputs()
	if err != nil {
		return err
	}
	opts, err := c.reportOptions()
	if err != nil {
		return err
	}
	opts.Model, opts.Metadata, opts.Title = model.Info(), inputs.Options.MetadataKeys(), reportTitle(c.Files)

	// Both files are opened first, so that a wrong path fails before the work.
	out, err := c.open(c.Manifest != "")
	if err != nil {
		return err
	}
	defer out.discard()
	var manifest *atomicfile.File
	if c.Manifest != "" {
		if manifest, err = atomicfile.Create(c.Manifest); err != nil {
			return err
		}
		defer manifest.Discard()
	}

	run := annotateRun{annotateCommand: c, writer: report.NewWriter(out, opts), showsErrors: opts.Format == report.Text}
	stopped, err := run.stream(ctx, job, inputs)
	if err == nil {
		err = out.finish(stopped == nil, run.Read)
	}
	if err != nil {
		return out.explain(err)
	}
	if !c.Quiet && (run.Read > 1 || opts.Format != report.Text) {
		fmt.Fprintln(os.Stderr, run.Counts)
	}
	if manifest != nil && !errors.Is(stopped, context.Canceled) {
		m := c.manifest(job, bundle, opts)
		m.Inputs, m.Output, m.Counts, m.Complete = inputs.Files, out.describe(opts.Format, run.Read), run.Counts, stopped == nil
		return errors.Join(stopped, writeManifest(manifest, m))
	}
	return stopped
}

// inputs lists the files to read, and makes sure that none will be written.
func (c *annotateCommand) inputs() (*batch.Inputs, error) {
	in := &batch.Inputs{Paths: formats.Expand(c.Files), Options: c.options(), Checksums: c.Manifest != ""}
	in.Options.Keep = c.Keep
	if len(c.Files) == 0 {
		in.Paths = []string{formats.Stdin}
		if progress.IsTerminal(os.Stdin) {
			fmt.Fprintln(os.Stderr, "Paste an abstract, then press Ctrl-D on a line of its own (Ctrl-Z and Enter on Windows).")
		}
	}
	if stdout, err := os.Stdout.Stat(); err == nil && stdout.Mode().IsRegular() && c.toStdout() {
		if at := slices.IndexFunc(in.Paths, func(path string) bool { return isFile(path, stdout) }); at >= 0 {
			if len(c.Files) == 0 || slices.Contains(c.Files, in.Paths[at]) {
				return nil, usagef("%s is both an input and the output", in.Paths[at])
			}
			in.Paths = slices.Delete(in.Paths, at, at+1) // as in "untopic annotate . > out"
		}
	}
	if c.Manifest != "" && samePath(c.Manifest, c.Out) {
		return nil, usagef("--out and --manifest name the same file")
	}
	for _, written := range []string{c.Out, c.Out + partialSuffix, c.Manifest} {
		if err := atomicfile.CheckNotInput(written, append([]string{c.Model}, in.Paths...)...); err != nil {
			return nil, usageError{err}
		}
	}
	return in, nil
}

func (c *annotateCommand) manifest(job batch.Job, bundle []byte, opts report.Options) batch.Manifest {
	return batch.Manifest{
		FormatVersion: batch.ManifestVersion, Version: version.Number,
		Date: time.Now().UTC().Format(time.RFC3339), Command: append([]string{"untopic"}, os.Args[1:]...),
		Model:   batch.ManifestModel{ID: opts.Model.ID, Name: opts.Model.Name, SHA256: fmt.Sprintf("%x", sha256.Sum256(bundle))},
		Options: batch.ManifestOptions{Options: job.Options, From: c.options().Format, Column: c.Column, Keep: c.Keep, Raw: c.Raw},
	}
}

func writeManifest(file *atomicfile.File, m batch.Manifest) error {
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(m); err != nil {
		return err
	}
	return file.Commit()
}

func reportTitle(files []string) string {
	const most = 3
	if len(files) > most {
		files = append(files[:most:most], "…")
	}
	return strings.ToValidUTF8(strings.Join(files, ", "), "\uFFFD")
}

// maxComplaints is how many failed records are also named on standard error.
const maxComplaints = 10

// An annotateRun takes the records from the inputs to the output.
type annotateRun struct {
	*annotateCommand
	batch.Tally
	writer *report.Writer
	bar    *progress.Bar
	// showsErrors is set if a person reads the output, failed records and all.
	showsErrors bool
}

// stream writes the document. err is a failure to write it, and stopped says
// why it lacks some of the input.
func (r *annotateRun) stream(ctx context.Context, job batch.Job, inputs *batch.Inputs) (stopped, err error) {
	// A bar would garble a terminal that shows the records, or takes the text.
	busy := r.toStdout() && progress.IsTerminal(os.Stdout) || len(r.Files) == 0 && progress.IsTerminal(os.Stdin)
	if !r.Quiet && !busy {
		r.bar = progress.New("Annotating", inputs.Size())
	}
	defer r.bar.Finish()
	inputs.Options.Warn = r.complain
	job.Encode = r.writer.Encode
	unread := 0
	for result, err := range job.Run(ctx, inputs.Entries()) {
		switch {
		case errors.Is(err, context.Canceled):
			stopped = err
		case err != nil:
			unread++
			stopped = fmt.Errorf("%d of %d inputs could not be read to the end", unread, len(inputs.Paths))
			_ = r.writer.Flush() // Only for the order on a terminal. A failure comes back.
			r.complain(err.Error())
		default:
			if err := r.write(result); err != nil {
				return stopped, err
			}
			r.bar.Set(inputs.Done())
		}
	}
	return stopped, r.writer.Close(r.String(), stopped == nil)
}

func (r *annotateRun) write(result batch.Result) error {
	failed := r.Failed
	if r.Add(&result.Record); r.Failed > failed && r.Failed <= maxComplaints && !r.showsErrors && !r.Quiet {
		r.complain(fmt.Sprintf("record %s: %s", result.Record.ID, result.Record.Error.Message))
	}
	if err := r.writer.Write(&result.Record, result.Output); err != nil || !result.Idle {
		return err
	}
	return r.writer.Flush()
}

func (r *annotateRun) complain(message string) {
	r.bar.Clear()
	notef("%s", message)
}
