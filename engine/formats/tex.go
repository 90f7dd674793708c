package formats

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// unTeX undoes what an exporter does to plain text to make it BibTeX: accents,
// escaped signs, and braces that protect capitals. Mathematics and other
// commands stay, with their braces, for the engine's tokeniser.
func unTeX(s string) string {
	if !strings.ContainsAny(s, `\{`) {
		return s
	}
	var out strings.Builder
	var kept []bool   // for each open brace, whether it is an argument's
	argument := false // whether a brace here would be one
	for s != "" {
		n, wasArgument := 1, argument
		argument = false
		switch s[0] {
		case '$':
			n += strings.IndexByte(s[1:], '$') + 1
			out.WriteString(s[:n])
		case '\\':
			var text string
			text, n = texCommand(s)
			argument = text == s[:n]
			out.WriteString(text)
		case '{':
			if kept = append(kept, wasArgument); wasArgument {
				out.WriteByte('{')
			}
		case '}':
			if last := len(kept) - 1; last >= 0 {
				if argument, kept = kept[last], kept[:last]; argument {
					out.WriteByte('}')
				}
			}
		default:
			argument = s[0] == '^' || s[0] == '_'
			out.WriteByte(s[0])
		}
		s = s[n:]
	}
	return out.String()
}

// texCommand reads the command that s starts with, and returns its plain text
// and its length. A command without plain text is returned as it is.
func texCommand(s string) (text string, length int) {
	length = min(2, len(s))
	for length < len(s) && isLetter(s[1]) && isLetter(s[length]) {
		length++
	}
	name, rest := s[1:length], s[length:]
	if len(name) == 1 && strings.Contains("%&#_", name) {
		return name, length
	}
	if at := strings.Index(texAccents, name); len(name) == 1 && at >= 0 {
		if letter, n := accented(rest); n > 0 {
			return norm.NFC.String(letter + string([]rune(combiningAccents)[at])), length + n
		}
	}
	if symbol := texSymbol(name); symbol != "" {
		return symbol, len(s) - len(strings.TrimPrefix(rest, " "))
	}
	return s[:length], length
}

// The accents of TeX, and their combining characters in the same order.
const (
	texAccents       = "`'^~=u.\"rHvck"
	combiningAccents = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328"
)

// accented reads the argument of an accent: o, {o} or a dotless {\i}.
func accented(s string) (letter string, length int) {
	rest, braced := strings.CutPrefix(strings.TrimPrefix(s, " "), "{")
	if strings.HasPrefix(rest, `\i`) {
		rest = rest[1:]
	}
	if rest == "" || !isLetter(rest[0]) || (braced && !strings.HasPrefix(rest[1:], "}")) {
		return "", 0
	}
	if length = len(s) - len(rest) + 1; braced {
		length++
	}
	return rest[:1], length
}

func texSymbol(name string) string {
	const symbols = " ss=ß o=ø O=Ø l=ł L=Ł ae=æ AE=Æ oe=œ OE=Œ aa=å AA=Å i=ı textless=< textgreater=> textendash=– textemdash=— " +
		"textquoteright=’ textquoteleft=‘ textquotesingle=' textquotedblleft=“ textquotedblright=” textdegree=° " +
		"textasciitilde=~ textpm=± texttimes=× textmu=µ textcopyright=© copyright=© textregistered=® "
	_, rest, _ := strings.Cut(symbols, " "+name+"=")
	symbol, _, _ := strings.Cut(rest, " ")
	return symbol
}
