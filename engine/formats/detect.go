package formats

import (
	"bytes"
	"encoding/json"
	"errors"
	"path"
	"strings"

	"untopic/engine/formats/charset"
	"untopic/engine/formats/fields"
)

// detect tells a file's format from its first bytes. The name only settles
// what the content leaves open.
func detect(head []byte, name string, _ fields.Selection) (Format, error) {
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
	switch extension(name) {
	case ".jsonl", ".ndjson":
		return JSONLines, nil
	case ".json":
		return JSON, nil
	}
	return Text, nil
}

// extension returns a name's extension in lower case, ".gz" aside.
func extension(name string) string {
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
