package text

import "strings"

const (
	// maxHeadingTokens is enough for "Design, setting, and participants" and more.
	maxHeadingTokens = 9
	// minHeadings is the number that makes a text a structured abstract.
	minHeadings = 2
)

// A heading is a run of tokens that names a part of an abstract.
type heading struct {
	end  int // of its words; equal to its start when there is no heading
	body int // the token after its colon or other mark
	// doubtful is set when only the next word's capital sets it off, as in
	// "Background Peat stores carbon" but also in "Design Thinking is popular".
	doubtful bool
}

// opening reads the headings at token i. Of several, as in "Abstract Aims:",
// the last counts. The division's end is left to the caller.
func (p *passage) opening(i int) division {
	d := division{start: i, body: i}
	for {
		h := p.headingAt(d.body)
		if h.end == d.body || h.doubtful && !p.believable(d.body, h, d.heading) {
			return d
		}
		if d.heading != "" && p.norm(h.end) == "." && headingWord(p.norm(h.end-1)) != mainHeading {
			return d // the text of "Design: Case report."
		}
		words := p.shown[p.tokens[d.body].Start:p.tokens[h.end-1].End]
		d.heading = strings.ReplaceAll(strings.TrimLeft(words, "[【# "), "\n", " ")
		if d.body = h.body; p.gap(d.body) >= lineGap && p.gap(d.start) >= lineGap {
			d.start = d.body
		}
	}
}

// believable reports whether a doubtful heading at i is one. Straight after
// another heading, above, it is more likely the start of the text.
func (p *passage) believable(i int, h heading, above string) bool {
	main := headingWord(p.norm(h.end-1)) == mainHeading
	if !main && (above != "" && !strings.EqualFold(above, "abstract") || p.norm(i) == "data" && h.end == i+1) {
		return false
	}
	return p.structured || p.norm(i) == "abstract" && i == 0 && p.shape(h.body+1) != titleCase ||
		p.opens(h.body) && p.shape(h.body+1) != titleCase && main
}

// countHeadings counts the likely main headings, up to minHeadings.
func (p *passage) countHeadings() int {
	count := 0
	for i := 0; i < len(p.tokens) && count < minHeadings; i++ {
		if t := p.tokens[i]; t.Kind != Word || isLower(p.shown[t.Start]) || p.gap(i) < lineGap && p.kind(i-1) == Word && p.norm(i+1) != ":" {
			continue
		}
		if h := p.headingAt(i); h.end > i && headingWord(p.norm(h.end-1)) == mainHeading && p.shape(i-1) != titleCase {
			count++
			i = h.body
		}
	}
	return count
}

// headingAt returns the heading that starts at token i.
func (p *passage) headingAt(i int) heading {
	if h, ok := p.setOffHeading(i); ok {
		return h
	}
	best := heading{end: i, body: i}
	if p.shape(i) <= lowerCase {
		return best
	}
	rank, unknown, capitals := notHeading, 0, true
	for end := i + 1; end <= min(i+maxHeadingTokens, len(p.tokens)); end++ {
		word := p.norm(end - 1)
		if isConnector(word) && end > i+1 {
			continue
		}
		if end > i+1 && p.gap(end-1) == noGap && p.kind(end-2) == Word && p.capitalised(end-1) || isReporting(word) {
			break
		}
		wordRank := headingWord(word)
		if wordRank == notHeading {
			unknown++
		}
		rank, capitals = max(rank, wordRank), capitals && p.shape(end-1) == upperCase && len(word) > 2 && isLetter(word[len(word)-1])
		if p.kind(end-1) != Word || unknown > 0 && !capitals && (unknown > 1 || isOpener(word) || isVerb(word) || best.doubtful) {
			break
		}
		if p.norm(end) == "(" && p.norm(end+1) == "s" && p.norm(end+2) == ")" {
			end += 3
		}
		known := unknown == 0 && rank >= minorHeading
		switch mark := p.norm(end); {
		case mark == ":" && (known || rank == mainHeading && p.shape(end+1) != lowerCase || capitals && (rank >= minorHeading || unknown > 1)):
			return heading{end: end, body: p.skipDash(end + 1)}
		case !known:
		case mark == "." && p.has(end+1) && (rank == mainHeading || p.structured), p.isDash(end),
			mark == "?" && p.gap(end) == spaceGap && p.capitalised(end+1): // a dash lost in a change of encoding
			return heading{end: end, body: p.skipDash(end + 1)}
		case p.gap(i) >= lineGap && p.gap(end) >= lineGap && p.shape(end) != lowerCase:
			return heading{end: end, body: end}
		case p.has(end) && p.startsBody(end) && wordRank >= minorHeading:
			certain := p.settings[end].afterStyle || capitals && rank == mainHeading && p.shape(end) != upperCase
			if certain {
				return heading{end: end, body: end}
			}
			if !best.doubtful || p.continuesHeading(best.end, end) {
				best = heading{end: end, body: end, doubtful: true}
			}
		}
	}
	if best.end == i && p.structured {
		return p.unlistedHeading(i)
	}
	return best
}

