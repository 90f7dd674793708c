package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"untopic/engine/formats"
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
			fmt.Fprintln(os.Stderr, "untopic:", problem)
		}
	}
	if problems > 0 {
		fmt.Fprintln(os.Stderr, "untopic: records left out for want of an abstract:", problems)
	}
	if abstracts == 0 {
		return errors.New("the files hold no abstracts; name their column or field with --column")
	}
	return nil
}
