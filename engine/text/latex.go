package text

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Longer formulae and arguments are taken as text.
const (
	maxFormulaLength  = 2000
	maxArgumentLength = 300
)

// dollars reads the formula that a dollar sign at i opens, unless it is money.
func (v *viewer) dollars(i int) {
	s := v.source
	if byteAt(s, i+1) == '$' {
		v.formulaUntil(i, i+2, "$$")
		return
	}
	end := find(s, i+1, maxFormulaLength, "$")
	for end >= 0 && s[end-1] == '\\' {
		end = find(s, end+1, i+maxFormulaLength-end, "$")
	}
	if end >= 0 && !isMoney(s, i, end) {
		v.replace(i, end+1, collapse(s[i:end+1]), formula)
	}
}

// isMoney reports whether the dollar signs at open and shut belong to prose.
func isMoney(s string, open, shut int) bool {
	between := s[open+1 : shut]
	if strings.ContainsAny(between, `\^_{`) {
		return false
	}
	words := 0
	for i := 0; i < len(between); i++ {
		end := skip(between, i, isLetter)
		if end-i >= 3 && byteAt(between, i-1) == ' ' && byteAt(between, end) != '(' {
			words++
		}
		i = end
	}
	amount := func(dollar int) bool { return isDigit(byteAt(s, skip(s, dollar+1, isBlank))) }
	return words >= 3 || amount(open) && (words > 0 || amount(shut) && (isDigit(s[shut+1]) || s[shut-1] == ' '))
}

// formulaUntil reads a formula from start to its closer, if it has one.
func (v *viewer) formulaUntil(start, inside int, closer string) bool {
	end := find(v.source, inside, maxFormulaLength, closer)
	if end >= 0 {
		end += len(closer)
		v.replace(start, end, collapse(v.source[start:end]), formula)
	}
	return end >= 0
}

// command reads what a backslash at i starts.
func (v *viewer) command(i int) {
	s := v.source
	if v.accent(i) {
		return
	}
	end := skip(s, i+1, isLetter)
	if end == i+1 {
		v.controlSymbol(i)
		return
	}
	name := s[i+1 : end]
	argument, after := argumentAt(s, end)
	switch {
	case after > end && v.commandWithArgument(i, name, argument, after):
	case name == "item" || name == "par":
		v.separate(i, end, "\n", paragraphBreak)
	case isDeclaration(name):
		v.replace(i, skip(s, end, isBlank), "", inlineStart)
	case lookUp(commands, name) != "":
		if argument == "" {
			end = after
		}
		v.replace(i, end, lookUp(commands, name), respelling)
	case byteAt(s, end) == '{' && isStyle(name):
		v.braces = append(v.braces, true)
		v.replace(i, end+1, "", inlineStart)
	default:
		v.replace(i, after, collapse(s[i:after]), formula)
	}
}

// commandWithArgument reads the commands whose argument is not prose.
func (v *viewer) commandWithArgument(i int, name, argument string, end int) bool {
	switch {
	case strings.Contains(name, "cite"):
		v.replace(i, end, "["+collapse(argument)+"]", citation)
	case name == "ref" || name == "eqref" || name == "cref" || name == "Cref" || name == "autoref":
		v.replace(i, end, collapse(argument), formula)
	case name == "label" || name == "vspace" || name == "hspace" || name == "color":
		v.replace(i, end, "", respelling)
	case (name == "href" || name == "textcolor") && byteAt(v.source, end) == '{':
		v.braces = append(v.braces, true)
		v.replace(i, end+1, "", inlineStart)
	case name == "begin" && hasPrefixIn(argument, "eq align gather multline math displaymath array cases split"):
		return v.formulaUntil(i, end, `\end{`+argument+"}")
	case name == "begin" || name == "end":
		v.separate(i, end, "\n", paragraphBreak)
	default:
		return false
	}
	return true
}

// argumentAt returns the braced argument at i, past a star and options. The end
// is i if there is none.
func argumentAt(s string, i int) (argument string, end int) {
	s = s[:min(len(s), i+maxArgumentLength)]
	open := i
	if byteAt(s, open) == '*' {
		open++
	}
	for byteAt(s, open) == '[' {
		if open = find(s, open, maxArgumentLength, "]") + 1; open == 0 {
			return "", i
		}
	}
	if byteAt(s, open) != '{' {
		return "", i
	}
	for j, depth := open, 0; j < len(s); j++ {
		switch s[j] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return s[open+1 : j], j + 1
			}
		}
	}
	return "", i
}

// controlSymbol reads a backslash at i that no letter follows.
func (v *viewer) controlSymbol(i int) {
	switch s := v.source; byteAt(s, i+1) {
	case '(':
		v.formulaUntil(i, i+2, `\)`)
	case '[':
		v.formulaUntil(i, i+2, `\]`)
	case '%', '&', '$', '#', '_', '{', '}':
		v.replace(i, i+2, s[i+1:i+2], respelling)
	case ' ', ',', ';', ':':
		v.separate(i, i+2, " ", respelling)
	case '\\':
		v.separate(i, i+2, " ", lineBreak)
	case '-', '/', '!', '@':
		v.replace(i, i+2, "", respelling)
	}
}

// accent reads \"o, \'{e} or \v{c} at i.
func (v *viewer) accent(i int) bool {
	s := v.source
	letter, end := i+2, i+3
	if byteAt(s, letter) == '{' && byteAt(s, i+4) == '}' {
		letter, end = i+3, i+5
	} else if isLetter(byteAt(s, i+1)) {
		return false
	}
	if !isLetter(byteAt(s, letter)) {
		return false
	}
	mark := lookUp(accentCommands, s[i+1:i+2])
	if mark != "" {
		v.replace(i, end, norm.NFC.String(s[letter:letter+1]+mark), respelling)
	}
	return mark != ""
}

// brace hides the braces of a style's argument and of groups such as {\em …}.
func (v *viewer) brace(i int) {
	if v.source[i] == '{' {
		hidden := byteAt(v.source, i+1) == '\\' && byteAt(v.source, i-1) != '}'
		if v.braces = append(v.braces, hidden); hidden {
			v.replace(i, i+1, "", inlineStart)
		}
	} else if last := len(v.braces) - 1; last >= 0 {
		if v.braces[last] {
			v.replace(i, i+1, "", inlineEnd)
		}
		v.braces = v.braces[:last]
	}
}

// tie shows the tilde of "Fig.~2" as a space, but not that of "~5" or "3~5".
func (v *viewer) tie(i int) {
	before, after := byteAt(v.source, i-1), byteAt(v.source, i+1)
	if after > ' ' && (isLetter(before) || strings.IndexByte(".,$}", before) >= 0 || isDigit(before) && !isDigit(after)) {
		v.separate(i, i+1, " ", respelling)
	}
}

func isStyle(name string) bool {
	return hasPrefixIn(name, "text emph underline mbox url paragraph section subsection footnote keywords")
}

func isDeclaration(name string) bool {
	switch name {
	case "em", "it", "bf", "sc", "tt", "rm", "sf", "sl", "itshape", "bfseries", "scshape", "small", "noindent", "xspace":
		return true
	}
	return false
}
