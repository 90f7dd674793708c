package charset

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// MaxLine is the longest line, in bytes, that [Lines] reads.
const MaxLine = 32 << 20

// Lines reads lines that end in LF, CRLF or CR, and counts them.
type Lines struct {
	scanner *bufio.Scanner
	source  *watched
	unread  []string // last in, first out
	number  int
}

// NewLines reads the lines of r, which is UTF-8 already.
func NewLines(r io.Reader) *Lines {
	l := &Lines{source: &watched{Reader: r}}
	l.scanner = bufio.NewScanner(l.source)
	l.scanner.Buffer(nil, MaxLine)
	searched := 0 // keeps a long line from being searched again at each read
	l.scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		end := bytes.IndexAny(data[searched:], "\r\n")
		if end < 0 {
			if searched = len(data); !atEOF || len(data) == 0 || l.source.failed {
				return 0, nil, nil
			}
			searched = 0
			return len(data), data, nil
		}
		end += searched
		if data[end] == '\r' && end+1 == len(data) && !atEOF {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		if bytes.HasPrefix(data[end:], []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return end + 1, data[:end], nil
	})
	return l
}

// watched notes a failed read, after which the last line is not whole.
type watched struct {
	io.Reader
	failed bool
}

func (w *watched) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	w.failed = err != nil && !errors.Is(err, io.EOF)
	return n, err
}

// Next returns the next line without its end, or false if there is none.
func (l *Lines) Next() (line string, ok bool) {
	if last := len(l.unread) - 1; last >= 0 {
		line, l.unread = l.unread[last], l.unread[:last]
	} else if l.scanner.Scan() {
		line = l.scanner.Text()
	} else {
		return "", false
	}
	l.number++
	return line, true
}

// Unread puts back the lines that were read last, given in their order.
func (l *Lines) Unread(lines ...string) {
	for i := len(lines) - 1; i >= 0; i-- {
		l.unread = append(l.unread, lines[i])
	}
	l.number -= len(lines)
}

// Number is that of the line last read, counted from 1.
func (l *Lines) Number() int { return l.number }

// Err says why Next returned false. It is nil at the end of the text.
func (l *Lines) Err() error {
	err := l.scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		err = fmt.Errorf("the line is longer than the limit of %d MB", MaxLine>>20)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", l.number+1, err)
	}
	return nil
}
