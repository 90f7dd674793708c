package sequence

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"untopic/engine/article"
	"untopic/engine/article/document"
	"untopic/engine/article/interval"
)

// Features holds the names of each segment's features, in one article. The first
// byte of a name is its family.
type Features [][]string

// The families of features.
const (
	wording = "w" // the segment's words, their pairs and its opening
	cues    = "c" // the classes of its words
	place   = "p" // where it stands in the logical structure
	context = "x" // whose work the segments around it are about
	nearby  = "n" // the words of the segments next to it
)

// Extract describes the segments of an article, in time linear in its length. It
// never looks at their labels.
func Extract(a *article.Article) Features {
	e := extractor{doc: a.Document, sentences: readSentences(a)}
	e.survey()
	features := make(Features, len(e.sentences))
	for i := range e.sentences {
		e.names = nil
		e.addWording(i)
		e.addCues(i)
		e.addPlace(i)
		e.addContext(i)
		slices.Sort(e.names)
		features[i] = slices.Compact(e.names)
	}
	return features
}

type extractor struct {
	doc       *document.Document
	sentences []sentence
	groups    map[*document.Element]*group
	title     map[string]bool // the long words of the article's title
	names     []string        // of the features of the current segment
}

// A group is the sentences of a paragraph or a division.
type group struct {
	first, last int
	own, cited  int    // how many of its sentences mention each
	class       string // of a division's heading
	heading     []string
	number      int // of a top-level division, from 1
}

func (e *extractor) survey() {
	e.groups = map[*document.Element]*group{}
	sections := 0
	for i, s := range e.sentences {
		for depth, element := range append(slices.Clone(s.divisions), s.container) {
			g := e.groups[element]
			if g == nil {
				g = &group{first: i}
				e.groups[element] = g
				if element.Kind.IsDivision() {
					heading := e.doc.Heading(element)
					g.class, g.heading = headingClass(heading), longWords(heading)
				}
				if depth == 0 && element.Kind == document.Section {
					sections++
					g.number = sections
				}
			}
			g.last = i
			if s.has(own) {
				g.own++
			}
			if s.has(cited) {
				g.cited++
			}
		}
	}
	e.title = map[string]bool{}
	for _, word := range longWords(e.doc.Title) {
		e.title[word] = true
	}
}

func longWords(s string) []string {
	const shortest, most = 4, 30
	words := slices.DeleteFunc(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }),
		func(word string) bool { return len(word) < shortest })
	return words[:min(len(words), most)]
}

func (e *extractor) add(family string, parts ...string) {
	e.names = append(e.names, family+strings.Join(parts, " "))
}

func (e *extractor) addWording(i int) {
	words := e.sentences[i].words
	for j, word := range words {
		e.add(wording, word)
		if j > 0 {
			e.add(wording, words[j-1], word)
		}
		if j < 3 {
			e.add(wording, append([]string{"^"}, words[:j+1]...)...)
		}
	}
	for _, j := range []int{i - 1, i + 1} {
		if j >= 0 && j < len(e.sentences) {
			for _, word := range e.sentences[j].words {
				e.add(nearby, word)
			}
		}
	}
}

func (e *extractor) addCues(i int) {
	const reach = 4 // how many cues apart two may be, to make a pair
	s := &e.sentences[i]
	e.add(cues, "agent", s.agent)
	for j, class := range s.cues {
		e.add(cues, class)
		e.add(cues, class, "in", e.part(i))
		for _, earlier := range s.cues[max(0, j-reach):j] {
			e.add(cues, earlier, "then", class)
		}
	}
	shared := 0
	for _, word := range s.words {
		if e.title[word] {
			shared++
		}
	}
	e.add(cues, "title", scale(shared))
	e.add(cues, "length", scale(len(s.words)/3))
}

// part says roughly where in the article a sentence is.
func (e *extractor) part(i int) string {
	s := &e.sentences[i]
	if len(s.divisions) == 0 {
		return "body"
	}
	top := e.groups[s.divisions[0]]
	switch {
	case s.divisions[0].Kind == document.Abstract:
		return "abstract"
	case top.number == 1:
		return "opening"
	case top.class == "conclu" || top.class == "related":
		return top.class
	}
	return "body"
}

func (e *extractor) addPlace(i int) {
	s := &e.sentences[i]
	e.add(place, "bias")
	e.add(place, "part", e.part(i))
	e.add(place, "twentieth", strconv.Itoa(20*i/len(e.sentences)))
	e.add(place, "fifth", strconv.Itoa(5*i/len(e.sentences)))
	e.add(place, "depth", strconv.Itoa(min(len(s.divisions), 3)))
	paragraph := e.groups[s.container]
	e.add(place, "paragraph", strconv.FormatBool(i == paragraph.first), strconv.FormatBool(i == paragraph.last))
	for _, division := range s.divisions {
		g := e.groups[division]
		e.add(place, "class", g.class)
		for _, word := range g.heading {
			e.add(wording, "#", word)
		}
	}
	if len(s.divisions) > 0 {
		top, inner := e.groups[s.divisions[0]], e.groups[s.division()]
		e.add(place, "section", strconv.Itoa(min(top.number, 5)))
		e.add(place, e.part(i), "quarter", strconv.Itoa(4*(i-top.first)/(top.last-top.first+1)))
		e.add(place, e.part(i), "from start", scale(i-inner.first))
		e.add(place, e.part(i), "from end", scale(inner.last-i))
	}
	for _, link := range e.doc.Links(s.Span) {
		switch general := link.Relation.General(); {
		case link.Kind == document.PersonName: // Only SciXML marks names, so they are found by spelling.
		case general == interval.Disjoint:
			e.add(place, link.Relation.String(), string(link.Kind))
		default:
			e.add(place, "with", string(link.Kind))
		}
	}
}

func (e *extractor) addContext(i int) {
	s := &e.sentences[i]
	before, after := e.nearestAgent(i, -1), e.nearestAgent(i, 1)
	e.add(context, "before", before)
	e.add(context, "after", after)
	e.add(context, "agent", s.agent, "before", before)
	whose, _, _ := strings.Cut(before, " ")
	if s.agent != "" {
		whose = s.agent
	}
	for _, class := range s.cues {
		e.add(context, class, "about", whose)
	}
	for name, element := range map[string]*document.Element{"paragraph": s.container, "division": s.division()} {
		if g := e.groups[element]; g != nil {
			size := g.last - g.first + 1
			e.add(context, name, own, share(g.own, size))
			e.add(context, name, cited, share(g.cited, size))
		}
	}
	for name, j := range map[string]int{"previous": i - 1, "next": i + 1} {
		if j >= 0 && j < len(e.sentences) {
			for _, class := range e.sentences[j].cues {
				e.add(context, name, class)
			}
		}
	}
}

// nearestAgent says whose work is mentioned next in a direction, within the
// division, and about how far away.
func (e *extractor) nearestAgent(i, direction int) string {
	const horizon = 31
	for distance := 1; distance <= horizon; distance++ {
		j := i + direction*distance
		if j < 0 || j >= len(e.sentences) || e.sentences[j].division() != e.sentences[i].division() {
			break
		}
		if agent := e.sentences[j].agent; agent != "" {
			return agent + " " + scale(distance)
		}
	}
	return "none"
}

// scale names a count by its number of binary digits.
func scale(n int) string { return strconv.Itoa(min(bits.Len(uint(n)), 5)) }

// share names a proportion, more finely near zero.
func share(part, whole int) string { return scale((16*part + whole - 1) / whole) }
