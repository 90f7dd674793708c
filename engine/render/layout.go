package render

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/record"
	"untopic/engine/text"
)

// A layout is a record's text as it is displayed, with markup hidden, and the
// places of its sentences and marks in that text. Its offsets count bytes.
type layout struct {
	text  string
	lines []line
	// tail is what follows the last sentence, such as a heading with nothing
	// under it yet.
	tail stretch
	// cut is where the text exceeds a limit, or its length if it does not.
	cut int
}

type stretch struct{ start, end int }

// A line is one sentence of a layout.
type line struct {
	*record.Sentence
	index int
	// lead is the printed heading, and anything else since the last sentence.
	lead, body stretch
	marks      []stretch
}

// newLayout takes time in proportion to the text. Spans that are out of order
// or out of range, which only a record from elsewhere has, are clipped.
func newLayout(rec record.Record) layout {
	d := newDisplay(rec.Text)
	l := layout{text: d.text, lines: make([]line, len(rec.Sentences))}
	at, heading := 0, ""
	for i := range rec.Sentences {
		s := &rec.Sentences[i]
		start := max(at, d.offset(s.Start))
		end := max(start, d.offset(s.End))
		if s.Heading != heading && !strings.Contains(d.text[at:start], s.Heading) {
			start += headingLength(d.text[start:end], s.Heading)
		}
		ln := line{Sentence: s, index: i, lead: l.trim(at, start), body: l.trim(start, end)}
		at = ln.body.start
		for _, span := range s.Boilerplate {
			mark := stretch{max(at, d.offset(span.Start)), min(ln.body.end, d.offset(span.End))}
			if mark.start < mark.end {
				ln.marks, at = append(ln.marks, mark), mark.end
			}
		}
		l.lines[i], at, heading = ln, end, s.Heading
	}
	l.tail = l.trim(at, len(l.text))
	l.cut = l.findCut(rec.Checklist)
	return l
}

// headingLength returns how much of the sentence is its printed heading, with
// the punctuation after it.
func headingLength(sentence, heading string) int {
	opening := strings.TrimLeft(sentence, " \t\n[(*#")
	if heading == "" || len(opening) < len(heading) || !strings.EqualFold(opening[:len(heading)], heading) {
		return 0
	}
	rest := strings.TrimLeft(opening[len(heading):], ":：.])*–—")
	for _, separator := range [...]string{" : ", " - ", " – ", " — ", "- "} {
		rest = strings.TrimPrefix(rest, separator)
	}
	if strings.TrimSpace(rest) == "" {
		return 0
	}
	return len(sentence) - len(rest)
}

func (l layout) of(s stretch) string { return l.text[s.start:s.end] }

func (l layout) trim(start, end int) stretch {
	end = start + len(strings.TrimRightFunc(l.text[start:end], unicode.IsSpace))
	return stretch{end - len(strings.TrimLeftFunc(l.text[start:end], unicode.IsSpace)), end}
}

// findCut counts the excess back from the end, so that what is marked is as
// long as the checklist says.
func (l layout) findCut(checklist []record.Check) int {
	cut := len(l.text)
	for _, check := range checklist {
		if check.Rule == record.RequiredZone || check.Count <= check.Limit {
			continue
		}
		kept := strings.TrimRightFunc(l.text, unicode.IsSpace)
		for excess := check.Count - check.Limit; excess > 0 && kept != ""; excess-- {
			if check.Rule == record.WordLimit {
				kept = strings.TrimRightFunc(kept, unicode.IsSpace)
				kept = strings.TrimRightFunc(kept, func(c rune) bool { return !unicode.IsSpace(c) })
			} else {
				_, size := utf8.DecodeLastRuneInString(kept)
				kept = kept[:len(kept)-size]
			}
		}
		cut = min(cut, len(kept))
	}
	return cut
}

// parts yields a line's text in stretches, and whether each is boilerplate.
func (ln line) parts(yield func(stretch, bool) bool) {
	at := ln.body.start
	for _, mark := range ln.marks {
		if at < mark.start && !yield(stretch{at, mark.start}, false) || !yield(mark, true) {
			return
		}
		at = mark.end
	}
	if at < ln.body.end {
		yield(stretch{at, ln.body.end}, false)
	}
}

// A display maps a record's offsets into the text that is displayed.
type display struct {
	text   string
	pieces []text.Piece
	// starts holds where each piece begins in text.
	starts []int
	// bytes holds where each code point begins in the record's text.
	bytes []int
}

func newDisplay(source string) display {
	d := display{pieces: text.Pieces(source), bytes: make([]int, 0, len(source))}
	var shown strings.Builder
	for _, piece := range d.pieces {
		d.starts = append(d.starts, shown.Len())
		shown.WriteString(piece.Text)
	}
	d.text = shown.String()
	for i := range source {
		d.bytes = append(d.bytes, i)
	}
	return d
}

func (d display) offset(codePoint int) int {
	if codePoint = max(codePoint, 0); codePoint >= len(d.bytes) {
		return len(d.text)
	}
	at := d.bytes[codePoint]
	i := sort.Search(len(d.pieces), func(i int) bool { return d.pieces[i].End > at })
	piece := d.pieces[i]
	within := at - piece.Start
	// A piece that was rewritten, such as an entity, cannot be divided.
	if within > 0 && (len(piece.Text) != piece.End-piece.Start || !utf8.RuneStart(piece.Text[within])) {
		within = len(piece.Text)
	}
	return d.starts[i] + within
}
