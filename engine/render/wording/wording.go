// Package wording is the one table of interface strings, and the way to override
// it. It stands apart from package render so that the page's module can use it
// without linking the tokeniser, fmt or encoding/json.
package wording

import (
	"strconv"
	"strings"
)

// Strings overrides entries of the table of interface strings, by key. Beside
// the keys of [Defaults] it may have "zone.NAME" and "field.NAME" for the
// names in a bundle, and "note.CODE" and "warning.CODE" for the engine's
// messages. A word in braces stands for a value.
type Strings map[string]string

// Defaults returns a copy of the table, as a start for a translation.
func Defaults() Strings {
	all := make(Strings, len(table))
	for _, entry := range table {
		all[entry.key] = entry.text
	}
	return all
}

// Get returns the string of a key. The pairs are names and values, in turn, for
// its words in braces.
func (s Strings) Get(key string, pairs ...string) string { return s.Or(key, key, pairs...) }

// Count is [Strings.Get] for a string with a {count} and a singular.
func (s Strings) Count(key string, count int) string {
	// A translation that has no singular must not fall back on the English one.
	if count == 1 && (s[key] == "" || s[key+"_one"] != "") {
		key += "_one"
	}
	return s.Get(key, "count", s.Number(count))
}

// Number writes a count with its thousands set apart.
func (s Strings) Number(count int) string {
	digits := strconv.Itoa(count)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + s.Get("thousands") + digits[i:]
	}
	return digits
}

// Or is [Strings.Get] with a text to use when the key is in neither s nor the table.
func (s Strings) Or(key, fallback string, pairs ...string) string {
	if text := s[key]; text != "" {
		return fill(text, pairs)
	}
	for i := range table {
		if table[i].key == key {
			return fill(table[i].text, pairs)
		}
	}
	return fallback
}

// fill replaces the words in braces in one pass, so that braces within a value
// are left alone.
func fill(text string, pairs []string) string {
	for i := 0; i+1 < len(pairs); i += 2 {
		if before, after, ok := strings.Cut(text, "{"+pairs[i]+"}"); ok {
			return fill(before, pairs) + pairs[i+1] + fill(after, pairs)
		}
	}
	return text
}
