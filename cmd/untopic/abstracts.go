package main

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"untopic/engine/corpus"
	"untopic/engine/formats"
	"untopic/engine/formats/fields"
)

// readAbstracts visits each record that has an abstract, and says on standard
// error which it left out. A file that cannot be read stops it, since a model or
// a sample of part of the input would mislead.
func readAbstracts(ctx context.Context, paths []string, opts formats.Options, visit func(formats.Entry)) error {
	const problemsShown = 5
	abstracts, problems := 0, 0
	for entry, err := range formats.ReadPaths(paths, opts) {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		problem := entry.Where() + ": the record has no abstract"
		if entry.Problem != nil {
			problem = entry.Problem.Message
		} else if strings.TrimSpace(entry.Text+strings.Join(entry.Sentences, "")) != "" {
			abstracts++
			visit(entry)
			continue
		}
		if problems++; problems <= problemsShown {
			notef("%s", problem)
		}
	}
	if problems > 0 {
		notef("records left out for want of an abstract: %d", problems)
	}
	if abstracts == 0 {
		return errors.New("the files hold no abstracts; name their column or field with --column")
	}
	return nil
}

// readSources returns the abstracts as training takes them.
func (f inputFlags) readSources(ctx context.Context, paths []string) (sources []corpus.Source, err error) {
	err = readAbstracts(ctx, paths, f.options(), func(entry formats.Entry) {
		sources = append(sources, corpus.Source{Title: entry.Metadata[fields.Title], Text: entry.Text, Sentences: entry.Sentences})
	})
	return sources, err
}
