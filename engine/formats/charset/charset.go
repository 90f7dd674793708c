// Package charset turns text as people save it into UTF-8.
//
// A byte order mark, or the pattern of zero bytes, tells UTF-16 and UTF-32.
// Anything else is judged a line at a time, so that exports joined with cat
// come out right: a line is UTF-8 unless it reads better as Windows-1252.
// Damaged UTF-8 passes unchanged, for the engine to warn of.
package charset

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const bufferSize = 64 << 10

var byteOrderMark = []byte("\uFEFF")

// NewReader returns r's text as UTF-8, without byte order marks. Line ends
// are left as they are.
func NewReader(r io.Reader) io.Reader {
	in := bufio.NewReaderSize(r, bufferSize)
	head, err := in.Peek(8)
	if err != nil { // Peek has used the error up.
		in = bufio.NewReader(io.MultiReader(bytes.NewReader(head), failing{err}))
	} else {
		head, _ = in.Peek(min(64, in.Buffered())) // To wait for more could stall a pipe.
	}
	if wide := wideEncoding(head); wide != nil {
		in = bufio.NewReaderSize(wide.NewDecoder().Reader(in), bufferSize)
	}
	return &reader{in: in}
}

// Decode is [NewReader] for text that is in memory.
func Decode(data []byte) []byte {
	text, _ := io.ReadAll(NewReader(bytes.NewReader(data))) // Decoders replace what they cannot read.
	return text
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// wideEncoding returns the UTF-16 or UTF-32 that head starts, or nil.
func wideEncoding(head []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	// Latin text in UTF-16 has a zero in nearly every other byte.
	mostly := func(side int) bool { return len(head) >= 8 && zeros[side] > len(head)/3 && zeros[1-side] == 0 }
	switch {
	case starts("\xFF\xFE\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xFF\xFE") && !isASCIIProse(head[2:]), mostly(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xFE\xFF") && !isASCIIProse(head[2:]), mostly(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// isASCIIProse tells one-byte text behind two stray bytes from UTF-16.
func isASCIIProse(text []byte) bool {
	return bytes.Count(text, []byte(" ")) >= 2 &&
		!bytes.ContainsFunc(text, func(r rune) bool { return r > '~' || r < '\t' })
}

type reader struct {
	in      *bufio.Reader
	line    []byte // the current line, or the current piece of a long one
	carried []byte // a character that the end of the last piece cut
	pending []byte // decoded and not yet read
	err     error
}

func (r *reader) Read(p []byte) (int, error) {
	for len(r.pending) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		r.fill()
	}
	n := copy(p, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}

func (r *reader) fill() {
	piece, err := r.in.ReadSlice('\n')
	r.line = append(append(r.line[:0], r.carried...), piece...)
	r.carried = r.carried[:0]
	if errors.Is(err, bufio.ErrBufferFull) {
		err = nil
		for cut := len(r.line) - 1; cut > len(r.line)-utf8.UTFMax; cut-- {
			if !utf8.FullRune(r.line[cut:]) {
				r.line, r.carried = r.line[:cut], append(r.carried, r.line[cut:]...)
				break
			}
		}
	}
	r.pending, r.err = r.line, err
	for bytes.HasPrefix(r.pending, byteOrderMark) {
		r.pending = r.pending[len(byteOrderMark):]
	}
	if isWindows1252(r.pending) {
		r.pending, _ = charmap.Windows1252.NewDecoder().Bytes(r.pending) // Every byte has a reading.
	}
}

// isWindows1252 weighs the bytes that only Windows-1252 explains against the
// signs of UTF-8, whole or damaged.
func isWindows1252(line []byte) bool {
	if utf8.Valid(line) {
		return false
	}
	lead := 0
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		switch b := line[0]; {
		case size > 1:
			lead--
		case r != utf8.RuneError:
		case charmap.Windows1252.DecodeByte(b) == utf8.RuneError:
			return false
		case b >= 0xFE: // þ and ÿ are as often debris as letters.
		default:
			lead++
		}
		line = line[size:]
	}
	return lead > 0
}
