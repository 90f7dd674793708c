//go:build unix

// Command bench measures untopic beside whichever peers are installed, on the
// data folder that UNTOPIC_DATA names. "./build.sh bench" runs it, and
// docs/performance.md explains its figures.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"

	"untopic/engine/corpus"
	"untopic/engine/pretrain"
	"untopic/engine/table"
)

// A comparison may keep files in a scratch folder.
type comparison func(scratch string) (*table.Table, error)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(args []string) error {
	if len(args) == 3 && args[0] == "chain" {
		return runChain(args[1], args[2])
	}
	if len(args) > 1 && args[0] == "peak" {
		return printPeak(args[1], args[2:])
	}
	comparisons := map[string]comparison{"sampler": compareSamplers, "annotate": compareAnnotators, "scaling": compareSizes}
	if len(args) != 1 || comparisons[args[0]] == nil {
		return fmt.Errorf("give sampler, annotate or scaling, not %q", args)
	}
	scratch, err := os.MkdirTemp("", "untopic-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	t, err := comparisons[args[0]](scratch)
	if err != nil {
		return err
	}
	return table.WriteMarkdown(os.Stdout, t)
}

// everyNth returns every nth of the published abstracts.
func everyNth(n int) ([]corpus.Source, error) {
	all, err := pretrain.ReadAbstracts(os.Getenv("UNTOPIC_DATA"))
	var some []corpus.Source
	for i := 0; i < len(all); i += n {
		some = append(some, all[i])
	}
	return some, err
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
