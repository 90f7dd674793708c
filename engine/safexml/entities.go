package safexml

import (
	"bufio"
	"fmt"
	"html"
	"strings"
	"unicode/utf8"
)

const (
	maxEntityName = 64
	maxEntities   = 10_000
)

// A source feeds encoding/xml and counts what it is given. That package wants
// all entities in a map beforehand, so the source enters each one just as its
// reference goes by.
type source struct {
	in       *bufio.Reader
	entities map[string]string
	size     int // bytes since the last reset, with entities expanded
	err      error
}

func (s *source) Read(p []byte) (n int, err error) {
	if len(p) == 0 {
		return 0, nil
	}
	if p[0], err = s.ReadByte(); err != nil {
		return 0, err
	}
	return 1, nil
}

func (s *source) ReadByte() (byte, error) {
	if s.size++; s.size > MaxSize {
		s.err = errTooLarge
	}
	if s.err != nil {
		return 0, s.err
	}
	b, err := s.in.ReadByte()
	if b == '&' {
		ahead, _ := s.in.Peek(maxEntityName) // A failed reader fails again when it is reached.
		if name, ok := entityName(string(ahead)); ok {
			s.size += len(s.resolve(name))
		}
	}
	return b, err
}

// entityName returns the name that s, the text behind an ampersand, refers to.
func entityName(s string) (string, bool) {
	name, _, found := strings.Cut(s[:min(len(s), maxEntityName)], ";")
	return name, found && name != "" && !strings.ContainsAny(name, "#&<> \t\r\n")
}

func (s *source) resolve(name string) string {
	value, known := s.entities[name]
	if !known {
		reference := "&" + name + ";"
		// HTML also reads a prefix, as in "&notes;". A whole name gives one or two characters.
		if value = html.UnescapeString(reference); utf8.RuneCountInString(value) > 2 {
			value = reference
		}
		s.define(name, value)
	}
	return value
}

func (s *source) define(name, value string) {
	if len(s.entities) == maxEntities {
		s.err = fmt.Errorf("the XML has more than the limit of %d entities", maxEntities)
	}
	s.entities[name] = value
}

// declare enters the internal general entities of a DOCTYPE. Their values are
// text, never markup.
func (s *source) declare(doctype string) error {
	for {
		_, rest, found := strings.Cut(doctype, "<!ENTITY")
		rest = strings.TrimSpace(rest)
		end := strings.IndexAny(rest, " \t\r\n")
		if !found || end < 0 || s.err != nil {
			return s.err
		}
		name := rest[:end]
		var literal string
		if literal, doctype, found = cutQuoted(strings.TrimSpace(rest[end:])); !found {
			continue
		}
		value, ok := s.expand(literal)
		if !ok {
			return fmt.Errorf("the entity %q stands for more than the limit of %d kB", name, MaxEntity>>10)
		}
		if s.size += len(value); s.size > MaxSize {
			return errTooLarge
		}
		s.define(name, value)
	}
}

// expand replaces the references in an entity's value, unless it grows too long.
func (s *source) expand(literal string) (string, bool) {
	var value strings.Builder
	for i, part := range strings.Split(literal, "&") {
		if name, ok := entityName(part); i == 0 {
			value.WriteString(part)
		} else if ok {
			value.WriteString(s.resolve(name) + part[len(name)+1:])
		} else {
			value.WriteString(html.UnescapeString("&" + part))
		}
		if value.Len() > MaxEntity {
			return "", false
		}
	}
	return value.String(), true
}
