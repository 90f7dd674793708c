// Command untopic shows what each sentence of a scientific abstract does, and
// which of its words are boilerplate.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"untopic/engine/render"
)

// commands is the grammar of the command line. Each command has a file of its
// own, and its Run method may ask for a context that Ctrl-C cancels.
type commands struct {
	Annotate   annotateCommand   `cmd:"" help:"Annotate abstracts, from a paragraph of text to a database export."`
	Serve      serveCommand      `cmd:"" help:"Serve the HTTP API, and the page beside it."`
	Train      trainCommand      `cmd:"" help:"Train a bundle on your own abstracts, in any language and without labels."`
	Inspect    inspectCommand    `cmd:"" help:"Show a bundle's zones, formulae, transitions and topics."`
	Name       nameCommand       `cmd:"" help:"Name the zones of a trained bundle, by hand or from a few labelled abstracts."`
	Learn      learnCommand      `cmd:"" help:"Fit the zone labeller to your labelled abstracts, in any scheme of zones."`
	Evaluate   evaluateCommand   `cmd:"" help:"Measure a bundle against labelled abstracts."`
	Sample     sampleCommand     `cmd:"" help:"Draw abstracts as a sheet to be labelled blind."`
	Pretrain   pretrainCommand   `cmd:"" help:"Train the pretrained bundle anew from a data folder."`
	Labels     labelsCommand     `cmd:"" help:"Join the model-labelled zones with their abstracts, for evaluate."`
	Experiment experimentCommand `cmd:"" help:"Repeat the experiments of the Boilerplate-LDA paper on labelled abstracts."`
	Article    articleCommand    `cmd:"" help:"Zone whole articles by their text and logical structure."`
	Agreement  agreementCommand  `cmd:"" help:"Measure how far annotators agree, and which labels they confuse."`

	Completion completionCommand `cmd:"" help:"Print the script that completes commands and flags in your shell."`
	Complete   completeCommand   `cmd:"" hidden:""`
	Version    versionFlag       `help:"Print the versions of the program and its model."`
}

const description = `Show what each sentence of a scientific abstract does, and which words are boilerplate.

Examples:

    untopic annotate abstract.txt
    untopic annotate export.ris --format csv > zones.csv
    untopic serve`

// Exit statuses.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// A usageError is a fault in the command line that the grammar cannot catch.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// notef tells the user something on standard error. A message may quote a file,
// so nothing in it is left that a terminal would obey.
func notef(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "untopic:", render.Printable(fmt.Sprintf(format, args...)))
}

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the program at once.

	parser := kong.Must(&commands{},
		kong.Name("untopic"),
		kong.Description(description),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command, err := parser.Parse(args)
	if err != nil {
		err = usageError{err}
	} else if err = command.Run(); err == nil {
		return 0
	}

	switch {
	case errors.As(err, &usageError{}):
		fmt.Fprintf(os.Stderr, "untopic: %v\nRun \"untopic --help\" for usage.\n", err)
		return exitUsage
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "untopic: interrupted")
		return exitInterrupted
	}
	fmt.Fprintf(os.Stderr, "untopic: %v\n", err)
	return exitFailure
}
