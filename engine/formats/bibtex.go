package formats

import (
	"errors"
	"fmt"
	"strings"

	"untopic/engine/formats/charset"
	"untopic/engine/formats/fields"
)

// Limits on @string macros, which can be defined by one another.
const (
	maxMacro     = 16 << 10
	maxMacroText = 8 << 20 // of all macros, and of their uses in one entry
)

// readBibTeX reads the text between two lines that open an entry in one piece,
// so an unbalanced brace costs only its own entry.
func (f *file) readBibTeX(lines *charset.Lines) error {
	p := bibParser{macros: map[string]string{}}
	var piece strings.Builder
	for start := 1; ; {
		line, ok := lines.Next()
		if err := lines.Err(); !ok && err != nil {
			return err
		}
		if !ok || opensBibEntry(strings.TrimSpace(line)) {
			p.rest, p.line = piece.String(), start
			if err := f.emitBibEntries(&p); err != nil || !ok {
				return err
			}
			piece.Reset()
			start = lines.Number()
		}
		piece.WriteString(line)
		piece.WriteByte('\n')
	}
}

// opensBibEntry reports whether s starts as "@article{" does.
func opensBibEntry(s string) bool {
	if !strings.HasPrefix(s, "@") {
		return false
	}
	s = s[1:min(len(s), 60)]
	end := strings.IndexAny(s, "{(")
	if end < 0 {
		return false
	}
	kind := strings.TrimSpace(s[:end])
	if s[end] == '(' && strings.Contains(kind, " ") { // Scopus has "@Conference Paper{", but this is prose.
		return false
	}
	return kind != "" && !strings.ContainsFunc(kind, func(r rune) bool { return r != ' ' && (r > 'z' || !isLetter(byte(r))) })
}

func (f *file) emitBibEntries(p *bibParser) error {
	schema := fields.Named
	schema.ID = []string{citationKey}
	for p.findEntry() {
		line, rest := p.line, p.rest
		// BibTeX counts escaped braces too, which some exporters do not expect.
		kind, values, fault := p.entry(`"`)
		if fault != nil {
			p.line, p.rest = line, rest
			kind, values, fault = p.entry(`\"{}`)
		}
		var err error
		switch kind {
		case "comment", "preamble":
		case "string":
			err = p.define(values)
		default:
			for i := 1; i < len(values); i++ { // The citation key is not TeX.
				values[i].Value = unTeX(unwrap(strings.Split(values[i].Value, "\n")))
			}
			err = f.emitFields(line, schema, values, fault)
		}
		if err != nil || fault != nil {
			return err
		}
	}
	return nil
}

const citationKey = "citationkey"

type bibParser struct {
	rest      string
	line      int
	macros    map[string]string
	macroText int
	escapes   string // the characters that a backslash hides
	expanded  int    // within this entry
}

func (p *bibParser) take(n int) string {
	taken := p.rest[:n]
	p.rest, p.line = p.rest[n:], p.line+strings.Count(taken, "\n")
	return taken
}

// until takes the text before the first of stops, without spaces around it.
func (p *bibParser) until(stops string) string {
	end := strings.IndexAny(p.rest, stops)
	if end < 0 {
		end = len(p.rest)
	}
	return strings.TrimSpace(p.take(end))
}

// accept takes s if it comes next, spaces and comments aside.
func (p *bibParser) accept(s string) bool {
	for {
		p.take(len(p.rest) - len(strings.TrimLeft(p.rest, " \t\n")))
		if !strings.HasPrefix(p.rest, "%") {
			break
		}
		p.until("\n")
	}
	found := strings.HasPrefix(p.rest, s)
	if found {
		p.take(len(s))
	}
	return found
}

// findEntry moves to the next entry. Text between entries is comment.
func (p *bibParser) findEntry() bool {
	for p.until("@%"); p.rest != "" && !opensBibEntry(p.rest); p.until("@%") {
		if p.take(1) == "%" {
			p.until("\n")
		}
	}
	return p.rest != ""
}

var errUnclosed = errors.New("the entry is never closed; look for an unbalanced brace or quote")

// entry parses an entry. Its first value is the citation key, if its kind has one.
func (p *bibParser) entry(escapes string) (kind string, values []fields.Field, fault error) {
	p.escapes, p.expanded = escapes, 0
	kind = fields.Key(p.until("{("))
	closer := "}"
	if p.take(1) == "(" {
		closer = ")"
	}
	switch kind {
	case "comment", "preamble":
		_, fault = p.delimited(closer[0])
		return kind, nil, fault
	case "string":
	default:
		key := ""
		if end := strings.IndexAny(p.rest, ",="+closer); end < 0 || p.rest[end] != '=' {
			key = p.until("," + closer)
		}
		values = []fields.Field{{Key: citationKey, Value: key}}
	}
	for {
		switch {
		case p.accept(closer):
			return kind, values, nil
		case p.accept(","):
			continue
		case p.rest == "":
			return kind, values, errUnclosed
		}
		name := p.until("=,{}\"")
		if !p.accept("=") {
			return kind, values, fmt.Errorf("on line %d, %.30q is not followed by \"=\"; look for an unbalanced brace", p.line, name)
		}
		value, err := p.value(closer)
		if err != nil {
			return kind, values, err
		}
		values = append(values, fields.Field{Key: fields.Key(name), Value: value})
	}
}

// value parses braced text, quoted text, numbers and macros joined by "#".
func (p *bibParser) value(closer string) (string, error) {
	var value strings.Builder
	for more := true; more; more = p.accept("#") {
		var part string
		var err error
		switch {
		case p.accept("{"):
			part, err = p.delimited('}')
		case p.accept(`"`):
			part, err = p.delimited('"')
		default:
			part = p.until(",#\n" + closer)
			if text, ok := p.macros[fields.Key(part)]; ok {
				part, p.expanded = text, p.expanded+len(text)
			}
			if p.expanded > maxMacroText {
				err = fmt.Errorf("the entry's macros stand for more than the limit of %d MB", maxMacroText>>20)
			}
		}
		if err != nil {
			return "", err
		}
		value.WriteString(part)
	}
	return value.String(), nil
}

// delimited takes the text up to closer, outside braces.
func (p *bibParser) delimited(closer byte) (string, error) {
	for i, depth := 0, 0; i < len(p.rest) && depth >= 0; i++ {
		switch b := p.rest[i]; {
		case b == '\\' && i+1 < len(p.rest) && strings.IndexByte(p.escapes, p.rest[i+1]) >= 0:
			i++
		case b == closer && depth == 0:
			return p.take(i + 1)[:i], nil
		case b == '{':
			depth++
		case b == '}':
			depth--
		}
	}
	return "", errUnclosed
}

func (p *bibParser) define(macros []fields.Field) error {
	for _, macro := range macros {
		if p.macroText += len(macro.Key) + len(macro.Value); len(macro.Value) > maxMacro || p.macroText > maxMacroText {
			return fmt.Errorf("line %d: @string macros are limited to %d kB each and %d MB in all", p.line, maxMacro>>10, maxMacroText>>20)
		}
		p.macros[macro.Key] = macro.Value
	}
	return nil
}
