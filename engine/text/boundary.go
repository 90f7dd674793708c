package text

import (
	"strings"
	"unicode/utf8"
)

// A division is a sentence as token indices. Its heading, if inline, runs from
// start to body.
type division struct {
	start, body, end int
	heading          string
}

// divide groups the tokens into sentences.
func (p *passage) divide() []division {
	p.markEnclosed()
	p.structured = p.countHeadings() >= minHeadings
	divisions := make([]division, 0, len(p.tokens)/16+1)
	for i := 0; i < len(p.tokens); {
		d := p.opening(i)
		if d.body == len(p.tokens) {
			if len(divisions) > 0 {
				break // a heading over nothing
			}
			d = division{}
		}
		d.end = p.sentenceEnd(d.body)
		divisions = append(divisions, d)
		i = d.end
	}
	return divisions
}

// markEnclosed finds the tokens within short pairs of brackets or of quotation
// marks. An opener that is not closed soon is taken for a slip.
func (p *passage) markEnclosed() {
	const longest = 50
	round, square, quote := -1, -1, -1
	depth := 0
	enclose := func(open *int, shut int) {
		if *open >= 0 && shut-*open <= longest {
			for i := *open + 1; i <= shut; i++ {
				p.settings[i].enclosed = true
			}
		}
		*open = -1
	}
	for i, t := range p.tokens {
		if t.Kind != Punctuation {
			continue
		}
		switch t.Norm {
		case "(":
			if depth++; round < 0 || i-round > longest {
				round, depth = i, 1
			}
		case ")":
			if depth--; depth == 0 {
				enclose(&round, i)
			}
		case "[":
			square = i
		case "]":
			enclose(&square, i)
		case `"`:
			if p.gap(i) != noGap && p.gap(i+1) == noGap {
				quote = i
			} else {
				enclose(&quote, i)
			}
		}
	}
}

// sentenceEnd returns the end of the sentence whose first token is start.
func (p *passage) sentenceEnd(start int) int {
	for i := start; i < len(p.tokens); i++ {
		if i > start && p.breaksBefore(i) {
			return i
		}
		if p.tokens[i].Kind != Punctuation || !isStop(p.tokens[i].Norm) {
			continue
		}
		next := p.trailerEnd(i + 1)
		if !p.has(next) || i > start && p.stops(start, i, next) {
			return next
		}
		i = next - 1
	}
	return len(p.tokens)
}

func isStop(norm string) bool { return norm == "." || norm == "?" || norm == "!" || norm == "…" }

// breaksBefore reports whether token i starts a sentence, whether or not a full
// stop precedes it.
func (p *passage) breaksBefore(i int) bool {
	t := &p.tokens[i]
	switch g := p.settings[i].gap; {
	case g == noGap:
		return false
	case g >= paragraphGap:
		// PDFs break columns, and authors set off formulae, in mid-sentence.
		return p.shape(i) != lowerCase && t.Kind != Math && p.norm(i-1) != "," && p.norm(i-1) != "-" && !isLinking(p.norm(i-1)) ||
			g == titleGap || p.norm(i-1) == "." && !p.isSingleLetter(i-2)
	case t.Norm == "©":
		return p.norm(i-1) != "copyright" && p.norm(i-1) != "(" && (g == lineGap || p.norm(i+1) == YearNorm && !p.settings[i].enclosed && p.shape(i-1) == lowerCase)
	case g == lineGap:
		return p.startsLine(i)
	}
	// A heading in capitals needs no full stop before it.
	return t.End-t.Start > 3 && isUpper(p.shown[t.Start+1]) && isUpper(p.shown[t.Start+3]) && headingWord(t.Norm) == mainHeading &&
		p.norm(i+1) == ":" && !p.capitalised(i-1) && !isConnector(p.norm(i-1))
}

