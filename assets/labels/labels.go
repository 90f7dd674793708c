// Package labels holds model-labelled zones for abstracts from the fields that
// no public labelled set covers, and model-marked boilerplate for a sample of all
// fields. It stores ids, hashes and offsets but no text, so callers bring the
// abstracts. docs/labelling-guide.md says how the labels were made.
package labels

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

//go:embed *.jsonl
var files embed.FS

// The reasons why [Find] returns no labels.
var (
	ErrUnlabelled = errors.New("the abstract has no labels")
	ErrChanged    = errors.New("the text is not the one that was labelled")
)

// An Abstract is a text split into sentences, with a zone for each.
type Abstract struct {
	// Set is one of [Sets].
	Set string
	// Split is "train", "dev" or "test".
	Split     string
	Sentences []string
	Labels    []string
}

// Sets returns the names of the labelled sets, one for each field of study.
func Sets() []string { return []string{"chemistry", "mathematics", "physics", "social"} }

// An entry is one line of a file. Its offsets count code points.
type entry struct {
	ID     string   `json:"id"`
	SHA256 string   `json:"sha256"`
	Split  string   `json:"split"`
	Ends   []int    `json:"ends"`
	Labels []string `json:"labels"`
	Spans  [][2]int `json:"spans"`
	set    string
}

// An index holds entries by id.
type index map[string]entry

var (
	zoned  = sync.OnceValue(func() index { return read(Sets()...) })
	marked = sync.OnceValue(func() index { return read("boilerplate") })
)

// read panics on a fault, which only a broken build can have.
func read(sets ...string) index {
	entries := index{}
	for _, set := range sets {
		data, err := files.ReadFile(set + ".jsonl")
		if err != nil {
			panic(err)
		}
		for line := range bytes.Lines(data) {
			e := entry{set: set}
			if err := json.Unmarshal(line, &e); err != nil {
				panic(err)
			}
			entries[e.ID] = e
		}
	}
	return entries
}

// Find returns the labels of the abstract with the given id and text. The error
// is [ErrUnlabelled] for an id that has none, which costs one look-up, and wraps
// [ErrChanged] if the text's hash differs from the stored one.
func Find(id, text string) (Abstract, error) { return zoned().abstract(id, text) }

// Boilerplate returns the model-marked boilerplate of an abstract, as the start
// and end of each span in code points. Its errors are those of [Find].
func Boilerplate(id, text string) ([][2]int, error) {
	e, err := marked().entry(id, text)
	return slices.Clone(e.Spans), err
}

func (x index) entry(id, text string) (entry, error) {
	e, ok := x[id]
	if !ok {
		return entry{}, ErrUnlabelled
	}
	if sum := sha256.Sum256([]byte(text)); hex.EncodeToString(sum[:]) != e.SHA256 {
		return entry{}, fmt.Errorf("abstract %s: %w; give it as its source has it", id, ErrChanged)
	}
	return e, nil
}

func (x index) abstract(id, text string) (Abstract, error) {
	e, err := x.entry(id, text)
	if err != nil {
		return Abstract{}, err
	}
	a := Abstract{Set: e.set, Split: e.Split, Labels: slices.Clone(e.Labels)}
	points, start := []rune(text), 0
	for _, end := range e.Ends {
		a.Sentences = append(a.Sentences, strings.TrimSpace(string(points[start:end])))
		start = end
	}
	return a, nil
}
