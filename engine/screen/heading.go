// Package screen finds what is not an abstract's usual prose: printed headings,
// asides such as copyright lines, other languages, and text that is cut off or
// is no abstract at all. It uses rules and a bundle's vocabulary, and no model.
package screen

import (
	"math/bits"
	"strings"
	"unicode"

	"untopic/engine/text"
)

// Zones is a set of the zones that headings can call for.
type Zones uint8

// The zones in their usual order, so that neighbours are one shift apart.
const (
	background Zones = 1 << iota
	objective
	method
	result
	conclusion
	// aside stands for funding, registration and the like, and list for the
	// asides that take one line, such as keywords.
	aside
	list
	// outcome stands for the outcomes that a trial defines, or those that it found.
	outcome

	argument = background | objective | method | result | conclusion
)

// Has reports whether the set holds the named zone. Zones with other names than
// the five of the pretrained bundle are in no set.
func (z Zones) Has(name string) bool {
	for i, known := range [...]string{"background", "objective", "method", "result", "conclusion"} {
		if name == known {
			return z&(1<<i) != 0
		}
	}
	return false
}

// A Heading is the printed heading that a sentence stands under.
type Heading struct {
	Text string
	// Names holds the zones that the heading names, and Allows those that the
	// sentence may have under it. Both are empty if it says nothing of that.
	Names, Allows Zones
}

// Headings returns the heading of each sentence, which holds until the next.
//
// A heading allows the zones that it names, and a background allows an aim too.
// A section of several sentences also allows a neighbouring zone that has no
// heading of its own, since authors must put it somewhere.
func Headings(sentences []text.Sentence) []Heading {
	headings := make([]Heading, len(sentences))
	var named Zones
	for i, s := range sentences {
		if s.Heading != "" {
			headings[i] = Heading{Text: s.Heading, Names: zonesNamed(s.Heading)}
			named |= headings[i].Names & argument
		}
	}
	for start := 0; start < len(sentences); {
		h, end := headings[start], start+1
		for h.Text != "" && h.holdsOn(named, start, end-start) && end < len(sentences) && sentences[end].Heading == "" {
			end++
		}
		h.Allows = h.Names & argument
		if h.Names&background != 0 {
			h.Allows |= objective
		}
		if end-start > 1 && h.Names&argument != named {
			h.Allows |= (h.Allows<<1 | h.Allows>>1) & argument &^ named
		}
		if h.Names&outcome != 0 {
			h.Allows |= result
		}
		for ; start < end; start++ {
			headings[start] = h
		}
	}
	return headings
}

// holdsOn reports whether the heading of a sentence reaches further than it has,
// given the zones that all the text's headings name. A lone "Background:" is more
// likely a lead-in, or the only heading that was recognised, than the whole
// structure.
func (h Heading) holdsOn(named Zones, sentence, reached int) bool {
	const longestAside = 4
	switch {
	case h.Names == list:
		return false
	case h.Names == aside:
		return sentence > 0 && reached < longestAside
	case h.Names == 0:
		return named != 0 && sentence > 0
	case bits.OnesCount8(uint8(named)) > 1, h.Names == conclusion:
		return true
	}
	return sentence == 0 && h.Names&(background|objective) == 0 // one section, pasted alone
}

// zonesNamed reads a heading. Each part of "Methods and results" names a zone
// by its last word that has one, before any "of" or "for": "Data synthesis",
// "Main outcome measures", "Implications of the findings".
func zonesNamed(heading string) Zones {
	var named, part Zones
	previous, settled := "", false
	for word := range strings.FieldsFuncSeq(strings.ToLower(spreadMarks(heading)), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if word == "evidence" && part == list {
			return 0 // "Classification of evidence"
		}
		if word == "and" || word == "und" {
			named, part, settled = named|part, 0, false
		} else if z := zonesOfWord(previous, word); z != 0 && !settled {
			part = z
		}
		previous, settled = word, settled || part == objective || part == aside || part != 0 && (word == "of" || word == "for")
	}
	switch named |= part; {
	case named&list != 0:
		return list
	case named&aside != 0 && named&argument&^method == 0:
		return aside
	case named == background|conclusion:
		return conclusion // "Conclusions and importance"
	}
	return named & (argument | outcome)
}

func spreadMarks(heading string) string {
	for _, mark := range [...]string{"/", ",", "&"} {
		heading = strings.ReplaceAll(heading, mark, " and ")
	}
	return heading
}

func zonesOfWord(previous, word string) Zones {
	switch word {
	case "background", "backgrounds", "introduction", "context", "rationale", "motivation", "importance", "problem", "premise",
		"hintergrund", "einleitung":
		if previous == "clinical" && word == "importance" {
			return conclusion
		}
		return background
	case "objective", "objectives", "aim", "aims", "purpose", "purposes", "goal", "goals", "hypothesis", "question", "questions",
		"ziel", "ziele", "zielsetzung", "fragestellung":
		return objective
	case "method", "methods", "methodology", "design", "setting", "settings", "participants", "patients", "subjects", "population",
		"sample", "intervention", "interventions", "measurement", "measurements", "measure", "measures", "material", "materials",
		"procedure", "procedures", "approach", "analysis", "sources", "selection", "extraction", "criteria", "exposure",
		"exposures", "animals", "strategy", "identification", "methode", "methoden", "methodik", "patienten":
		if previous == "supplementary" {
			return aside
		}
		return method
	case "outcome", "outcomes":
		return method | outcome
	case "result", "results", "finding", "findings", "synthesis", "observations", "ergebnis", "ergebnisse":
		return result
	case "conclusion", "conclusions", "interpretation", "discussion", "implication", "implications", "recommendations",
		"limitation", "limitations", "opinion", "diskussion", "schlussfolgerung", "schlussfolgerungen", "fazit":
		return conclusion
	case "number":
		if previous == "trial" || previous == "trials" || previous == "identification" {
			return aside
		}
	case "relevance":
		if previous == "" || previous == "and" || previous == "clinical" {
			return conclusion
		}
	case "keywords", "keyword", "words", "terms", "classification", "classifications", "msc", "jel", "pacs", "schlüsselwörter":
		return list
	case "funding", "registration", "registrations", "registry", "sponsor", "identifier", "acknowledgements", "acknowledgments", "acknowledgement", "acknowledgment",
		"disclosure", "disclosures", "interest", "interests", "availability", "contact", "supplementary", "financial", "prospero", "copyright":
		return aside
	}
	return 0
}
