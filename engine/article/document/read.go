package document

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

	"untopic/engine/formats/charset"
	"untopic/engine/safexml"
)

// MaxBytes is the size of the largest file that is read, once unpacked. The
// limits of [safexml] on depth and on nodes hold for HTML too.
const MaxBytes = 32 << 20

// A Format is a kind of file that holds an article.
type Format string

// The formats.
const (
	JATS    Format = "jats"
	DocBook Format = "docbook"
	TEI     Format = "tei"
	SciXML  Format = "scixml"
	HTML    Format = "html"
	Plain   Format = "text"
	// Flat is the format of a document that [FromPieces] made.
	Flat Format = "layer"
)

// ErrUnknownRoot is wrapped by the error for XML of no known format.
var ErrUnknownRoot = errors.New("not an article in JATS, DocBook, TEI, SciXML or HTML")

var (
	// markup matches a start tag, after any declarations and comments.
	markup = regexp.MustCompile(`^\s*<(?:[?!]|[\pL_][\pL\d:._-]*(?:/?>|\s+[\pL\d:_-]+\s*=|\s+>))`)
	// htmlStart matches the start of a page, or of a fragment of one.
	htmlStart = regexp.MustCompile(`(?is)^\s*(?:(?:<\?.*?\?>|<!--.*?-->)\s*)*<(?:!doctype\s+html|html|head|body|main|meta|div|h[1-6]|p)[\s>]`)
	htmlTag   = regexp.MustCompile(`(?i)<h[1-6][\s>]`)
)

// Parse reads an article. If the format is empty, the content tells it.
func Parse(data []byte, format Format) (*Document, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the article is larger than the limit of %d MB", MaxBytes>>20)
	}
	text := charset.Decode(data)
	if head := text[:min(len(text), 4096)]; bytes.HasPrefix(head, []byte("%PDF-")) || bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.IndexByte(head, 0) >= 0 {
		return nil, errors.New("not a text or XML file: convert a PDF to TEI with GROBID, or a Word file to HTML or JATS with Pandoc")
	}
	if format == "" {
		format = sniff(text)
	}
	switch format {
	case Plain:
		if bytes.Count(text, []byte("\n"))+bytes.Count(text, []byte("\r")) > safexml.MaxNodes {
			return nil, fmt.Errorf("the text has more than the limit of %d lines", safexml.MaxNodes)
		}
		root := parsePlain(string(text))
		root.arrange()
		return lay(Plain, root), nil
	case HTML:
		return parseHTML(text)
	default:
		return parseXML(data, format)
	}
}

// sniff tells plain text and HTML. It leaves XML to its root element.
func sniff(text []byte) Format {
	head := text[:min(len(text), 64<<10)]
	switch {
	case htmlStart.Match(head), bytes.HasPrefix(bytes.TrimSpace(head), []byte("<article")) && htmlTag.Match(head):
		return HTML
	case markup.Match(head):
		return ""
	}
	return Plain
}
