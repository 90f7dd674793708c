package represent

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/german"

	"untopic/engine/article"
	"untopic/engine/article/conllu"
	"untopic/engine/article/document"
	"untopic/engine/tagger"
	"untopic/engine/text"
)

// Available returns the representations that all the articles can be given.
// Without CoNLL-U, there are stems for English and German, and tags for English.
func Available(articles []*article.Article) Combination {
	return slices.DeleteFunc(All(), func(r Representation) bool {
		return slices.ContainsFunc(articles, func(a *article.Article) bool { return a.Grammar == nil && !builtIn(r, a.Language) })
	})
}

func builtIn(r Representation, language string) bool {
	return language == "en" || r != PartsOfSpeech && (language == "de" || r != CompoundHeads)
}

// A grammar gives the heads and tags of one article's segments.
type grammar struct {
	language string
	supplied [][]conllu.Word // by segment, or nil
}

func (s *Space) grammarOf(a *article.Article) (grammar, error) {
	g := grammar{language: a.Language}
	if !s.Supplied {
		for _, r := range s.Combination {
			if !builtIn(r, a.Language) {
				return g, fmt.Errorf("the representation %s is not built in for the language %q: supply CoNLL-U, or leave it out", r, a.Language)
			}
		}
		return g, nil
	}
	if a.Grammar == nil {
		return g, errors.New("heads and tags are to come from CoNLL-U, but this article has none: put " + a.Name + article.GrammarSuffix + " beside it")
	}
	at := 0
	for _, segment := range a.Segments {
		prose := a.Document.Prose(segment.Span)
		words, next, ok := a.Grammar.Find(at, prose, strings.ReplaceAll(a.Document.Text[segment.Start:segment.End], document.Placeholder, ""))
		if !ok {
			return g, fmt.Errorf("its CoNLL-U file lacks segment %s, %.60q: tag the output of \"untopic article text\"", segment.ID, prose)
		}
		g.supplied, at = append(g.supplied, words), next
	}
	return g, nil
}

// heads returns the stem or lemma of each word, or of its head if it is a compound.
func (g grammar) heads(segment int, tokens []article.Token) []string {
	var heads []string
	if g.supplied != nil {
		for _, w := range g.supplied[segment] {
			switch {
			case !strings.ContainsFunc(w.Form, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
			case w.Head != "":
				heads = append(heads, lastPart(strings.ToLower(w.Head)))
			default:
				heads = append(heads, stem(lastPart(strings.ToLower(w.Form)), g.language))
			}
		}
		return heads
	}
	for _, t := range tokens {
		switch {
		case t.Modifier || t.Kind == text.Punctuation:
		case t.Kind == text.Word:
			heads = append(heads, stem(t.Norm, g.language))
		default:
			heads = append(heads, t.Norm)
		}
	}
	return heads
}

// lastPart returns the head of a hyphenated compound.
func lastPart(word string) string {
	if parts := strings.FieldsFunc(word, func(r rune) bool { return unicode.Is(unicode.Hyphen, r) }); len(parts) > 0 {
		return parts[len(parts)-1]
	}
	return word
}

// stem applies the Snowball stemmer of the language, if it is one of the two.
func stem(word, language string) string {
	env := snowballstem.NewEnv(word)
	switch language {
	case "en":
		english.Stem(env)
	case "de":
		german.Stem(env)
	}
	return env.Current()
}

func (g grammar) tags(segment int, tokens []article.Token) []string {
	var tags []string
	if g.supplied != nil {
		for _, w := range g.supplied[segment] {
			tags = append(tags, w.Tag)
		}
		return tags
	}
	words := make([]string, len(tokens))
	for i, t := range tokens {
		// The tagger gets a word that plays the same part in a sentence.
		switch words[i] = t.Form; t.Kind {
		case text.Citation:
			words[i] = "Smith"
		case text.Math:
			words[i] = "X"
		case text.Link:
			words[i] = "1"
		default:
		}
	}
	return tagger.TagWords(words)
}
