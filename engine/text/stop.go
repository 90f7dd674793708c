package text

import (
	"strings"
	"unicode/utf8"
)

// stops reports whether the mark at stop ends the sentence that began at start,
// given that the next one would begin at next.
func (p *passage) stops(start, stop, next int) bool {
	if p.kind(next) == Punctuation && !canOpen(p.norm(next)) {
		return false
	}
	if r, _ := utf8.DecodeRuneInString(p.spelling(stop)); r > 0x500 && r != '…' {
		return true // the stops of other scripts have no second use
	}
	if h := p.headingAt(next); h.end > next && !h.doubtful && p.norm(h.end) != "." {
		return true
	}
	first := next // the first word, past opening marks
	for first < next+3 && p.kind(first) == Punctuation {
		first++
	}
	switch {
	case p.settings[next].enclosed && (p.norm(stop) != "." || !p.opens(next) || p.shape(stop-1) != lowerCase || p.abbreviation(stop-1) != none):
		return false
	case p.gap(next) == noGap && !p.settings[next].afterStyle:
		return p.stopsWithoutSpace(stop, next)
	case p.norm(stop) == "…":
		return p.capitalised(first)
	case p.norm(stop) != ".":
		return p.exclaims(stop, next, first)
	case p.isEnumerator(start, stop-1):
		return false
	case p.gap(stop) != noGap && p.abbreviation(stop-1) == none:
		return true
	case next > stop+1:
		return p.stopsBeforeTrailer(stop, next, first)
	}
	return p.fullStopEnds(stop-1, next, first)
}

func canOpen(norm string) bool {
	switch norm {
	case ",", ";", ":", "=", "&", "/", "%", "+", "×", "±":
		return false
	}
	return true
}

// opens reports whether token i is a capitalised word that often starts a
// sentence and is seldom part of a name.
func (p *passage) opens(i int) bool {
	if !p.capitalised(i) || p.isSingleLetter(i) && (p.norm(i+1) == "." || p.gap(i+1) == noGap) {
		return false
	}
	word := p.norm(i)
	if p.shape(i) == upperCase && len(word) > 1 {
		return false
	}
	return isOpener(word) || p.german && isGermanOpener(word) || strings.HasSuffix(word, "ly") && p.norm(i+1) == ","
}

// exclaims is stops for a question or exclamation mark, which may also end a
// quotation, a name or a factorial.
func (p *passage) exclaims(stop, next, first int) bool {
	switch {
	case p.shape(first) == lowerCase:
		return false
	case next > stop+1 || p.norm(stop) == "!" && p.shape(stop-1) != lowerCase:
		return p.opens(first) || first == next && p.capitalised(first) && p.norm(stop) == "?" && p.shape(first+1) == lowerCase
	}
	return p.norm(next) != "(" || p.capitalised(first) && p.shape(first+1) == lowerCase || p.norm(first+1) == ")"
}

// stopsWithoutSpace tells "carbon.We" from "ASP.NET" and "p.Gly12Ser".
func (p *passage) stopsWithoutSpace(stop, next int) bool {
	before, class := stop-1, p.abbreviation(stop-1)
	switch {
	case p.norm(next) == "©":
		return true
	case p.capitalised(next) && p.headingAt(next).doubtful && p.structured:
		return true
	case p.shape(next) == mixedCase:
		return p.shape(before) == lowerCase && class == none && len(p.norm(before)) > 3 && p.gap(before) != noGap && p.shape(next+1) == lowerCase && p.gap(next+1) != noGap
	case !p.capitalised(next) || class == leading || class == numbering && !p.opens(next):
		return false
	case p.opens(next):
		return p.gap(next+1) != noGap || p.norm(next+1) == "," || p.norm(next+1) == "?" || p.norm(next+1) == "-" || p.norm(next+1) == "'s"
	case p.norm(stop) == "?":
		return p.shape(next) == titleCase
	case class != none || p.isSingleLetter(before) || p.isSingleLetter(next) && p.norm(next+1) != "-" || isProductSuffix(p.norm(next)):
		return false
	case p.gap(next+1) == noGap && (p.norm(next+1) == "." || p.norm(next+1) == "("), p.gap(before) == noGap && p.norm(before-1) == ".":
		return false // a name in a program
	}
	return p.shape(before) <= lowerCase && (p.kind(before) != Word || len(p.norm(before)) > 2) || p.shape(next) == titleCase
}