// startsLine reports whether the line that starts at token i was meant as a new
// one, and is not a sentence wrapping.
func (p *passage) startsLine(i int) bool {
	if isBullet(p.norm(i)) && p.gap(i+1) == spaceGap && (p.norm(i) == "•" || p.capitalised(i+1)) {
		return true
	}
	if isLinking(p.norm(i-1)) || p.norm(i-1) == "," {
		return false
	}
	if h := p.headingAt(i); h.end > i && !h.doubtful && p.norm(h.end) != "." {
		return true
	}
	switch p.spelling(i) {
	case "We", "This", "These", "Here", "Our", "However":
		return p.kind(i-1) != Punctuation
	}
	return false
}

func isBullet(norm string) bool {
	return norm == "•" || norm == "-" || norm == "—" || norm == "*" || norm == "▪" || norm == "●"
}

// trailerEnd skips what clings to the stop before i: more stops, closing marks
// and citations.
func (p *passage) trailerEnd(i int) int {
	for ; p.has(i) && p.gap(i) <= spaceGap; i++ {
		switch norm, glued := p.norm(i), p.gap(i) == noGap; {
		case isStop(norm), norm == ")", norm == "]", p.spelling(i) == "”", p.spelling(i) == "''":
		case glued && (norm == "'" || norm == `"`) && (p.gap(i+1) != noGap || p.kind(i+1) != Word || p.settings[i].enclosed):
		case p.kind(i) == Citation && (glued || !p.has(i+1) || p.capitalised(i+1) && p.gap(i+1) != noGap):
		case glued && p.noteEnd(i) > i:
			i = p.noteEnd(i) - 1
		default:
			return i
		}
	}
	return i
}

// noteEnd returns the end of the reference numbers at i, such as "4-6" or
// "(1,2)" with their raising lost, if a sentence can start after them; or i.
func (p *passage) noteEnd(i int) int {
	const longest = 16
	end := i
	if p.norm(end) == "(" {
		end++
	}
	isNote := func(j int) bool {
		return p.kind(j) == Citation || p.kind(j) == Number && p.norm(j) != YearNorm && !strings.Contains(p.spelling(j), ".")
	}
	if p.kind(i-1) == Citation && (p.norm(i) == "," || p.norm(i) == "-") {
		end++
	}
	if !isNote(end) {
		return i
	}
	for end++; end-i < longest && (p.norm(end) == "," || p.norm(end) == "-") && isNote(end+1); {
		end += 2
	}
	if p.norm(i) == "(" {
		if p.norm(end) != ")" {
			return i
		}
		end++
	}
	if p.has(end) && (p.gap(end) == noGap && !p.settings[end].afterStyle || p.shape(end) <= lowerCase && p.kind(end) != Number) {
		return i
	}
	return end
}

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
	case p.settings[next].enclosed && !(p.opens(next) && p.shape(stop-1) == lowerCase && p.abbreviation(stop-1) == none):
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
	case !p.capitalised(next) || class == leading || class == numbering && !p.opens(next):
		return false
	case p.opens(next):
		return p.gap(next+1) != noGap || p.norm(next+1) == "," || p.norm(next+1) == "-" || p.norm(next+1) == "'s"
	case class != none || p.isSingleLetter(before) || p.isSingleLetter(next) && p.norm(next+1) != "-" || isDomain(p.norm(next)) || p.norm(next) == "js":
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

// startsReference reports whether token i goes on a reference, as "Rev." and
// "12, 345" do.
func (p *passage) startsReference(i int) bool {
	if p.kind(i) == Number {
		return p.kind(i+1) == Punctuation && p.norm(i+1) != "%" && p.norm(i+1) != "-"
	}
	return p.shape(i) == titleCase && (p.norm(i+1) == "." && headingWord(p.norm(i)) == notHeading || p.norm(i+1) == YearNorm)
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
	case p.isSingleLetter(next) && p.norm(next+1) == "-" || word == "we":
		return true
	case p.german || isLinking(word) && word != "the" && word != "in" || isVerb(word):
		return false
	case p.kind(before) == Word:
		return len(p.norm(before)) > longestAbbreviation && p.shape(before) == lowerCase || isOpener(word) && len(word) > 3 ||
			p.norm(next+1) == "-" && p.capitalised(next+2)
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
