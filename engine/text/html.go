package text

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Longer tags and elements are taken as text.
const (
	maxTagLength     = 1000
	maxElementLength = 20_000
)

// A tag is an HTML, JATS or MathML tag.
type tag struct {
	name           string // as written
	local          string // in lower case, without its namespace
	closing, empty bool
	end            int
}

// tagAt parses the tag whose "<" ends at i. It accepts only well-formed
// attributes, so that "a<b and c>d" is no tag.
func tagAt(s string, i int) (t tag, ok bool) {
	s = s[:min(len(s), i+maxTagLength)]
	if t.closing = byteAt(s, i) == '/'; t.closing {
		i++
	}
	if !isLetter(byteAt(s, i)) {
		return t, false
	}
	t.name = s[i:skip(s, i, isNameByte)]
	t.local = lowerASCII(t.name[strings.IndexByte(t.name, ':')+1:])
	for i += len(t.name); ; {
		i, _ = skipSpace(s, i)
		if t.empty = byteAt(s, i) == '/'; t.empty {
			i++
		}
		if byteAt(s, i) == '>' {
			t.end = i + 1
			return t, true
		}
		if strings.HasPrefix(s[i:], "&gt;") {
			t.end = i + len("&gt;")
			return t, true
		}
		if i = attributeEnd(s, i); i < 0 {
			return t, false
		}
	}
}

func isNameByte(c byte) bool { return isAlphanumeric(c) || c == ':' || c == '-' }

// attributeEnd returns the end of name="value" at i, or -1.
func attributeEnd(s string, i int) int {
	equals := skip(s, i, isNameByte)
	if equals == i || byteAt(s, equals) != '=' {
		return -1
	}
	if quote := byteAt(s, equals+1); quote == '"' || quote == '\'' {
		if end := find(s, equals+2, maxTagLength, s[equals+1:equals+2]); end >= 0 {
			return end + 1
		}
		return -1
	}
	return skip(s, equals+1, func(c byte) bool { return c > ' ' && c != '>' && c != '<' })
}

// tag hides the tag whose "<", plain or escaped, spans start to inside. Unknown
// names stay, since "<eos>" and "<z>" are words of some fields.
func (v *viewer) tag(start, inside int) bool {
	s := v.source
	if strings.HasPrefix(s[inside:], "!--") {
		end := find(s, inside, maxTagLength, "-->")
		if end >= 0 {
			v.replace(start, end+len("-->"), "", respelling)
		}
		return end >= 0
	}
	t, ok := tagAt(s, inside)
	if !ok {
		return false
	}
	r, known := tagRole(t.local)
	switch {
	case !known && !hasPrefixIn(t.name, "jats: mml: ns o: w: ce: xhtml:") || !known && !strings.Contains(t.name, ":"):
		return false
	case r == formula && v.element(start, t):
	case r == paragraphBreak || r == titleStart:
		if t.closing {
			r = paragraphBreak
		}
		if v.shownBefore(start) == 0 {
			v.replace(start, t.end, "", r)
		} else {
			v.separate(start, t.end, "\n", r)
		}
	case t.closing:
		v.replace(start, t.end, "", inlineEnd)
	default:
		v.replace(start, t.end, "", inlineStart)
	}
	return true
}

// element shows a whole element as one formula, and reports whether it ended.
func (v *viewer) element(start int, t tag) bool {
	if t.closing || t.empty {
		return false
	}
	// Stopping at the next such element keeps unclosed ones linear.
	s := v.source
	end := find(s, t.end, maxElementLength, t.name+">")
	if reopened := find(s, t.end, maxElementLength, "<"+t.name); end < 0 || reopened >= 0 && reopened < end || !strings.HasSuffix(s[:end], "</") {
		return false
	}
	v.replace(start, end+len(t.name)+1, formulaText(s[t.end:max(t.end, end-2)]), formula)
	return true
}

