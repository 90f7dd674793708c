package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	softHyphen = '\u00ad'
	pdfHyphen  = '\u0002' // what some PDF viewers copy for a hyphen at a line's end
)

// hyphen mends a word that was broken at the end of a line, also when the line
// break has since become a space. The hyphen stays in a compound.
func (v *viewer) hyphen(start, end int) {
	s := v.source
	next, breaks := skipSpace(s, end)
	if next == end || next == len(s) {
		return
	}
	before, _ := utf8.DecodeLastRuneInString(s[:start])
	after, _ := utf8.DecodeRuneInString(s[next:])
	left, right := lettersBefore(s, start), s[next:skip(s, next, isLetter)]
	if !unicode.IsLetter(before) && !unicode.IsDigit(before) || followsSuspendedHyphen(right) && byteAt(s, next+len(right)) != '-' {
		return
	}
	syllables := unicode.IsLower(before) && unicode.IsLower(after) && (len(left) != 1 || byteAt(s, start-2) >= utf8.RuneSelf) &&
		!unicode.Is(unicode.Greek, before)
	if breaks == 0 && len(left) == 2 && !strings.ContainsAny(left, "aeiouyAEIOUY") {
		return // an ion, as in "Cl- channels"
	}
	switch {
	case syllables && !isCompound(lowerASCII(left), right):
		v.replace(start, next, "", respelling)
	case syllables || breaks == 1:
		v.replace(end, next, "", respelling)
	}
}

// followsSuspendedHyphen knows the middle of "pre- and post-test".
func followsSuspendedHyphen(word string) bool {
	switch word {
	case "and", "or", "to", "nor", "but", "versus", "vs", "than", "as", "the", "a", "in", "rather", "through",
		"und", "oder", "bzw", "sowie", "bis", "als", "wie", "et", "ou", "och", "og":
		return true
	}
	return false
}

// isCompound guesses, without a dictionary, that left-right is spelt with its
// hyphen.
func isCompound(left, right string) bool {
	switch right {
	case "based", "related", "induced", "dependent", "independent", "specific", "associated", "mediated", "derived",
		"driven", "controlled", "free", "scale", "term", "known", "dimensional", "level", "order", "treated", "aware",
		"blind", "up", "of", "art", "old", "year", "world", "sectional", "resolution", "quality", "making", "effective",
		"like", "group", "purpose", "those", "that", "from":
		return true
	case "ing", "ed", "er", "ers", "est", "ly", "ness", "ment", "ments", "ity", "tion", "tions", "able", "ally":
		return false
	}
	switch left {
	case "non", "self", "well", "high", "low", "long", "short", "large", "small", "cross", "two", "three", "four",
		"five", "first", "second", "third", "half", "double", "single", "open", "fine", "real", "state", "time", "the",
		"all", "quasi":
		return true
	}
	return false
}

func ligature(r rune) string {
	return [...]string{"ff", "fi", "fl", "ffi", "ffl", "st", "st"}[r-'ﬀ']
}

// strandedLigature mends the spaces that PDF extraction puts around a ligature
// at i, as in "identi fi ed", and reports whether it did.
func (v *viewer) strandedLigature(i int) bool {
	s := v.source
	letters, end := ligatureAt(s, i)
	if letters == "" || byteAt(s, end) != ' ' || !isLower(byteAt(s, end+1)) {
		return false
	}
	right := s[end+1 : skip(s, end+1, isLetter)]
	alone := byteAt(s, i-1) == ' '
	left := lettersBefore(s, i)
	if alone {
		left = lettersBefore(s, i-1)
	}
	left = lowerASCII(left)
	joinLeft := alone && i > v.done && left != "" && continuesWord(left, letters, right)
	joinRight := !endsInLigature(left, letters) && (alone || byteAt(s, i-1) != '-') &&
		(letters != "ff" || joinLeft) && right != "oz"
	if !joinLeft && !joinRight {
		return false
	}
	if joinLeft {
		i--
	}
	if joinRight {
		end++
	}
	v.replace(i, end, letters, respelling)
	return true
}

// ligatureAt returns the ligature at i, spelt out or as one character.
func ligatureAt(s string, i int) (letters string, end int) {
	if s[i] != 'f' {
		r, size := utf8.DecodeRuneInString(s[i:])
		if r > 'ﬄ' {
			return "", i
		}
		return ligature(r), i + size
	}
	end = i + 1
	if byteAt(s, end) == 'f' {
		end++
	}
	if c := byteAt(s, end); c == 'i' || c == 'l' {
		end++
	}
	if end == i+1 {
		return "", i
	}
	return s[i:end], end
}

// continuesWord guesses that a ligature belongs to the letters on its left, as
// in "con fi rm" but not "the fi rm".
func continuesWord(left, letters, right string) bool {
	switch left {
	case "con", "de", "re", "pro", "bene", "bio", "micro", "nano", "immuno", "super", "unde", "uncon", "brie", "chie":
		return true
	case "in":
		return letters[1] == 'f' || hasPrefixIn(right, "uen amm ux at ect nite nity ltra")
	}
	switch letters {
	case "fi":
		return !hasPrefixIn(right, "rs rm re nd eld n ve x t l gur b sh ft del ss ct")
	case "fl":
		return false
	}
	return true
}

// endsInLigature knows the few words that do.
func endsInLigature(left, letters string) bool {
	switch left + letters {
	case "off", "staff", "cutoff", "runoff", "tradeoff", "payoff", "cuff", "cliff", "wifi", "hifi", "sufi", "defi":
		return left != "de"
	}
	return len(left) > 5 && letters == "ffi" && !strings.HasSuffix(left, "su") && !strings.HasSuffix(left, "e")
}

// treebankBracket reads "-LSB-" and its kin, which tokenised corpora have.
func (v *viewer) treebankBracket(i int) bool {
	const names, brackets = "-LRB--RRB--LSB--RSB--LCB--RCB-", "()[]{}"
	if byteAt(v.source, i+3) != 'B' || byteAt(v.source, i+4) != '-' {
		return false
	}
	at := strings.Index(names, v.source[i:i+5])
	if at >= 0 {
		v.replace(i, i+5, brackets[at/5:at/5+1], respelling)
	}
	return at >= 0
}
