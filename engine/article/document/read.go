package document

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	nethtml "golang.org/x/net/html"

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

// ReadBytes returns the content of r, which may be gzipped, up to [MaxBytes].
func ReadBytes(r io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		var err error
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	}
	return data, err
}

var (
	// markup matches a start tag, after any declarations and comments.
	markup = regexp.MustCompile(`^\s*<(?:[?!]|[\pL_][\pL\d:._-]*(?:/?>|\s+[\pL\d:_-]+\s*=|\s+>))`)
	// htmlStart matches the start of a page, or of a fragment of one.
	htmlStart = regexp.MustCompile(`(?is)^\s*(?:(?:<\?.*?\?>|<!--.*?-->)\s*)*<(?:!doctype\s+html|html|head|body|main|meta|div|h[1-6]|p)[\s>]`)
	htmlTag   = regexp.MustCompile(`(?i)<h[1-6][\s>]`)
)

// Parse reads an article. If the format is empty, the content tells it.
func Parse(data []byte, format Format) (*Document, error) {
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

func parseXML(data []byte, format Format) (*Document, error) {
	parsed, err := safexml.Parse(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	root := fromXML(parsed)
	root.position = 1
	root.number()
	if root.name == "pmc-articleset" {
		articles := root.find("article")
		if len(articles) != 1 {
			return nil, fmt.Errorf("the file holds %d articles: give each a file of its own", len(articles))
		}
		root = articles[0]
	}
	if format == "" {
		format = formatOf(root)
	}
	roleOf := map[Format]dialect{JATS: jats, DocBook: docBook, TEI: tei, SciXML: sciXML}[format]
	if roleOf == nil {
		return nil, fmt.Errorf("%w: its root element is <%s>", ErrUnknownRoot, root.name)
	}
	article := &part{kind: Article, source: root}
	article.convert(root, roleOf)
	article.arrange()
	doc := lay(format, article)
	doc.Language = language(append([]*node{root}, root.find("text")...))
	return doc, nil
}

func formatOf(root *node) Format {
	switch strings.ToLower(root.name) {
	case "tei":
		return TEI
	case "paper":
		return SciXML
	case "book", "chapter", "section", "sect1":
		return DocBook
	case "article":
		if slices.ContainsFunc(root.children, func(n *node) bool { return n.name == "front" || n.name == "body" }) {
			return JATS
		}
		return DocBook
	}
	return ""
}

func fromXML(parsed *safexml.Node) *node {
	n := &node{name: parsed.Name, text: parsed.Text}
	for _, a := range parsed.Attrs {
		n.attributes = append(n.attributes, [2]string{a.Name.Local, a.Value})
	}
	for _, child := range parsed.Children {
		n.add(fromXML(child))
	}
	return n
}

// language returns the primary tag of the first node that has one.
func language(nodes []*node) string {
	for _, n := range nodes {
		if tag, _, _ := strings.Cut(strings.ReplaceAll(n.attribute("lang"), "_", "-"), "-"); tag != "" {
			return strings.ToLower(tag)
		}
	}
	return ""
}

func parseHTML(text []byte) (*Document, error) {
	if bytes.Count(text, []byte("<")) > safexml.MaxNodes {
		return nil, fmt.Errorf("the page has more than the limit of %d tags", safexml.MaxNodes)
	}
	parsed, err := nethtml.Parse(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	top, err := fromHTML(parsed, 0)
	if err != nil {
		return nil, err
	}
	top.number()
	page := top.find("html")[0] // The parser always makes one.
	page.parent = nil

	root := page
	for _, name := range []string{"body", "main", "article"} {
		if found := root.find(name); len(found) == 1 {
			root = found[0]
		}
	}
	article := &part{kind: Article, source: root}
	article.convert(root, html)
	if h1 := root.find("h1"); len(h1) == 1 {
		if i := slices.IndexFunc(article.children, func(p *part) bool { return p.source == h1[0] }); i >= 0 {
			promoteTitle(article.children[i])
		}
	} else if i := slices.IndexFunc(article.children, func(p *part) bool { return p.level > 0 }); i >= 0 &&
		strings.Contains(article.children[i].source.attribute("class"), "title") {
		promoteTitle(article.children[i])
	}
	article.arrange()

	doc := lay(HTML, article)
	doc.Language = language([]*node{root, page})
	if titles := page.find("title"); doc.Title == "" && len(titles) > 0 {
		doc.Title = strings.Join(strings.Fields(titles[0].content()), " ")
	}
	return doc, nil
}

func fromHTML(parsed *nethtml.Node, depth int) (*node, error) {
	if depth > safexml.MaxDepth {
		return nil, fmt.Errorf("HTML elements nest deeper than the limit of %d", safexml.MaxDepth)
	}
	n := &node{name: parsed.Data}
	for _, a := range parsed.Attr {
		n.attributes = append(n.attributes, [2]string{a.Key, a.Val})
	}
	for child := range parsed.ChildNodes() {
		if child.Type == nethtml.TextNode {
			n.add(&node{text: child.Data})
		} else if child.Type == nethtml.ElementNode {
			element, err := fromHTML(child, depth+1)
			if err != nil {
				return nil, err
			}
			n.add(element)
		}
	}
	return n, nil
}
