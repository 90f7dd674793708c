package text

import (
	"strings"
	"unicode/utf8"
)

// number reads a number, or a name that starts with one, such as "16S".
func (l *lexer) number(i int) int {
	s := l.s
	if link := l.linkEnd(i); link > 0 {
		return l.emit(i, link, LinkNorm, Link)
	}
	end := skip(s, i, isDigit)
	if end-i <= 3 && isUpper(byteAt(s, end)) && !isLower(byteAt(s, end+1)) {
		end = skip(s, end, isAlphanumeric)
		return l.emit(i, end, l.lower[i:end], Word)
	}
	class := IntegerNorm
	if digits := s[i:end]; len(digits) == 4 && "1800" <= digits && digits < "2100" {
		class = YearNorm
	}
	for {
		separator := end + 1
		if strings.HasPrefix(s[end:], "·") {
			separator = end + len("·")
		} else if c := byteAt(s, end); c != '.' && c != ',' {
			break
		}
		next := skip(s, separator, isDigit)
		if next == separator || class == YearNorm && (s[end] == ',' || startsSentenceAfterNote(l.lower, s, separator)) {
			break
		}
		if s[end] != ',' || next-separator != 3 {
			class = DecimalNorm
		} else if class == YearNorm {
			class = IntegerNorm
		}
		end = next
	}
	return l.emit(i, end, class, Number)
}

// startsSentenceAfterNote tells the note in "since 2019.4,5 We" from decimals.
func startsSentenceAfterNote(lower, s string, i int) bool {
	const longest = 20
	i = skip(s[:min(len(s), i+longest)], i, func(c byte) bool { return isDigit(c) || c == ',' || c == '-' })
	return byteAt(s, i) == ' ' && isUpper(byteAt(s, i+1)) && isOpener(lower[i+1:skip(s, i+1, isLetter)])
}

func isSuperscript(r rune) bool {
	return r == '¹' || r == '²' || r == '³' || r == '⁰' || '⁴' <= r && r <= '⁻'
}

// superscript reads raised digits: a citation after a mark, or else a number.
func (l *lexer) superscript(i int) int {
	end := skipRunes(l.s, i, isSuperscript)
	if l.pending.gap == noGap && (l.s[i-1] == '.' || l.s[i-1] == ',') {
		return l.emit(i, end, CitationNorm, Citation)
	}
	return l.emit(i, end, IntegerNorm, Number)
}

// bracketedCitationEnd returns the end of "[3]" or "[1, 4–6]" at i, or 0.
// Intervals that start at zero and decimals are not citations.
func bracketedCitationEnd(s string, i int) int {
	const longest = 60
	s = s[:min(len(s), i+longest)]
	for i++; ; {
		i = skip(s, i, isBlank)
		end := skip(s, i, isDigit)
		if end == i || end-i > 3 || s[i] == '0' {
			return 0
		}
		i = skip(s, end, isBlank)
		r, size := utf8.DecodeRuneInString(s[i:])
		i += size
		switch r {
		case ']':
			return i
		case ',', ';', '-', '–':
		default:
			return 0
		}
	}
}
