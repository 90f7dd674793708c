package document

import (
	"strings"
	"unicode"
)

// A Run is a piece of a span: plain text, or one element of running text whose
// content is not ordinary words.
type Run struct {
	Span
	// Kind is Equation, Citation, XRef, Footnote or FootnoteRef, or empty.
	Kind Kind
}

// Runs cuts a span into runs. Unlike other spans, those of plain text may start
// and end with a space.
func (d *Document) Runs(span Span) []Run {
	var runs []Run
	at := span.Start
	for _, e := range d.Elements[d.lastStartingBy(span.Start-1) : d.lastStartingBy(span.End-1)+1] {
		// A footnote that the span is all of is its text, and no interruption.
		if e.Start < at || e.End > span.End || !e.Kind.isInline() || e.Kind == PersonName || e.Kind == Footnote && e.Span == span {
			continue
		}
		if e.Start > at {
			runs = append(runs, Run{Span: Span{Start: at, End: e.Start}})
		}
		runs, at = append(runs, Run{e.Span, e.Kind}), e.End
	}
	if at < span.End {
		runs = append(runs, Run{Span: Span{Start: at, End: span.End}})
	}
	return runs
}

// maxShownEquation is the length in bytes up to which an equation's text is
// still readable without its markup.
const maxShownEquation = 40

// Prose returns the text of a span for reading: on one line, without footnotes
// and their marks, and with names such as "[equation]" for what has no text.
func (d *Document) Prose(span Span) string {
	var prose strings.Builder
	for _, run := range d.Runs(span) {
		text := d.Text[run.Start:run.End]
		switch {
		case run.Kind == Footnote || run.Kind == FootnoteRef:
			text = ""
		case run.Kind == XRef && text == Placeholder:
			text = "[ref]"
		case run.Kind != "" && text == Placeholder,
			run.Kind == Equation && (len(text) > maxShownEquation || strings.Contains(text, `\`)):
			text = "[" + string(run.Kind) + "]"
		case strings.HasSuffix(text, " ") && d.startsFootnote(run.End):
			text = text[:len(text)-1]
		}
		prose.WriteString(text)
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(prose.String(), Placeholder, "")), " ")
}

// startsFootnote reports whether a footnote starts at the offset and no word
// follows it directly, so that the space before it is not needed.
func (d *Document) startsFootnote(offset int) bool {
	for e := d.Elements[d.lastStartingBy(offset)]; e != nil && e.Start == offset; e = e.Parent {
		if e.Kind == Footnote {
			return e.End == len(d.Text) || !unicode.IsLetter(rune(d.Text[e.End]))
		}
	}
	return false
}

// Trim returns the span without the white space at its ends.
func (d *Document) Trim(span Span) Span {
	text := strings.TrimLeft(d.Text[span.Start:span.End], " \n")
	span.Start = span.End - len(text)
	span.End = span.Start + len(strings.TrimRight(text, " \n"))
	return span
}
