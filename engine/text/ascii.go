package text

import "strings"

func isLower(c byte) bool        { return c-'a' < 26 }
func isUpper(c byte) bool        { return c-'A' < 26 }
func isLetter(c byte) bool       { return isLower(c | 0x20) }
func isDigit(c byte) bool        { return c-'0' < 10 }
func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }
func isBlank(c byte) bool        { return c == ' ' || c == '\n' }

// byteAt returns s[i], or 0 outside s.
func byteAt(s string, i int) byte {
	if uint(i) < uint(len(s)) {
		return s[i]
	}
	return 0
}

// skip returns the end of the run of bytes of a class that starts at i.
func skip(s string, i int, class func(byte) bool) int {
	for i < len(s) && class(s[i]) {
		i++
	}
	return i
}

// maxWordLength bounds every look back, which keeps the passes linear.
const maxWordLength = 40

// lettersBefore returns the ASCII letters that end at i.
func lettersBefore(s string, i int) string {
	start := i
	for i-start < maxWordLength && isLetter(byteAt(s, start-1)) {
		start--
	}
	return s[start:i]
}

// find returns the place of sub within limit bytes from i, or -1. The limit
// keeps an opener that is never closed from costing a pass over the text.
func find(s string, i, limit int, sub string) int {
	if at := strings.Index(s[i:min(len(s), i+limit)], sub); at >= 0 {
		return i + at
	}
	return -1
}

// lowerASCII lowers the ASCII letters of s, which keeps every offset.
func lowerASCII(s string) string {
	var b strings.Builder
	at := 0
	for i := range len(s) {
		if isUpper(s[i]) {
			b.Grow(len(s) - at)
			b.WriteString(s[at:i])
			b.WriteByte(s[i] | 0x20)
			at = i + 1
		}
	}
	if at == 0 {
		return s
	}
	b.WriteString(s[at:])
	return b.String()
}

// hasPrefixIn reports whether s starts with one of the space-separated prefixes.
func hasPrefixIn(s, prefixes string) bool {
	for prefix := range strings.SplitSeq(prefixes, " ") {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}
