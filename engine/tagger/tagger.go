// Package tagger gives English words their Penn Treebank parts of speech, with
// the averaged perceptron that ships in github.com/jdkato/prose. The model is
// megabytes large, so only the command line links this package.
//
// The tokeniser and the weights are prose's, but the weights are applied here.
// Prose breaks ties in map order, so that two runs can differ, and cannot tag
// words that are already split.
package tagger

import (
	"strconv"
	"strings"

	"github.com/jdkato/prose/v2"
)

// A Token is a word or a punctuation mark, with its part of speech.
type Token struct{ Text, Tag string }

// Tag splits one sentence as the Penn Treebank does, and tags its tokens. Like
// [TagWords], it is safe for concurrent use, and loads the model on first use.
func Tag(sentence string) []Token {
	// With neither tagging nor extraction, prose loads no model and cannot fail.
	doc, err := prose.NewDocument(sentence, prose.WithSegmentation(false), prose.WithTagging(false), prose.WithExtraction(false))
	if err != nil {
		panic(err)
	}
	var words []string
	for _, token := range doc.Tokens() {
		words = append(words, token.Text)
	}
	tokens := make([]Token, len(words))
	for i, tag := range TagWords(words) {
		tokens[i] = Token{words[i], tag}
	}
	return tokens
}

// TagWords returns a tag for each word of one sentence, from left to right. The
// words should keep their case, and punctuation should stand on its own.
func TagWords(words []string) []string {
	p := loadPerceptron()
	context := []string{"-START-", "-START2-"}
	for _, word := range words {
		context = append(context, shape(word))
	}
	context = append(context, "-END-", "-END2-")

	tags := make([]string, len(words))
	last, beforeLast := context[0], context[1]
	for i, word := range words {
		tag, ok := p.unambiguous[word]
		if !ok {
			near := context[i : i+5]
			// The names of the features are fixed by the stored weights.
			tag = p.best([][2]string{
				{"bias", ""},
				{"i suffix ", suffix(word)}, {"i pref1 ", word[:min(1, len(word))]},
				{"i-1 tag ", last}, {"i-2 tag ", beforeLast}, {"i tag+i-2 tag ", last + " " + beforeLast},
				{"i word ", near[2]}, {"i-1 tag+i word ", last + " " + near[2]},
				{"i-1 word ", near[1]}, {"i-1 suffix ", suffix(near[1])}, {"i-2 word ", near[0]},
				{"i+1 word ", near[3]}, {"i+1 suffix ", suffix(near[3])}, {"i+2 word ", near[4]},
			})
		}
		tags[i], last, beforeLast = tag, tag, last
	}
	return tags
}

// shape returns the form under which the model knows a word.
func shape(word string) string {
	switch {
	case strings.IndexByte(word, '-') > 0:
		return "!HYPHEN"
	case word == "" || word[0] < '0' || word[0] > '9':
		return strings.ToLower(word)
	}
	if _, err := strconv.Atoi(word); err == nil && len(word) == 4 {
		return "!YEAR"
	}
	return "!DIGITS"
}

func suffix(word string) string { return word[max(0, len(word)-3):] }