// formulaText returns the characters of MathML, or failing that the TeX that
// stands beside it.
func formulaText(s string) string {
	var mathML, tex strings.Builder
	out := &mathML
	for i := 0; i < len(s); {
		shown, end := s[i:i+1], i+1
		switch s[i] {
		case '<':
			if t, ok := tagAt(s, i+1); ok {
				shown, end = "", t.end
				if t.local == "annotation" || t.local == "tex-math" {
					if out = &tex; t.closing {
						out = &mathML
					}
				}
			}
		case '&':
			if decoded, after := entityAt(s, i); after > i {
				shown, end = decoded, after
			}
		}
		out.WriteString(shown)
		i = end
	}
	if shown := strings.Join(strings.FieldsFunc(mathML.String(), isSpace), ""); shown != "" {
		return shown
	}
	source := tex.String()
	if _, body, ok := strings.Cut(source, `\begin{document}`); ok {
		source, _, _ = strings.Cut(body, `\end{document}`)
	}
	return strings.TrimSpace(collapse(strings.TrimSuffix(strings.TrimPrefix(source, "<![CDATA["), "]]>")))
}

func tagRole(name string) (r role, known bool) {
	switch name {
	case "p", "br", "div", "sec", "section", "abstract", "abstracttext", "li", "ul", "ol", "list", "list-item", "hr",
		"blockquote", "table", "tr", "td", "th", "tbody", "thead", "dl", "dt", "dd", "body", "html", "para", "break", "caption":
		return paragraphBreak, true
	case "title", "h1", "h2", "h3", "h4", "h5", "h6":
		return titleStart, true
	case "math", "inline-formula", "disp-formula", "tex-math", "formula", "tex":
		return formula, true
	case "i", "b", "u", "a", "em", "strong", "sub", "sup", "inf", "span", "italic", "bold", "sc", "scp", "small", "font",
		"underline", "monospace", "tt", "code", "xref", "ext-link", "uri", "email", "named-content", "styled-content",
		"img", "inline-graphic", "mark", "cite", "abbr", "label", "it", "sup-script", "subscript", "superscript":
		return inlineStart, true
	}
	return inlineStart, false
}

// entity decodes the character reference at i. An escaped tag is hidden too,
// as many feeds escape their markup.
func (v *viewer) entity(i int) {
	shown, end := entityAt(v.source, i)
	r, _ := utf8.DecodeRuneInString(shown)
	switch {
	case end == i || shown == "<" && v.tag(i, end):
	case r == softHyphen || r == '\u200b':
		v.replace(i, end, "", respelling)
	case isSpace(r):
		v.separate(i, end, " ", respelling)
	default:
		v.replace(i, end, shown, respelling)
	}
}

// entityAt decodes the reference at i, also when it was escaped twice, as
// "&amp;lt;" is. The end is i if there is none.
func entityAt(s string, i int) (shown string, end int) {
	shown, end = reference(s, i+1)
	if shown == "" {
		return "", i
	}
	if shown == "&" {
		if inner, innerEnd := reference(s, end); inner != "" {
			return inner, innerEnd
		}
	}
	return shown, end
}

// reference decodes "name;" or "#number;" at i.
func reference(s string, i int) (shown string, end int) {
	const longest = 10
	end = find(s, i, longest, ";")
	if end <= i {
		return "", i
	}
	digits, numeric := strings.CutPrefix(s[i:end], "#")
	if !numeric {
		return namedEntity(digits), end + 1
	}
	base := 10
	if byteAt(digits, 0)|0x20 == 'x' {
		digits, base = digits[1:], 16
	}
	code, err := strconv.ParseUint(digits, base, 21)
	if err != nil || !utf8.ValidRune(rune(code)) {
		return "", i
	}
	return string(rune(code)), end + 1
}

// asterisks hides the "**" of Markdown around a short stretch.
func (v *viewer) asterisks(i int) {
	const longest = 80
	s := v.source
	if byteAt(s, i+1) != '*' || byteAt(s, i-1) == '*' {
		return
	}
	switch {
	case v.starred:
		v.replace(i, i+2, "", inlineEnd)
		v.starred = false
	case byteAt(s, i-1) <= ' ' && isLetter(byteAt(s, i+2)) && find(s, i+2, longest, "**") >= 0:
		v.replace(i, i+2, "", inlineStart)
		v.starred = true
	}
}
