package document

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	hashHeading     = regexp.MustCompile(`^(#{1,6})\s+(.+)`)
	numberedHeading = regexp.MustCompile(`^(\d{1,2}(?:\.\d{1,2})*)\.?\s+\p{Lu}`)
	listItem        = regexp.MustCompile(`^(?:([-*•])|\d{1,2}[.)])\s+`)
)

// maxHeadingWords is the length of the longest line that is taken for a heading
// by its looks alone.
const maxHeadingWords = 14

// parsePlain finds the structure of plain text. Blank lines part its blocks; in a
// text with none, each line that is not wrapped is a block.
func parsePlain(text string) *part {
	root := &part{kind: Article}
	for _, lines := range plainBlocks(text) {
		if heading := plainHeading(lines); heading != nil {
			root.children = append(root.children, heading)
			if lines = lines[1:]; len(lines) == 0 {
				continue
			}
		}
		root.addPlainBlock(lines)
	}
	if len(root.children) > 0 {
		promoteTitle(root.children[0])
	}
	return root
}

// promoteTitle makes the opening heading the title of the article, unless it looks
// like that of a section.
func promoteTitle(heading *part) {
	title := heading.content()
	if heading.level == 0 || kindOfHeading(title) != Section || numberedHeading.MatchString(title) ||
		strings.EqualFold(title, "introduction") || strings.EqualFold(title, "einleitung") {
		return
	}
	heading.level = 0
}

func plainBlocks(text string) [][]string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	var blocks [][]string
	var current []string
	for _, line := range append(lines, "") {
		if line = strings.TrimSpace(line); line != "" {
			current = append(current, line)
		} else if current != nil {
			blocks, current = append(blocks, current), nil
		}
	}
	if len(blocks) != 1 {
		return blocks
	}
	lines, blocks = blocks[0], nil
	for i, line := range lines {
		first, _ := utf8.DecodeRuneInString(line)
		if i > 0 && (unicode.IsLower(first) || !endsSentence(lines[i-1]) && len(lines[i-1]) > wrappedLineBytes && i > 1) {
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], line)
		} else {
			blocks = append(blocks, []string{line})
		}
	}
	return blocks
}

// wrappedLineBytes is the length from which a line may have been wrapped.
const wrappedLineBytes = 55

func endsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line, `"'”’)]`))
	return strings.ContainsRune(".!?:;,", last)
}

// plainHeading returns the heading that a block starts with, or nil.
func plainHeading(lines []string) *part {
	line := lines[0]
	heading := func(text string, level int) *part {
		return &part{kind: Title, level: level, children: []*part{{text: text}}}
	}
	if m := hashHeading.FindStringSubmatch(line); m != nil {
		return heading(m[2], len(m[1]))
	}
	if len(strings.Fields(line)) > maxHeadingWords || endsSentence(line) && kindOfHeading(line) == Section {
		return nil
	}
	if len(lines) > 1 {
		next, _ := utf8.DecodeRuneInString(lines[1])
		if len(line) > wrappedLineBytes || !unicode.IsUpper(next) {
			return nil
		}
	}
	if m := numberedHeading.FindStringSubmatch(line); m != nil {
		return heading(line, 1+strings.Count(m[1], "."))
	}
	if first, _ := utf8.DecodeRuneInString(line); unicode.IsUpper(first) {
		return heading(line, 1)
	}
	return nil
}

// addPlainBlock appends a paragraph, a quotation or the items of a list.
func (p *part) addPlainBlock(lines []string) {
	var open *part // takes the lines that start nothing new
	for i, line := range lines {
		marker := listItem.FindStringSubmatch(line)
		quoted, isQuoted := strings.CutPrefix(line, ">")
		switch {
		case marker != nil && (i == 0 || open.kind == ListItem || endsSentence(lines[i-1])):
			kind := OrderedList
			if marker[1] != "" {
				kind = ItemizedList
			}
			if len(p.children) == 0 || p.children[len(p.children)-1].kind != kind {
				p.children = append(p.children, &part{kind: kind})
			}
			list := p.children[len(p.children)-1]
			open = &part{kind: ListItem, children: []*part{{kind: Label, children: []*part{{text: marker[0]}}}}}
			list.children = append(list.children, open)
			line = line[len(marker[0]):]
		case isQuoted && i == 0:
			open, line = &part{kind: BlockQuote}, quoted
			p.children = append(p.children, open)
		case isQuoted && open.kind == BlockQuote:
			line = quoted
		case i == 0:
			open = &part{kind: Para}
			p.children = append(p.children, open)
		}
		open.children = append(open.children, &part{text: line + " "})
	}
}
