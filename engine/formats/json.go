package formats

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"untopic/engine/formats/charset"
	"untopic/engine/formats/jsondoc"
)

// readJSONLines reads a record from each line, so a broken one costs no other.
func (f *file) readJSONLines(lines *charset.Lines) error {
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if err := f.emitJSON(lines.Number(), []byte(line)); err != nil {
			return err
		}
	}
	return lines.Err()
}

// emitJSON emits one record, or all those of a {"documents": […]}.
func (f *file) emitJSON(line int, value []byte) error {
	doc, problem := jsondoc.Decode(value, f.Selection)
	var request struct{ Documents []json.RawMessage }
	if problem == nil || json.Unmarshal(value, &request) != nil || request.Documents == nil {
		return f.emit(line, doc, problem)
	}
	for _, value := range request.Documents {
		doc, problem := jsondoc.Decode(value, f.Selection)
		if err := f.emit(line, doc, problem); err != nil {
			return err
		}
	}
	return nil
}

// readJSON reads a series of records, lists of records or {"documents": […]},
// laid out in any way.
func (f *file) readJSON(r io.Reader) error {
	in := bufio.NewReader(r)
	head, _ := in.Peek(100) // A failed reader fails again when it is reached.
	s := jsonStream{file: f, lines: &lineFinder{Reader: in}}
	s.Decoder = json.NewDecoder(s.lines)
	var err error
	switch {
	case startsWithTokens(string(head), "{", `"documents"`, ":", "["):
		err = s.request()
	case startsWithTokens(string(head), "["):
		for err == nil && s.More() {
			err = s.list()
		}
	}
	for err == nil {
		err = s.record()
	}
	switch line := s.lines.at(s.InputOffset()); {
	case errors.Is(err, io.EOF):
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("line %d: the JSON stops before its end; the file is cut short", line)
	case errors.As(err, new(*json.SyntaxError)):
		return fmt.Errorf("line %d: the JSON that starts here is not valid: %w", line, err)
	}
	return err
}

// startsWithTokens reports whether s starts with the tokens, white space aside.
func startsWithTokens(s string, tokens ...string) bool {
	for _, token := range tokens {
		var ok bool
		if s, ok = strings.CutPrefix(strings.TrimLeft(s, " \t\r\n"), token); !ok {
			return false
		}
	}
	return true
}

type jsonStream struct {
	*json.Decoder
	file  *file
	lines *lineFinder
}

func (s jsonStream) record() error {
	var value json.RawMessage
	if err := s.Decode(&value); err != nil {
		return err
	}
	return s.file.emitJSON(s.lines.at(s.InputOffset()-int64(len(value))), value)
}

func (s jsonStream) list() error {
	open, err := s.Token()
	if err == nil && open != json.Delim('[') {
		return fmt.Errorf("line %d: a JSON list is followed by something other than a list", s.lines.at(s.InputOffset()))
	}
	for err == nil && s.More() {
		err = s.record()
	}
	return s.closing(err)
}

// request reads an object whose first member is the list of records.
func (s jsonStream) request() error {
	_, err := s.Token()
	for first := true; err == nil && s.More(); first = false {
		if _, err = s.Token(); err == nil && first {
			err = s.list()
		} else if err == nil {
			err = s.Decode(new(json.RawMessage))
		}
	}
	return s.closing(err)
}

// closing reads the bracket that must follow, unless there was an error.
func (s jsonStream) closing(err error) error {
	if err == nil {
		_, err = s.Token()
	}
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

// A lineFinder gives the line of an offset, for offsets that never go back.
type lineFinder struct {
	io.Reader
	ahead    []byte // read, and beyond offset
	offset   int64
	newlines int // before offset
}

func (l *lineFinder) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	l.ahead = append(l.ahead, p[:n]...)
	return n, err
}

// at returns the line of the first value at or after offset.
func (l *lineFinder) at(offset int64) int {
	rest := bytes.TrimLeft(l.ahead[max(0, offset-l.offset):], ", \t\r\n")
	passed := l.ahead[:len(l.ahead)-len(rest)]
	l.newlines += bytes.Count(passed, []byte("\n"))
	l.ahead, l.offset = rest, l.offset+int64(len(passed))
	return l.newlines + 1
}
