package formats

import (
	"cmp"
	"slices"
	"strings"

	"untopic/engine/formats/fields"
	"untopic/engine/safexml"
)

// prose turns an abstract's XML into the text that a reader sees. Paragraphs
// are an empty line apart, and a section's title starts its first paragraph,
// as in "Methods: We…".
func prose(n *safexml.Node) string {
	var w proseWriter
	w.children(n)
	w.endParagraph()
	return strings.Join(w.paragraphs, paragraphBreak)
}

// inline is prose on one line.
func inline(n *safexml.Node) string { return fields.OneLine(prose(n)) }

func underHeading(heading, text string) string {
	if heading = strings.TrimRight(heading, " :."); heading == "" {
		return text
	}
	return strings.TrimSpace(heading + ": " + text)
}

type proseWriter struct {
	paragraphs []string
	heading    string // waits for its paragraph
	text       strings.Builder
}

func (w *proseWriter) endParagraph() {
	if text := fields.OneLine(w.text.String()); text != "" {
		w.paragraphs, w.heading = append(w.paragraphs, underHeading(w.heading, text)), ""
	}
	w.text.Reset()
}

func (w *proseWriter) children(n *safexml.Node) {
	if n != nil {
		for _, child := range n.Children {
			w.node(child)
		}
	}
}

func (w *proseWriter) node(n *safexml.Node) {
	name := n.Name
	if name == "hi" { // TEI
		name = n.Attr("rend")
	}
	switch name {
	case "":
		w.text.WriteString(n.Text)
		w.children(n)
	case "title", "head":
		if strings.TrimSpace(w.text.String()) != "" { // the title of a work, within a sentence
			w.children(n)
		} else if title := inline(n); fields.Key(title) != "abstract" {
			w.heading = title
		}
	case "p", "para", "simpara", "formalpara", "sec", "div", "list-item", "listitem", "item":
		w.endParagraph()
		w.children(n)
		w.endParagraph()
	case "s", "disp-formula", "break", "br", "lb":
		w.text.WriteByte(' ')
		w.children(n)
		w.text.WriteByte(' ')
	case "sup", "superscript":
		w.text.WriteString(superscript(inline(n)))
	case "sub", "subscript":
		w.text.WriteString(subscript(inline(n)))
	case "math":
		w.text.WriteString(mathText(n))
	case "alternatives":
		if choice := cmp.Or(n.First("math"), n.First("tex-math")); choice != nil {
			w.node(choice)
		}
	case "tex-math": // often a whole LaTeX document
		tex, _, _ := strings.Cut(n.Content(), `\end{document}`)
		if _, body, found := strings.Cut(tex, `\begin{document}`); found {
			tex = body
		}
		w.text.WriteString("$" + strings.Trim(tex, "$ \t\r\n") + "$")
	case "object-id", "label", "fig", "figure", "table-wrap", "table", "graphic", "media", "fn", "footnote", "note", "indexterm", "kwd-group":
	default:
		w.children(n)
	}
}

// superscript keeps 10 to the 7th from reading as 107.
func superscript(s string) string {
	if raised, ok := translate(s, "0123456789+-−–=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾"); ok {
		return raised
	}
	if slices.Contains([]string{"st", "nd", "rd", "th", "®", "™", "*", "′", "°"}, s) {
		return s
	}
	return "^" + s
}

func subscript(s string) string {
	if lowered, ok := translate(s, "0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"); ok {
		return lowered
	}
	return s
}

// translate maps each character of s from one alphabet to the other, if it can.
func translate(s, from, to string) (string, bool) {
	source, target, ok := []rune(from), []rune(to), true
	translated := strings.Map(func(r rune) rune {
		at := slices.Index(source, r)
		if ok = ok && at >= 0; ok {
			return target[at]
		}
		return -1
	}, s)
	return translated, ok
}

// mathText writes presentation MathML on one line.
func mathText(n *safexml.Node) string {
	var parts []string
	for _, child := range n.Children {
		if child.Name == "" && strings.TrimSpace(child.Text) != "" {
			parts = append(parts, fields.OneLine(child.Text))
		} else if child.Name != "" && !strings.HasPrefix(child.Name, "annotation") {
			parts = append(parts, mathText(child))
		}
	}
	switch name := n.Name; {
	case name == "msup" && len(parts) == 2:
		return parts[0] + superscript(parts[1])
	case name == "msub" && len(parts) == 2:
		return parts[0] + subscript(parts[1])
	case name == "msubsup" && len(parts) == 3:
		return parts[0] + subscript(parts[1]) + superscript(parts[2])
	case name == "mfrac" && len(parts) == 2:
		return grouped(parts[0]) + "/" + grouped(parts[1])
	case name == "msqrt":
		return "√" + grouped(strings.Join(parts, ""))
	case name == "mfenced":
		return cmp.Or(n.Attr("open"), "(") + strings.Join(parts, ",") + cmp.Or(n.Attr("close"), ")")
	case name == "mspace":
		return " "
	}
	return strings.Join(parts, "")
}

func grouped(term string) string {
	if strings.ContainsAny(term, "+-−/ ") {
		return "(" + term + ")"
	}
	return term
}