// unlistedHeading reads a heading at i that is known only by its look: a few
// nouns, a colon and the start of a sentence, as in "Expert commentary: The".
func (p *passage) unlistedHeading(i int) heading {
	const longest = 3
	for end := i + 1; end <= i+longest; end++ {
		word := p.norm(end - 1)
		if p.kind(end-1) != Word || len(word) < 4 || isOpener(word) || isVerb(word) || isReporting(word) || strings.HasSuffix(word, "ly") {
			break
		}
		if p.shape(i) == titleCase && p.norm(end) == ":" && p.opens(end+1) {
			return heading{end: end, body: end + 1}
		}
	}
	return heading{end: i, body: i}
}

// continuesHeading tells "Main Outcome Measures The" from "Methods Data Were".
func (p *passage) continuesHeading(short, long int) bool {
	return p.gap(short) != noGap && p.norm(short-1) != "abstract" && (p.opens(long) || p.gap(long) == noGap ||
		headingWord(p.norm(short-1)) != mainHeading || isConnector(p.norm(short)))
}

// startsBody reports whether token i could start the text under a heading.
func (p *passage) startsBody(i int) bool {
	return p.shape(i) > lowerCase || p.kind(i) == Number || p.kind(i) == Link || p.gap(i) == noGap && p.kind(i) == Math
}

// setOffHeading reads a heading that markup or brackets announce: a title
// element, "## Methods" or "[Methods]".
func (p *passage) setOffHeading(i int) (heading, bool) {
	bracketed := p.norm(i) == "[" && headingWord(p.norm(i+1)) == mainHeading
	if !bracketed && (!p.has(i) || p.gap(i) != titleGap && (p.norm(i) != "#" || p.gap(i) < lineGap)) {
		return heading{}, false
	}
	for end := i + 1; end <= i+maxHeadingTokens; end++ {
		switch {
		case bracketed && p.norm(end) == ":" && p.norm(end+1) == "]":
			return heading{end: end, body: end + 2}, true
		case bracketed && p.norm(end) == "]":
			return heading{end: end, body: end + 1}, true
		case bracketed || p.gap(end) < lineGap:
		case end > i+1 && (p.norm(end-1) == ":" || p.norm(end-1) == "."):
			return heading{end: end - 1, body: end}, true
		default:
			return heading{end: end, body: end}, p.kind(end-1) != Punctuation || p.norm(end-1) == ")" || p.norm(end-1) == "?"
		}
	}
	return heading{}, false
}

// isDash reports whether token i is a dash that sets off a heading.
func (p *passage) isDash(i int) bool {
	return p.norm(i) == "—" && p.shape(i+1) != lowerCase || p.norm(i) == "-" && (p.gap(i+1) != noGap && p.gap(i) != noGap || p.spelling(i) == "--" || p.opens(i+1))
}

// skipDash passes the dash of "Methods:— We".
func (p *passage) skipDash(i int) int {
	if p.gap(i) < lineGap && p.isDash(i) {
		return i + 1
	}
	return i
}

// gluedHeadingEnd returns the end of a heading's word at i that runs into its
// text, as in "BackgroundPeat", "RESULTSWe" and "Results412"; or 0.
func (l *lexer) gluedHeadingEnd(i int) int {
	s := l.s
	end := skip(s, i+1, isLower)
	if end == i+1 {
		if end = skip(s, i, isUpper); isLower(byteAt(s, end)) {
			end--
		}
	}
	if next := byteAt(s, end); end-i < 3 || !isUpper(next) && !isDigit(next) {
		return 0
	}
	switch rank := headingWord(l.lower[i:end]); {
	case rank == mainHeading, rank == minorHeading && end-i > 5:
		return end
	case isUpper(s[end-1]) && isUpper(s[end]) && headingWord(l.lower[i:end-1]) == mainHeading:
		return end - 1
	}
	return 0
}

