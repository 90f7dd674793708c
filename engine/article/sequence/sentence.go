package sequence

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/article"
	"untopic/engine/article/document"
	"untopic/engine/text"
)

// The classes of tokens that name other work, or the authors' own earlier work.
const (
	cited     = "cited"
	selfCited = "self-cited"
)

// A sentence is what the features need to know of one segment.
type sentence struct {
	document.Span
	container *document.Element
	divisions []*document.Element
	// words holds the norms of the tokens, with every cited author's name as one.
	words []string
	// cues holds the classes of those tokens that have one, in order.
	cues []string
	// agent says whose work is mentioned first: own, cited, selfCited or "".
	agent string
}

func (s *sentence) has(cue string) bool { return slices.Contains(s.cues, cue) }

// division returns the innermost division that the sentence is in, or nil.
func (s *sentence) division() *document.Element {
	if len(s.divisions) == 0 {
		return nil
	}
	return s.divisions[len(s.divisions)-1]
}

func readSentences(a *article.Article) []sentence {
	tokens := make([][]article.Token, len(a.Segments))
	citedNames := map[string]bool{}
	for i, segment := range a.Segments {
		tokens[i] = a.Tokens(segment)
		for _, t := range tokens[i] {
			if t.Kind == text.Citation {
				for _, name := range names(t.Form) {
					citedNames[name] = true
				}
			}
		}
	}
	sentences := make([]sentence, len(a.Segments))
	for i, segment := range a.Segments {
		container := a.Document.Container(segment.Span)
		sentences[i] = sentence{Span: segment.Span, container: container, divisions: container.Divisions()}
		sentences[i].read(tokens[i], citedNames, a.Document.Surnames)
	}
	return sentences
}

func (s *sentence) read(tokens []article.Token, citedNames map[string]bool, authors []string) {
	for _, t := range tokens {
		word, class := t.Norm, cue(t.Norm)
		switch {
		case t.Kind == text.Citation:
			class = cited
			if slices.ContainsFunc(names(t.Form), func(name string) bool { return slices.Contains(authors, name) }) {
				word, class = "<self-citation>", selfCited
			}
		case class == "" && citedNames[strings.TrimSuffix(strings.TrimSuffix(t.Form, "'s"), "’s")]:
			word, class = "<name>", cited
		// Brackets and quotation marks are a matter of house style.
		case t.Kind == text.Punctuation && !strings.ContainsAny(word, ",:?%"):
			continue
		}
		s.words = append(s.words, word)
		if class != "" {
			s.cues = append(s.cues, class)
		}
		if s.agent == "" {
			switch class {
			case own, paper:
				s.agent = own
			case cited, selfCited:
				s.agent = class
			}
		}
	}
}

// names returns the capitalised words of a citation.
func names(citation string) []string {
	return slices.DeleteFunc(strings.FieldsFunc(citation, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }), func(word string) bool {
		first, size := utf8.DecodeRuneInString(word)
		return !unicode.IsUpper(first) || size == len(word)
	})
}