// stopsBeforeTrailer is stops for a full stop with closing marks or citations.
func (p *passage) stopsBeforeTrailer(stop, next, first int) bool {
	switch class := p.abbreviation(stop - 1); {
	case p.norm(next-1) == ".":
		return p.shape(first) != lowerCase
	case class == leading || class == numbering:
		return false
	case class != none || p.isSingleLetter(stop-1):
		return p.opens(first)
	}
	return p.shape(first) != lowerCase && (p.norm(next) != "(" || p.opens(first) || p.isCopyright(next))
}

// isEnumerator reports whether token i numbers an item, as in "aims: 1. To".
func (p *passage) isEnumerator(start, i int) bool {
	switch p.norm(i) {
	case IntegerNorm, "i", "ii", "iii", "iv":
		return len(p.spelling(i)) <= 3 && (i == start || p.gap(i) != noGap &&
			(p.spelling(i) == "1" && p.norm(i-1) == ":" && p.kind(i-2) == Word || p.norm(i-1) == ";" && len(p.spelling(i)) == 1))
	}
	return false
}

func (p *passage) isCopyright(i int) bool {
	return p.norm(i) == "©" || p.norm(i) == "(" && p.norm(i+1) == "c" && p.norm(i+2) == ")"
}

// fullStopEnds is stops for the usual case: a word, a full stop and a space.
func (p *passage) fullStopEnds(before, next, first int) bool {
	class := p.abbreviation(before)
	switch {
	case class == leading:
		return false
	case p.opens(next) || p.isCopyright(next):
		return !p.german || !p.isOrdinal(before) || !isGermanDeterminer(p.norm(before-1))
	case p.glossesName(before, next), p.splitsQuantity(before, next):
		return false
	case class == numbering:
		return p.shape(next) == titleCase && p.shape(before) == lowerCase && !p.german
	case class == trailing:
		return p.shape(next) == titleCase && p.norm(next+1) != "." && !p.german && !p.startsReference(next) ||
			p.norm(before) == "etc" && p.capitalised(next)
	case class == naming:
		return p.startsClause(next)
	case p.isSingleLetter(before):
		return p.letterEnds(before, next, first)
	case p.german && p.isOrdinal(before):
		return false
	case p.shape(before) == titleCase && p.startsReference(next) && len(p.norm(before)) <= 7 && (p.norm(before-1) == "." || p.norm(next+1) == "."):
		return false // a journal's short title
	case p.shape(next) == lowerCase:
		return p.lowerCaseStarts(before, next)
	case p.norm(next) == "(" || p.norm(next) == "[":
		return p.shape(first) != lowerCase || p.norm(first+1) == ")" || len(p.norm(before)) > 4
	}
	return true
}

// glossesName reports whether the bracket at next goes with the shortened name
// before it, as in "Zea mays L. (Poaceae) was sown".
func (p *passage) glossesName(name, next int) bool {
	const longest = 14
	if p.norm(next) != "(" || !p.capitalised(name) || p.opens(next+1) || p.norm(next+2) == ")" && len(p.spelling(next+1)) <= 3 {
		return false
	}
	for i := next + 1; i < next+longest; i++ {
		if p.norm(i) == ")" {
			return p.shape(i+1) == lowerCase && p.gap(i+1) != noGap || p.norm(i+1) == "," || p.norm(i+1) == "." && p.isSingleLetter(name)
		}
	}
	return false
}

// splitsQuantity knows the space that databases put into "P = 0. 01" and
// "2 mg. kg-1".
func (p *passage) splitsQuantity(before, next int) bool {
	if p.kind(next) == Number {
		return p.spelling(before) == "0" && (p.spelling(next)[0] == '0' || p.kind(before-1) == Punctuation && p.kind(next+1) == Punctuation || p.norm(next+1) == "%")
	}
	return p.shape(next) == lowerCase && isUnit(p.norm(next)) &&
		(p.norm(next+1) == "-" && p.kind(next+2) == Number || p.norm(next+1) == "(" && p.norm(next+2) == "-" || p.kind(next+1) == Number && p.gap(next+1) == noGap)
}