// endsInHeadingLine reports whether the last line of s is a heading.
func endsInHeadingLine(s string) bool {
	const longest = 50
	tail := s[max(0, len(s)-longest):]
	line := tail[strings.LastIndexAny(tail, "\n\r")+1:]
	if len(line) == longest || !isUpper(byteAt(line, 0)) {
		return false
	}
	for word := range strings.FieldsSeq(lowerASCII(line)) {
		if headingWord(word) == notHeading && !isConnector(word) {
			return false
		}
	}
	return true
}

func isConnector(word string) bool {
	switch word {
	case "and", "&", "/", ",", "of", "the", "for", "to", "or", "und", "et", "y", "e", "'", "'s":
		return true
	}
	return false
}

// isReporting knows the verbs that make "Results show:" a clause.
func isReporting(word string) bool {
	switch word {
	case "include", "includes", "show", "shows", "reveal", "reveals", "indicate", "indicates", "suggest", "suggests", "demonstrate", "follow":
		return true
	}
	return false
}

// A headingRank says how strongly a word suggests a heading.
type headingRank uint8

const (
	notHeading headingRank = iota
	modifier               // only goes with another word
	minorHeading
	mainHeading
)

func headingWord(word string) headingRank {
	switch word {
	case "abstract", "background", "backgrounds", "introduction", "context", "rationale", "motivation", "importance",
		"objective", "objectives", "aim", "aims", "purpose", "purposes", "method", "methods", "methodology", "result",
		"results", "findings", "conclusion", "conclusions", "discussion", "interpretation", "significance", "summary",
		"keywords", "funding", "registration", "registrations", "implications", "limitations",
		"zusammenfassung", "hintergrund", "einleitung", "ziel", "ziele", "zielsetzung", "fragestellung", "methode", "methoden",
		"methodik", "ergebnis", "ergebnisse", "diskussion", "schlussfolgerung", "schlussfolgerungen", "fazit", "schlüsselwörter",
		"résumé", "contexte", "objectif", "objectifs", "méthode", "méthodes", "résultats", "resumen", "resumo", "introducción",
		"introdução", "objetivo", "objetivos", "método", "métodos", "resultados", "conclusión", "conclusiones", "conclusão", "conclusões":
		return mainHeading
	case "design", "setting", "settings", "participants", "patients", "subjects", "population", "sample", "intervention",
		"interventions", "measurements", "measurement", "measures", "measure", "outcome", "outcomes", "materials", "material",
		"procedure", "procedures", "approach", "analysis", "sources", "source", "selection", "extraction", "synthesis",
		"criteria", "exposure", "exposures", "goal", "goals", "hypothesis", "question", "questions", "problem", "relevance",
		"limitation", "implication", "recommendations", "highlights", "originality", "value", "contribution", "contributions",
		"availability", "implementation", "contact", "dissemination", "presentation", "description", "report", "review",
		"evidence", "animals", "keyword", "words", "terms", "classification", "classifications", "codes", "number", "identifier",
		"acknowledgements", "acknowledgments", "acknowledgement", "acknowledgment", "disclosure", "disclosures", "interest",
		"interests", "statement", "impact", "practice", "opinion", "perspective", "perspectives", "observations", "scope",
		"location", "identification", "strategy", "information", "support", "message", "messages", "points", "covered",
		"applications", "premise", "unlabelled", "methodologies", "finding", "data", "msc", "jel", "pacs", "patienten",
		"registry", "sponsor":
		return minorHeading
	case "main", "key", "primary", "secondary", "principal", "major", "study", "trial", "trials", "clinical", "research",
		"experimental", "case", "recent", "expert", "practical", "social", "policy", "search", "collection", "eligibility",
		"inclusion", "level", "ethics", "index", "subject", "mathematics", "supplementary", "electronic", "systematic",
		"prospero", "competing", "conflict", "conflicts", "financial", "statistical", "authors", "reviewers", "reviewer", "author", "plain",
		"language", "lay", "graphical", "areas", "future", "directions", "theoretical", "managerial", "nursing", "used",
		"general", "specific", "patient", "technical", "translational", "new", "type", "date", "work", "in", "brief":
		return modifier
	}
	return notHeading
}
