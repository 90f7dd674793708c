package screen

import (
	"slices"
	"strings"

	"untopic/engine/text"
)

// Asides reports for each sentence whether it is a copyright, funding,
// registration or keyword line, or a like notice. The rules look at how a line
// opens and what else it holds, so a sentence about funding is not one.
func Asides(source string, sentences []text.Sentence, headings []Heading) []bool {
	asides := make([]bool, len(sentences))
	for i, s := range sentences {
		l := newLine(source, s)
		asides[i] = len(l.tokens) > 0 && (headings[i].Names&(aside|list) != 0 ||
			l.isCopyright() || l.isFunding() || l.isRegistration() || l.isClassification() || l.isNotice() ||
			i > 0 && asides[i-1] && s.Heading == "" && l.proseWords() == 0) // "© 2022. The Author(s)."
	}
	return asides
}

// A line is a sentence's tokens, from its first word, number or "©".
type line struct {
	source string
	tokens []text.Token
}

func newLine(source string, s text.Sentence) line {
	tokens := s.Tokens
	for len(tokens) > 1 && tokens[0].Kind == text.Punctuation && tokens[0].Norm != "©" {
		tokens = tokens[1:]
	}
	return line{source, tokens}
}

func (l line) norm(i int) string {
	if i < 0 || i >= len(l.tokens) {
		return ""
	}
	return l.tokens[i].Norm
}

// says reports whether one of the phrases, which are norms with spaces between
// them, starts at token i.
func (l line) says(i int, phrases ...string) bool {
	first := l.norm(i)
next:
	for _, phrase := range phrases {
		if first == "" || phrase[0] != first[0] {
			continue
		}
		for at := i; phrase != ""; at++ {
			norm := l.norm(at)
			rest, ok := strings.CutPrefix(phrase, norm)
			if !ok || norm == "" || rest != "" && rest[0] != ' ' {
				continue next
			}
			phrase = strings.TrimPrefix(rest, " ")
		}
		return true
	}
	return false
}

// capitalised reports whether token i is a word that starts with a capital.
func (l line) capitalised(i int) bool {
	return i < len(l.tokens) && l.tokens[i].Kind == text.Word && startsUpper(l.source[l.tokens[i].Start:])
}

// proseWords counts the lower-case words that a notice would not have. It stops
// once they are too many for any.
func (l line) proseWords() int {
	count := 0
	for i := 0; i < len(l.tokens) && count <= 2*maxProseWords; i++ {
		if t := &l.tokens[i]; t.Kind == text.Word && !l.capitalised(i) && !isNoticeWord(t.Norm) && !isRegistryID(t.Norm) {
			count++
		}
	}
	return count
}

// maxProseWords is how many of those a notice is allowed, or twice as many if
// it plainly opens as one.
const maxProseWords = 2

func (l line) isCopyright() bool {
	if l.says(0, "©", "c ©", "c ) "+text.YearNorm, "copyright ©", "copyright ( c )", "copyright "+text.YearNorm, "crown copyright",
		"copyright )", "copyright ( copyright )",
		"this article is protected by copyright", "this is an open access article", "this is an open - access article",
		"this article is a u.s . government work", "psycinfo database record") {
		return true
	}
	for i, t := range l.tokens {
		switch t.Norm {
		case "©", "rights", "published", "licensee", "copyright", "ltd", "inc", "b.v", "gmbh", "llc", "creative":
			if l.says(i, "© "+text.YearNorm, "rights reserved", "creative commons") || i == 0 && l.says(0, "published by", "licensee", "copyright :") ||
				l.norm(0) == text.YearNorm && l.capitalised(i) {
				return l.proseWords() <= maxProseWords
			}
		}
	}
	return false
}

func (l line) isFunding() bool {
	if l.says(0, "funded by", "funding was provided by", "funding for this", "financial support was", "financial support for this",
		"we thank", "we gratefully acknowledge", "the authors thank", "the authors declare", "the author declares",
		"the authors have no", "the funders had no", "the funder had no", "no external funding", "no funding was") {
		return true
	}
	switch verb := l.verbOfWork(); l.norm(verb) {
	case "funded", "sponsored", "financed":
		return verb > 0 || l.norm(1) == "by"
	case "supported", "received":
		return l.namesFunder(verb+1) && (verb > 0 || l.says(1, "by", "in part") && l.proseWords() <= 2*maxProseWords)
	}
	return false
}

// verbOfWork returns the place of the main verb in "This study was funded", or 0
// if the line has another subject or none.
func (l line) verbOfWork() int {
	if !l.says(0, "this", "the", "our") {
		return 0
	}
	verb := 1
	if l.says(1, "present", "current", "clinical", "systematic") || l.says(2, "protocol") {
		verb++
	}
	if !l.says(verb, "work", "study", "research", "trial", "project", "review", "protocol", "paper", "article", "authors", "author") {
		return 0
	}
	for verb++; isAuxiliary(l.norm(verb)); {
		verb++
	}
	return verb
}

