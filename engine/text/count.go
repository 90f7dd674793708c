package text

import (
	"strings"
	"unicode/utf8"
)

// CountWords counts the runs of non-space characters in [Display] of s.
func CountWords(s string) int { return countRuns(Display(s)) }

// Counts gives the length of a text as it is displayed.
type Counts struct {
	// Characters counts code points, without the space around the text.
	Words, Characters int
	// plain is set if the text is displayed as it is written.
	plain bool
}

// Count measures s.
func Count(s string) Counts {
	v := newView(s)
	shown := strings.TrimSpace(v.shown)
	return Counts{countRuns(shown), utf8.RuneCountInString(shown), len(v.edits) == 0}
}

// WordsIn is [CountWords] of a part of the text, and quicker if that has no markup.
func (c Counts) WordsIn(part string) int {
	if c.plain {
		return countRuns(part)
	}
	return CountWords(part)
}

func countRuns(shown string) int {
	words, before := 0, 0
	for i := range len(shown) {
		inWord := (int(shown[i]) + 255 - ' ') >> 8 // Not a branch, which would be mispredicted.
		words, before = words+inWord&^before, inWord
	}
	return words
}
