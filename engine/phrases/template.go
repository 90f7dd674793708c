package phrases

import (
	"strings"

	"untopic/engine/record"
	"untopic/engine/text"
)

// Template returns a sentence with its subject matter left blank, given its
// marks.
//
// Each stretch between marks becomes one [record.Blank]. The function words and
// stops at the stretch's edges stay, so that the template reads as a sentence.
func (m *Model) Template(s Sentence, marks []Range) string {
	t := template{Sentence: s}
	if len(s.Tokens) > 0 {
		t.Grow(s.Tokens[len(s.Tokens)-1].End - s.Tokens[0].Start)
	}
	done := 0
	for _, mark := range marks {
		m.blank(&t, Range{done, mark.Start})
		t.copy(mark)
		done = mark.End
	}
	m.blank(&t, Range{done, len(s.Tokens)})
	return t.String()
}

// A template is one in the making.
type template struct {
	strings.Builder
	Sentence
}

// blank writes an unmarked stretch.
func (m *Model) blank(t *template, stretch Range) {
	stays := func(i int) bool {
		return isStop(t.Tokens[i].Norm) ||
			m.isFunction(&t.Sentence, i) && !t.joined(i) && !t.joined(i+1) && !t.isSymbol(i)
	}
	subject := stretch
	for subject.Start < subject.End && stays(subject.Start) {
		subject.Start++
	}
	for subject.End > subject.Start && stays(subject.End-1) {
		subject.End--
	}
	t.copy(Range{stretch.Start, subject.Start})
	if subject.Start < subject.End {
		t.separate(subject.Start)
		t.WriteString(record.Blank)
	}
	t.copy(Range{subject.End, stretch.End})
}

// copy writes tokens as a reader sees them.
func (t *template) copy(r Range) {
	for i := r.Start; i < r.End; i++ {
		token := &t.Tokens[i]
		t.separate(i)
		if written := t.Text[token.Start:token.End]; written == token.Norm || strings.EqualFold(written, token.Norm) {
			t.WriteString(written)
		} else {
			t.WriteString(text.Display(written))
		}
	}
}

// separate writes a space before token i if the text has one there.
func (t *template) separate(i int) {
	if t.Len() > 0 && t.Tokens[i-1].End < t.Tokens[i].Start && !isStop(t.Tokens[i].Norm) {
		t.WriteByte(' ')
	}
}

// isSymbol reports whether token i only looks like a function word, as do the
// last words of "vitamin A" and "in the US".
func (t *template) isSymbol(i int) bool {
	return i > 0 && isUpper(t.Text[t.Tokens[i].End-1]) && !isStop(t.Tokens[i-1].Norm)
}

func isStop(norm string) bool { return len(norm) == 1 && strings.Contains(",;:.?!", norm) }
