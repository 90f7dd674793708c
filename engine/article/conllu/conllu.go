// Package conllu reads the lemmas, compound heads and part-of-speech tags that a
// user's own tagger has written in the CoNLL-U format of Universal Dependencies.
package conllu

import (
	"errors"
	"fmt"
	"sort"
	"strconv"
	"strings"

	"untopic/engine/formats/charset"
)

// The columns that are read.
const (
	idColumn    = 0
	formColumn  = 1
	lemmaColumn = 2
	uposColumn  = 3
	xposColumn  = 4
	miscColumn  = 9
	columns     = 10
)

// A Word is one syntactic word. What the file leaves open is empty.
type Word struct {
	Form string
	// Head is the lemma of the word or, for a compound, of its head: the value
	// of Head in the MISC column, or else the lemma after its last "#" or "|".
	Head string
	// Tag is UPOS, or else XPOS.
	Tag string

	start int // of its token, in File.text
}

// A File is the words of an article. How it divides them into sentences does not
// matter.
type File struct {
	words []Word
	text  string // all tokens, with no space between or in them
}

// Parse reads a file. Empty nodes are skipped.
func Parse(data []byte) (*File, error) {
	var f File
	var text strings.Builder
	tokenStart, tokenLast := 0, 0 // of a multiword token, such as "zum" for "zu dem"
	for i, line := range strings.Split(string(charset.Decode(data)), "\n") {
		if line = strings.TrimRight(line, "\r"); strings.TrimSpace(line) == "" || line[0] == '#' {
			tokenLast = 0
			continue
		}
		fields := strings.Split(line, "\t")
		if len(fields) != columns {
			return nil, fmt.Errorf("line %d: CoNLL-U has %d columns parted by tabs, and this line has %d", i+1, columns, len(fields))
		}
		if strings.Contains(fields[idColumn], ".") {
			continue
		}
		_, last, isRange := strings.Cut(fields[idColumn], "-")
		if !isRange {
			last = fields[idColumn]
		}
		id, err := strconv.Atoi(last)
		if err != nil || id < 1 {
			return nil, fmt.Errorf("line %d: %q is not a word's number, nor a range such as 3-4", i+1, fields[idColumn])
		}
		if isRange || id > tokenLast {
			tokenStart, tokenLast = text.Len(), 0
			text.WriteString(withoutSpace(fields[formColumn]))
		}
		if isRange {
			tokenLast = id
		} else {
			f.words = append(f.words, newWord(fields, tokenStart))
		}
	}
	if f.text = text.String(); len(f.words) == 0 {
		return nil, errors.New("the CoNLL-U file has no words")
	}
	return &f, nil
}

func newWord(fields []string, start int) Word {
	w := Word{Form: fields[formColumn], start: start}
	if lemma := fields[lemmaColumn]; lemma != "_" {
		w.Head = lemma[strings.LastIndexAny(strings.TrimRight(lemma, "#|"), "#|")+1:]
	}
	for item := range strings.SplitSeq(fields[miscColumn], "|") {
		if head, ok := strings.CutPrefix(item, "Head="); ok {
			w.Head = head
		}
	}
	for _, tag := range []string{fields[xposColumn], fields[uposColumn]} {
		if tag != "_" {
			w.Tag = tag
		}
	}
	return w
}

func withoutSpace(s string) string { return strings.Join(strings.Fields(s), "") }

// Find returns the words of the first passage, from an offset on, that has one of
// the spellings but for white space, and the offset to find the next one from.
func (f *File) Find(from int, spellings ...string) (words []Word, next int, ok bool) {
	start, end := len(f.text), 0
	for _, spelling := range spellings {
		spelling = withoutSpace(spelling)
		if at := strings.Index(f.text[from:min(len(f.text), start+len(spelling))], spelling); at >= 0 && (!ok || from+at < start) {
			start, end, ok = from+at, from+at+len(spelling), true
		}
	}
	if !ok {
		return nil, from, false
	}
	index := func(offset int) int {
		return sort.Search(len(f.words), func(i int) bool { return f.words[i].start >= offset })
	}
	return f.words[index(start):index(end)], end, true
}
