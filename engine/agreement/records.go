package agreement

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/formats/charset"
	"untopic/engine/labelled"
)

// An Annotator is one person's labels for some texts, whose sentences may be
// left out.
type Annotator struct {
	Name  string
	Texts []labelled.Abstract
}

// ParseJSONLines reads a text a line. Each of its keys "labels", "labels_b",
// "labels_c" and so on is a list of one annotator's labels, and names that
// annotator. A label that is null or empty was not given.
func ParseJSONLines(data []byte) ([]Annotator, error) {
	texts := map[string][]labelled.Abstract{}
	lines := charset.NewLines(charset.NewReader(bytes.NewReader(data)))
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if err := parseLine(line, lines.Number(), texts); err != nil {
			return nil, fmt.Errorf("line %d: %w", lines.Number(), err)
		}
	}
	var annotators []Annotator
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		annotators = append(annotators, Annotator{name, texts[name]})
	}
	return annotators, lines.Err()
}

func parseLine(line string, number int, texts map[string][]labelled.Abstract) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(line), &fields); err != nil {
		return fmt.Errorf("not a JSON object: %w", err)
	}
	text := labelled.Abstract{ID: cmp.Or(scalar(fields["id"]), strconv.Itoa(number))}
	if raw := fields["sentences"]; raw != nil && json.Unmarshal(raw, &text.Sentences) != nil {
		return errors.New(`"sentences" is not a list of strings`)
	}
	first := ""
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if key != "labels" && !strings.HasPrefix(key, "labels_") || string(fields[key]) == "null" {
			continue
		}
		var labels []json.RawMessage
		if json.Unmarshal(fields[key], &labels) != nil || slices.ContainsFunc(labels, func(l json.RawMessage) bool { return l[0] == '[' || l[0] == '{' }) {
			return fmt.Errorf("%q is not a list of labels", key)
		}
		if first != "" && len(labels) != len(text.Labels) {
			return fmt.Errorf("%q has %d labels but %q has %d: give each a label, or null, for every sentence", first, len(text.Labels), key, len(labels))
		}
		first, text.Labels = key, make([]string, len(labels))
		for i, label := range labels {
			text.Labels[i] = strings.TrimSpace(scalar(label))
		}
		if texts[key] = append(texts[key], text); len(texts) > MaxAnnotators {
			return fmt.Errorf("more than the limit of %d annotators", MaxAnnotators)
		}
	}
	if first == "" {
		return errors.New(`no "labels": give a list for each annotator, as "labels", "labels_b" and so on`)
	}
	return nil
}

// scalar returns a JSON string's content, "" for null, or else the value as written.
func scalar(raw json.RawMessage) string {
	var s string
	if json.Unmarshal(raw, &s) != nil {
		return string(raw)
	}
	return s
}

// Match brings the annotators' texts together by their ids. Texts that share an
// id are matched in the order in which they come.
func Match(annotators []Annotator) (Ratings, error) {
	type key struct {
		id         string
		occurrence int
	}
	type place struct {
		labelled.Abstract
		annotator string
		firstItem int
	}
	r := Ratings{Labels: make([][]string, len(annotators))}
	places, items := map[key]place{}, 0
	for a, annotator := range annotators {
		r.Annotators = append(r.Annotators, annotator.Name)
		occurrences := map[string]int{}
		for _, text := range annotator.Texts {
			k := key{text.ID, occurrences[text.ID]}
			occurrences[text.ID]++
			p, known := places[k]
			if !known {
				p = place{text, annotator.Name, items}
				places[k], items = p, items+len(text.Labels)
			}
			if err := sameSentences(p.Abstract, text); err != nil {
				return Ratings{}, fmt.Errorf("%s and %s differ in %q: %w: both must label the same sentences", p.annotator, annotator.Name, text.ID, err)
			}
			r.Labels[a] = grown(r.Labels[a], items)
			copy(r.Labels[a][p.firstItem:], text.Labels)
		}
	}
	for a := range r.Labels {
		r.Labels[a] = grown(r.Labels[a], items)
	}
	return r, nil
}

func grown(labels []string, length int) []string {
	return append(labels, make([]string, length-len(labels))...)
}

// sameSentences compares only ASCII letters and digits, which no spreadsheet
// program changes.
func sameSentences(a, b labelled.Abstract) error {
	if len(a.Labels) != len(b.Labels) {
		return fmt.Errorf("it has %d labels against %d", len(a.Labels), len(b.Labels))
	}
	plain := func(r rune) rune {
		if 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}
	for i := range min(len(a.Sentences), len(b.Sentences)) {
		if strings.Map(plain, a.Sentences[i]) != strings.Map(plain, b.Sentences[i]) {
			return fmt.Errorf("sentence %d is %.50q against %.50q", i+1, a.Sentences[i], b.Sentences[i])
		}
	}
	return nil
}
