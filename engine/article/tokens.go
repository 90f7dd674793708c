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
}

// Tokens returns the tokens of a segment, without its footnotes. A citation, a
// cross-reference or an equation that the markup identifies is one token.
func (a *Article) Tokens(s document.Segment) []Token {
	var tokens []Token
	for _, run := range a.Document.Runs(s.Span) {
		form := strings.ReplaceAll(a.Document.Text[run.Start:run.End], document.Placeholder, "")
		switch run.Kind {
		case document.Citation:
			tokens = append(tokens, Token{form, text.CitationNorm, text.Citation})
		case document.Equation:
			tokens = append(tokens, Token{form, text.MathNorm, text.Math})
		case document.XRef:
			tokens = append(tokens, Token{form, XRefNorm, text.Link})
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
	for _, t := range sentences[0].Tokens {
		if t.Start >= len(lead) {
			tokens = append(tokens, Token{joined[t.Start:t.End], t.Norm, t.Kind})
		}
	}
	return tokens
}
