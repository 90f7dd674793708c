package text

import "strings"

// linkEnd returns the end of the URL, DOI or e-mail address at i, or 0.
func (l *lexer) linkEnd(i int) int {
	const longestHost = 80
	s := l.lower
	// A host's later parts have been tried with its first.
	if c := byteAt(s, i-1); c == '-' || c == '.' && isLower(l.s[i]) {
		return 0
	}
	end := skip(s[:min(len(s), i+longestHost)], i, isHostByte)
	host := strings.TrimRight(s[i:end], ".-")
	switch after := byteAt(s, end); {
	case after == ':' && (host == "http" || host == "https" || host == "ftp") && strings.HasPrefix(s[end:], "://"),
		strings.HasPrefix(host, "www."),
		after == '/' && (isDOIPrefix(host) || hasKnownDomain(host)):
		return l.addressEnd(i)
	case after == '@' && isLetter(s[i]):
		domain := strings.TrimRight(s[end+1:skip(s, end+1, isHostByte)], ".-")
		if dot := strings.LastIndexByte(domain, '.'); dot > 0 && isLetter(domain[dot+1]) {
			return min(end+1+len(domain), l.addressEnd(i))
		}
	}
	return 0
}

func isHostByte(c byte) bool { return isAlphanumeric(c) || c == '.' || c == '-' }

func isDOIPrefix(host string) bool {
	return len(host) >= len("10.1000") && strings.HasPrefix(host, "10.") && skip(host, 3, isDigit) == len(host)
}

func hasKnownDomain(host string) bool {
	dot := strings.LastIndexByte(host, '.')
	return dot > 0 && isDomain(host[dot+1:])
}

func isDomain(word string) bool {
	switch word {
	case "com", "org", "net", "edu", "gov", "io", "ai", "co", "uk", "de", "eu", "cn", "info", "science":
		return true
	}
	return false
}

// addressEnd returns the end of the address at i, without the punctuation or
// the glued sentence that follows it.
func (l *lexer) addressEnd(i int) int {
	s := l.s
	end, depth := i, 0
	for ; end < len(s) && s[end] > ' ' && s[end] < 0x7f && strings.IndexByte(`<>"{}[]`, s[end]) < 0; end++ {
		if s[end] == '(' {
			depth++
		} else if s[end] == ')' {
			if depth--; depth < 0 {
				break
			}
		} else if s[end] == '.' && isUpper(byteAt(s, end+1)) {
			if next := skip(s, end+1, isLetter); byteAt(s, next) == ' ' && isOpener(l.lower[end+1:next]) {
				break
			}
		}
	}
	return i + len(strings.TrimRight(s[i:end], ".,;:!?'("))
}
