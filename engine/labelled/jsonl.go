package labelled

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
)

// parseJSONLines reads one abstract a line. Blank lines and fields that are
// not an Abstract's are skipped.
func parseJSONLines(data []byte) ([]Abstract, error) {
	var abstracts []Abstract
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		a, err := parseLine(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if a.ID == "" {
			a.ID = strconv.Itoa(len(abstracts) + 1)
		}
		abstracts = append(abstracts, a)
	}
	return abstracts, nil
}

func parseLine(line []byte) (Abstract, error) {
	var fields struct {
		Abstract
		ID json.RawMessage `json:"id"` // a string or a number
	}
	if err := json.Unmarshal(line, &fields); err != nil {
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf("unexpected %s", mismatch.Value)
		}
		return Abstract{}, fmt.Errorf(`%w: each line should be like {"sentences": ["…"], "labels": ["…"]}`, err)
	}
	a := fields.Abstract
	if json.Unmarshal(fields.ID, &a.ID) != nil {
		a.ID = string(fields.ID)
	}
	return a, a.validate()
}
