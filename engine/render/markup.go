package render

import (
	"fmt"
	"html"
	"strings"
)

// Escape makes s safe as HTML text and as a quoted attribute value.
func Escape(s string) string { return html.EscapeString(s) }

// Sprintf formats HTML, escaping every argument that is a string.
func Sprintf(format string, args ...any) string {
	var m markup
	m.addf(format, args...)
	return m.String()
}

// markup builds HTML so that escaping cannot be forgotten: the format is the
// only part of a call that is taken as HTML.
type markup struct{ strings.Builder }

func (m *markup) addf(format string, args ...any) {
	for i, arg := range args {
		if s, ok := arg.(string); ok {
			args[i] = Escape(s)
		}
	}
	_, _ = fmt.Fprintf(m, format, args...) // A strings.Builder does not fail.
}

// list adds items as a list of the given class, unless there are none.
func (m *markup) list(class string, items []string) {
	if len(items) == 0 {
		return
	}
	m.addf(`<ul class="%s">`, class)
	for _, item := range items {
		m.addf(`<li>%s</li>`, item)
	}
	m.addf(`</ul>`)
}
