package screen

import (
	"fmt"
	"slices"
	"strings"

	"untopic/engine/record"
	"untopic/engine/text"
)

// Abstracts outside these lengths, in word tokens, are all but unknown.
const (
	minWords = 15
	maxWords = 1200
)

// Warnings returns what a reader should know before trusting the annotation:
// that some sentences are foreign, that the text is cut off, or that it is not
// like an abstract. Only sentences in a known language are judged.
func Warnings(source string, sentences []text.Sentence, asides, foreign []bool) []record.Problem {
	var warnings []record.Problem
	warn := func(code, message string) {
		if message != "" {
			warnings = append(warnings, record.Problem{Code: code, Message: message})
		}
	}
	var prose []line
	foreigners := 0
	for i, s := range sentences {
		if foreign[i] {
			foreigners++
		} else if !asides[i] && len(s.Tokens) > 0 {
			prose = append(prose, line{source, s.Tokens})
		}
	}
	warn(record.UnknownLanguage, languageWarning(foreigners, len(sentences)))
	if foreigners == len(sentences) {
		return warnings
	}
	unlike := unlikeAbstract(prose)
	if last := len(sentences) - 1; unlike == "" && !foreign[last] {
		warn(record.Truncated, truncation(source, sentences, asides[last]))
	}
	warn(record.NotAnAbstract, unlike)
	return warnings
}

func languageWarning(foreigners, sentences int) string {
	switch foreigners {
	case 0:
		return ""
	case sentences:
		return "The text seems to be in a language that this model does not know, so it is only counted."
	case 1:
		return "One sentence seems to be in a language that this model does not know, so it has no zone or marks."
	}
	return fmt.Sprintf("%d sentences seem to be in a language that this model does not know, so they have no zones or marks.", foreigners)
}

// truncation says why the text looks cut off, or returns "".
func truncation(source string, sentences []text.Sentence, endsInAside bool) string {
	for _, s := range sentences[max(0, len(sentences)-3):] {
		l := line{source, s.Tokens}
		for i, t := range l.tokens {
			if t.Norm == "truncated" && l.says(i-2, "( abstract truncated", "[ abstract truncated") {
				return "The text says that it was truncated, so its last zones may be missing."
			}
		}
	}
	last := sentences[len(sentences)-1]
	if endsInAside || len(last.Tokens) == 0 {
		return ""
	}
	l := line{source, last.Tokens}
	end := len(l.tokens) - 1
	for end > 0 && l.says(end, ")", "]", "}", `"`, "'", "*") {
		end--
	}
	switch t := l.tokens[end]; {
	case t.Norm == "…" || l.says(end-2, ". . .") || l.says(end-2, "… read more", "… show more", "… see more"):
		return "The text ends in an ellipsis, so it may be cut off."
	case isBareHeading(source[last.End:]):
		return "The text ends with a heading that has nothing under it, so it may be cut off."
	case t.Kind == text.Link, t.Kind == text.Math, t.Kind == text.Citation, l.says(end, ".", "?", "!"), l.endsInStop():
		return ""
	case len(sentences) == 1 && t.Kind != text.Punctuation && len(t.Norm) > 3:
		return "" // no other sentence shows that this author sets full stops
	}
	return "The last sentence has no full stop, so the text may be cut off."
}

// isBareHeading reports whether what follows the last sentence is a heading that
// should have had text under it.
func isBareHeading(rest string) bool {
	shown := strings.ToLower(strings.TrimSpace(text.Display(rest)))
	return shown != "" && !strings.HasPrefix(shown, "graphical")
}

// endsInStop allows for reference numbers or a remark in brackets after the full
// stop.
func (l line) endsInStop() bool {
	bracketed := false
	for _, t := range slices.Backward(l.tokens) {
		switch {
		case t.Norm == ")" || t.Norm == "]" || t.Norm == "(" || t.Norm == "[":
			bracketed = t.Norm == ")" || t.Norm == "]"
		case !bracketed && (t.Kind == text.Word || t.Norm == "."):
			return t.Norm == "."
		}
	}
	return false
}

// unlikeAbstract says why the prose is not like an abstract, or returns "".
func unlikeAbstract(prose []line) string {
	var tokens, words, personal, longest int
	for _, l := range prose {
		tokens, longest = tokens+len(l.tokens), max(longest, len(l.tokens))
		for _, t := range l.tokens {
			if t.Kind == text.Word {
				words++
				if isPersonal(t.Norm) {
					personal++
				}
			}
		}
	}
	switch {
	case tokens >= 2*minWords && words*100 < tokens*30:
		return "The text is mostly numbers or symbols, unlike an abstract, so its zones may mean little."
	case words < minWords:
		return "The text is much shorter than an abstract, so its zones may mean little."
	case words > maxWords:
		return "The text is much longer than an abstract. The model expects one abstract at a time."
	case longest > 250 && len(prose) < 3, len(prose) >= 5 && words < 5*len(prose), repeats(prose):
		return "The text is not made of sentences as an abstract is, so its zones may mean little."
	case personal >= 3 && personal*100 >= words*6:
		return "The text reads like a letter or a story rather than an abstract, so its zones may mean little."
	}
	return ""
}

// repeats reports whether most sentences are the same as the one before.
func repeats(prose []line) bool {
	same := 0
	for i := 1; i < len(prose); i++ {
		if slices.EqualFunc(prose[i].tokens, prose[i-1].tokens, func(a, b text.Token) bool { return a.Norm == b.Norm }) {
			same++
		}
	}
	return same >= 2 && 2*same > len(prose)
}

// isPersonal knows English words of address and of narrative.
func isPersonal(word string) bool {
	switch word {
	case "you", "your", "yours", "me", "my", "she", "him", "her", "his", "he", "please", "thanks", "dear", "hi", "hello", "said", "n't", "'ll":
		return true
	}
	return false
}
