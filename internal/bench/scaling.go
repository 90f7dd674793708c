//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"untopic/engine/table"
)

// compareSizes gives dist/untopic some work, and then ten times as much.
func compareSizes(scratch string) (*table.Table, error) {
	abstracts, err := everyNth(1)
	if err != nil {
		return nil, err
	}
	// joined returns every nth abstract, so many to a text.
	joined := func(nth, each int) (lines []byte) {
		var parts []string
		for i := 0; i < len(abstracts); i += nth {
			if parts = append(parts, abstracts[i].Text); len(parts) == each {
				line, _ := json.Marshal(map[string]string{"text": strings.Join(parts, " ")})
				lines, parts = append(append(lines, line...), '\n'), nil
			}
		}
		return lines
	}
	annotate := []string{"annotate", "--format", "jsonl", "--quiet"}
	train := []string{"train", "-", "--topics", "100", "--sweeps", "30", "--out", filepath.Join(scratch, "b.untopic")}

	t := table.New("Ten times the work", "Work", "Seconds", "Ten times", "Ratio", "Peak MB", "Ten times", "Ratio")
	for _, work := range []struct {
		name         string
		args         []string
		small, large []byte
	}{
		{fmt.Sprintf("Annotate %d abstracts", len(abstracts)/10), annotate, joined(10, 1), joined(1, 1)},
		{fmt.Sprintf("Annotate %d texts, each as long as 8 abstracts", len(abstracts)/400), annotate, joined(50, 8), joined(5, 80)},
		{fmt.Sprintf("Train on %d abstracts for 30 sweeps", len(abstracts)/30), train, joined(30, 1), joined(3, 1)},
	} {
		var seconds, megabytes [2]float64
		for i, input := range [][]byte{work.small, work.large} {
			if seconds[i], megabytes[i], err = measure(work.args, input); err != nil {
				return nil, err
			}
		}
		t.Add(append([]string{work.name}, strings.Fields(fmt.Sprintf("%.1f %.1f %.1f %.0f %.0f %.1f",
			seconds[0], seconds[1], seconds[1]/seconds[0], megabytes[0], megabytes[1], megabytes[1]/megabytes[0]))...)...)
	}
	return t, nil
}

func measure(args []string, input []byte) (seconds, megabytes float64, err error) {
	var log bytes.Buffer
	p := newProcess("dist/untopic", args...)
	p.Stdin, p.Stderr = bytes.NewReader(input), &log
	start := time.Now()
	if err := p.Run(); err != nil {
		return 0, 0, fmt.Errorf("%s: %w\n%s", p, err, &log)
	}
	return time.Since(start).Seconds(), p.megabytes(), nil
}
