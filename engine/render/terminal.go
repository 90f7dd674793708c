package render

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/record"
)

// zoneInks are the stylesheet's colours among a terminal's 256, in shades that
// can be read on black and on white.
var zoneInks = [colours]string{"68", "134", "30", "172", "167", "64", "169", "31", "137", "99"}

// Terminal returns a record as lines of text: a sentence to a line after its
// zone, and then the notes. With colour, boilerplate is underlined; without, it
// stands in [brackets]. Control characters in the record never reach the
// terminal.
func (r Renderer) Terminal(rec record.Record, colour bool) string {
	style := func(code, s string) string {
		if !colour {
			return s
		}
		return "\x1b[" + code + "m" + s + "\x1b[0m"
	}
	var out strings.Builder
	if head := strings.TrimSpace(Printable(rec.ID + "  " + rec.Metadata["title"])); head != "" {
		out.WriteString(style("1", head) + "\n")
	}

	l := newLayout(rec)
	names, width := make([]string, len(l.lines)), 0
	for i, ln := range l.lines {
		names[i] = Printable(r.ZoneName(ln.Zone))
		width = max(width, utf8.RuneCountInString(names[i]))
	}
	for i, ln := range l.lines {
		ink := "2"
		if c, ok := r.colour(ln.Zone); ok {
			ink = "1;38;5;" + zoneInks[c]
		}
		out.WriteString(style(ink, names[i]) + strings.Repeat(" ", 2+width-utf8.RuneCountInString(names[i])))
		if lead := l.of(ln.lead); lead != "" {
			out.WriteString(Printable(lead) + " ")
		}
		for part, boilerplate := range ln.parts {
			words := Printable(l.of(part))
			switch {
			case boilerplate && colour:
				words = style("4", words)
			case boilerplate:
				words = "[" + words + "]"
			}
			out.WriteString(words)
		}
		if remark := r.remark(ln.Sentence); remark != "" {
			out.WriteString(style("2", " ("+Printable(remark)+")"))
		}
		out.WriteByte('\n')
	}

	if rec.Structure != nil {
		for _, note := range rec.Structure.Notes {
			out.WriteString(style("2", "- "+Printable(r.note(note))) + "\n")
		}
	}
	for _, message := range r.problems(rec) {
		out.WriteString("! " + Printable(message) + "\n")
	}
	return out.String()
}

// Printable keeps s on one line, and keeps it from steering the terminal.
func Printable(s string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c):
			return ' '
		case unicode.IsControl(c):
			return utf8.RuneError
		}
		return c
	}, s)
}
