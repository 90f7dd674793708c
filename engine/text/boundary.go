package text

import "strings"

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
		if p.tokens[i].Kind == Math && p.capitalised(i+1) && endsInStop(p.spelling(i)) {
			return i + 1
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

// endsInStop reports whether a formula has its sentence's full stop inside it.
func endsInStop(formula string) bool {
	if at := strings.LastIndex(formula, `\end{`); at >= 0 && strings.HasSuffix(formula, "}") {
		formula = formula[:at]
	} else {
		formula = strings.TrimSuffix(strings.TrimSuffix(formula, `\]`), `\)`)
	}
	formula = strings.TrimRight(formula, "$ ")
	return strings.HasSuffix(formula, ".") && !strings.HasSuffix(formula, "..") && !strings.HasSuffix(formula, `\right.`)
}

// breaksBefore reports whether token i starts a sentence, whether or not a full
// stop precedes it.
func (p *passage) breaksBefore(i int) bool {
	t := &p.tokens[i]
	switch g := p.settings[i].gap; {
	case g == noGap:
		return p.structured && p.norm(i-1) == ")" && p.interrupts(i)
	case g >= paragraphGap:
		// PDFs break columns, and authors set off formulae, in mid-sentence.
		return p.shape(i) != lowerCase && t.Kind != Math && p.norm(i-1) != "," && p.norm(i-1) != "-" && !isLinking(p.norm(i-1)) ||
			g == titleGap || p.norm(i-1) == "." && !p.isSingleLetter(i-2)
	case t.Norm == "©":
		return p.norm(i-1) != "copyright" && p.norm(i-1) != "(" && (g == lineGap || p.norm(i+1) == YearNorm && !p.settings[i].enclosed && p.shape(i-1) == lowerCase)
	case g == lineGap:
		return p.startsLine(i)
	}
	return isUpper(p.shown[t.Start]) && p.interrupts(i)
}

// interrupts reports whether a heading at i is plain enough to need no full stop
// before it.
func (p *passage) interrupts(i int) bool {
	if p.norm(i+1) != ":" && p.norm(i+2) != ":" || p.capitalised(i-1) || isConnector(p.norm(i-1)) {
		return false
	}
	h := p.headingAt(i)
	if h.end == i || p.norm(h.end) != ":" || headingWord(p.norm(i)) == notHeading {
		return false
	}
	main := headingWord(p.norm(h.end-1)) == mainHeading
	if p.shape(i) == upperCase {
		return main
	}
	return (main || p.norm(i-1) == ")") && (p.structured || p.norm(i) == "keywords" || p.norm(h.end-1) == "registration") &&
		!p.settings[i].enclosed && !isLinking(p.norm(i-1)) && (p.kind(i-1) != Punctuation || p.norm(i-1) == ")")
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
		case p.noteEnd(i) == len(p.tokens):
			return len(p.tokens)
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
	if name := p.norm(i - 2); end == i+1 && p.kind(i) == Number && p.kind(i-2) == Word && isDigit(name[len(name)-1]) && !p.opens(end) {
		return i // a version, as in "Nav1.7 Channels"
	}
	if p.has(end) && (p.gap(end) == noGap && !p.settings[end].afterStyle || p.shape(end) <= lowerCase && p.kind(end) != Number) {
		return i
	}
	return end
}
