package document

import (
	"bytes"
	"strings"
	"unicode"
)

// mask returns the text of a span, byte for byte, with what the markup has
// already explained made harmless to the sentence splitter. Equations and
// references become one word each. Footnotes, and the raised numbers that follow
// a full stop, become spaces, and so stay with the sentence before them.
func (d *Document) mask(span Span) string {
	masked := []byte(strings.ReplaceAll(d.Text[span.Start:span.End], "\n", " "))
	afterStop := false
	for _, run := range d.Runs(span) {
		piece := masked[run.Start-span.Start : run.End-span.Start]
		numeric := run.Kind == Citation && string(piece) != Placeholder && !bytes.ContainsFunc(piece, unicode.IsLetter)
		switch {
		case run.Kind == Footnote, run.Kind == FootnoteRef,
			afterStop && (numeric || run.Kind == "" && len(bytes.Trim(piece, " ,-–")) == 0):
			fill(piece, ' ')
		case run.Kind == "":
			trimmed := bytes.TrimRight(piece, ` "”’)`)
			afterStop = len(trimmed) > 0 && bytes.IndexByte([]byte(".!?"), trimmed[len(trimmed)-1]) >= 0
		case numeric:
			afterStop = false
		default:
			afterStop = false
			maskWord(piece)
		}
	}
	return string(masked)
}

// maskWord makes one word of a reference or an equation. Its first letter and the
// brackets around it stay, as they say whether a sentence can start there.
func maskWord(piece []byte) {
	first, last := piece[0], piece[len(piece)-1]
	fill(piece, 'x')
	if piece[0] = first; first >= 0x80 {
		piece[0] = 'X'
	}
	if last == ')' && first == '(' || last == ']' && first == '[' {
		piece[len(piece)-1] = last
	} else if first == '(' || first == '[' || first == '$' || first == '\\' || first == '<' {
		piece[0] = 'X'
	}
}

func fill(piece []byte, b byte) {
	for i := range piece {
		piece[i] = b
	}
}
