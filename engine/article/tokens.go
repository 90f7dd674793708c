package article

import (
	"strings"

	"untopic/engine/article/document"
	"untopic/engine/text"
)

// XRefNorm is the norm of a reference to a figure, an equation or the like.
const XRefNorm = "<xref>"

// A Token is a word or a mark of a segment.
type Token struct {
	// Form is as printed, and Norm as in [text.Token].
	Form, Norm string
	Kind       text.Kind
	// Modifier is set for each part of a hyphenated compound but the last.
	Modifier bool
}

// Tokens returns the tokens of a segment, without its footnotes. A citation, a
// cross-reference or an equation that the markup identifies is one token.
func (a *Article) Tokens(s document.Segment) []Token {
	var tokens []Token
	for _, run := range a.Document.Runs(s.Span) {
		form := strings.ReplaceAll(a.Document.Text[run.Start:run.End], document.Placeholder, "")
		switch run.Kind {
		case document.Citation:
			tokens = append(tokens, Token{Form: form, Norm: text.CitationNorm, Kind: text.Citation})
		case document.Equation:
			tokens = append(tokens, Token{Form: form, Norm: text.MathNorm, Kind: text.Math})
		case document.XRef:
			tokens = append(tokens, Token{Form: form, Norm: XRefNorm, Kind: text.Link})
		case document.Footnote, document.FootnoteRef:
		default:
			tokens = appendWords(tokens, form, a.Language)
		}
	}
	return tokens
}

func appendWords(tokens []Token, run, language string) []Token {
	// After a semicolon, no word is set aside as an abstract's printed heading.
	const lead = "; "
	joined, sentences := text.Join([]string{lead + strings.ReplaceAll(run, "\n", " ")}, text.Settings{Language: language})
	all := sentences[0].Tokens
	for i, t := range all {
		if t.Start < len(lead) {
			continue
		}
		rest := all[i+1:]
		modifier := len(rest) >= 2 && rest[0].Norm == "-" && rest[1].Kind == text.Word && t.End == rest[0].Start && rest[0].End == rest[1].Start
		tokens = append(tokens, Token{joined[t.Start:t.End], t.Norm, t.Kind, modifier})
	}
	return tokens
}