func isAuxiliary(word string) bool {
	switch word {
	case "was", "is", "were", "are", "has", "have", "been", "partly", "partially", "financially", "jointly", "also", "in", "part", "co", "-", "project",
		"pre", "prospectively", "retrospectively":
		return true
	}
	return false
}

// namesFunder tells "supported by the Peat Fund" from "supported by our data".
func (l line) namesFunder(from int) bool {
	for i := from; i < len(l.tokens); i++ {
		switch l.norm(i) {
		case "grant", "grants", "funding", "funds", "fund", "foundation", "council", "fellowship", "award", "ministry", "nih", "nsf":
			return true
		}
	}
	for l.says(from, "by", "the", "in", "part") {
		from++
	}
	return l.capitalised(from) && l.proseWords() <= maxProseWords
}

// isRegistration needs a trial's number or the fact of its registration, and
// next to nothing else: "We ran a trial (NCT01234567) in adults" is a method.
func (l line) isRegistration() bool {
	if verb := l.verbOfWork(); verb > 0 && l.says(verb, "registered", "preregistered") {
		return l.proseWords() <= 2*maxProseWords
	}
	if l.says(0, "retrospectively registered", "prospectively registered") ||
		l.says(0, "registered", "registration date", "date of registration", "date registered", "first registered") && l.hasYear() {
		return l.proseWords() <= maxProseWords
	}
	if l.proseWords() > maxProseWords {
		return false
	}
	registered, registry := false, false
	for i, t := range l.tokens {
		switch t.Norm {
		case "registered", "registration", "preregistered", "identifier", "number":
			registered = true
		case "clinicaltrials", "isrctn", "prospero", "eudract", "anzctr", "ctri", "chictr", "umin", "osf", "registry", "register":
			registry = true
			registered = registered || i+1 < len(l.tokens) && l.tokens[i+1].Kind == text.Number
		default:
			if t.Norm[len(t.Norm)-1] == '#' && isRegistryID(t.Norm) {
				registered, registry = true, true
			}
		}
	}
	return registered && registry
}

func (l line) hasYear() bool {
	for _, t := range l.tokens {
		if t.Norm == text.YearNorm {
			return true
		}
	}
	return false
}

func isRegistryID(norm string) bool {
	switch norm {
	case "nct#", "isrctn#", "actrn#", "crd#", "drks#", "umin#", "chictr#", "irct#", "pactr#", "tctr#", "kct#", "ntr#", "jrcts#":
		return true
	}
	return false
}

func (l line) isClassification() bool {
	switch {
	case l.says(0, "keywords :", "key words :", "mathematics subject classification", text.YearNorm+" mathematics subject classification", "ams subject", "ccs concepts"):
		return true
	case l.says(0, "keywords", "key words", "index terms"):
		return l.capitalised(1) && l.norm(len(l.tokens)-1) != "."
	case l.says(0, "jel", "pacs", "msc2020", "msc2010", "msc "+text.YearNorm, "msc :", "msc class", "msc classes", "msc codes", "msc ( "+text.YearNorm):
		return l.proseWords() <= maxProseWords
	}
	return false
}

// isNotice knows what databases and publishers add.
func (l line) isNotice() bool {
	if l.says(0, "abstract truncated", "the online version of this article", "the online version contains",
		"supplementary data are available", "this article is categorized under", "pubmed disclaimer", "journal abstract )", "doi :") {
		return true
	}
	if colon := slices.IndexFunc(l.tokens[:min(len(l.tokens), 4)], func(t text.Token) bool { return t.Norm == ":" }); colon > 0 {
		// "Project page: https://…"
		return l.norm(colon+1) == text.LinkNorm && len(l.tokens) <= colon+3 && !l.says(colon-1, "at", "available")
	}
	return (l.tokens[0].Kind == text.Link || l.says(0, "abstract abridged") || l.norm(0) == "abridged") && len(l.tokens) <= 4 && l.proseWords() <= 1
}

func isNoticeWord(word string) bool {
	switch word {
	case "a", "an", "the", "this", "of", "on", "at", "in", "by", "with", "under", "as", "and", "for", "to", "is", "was", "has", "been",
		"all", "rights", "reserved", "published", "behalf", "copyright", "c", "s", "license", "licence", "terms", "article", "work",
		"distributed", "licensed", "authors", "author", "supported", "funded", "grant", "grants", "part", "from",
		"trial", "trials", "study", "protocol", "review", "clinical", "registered", "registration", "registry", "register", "preregistered",
		"number", "numbers", "no", "identifier", "id", "date", "retrospectively", "prospectively", "clinicaltrials", "gov", "org", "com",
		"database", "unique", "th", "st", "nd", "rd", "codes", "classification":
		return true
	}
	return false
}
