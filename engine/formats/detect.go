package formats

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"untopic/engine/formats/charset"
	"untopic/engine/formats/fields"
	"untopic/engine/formats/table"
)

// detect tells a file's format from its first bytes. The name only settles
// what the content leaves open.
func detect(head []byte, name string, selection fields.Selection) (Format, error) {
	if bytes.HasPrefix(head, []byte("PK\x03\x04")) {
		return Workbook, nil
	}
	decoded := string(charset.Decode(head))
	if err := refuseBinary(head, decoded); err != nil {
		return "", err
	}
	text := strings.TrimSpace(decoded)
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	if format := detectJSON(text, lines); format != "" {
		return format, nil
	}
	if isWebPage(text) {
		return "", errors.New("this is a web page, perhaps saved in place of a download; if it is one abstract, give --from text")
	}
	if isXML(text) {
		return XML, nil
	}
	if format, err := detectByLines(lines); format != "" || err != nil {
		return format, err
	}
	switch ext := Extension(name); {
	case looksLikeTable(text, selection), ext == ".csv", ext == ".tsv", selection.Column != "" && headerTest(selection)(lines[:min(1, len(lines))]):
		return CSV, nil
	case ext == ".jsonl", ext == ".ndjson":
		return JSONLines, nil
	case ext == ".json":
		return JSON, nil
	case ext == ".bib":
		return BibTeX, nil
	case text != "" && slices.Contains([]string{".ris", ".nbib", ".ciw", ".isi", ".xlsx"}, ext):
		return "", fmt.Errorf("the content is not that of a %s file; if it is one abstract, give --from text", ext)
	case (ext == ".xml" || ext == ".nxml") && firstTag(text) != "abstract":
		return XML, nil
	}
	return Text, nil
}

// isXML tells a document from an abstract that was pasted with its tags.
func isXML(text string) bool {
	for strings.HasPrefix(text, "<!--") {
		_, rest, _ := strings.Cut(text, "-->")
		text = strings.TrimSpace(rest)
	}
	name := firstTag(text)
	return name == "?xml" || name == "!DOCTYPE" || slices.Contains(xmlSets, name) || extractor(name, "book") != nil
}

// firstTag returns the name, without its prefix, of the tag that text starts with.
func firstTag(text string) string {
	tag, found := strings.CutPrefix(text, "<")
	end := strings.IndexAny(tag, "> \t\r\n")
	if !found || end < 0 {
		return ""
	}
	return tag[strings.IndexByte(tag[:end], ':')+1 : end]
}

func isWebPage(text string) bool {
	start := strings.ToLower(text[:min(len(text), 20)])
	return strings.HasPrefix(start, "<!doctype html") || strings.HasPrefix(start, "<html")
}

// detectByLines knows the formats whose records start on a line of their own.
// A few lines of preamble may come first, but BibTeX below prose is a citation.
func detectByLines(lines []string) (Format, error) {
	prose := false
	for i, line := range lines {
		tag, gap, _, _ := cutDashed(line)
		next := ""
		if i+1 < len(lines) {
			next = lines[i+1]
		}
		_, _, _, nextDashed := cutDashed(next)
		_, _, nextWoS := wosTagging().cut(next)
		switch start := strings.ToLower(line[:min(len(line), 3)]); {
		case tag == "ty" && gap > 0 && nextDashed, tag == "er" && gap == 2:
			return RIS, nil
		case (tag == "pmid" && gap == 0 || tag == "own") && nextDashed:
			return MEDLINE, nil
		case start == "fn " && strings.HasPrefix(strings.ToLower(next), "vr "), start == "pt " && len(strings.TrimSpace(line)) == len("PT J") && nextWoS:
			return WebOfScience, nil
		case opensBibEntry(strings.TrimSpace(line)) && !prose:
			return BibTeX, nil
		case start == "%0 " && strings.HasPrefix(next, "%"):
			return "", errors.New("this is EndNote's tagged format; export the records as RIS")
		case strings.HasPrefix(line, "PMID: ") && strings.HasPrefix(lines[0], "1. ") && strings.HasPrefix(next, "2. "):
			return "", errors.New(`this is PubMed's "Abstract (text)" format, which does not mark the abstracts; save the results in the format "PubMed"`)
		}
		prose = prose || (!strings.HasPrefix(strings.TrimSpace(line), "%") && (len(line) > 120 || i >= 5 || strings.HasSuffix(line, ".")))
	}
	return "", nil
}

// Extension returns a name's extension in lower case, ".gz" aside.
func Extension(name string) string {
	return path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
}

// refuseBinary names the files that people mistake for readable ones.
func refuseBinary(head []byte, decoded string) error {
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	controls := 0
	for _, b := range []byte(decoded) {
		if b < '\t' || (b > '\r' && b < ' ') {
			controls++
		}
	}
	switch {
	case starts("%PDF-"):
		return errors.New("this is a PDF; copy the abstract out of it, or convert it to TEI with GROBID")
	case starts("\xD0\xCF\x11\xE0"):
		return errors.New("this is an old or encrypted Office file; save it as xlsx, CSV or plain text, without a password")
	case starts(`{\rtf`):
		return errors.New("this is RTF; save it as plain text")
	case len(head) > 262 && string(head[257:262]) == "ustar" && controls > 0:
		return errors.New("this is a tar archive; unpack it and give the folder")
	case controls > 8 && controls > len(decoded)/20:
		return errors.New("this is a binary file, not text in any format that untopic reads")
	}
	return nil
}

func detectJSON(text string, lines []string) Format {
	switch {
	case startsWithTokens(text, "[", "{"), startsWithTokens(text, "{", `"documents"`), text == "[]":
		return JSON
	case !startsWithTokens(text, "{", `"`) && !startsWithTokens(text, "{", "}"):
		// A broken first line must not turn the records below it into prose.
		if len(lines) > 1 && strings.HasPrefix(lines[1], `{"`) && json.Valid([]byte(lines[1])) {
			return JSONLines
		}
		return ""
	case json.Valid([]byte(lines[0])), len(lines) > 1 && strings.HasPrefix(lines[1], "{"):
		return JSONLines
	case len(lines) == 1 && !strings.Contains(text, "}{"):
		return JSONLines
	}
	return JSON
}

// looksLikeTable tells a table from prose with commas in it. A table without
// abstracts counts too, as it deserves a message and not to be read as one.
func looksLikeTable(text string, selection fields.Selection) bool {
	isHeader := headerTest(selection)
	t, err := table.Open(strings.NewReader(text), isHeader)
	if err != nil || len(t.Header) < 2 {
		return false
	}
	words := len(strings.Fields(strings.Join(t.Header, " ")))
	isSentence := func(name string) bool { return strings.HasSuffix(name, ".") && strings.Count(name, " ") > 1 }
	if words > 8*len(t.Header) || slices.ContainsFunc(t.Header, isSentence) {
		return false
	}
	rows, full := 0, 0
	for row := range t.Rows() {
		if rows++; row.Err == nil && row.Width == len(t.Header) {
			full++
		}
	}
	regular := full > 0 && full >= rows-1 // The head may end within a row.
	switch {
	case t.Spaced: // as prose is
		return isHeader(t.Header) && regular && words == len(t.Header)
	case isHeader(t.Header):
		return rows > 0 || words <= 2*len(t.Header)
	}
	return t.Line == 1 && regular && len(t.Header)*full >= 6
}
