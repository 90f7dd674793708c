// Package safexml reads XML from strangers. It is encoding/xml with what real
// articles need, and with limits.
//
// It knows UTF-8, UTF-16 and the one-byte character sets, the named entities of
// HTML and MathML (which cover those of the JATS and DocBook DTDs), and the
// entities that a document declares itself. It opens no file and no address:
// an external or unknown entity stays in the text as it is written.
package safexml

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"untopic/engine/formats/charset"
)

// Limits, each far above real use.
const (
	// MaxDepth is how deeply elements may nest.
	MaxDepth = 256
	// MaxSize bounds the bytes of one token, or of one element that is read
	// whole, with its entities expanded.
	MaxSize = 32 << 20
	// MaxNodes bounds the nodes of an element that is read whole.
	MaxNodes = 1_000_000
	// MaxEntity bounds the bytes that one declared entity stands for.
	MaxEntity = 16 << 10
)

var errTooLarge = fmt.Errorf("an XML element is larger than the limit of %d MB", MaxSize>>20)

// A Decoder is a stream of XML tokens. It is an [xml.TokenReader].
type Decoder struct {
	xml    *xml.Decoder
	source *source
	depth  int
}

// NewDecoder reads XML from r, which has not been decoded to UTF-8.
func NewDecoder(r io.Reader) *Decoder {
	text, err := decode(r)
	s := &source{in: bufio.NewReader(text), entities: map[string]string{}, err: err}
	d := xml.NewDecoder(s)
	d.Entity = s.entities
	d.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return &Decoder{xml: d, source: s}
}

// Token is [xml.Decoder.Token]. Every error but io.EOF starts with its line.
func (d *Decoder) Token() (xml.Token, error) {
	d.source.size = 0
	return d.token()
}

func (d *Decoder) token() (xml.Token, error) {
	token, err := d.xml.Token()
	if err == nil {
		err = d.source.err // encoding/xml holds an error back while it has text.
	}
	switch t := token.(type) {
	case xml.StartElement:
		if d.depth++; d.depth > MaxDepth {
			err = fmt.Errorf("XML elements nest deeper than the limit of %d", MaxDepth)
		}
	case xml.EndElement:
		d.depth--
	case xml.Directive:
		if err == nil {
			err = d.source.declare(string(t))
		}
	}
	var syntax *xml.SyntaxError
	switch {
	case err == nil:
		return token, nil
	case errors.Is(err, io.EOF):
		return nil, io.EOF
	case !errors.As(err, &syntax):
		return nil, fmt.Errorf("line %d: %w", d.Line(), err)
	case strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return nil, fmt.Errorf("line %d: the XML stops before its end; the file is cut short", syntax.Line)
	}
	return nil, fmt.Errorf("line %d: the XML is not well formed: %s", syntax.Line, syntax.Msg)
}

// Line is where the last token ended, counted from 1.
func (d *Decoder) Line() int {
	line, _ := d.xml.InputPos()
	return line
}

// decode turns r into UTF-8. A declaration of UTF-8, UTF-16 or Latin-1 is not
// trusted, since editors change the encoding and leave the declaration.
func decode(r io.Reader) (io.Reader, error) {
	in := bufio.NewReader(r)
	head, err := in.Peek(200)
	if err != nil && !errors.Is(err, io.EOF) {
		return in, err
	}
	declared := declaredEncoding(head)
	switch name := foldName(declared); name {
	case "", "utf8", "utf16", "utf16le", "utf16be", "ascii", "usascii", "latin1", "iso88591", "windows1252", "cp1252":
		return charset.NewReader(in), nil
	default:
		for _, candidate := range charmap.All {
			if foldName(fmt.Sprint(candidate)) == name {
				return candidate.NewDecoder().Reader(in), nil
			}
		}
	}
	return in, fmt.Errorf("the encoding %q is not supported; save the file as UTF-8", declared)
}

func declaredEncoding(head []byte) string {
	declaration, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("?>"))
	_, rest, found := strings.Cut(string(declaration), "encoding")
	if !found || !bytes.HasPrefix(declaration, []byte("<?xml")) {
		return ""
	}
	name, _, _ := cutQuoted(strings.TrimLeft(rest, "= \t\r\n"))
	return name
}

func foldName(name string) string {
	return strings.ToLower(strings.NewReplacer("-", "", "_", "", " ", "").Replace(name))
}

// cutQuoted splits off the quoted string that s starts with.
func cutQuoted(s string) (value, rest string, ok bool) {
	if s == "" || (s[0] != '"' && s[0] != '\'') {
		return "", s, false
	}
	return strings.Cut(s[1:], s[:1])
}