// startsReference reports whether token i goes on a reference, as "Rev." and
// "12, 345" do.
func (p *passage) startsReference(i int) bool {
	if p.kind(i) == Number {
		return p.kind(i+1) == Punctuation && p.norm(i+1) != "%" && p.norm(i+1) != "-"
	}
	if class := p.abbreviation(i); p.shape(i) != titleCase || class == leading || class == numbering || p.homograph(i) != none {
		return false
	}
	return p.norm(i+1) == "." && headingWord(p.norm(i)) == notHeading || p.norm(i+1) == YearNorm
}

// startsClause guesses that the capitalised word i is a sentence's subject and
// not the rest of a name: "U.S. Rates fell" against "U.S. Army recruits".
func (p *passage) startsClause(i int) bool {
	word := p.norm(i)
	if p.german || p.shape(i) != titleCase || p.shape(i+1) != lowerCase || p.gap(i+1) == noGap {
		return false
	}
	if p.norm(i-3) == "the" && !isLinking(p.norm(i-4)) || p.shape(i-3) == titleCase && isOpener(p.norm(i-3)) {
		return false // "The U.S." is not yet a sentence
	}
	return !isInstitution(word) && (strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ing") || isVerb(p.norm(i+1)))
}

// letterEnds tells a symbol or unit that ends a sentence ("vitamin D.") from an
// initial ("Ronald A. Fisher", "E. coli").
func (p *passage) letterEnds(letter, next, first int) bool {
	left := letter - 1
	symbol := p.kind(left) == Number && p.norm(left) != YearNorm || p.kind(left) == Math || isLabelled(p.norm(left)) ||
		p.gap(letter) == noGap && p.kind(left) == Punctuation && !strings.Contains(`(["'.`, p.norm(left)) && p.norm(left-1) != "."
	switch {
	case p.shape(next) == lowerCase:
		return false
	case symbol:
		return !p.german || p.kind(left) != Number || p.norm(next+1) != "."
	case p.german || p.isSingleLetter(next) && p.norm(next+1) == ".":
		return false
	case !p.capitalised(letter):
		return p.capitalised(first) && p.norm(letter) != "v" || p.shape(letter) == mixedCase
	case p.shape(next) != titleCase:
		return p.shape(left) == lowerCase && !isLinking(p.norm(left)) || p.shape(next) == mixedCase
	case p.shape(left) == lowerCase && !isLinking(p.norm(left)) && !isPerson(p.norm(left)):
		return p.norm(next+1) != "et" && p.norm(next+1) != "'s" && p.norm(next+1) != "."
	}
	return p.isSingleLetter(left-1) && p.kind(left) == Word || p.shape(next+1) == lowerCase && isAbstractNoun(p.norm(next))
}

// lowerCaseStarts guesses that a sentence starts with the lower-case word next,
// and that the word before the stop is no unlisted abbreviation.
func (p *passage) lowerCaseStarts(before, next int) bool {
	const longestAbbreviation = 5
	word := p.norm(next)
	switch {
	case p.isSingleLetter(next) && p.norm(next+1) == "-" || word == "we" || !p.german && startsLowerCaseTerm(word, p.norm(next+1)):
		return true
	case p.german || isLinking(word) && word != "the" && word != "in" || isVerb(word) || isProductSuffix(word) || word == "respectively":
		return false
	case p.kind(before) == Word:
		return len(p.norm(before)) > longestAbbreviation && p.shape(before) == lowerCase || isOpener(word) && len(word) > 3 ||
			p.norm(next+1) == "-" && (p.capitalised(next+2) || p.kind(next+2) == Number || len(p.norm(before)) > 3)
	}
	return true
}

// isOrdinal reports whether token i could be a German ordinal, as in "im 19.
// Jahrhundert" or "am 3.10. 1990".
func (p *passage) isOrdinal(i int) bool {
	switch spelling := p.spelling(i); {
	case p.kind(i) == Number && len(spelling) <= 5 && p.norm(i) != YearNorm:
		left := p.norm(i - 1)
		return isGermanDeterminer(left) || isGermanMonth(p.norm(i+2)) || p.norm(i+2) == "jahrhundert" || p.norm(i+2) == "jahrhunderts" ||
			p.shape(i+2) == lowerCase || p.norm(i-2) == "." && p.kind(i-3) == Number || p.norm(i+2) == "-" || p.norm(i+2) == "auflage"
	case p.kind(i) == Word:
		return strings.Trim(spelling, "IVX") == ""
	}
	return false
}
