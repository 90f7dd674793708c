//go:build unix

package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/labelled"
	"untopic/engine/table"
)

//go:embed peers.py
var peersScript string

const rounds = 9

func compareAnnotators(scratch string) (*table.Table, error) {
	var texts []string
	forPeers := map[string][][2][]string{}
	for _, split := range []string{"train", "dev"} {
		sets, err := labelled.ReadSets(filepath.Join(os.Getenv("UNTOPIC_DATA"), "zones", split))
		if err != nil {
			return nil, err
		}
		for _, a := range labelled.Pool(sets) {
			if forPeers[split] = append(forPeers[split], [2][]string{a.Sentences, a.Labels}); split == "dev" {
				texts = append(texts, strings.Join(a.Sentences, " "))
			}
		}
	}
	seconds, err := timeAnnotation(texts)
	if err != nil {
		return nil, err
	}
	t := table.New(fmt.Sprintf("Annotating %d abstracts on one thread", len(texts)), "Work", "Abstracts a second", "Our speed over its")
	t.Add("untopic: split, zones, boilerplate, structure and JSON", fmt.Sprintf("%.0f", float64(len(texts))/seconds))

	input, err := json.Marshal(forPeers)
	if err != nil {
		return nil, err
	}
	python := exec.Command("python3", "-c", peersScript, fmt.Sprint(rounds))
	python.Dir, python.Stdin, python.Stderr = scratch, bytes.NewReader(input), os.Stderr
	output, err := python.Output()
	if err != nil {
		t.Note = fmt.Sprintf("The peers did not run: %v.", err)
	}
	for line := range strings.Lines(string(output)) {
		var theirs float64
		name, figure, _ := strings.Cut(line, "\t")
		if _, err := fmt.Sscan(figure, &theirs); err == nil {
			t.Add(name, fmt.Sprintf("%.0f", float64(len(texts))/theirs), fmt.Sprintf("%.2f", theirs/seconds))
		}
	}
	return t, nil
}

// timeAnnotation returns the median seconds for all the texts, with the garbage
// collector on the same thread.
func timeAnnotation(texts []string) (float64, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	model, err := assets.Model()
	if err != nil {
		return 0, err
	}
	var line []byte
	seconds := make([]float64, rounds)
	for round := range seconds {
		start := time.Now()
		for _, text := range texts {
			rec := model.Annotate(engine.Document{Text: text}, engine.Options{})
			if line = rec.AppendJSON(line[:0]); rec.Error != nil {
				return 0, rec.Error
			}
		}
		seconds[round] = time.Since(start).Seconds()
	}
	return median(seconds), nil
}
