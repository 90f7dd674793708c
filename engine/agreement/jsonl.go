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
