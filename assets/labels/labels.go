// Package labels holds model-labelled zones for abstracts from the fields that
// no public labelled set covers. It stores ids, hashes and offsets but no text,
// so callers bring the abstracts. docs/labelling-guide.md says how the labels
// were made.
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

// An entry is one line of a set's file.
type entry struct {
	ID     string   `json:"id"`
	SHA256 string   `json:"sha256"`
	Split  string   `json:"split"`
	Ends   []int    `json:"ends"` // of each sentence, in code points
	Labels []string `json:"labels"`
	set    string
}

// An index holds entries by id.
type index map[string]entry

var embedded = sync.OnceValues(func() (index, error) {
	entries := index{}
	for _, set := range Sets() {
		data, err := files.ReadFile(set + ".jsonl")
		if err != nil {
			return nil, err
		}
		for line := range bytes.Lines(data) {
			e := entry{set: set}
			if err := json.Unmarshal(line, &e); err != nil {
				return nil, fmt.Errorf("reading the labels of %s: %w", set, err)
			}
			entries[e.ID] = e
		}
	}
	return entries, nil
})

// Find returns the labels of the abstract with the given id and text. The error
// is [ErrUnlabelled] for an id that has none, which costs one look-up, and wraps
// [ErrChanged] if the text's hash differs from the stored one.
func Find(id, text string) (Abstract, error) {
	entries, err := embedded()
	if err != nil {
		return Abstract{}, err
	}
	return entries.find(id, text)
}

func (x index) find(id, text string) (Abstract, error) {
	e, ok := x[id]
	if !ok {
		return Abstract{}, ErrUnlabelled
	}
	if sum := sha256.Sum256([]byte(text)); hex.EncodeToString(sum[:]) != e.SHA256 {
		return Abstract{}, fmt.Errorf("abstract %s: %w; give it as its source has it", id, ErrChanged)
	}
	a := Abstract{Set: e.set, Split: e.Split, Labels: slices.Clone(e.Labels)}
	points, start := []rune(text), 0
	for _, end := range e.Ends {
		a.Sentences = append(a.Sentences, strings.TrimSpace(string(points[start:end])))
		start = end
	}
	return a, nil
}
