package formats

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"untopic/engine/formats/table"
)

// Limits, each far above real use.
const (
	// MaxRecordSize is how many bytes may go by without a record ending.
	MaxRecordSize = 32 << 20
	// MaxRecordLines bounds a record of RIS, MEDLINE or Web of Science.
	MaxRecordLines = 200_000
	// MaxExpansion is how many times its size a gzip file may unpack to, once
	// it has given expansionGrace bytes. Abstracts expand about fourfold.
	MaxExpansion   = 500
	expansionGrace = 4 << 20
	// maxGzipLayers allows for a download that was gzipped again in transit.
	maxGzipLayers = 2
)

// ReadAll returns all the content of r, which may be gzipped, if that is no more
// than limit bytes.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	_, content, err := unpack(r)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(content, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", limit>>20)
	}
	return data, err
}

// unpack removes any gzip from r. It returns the first bytes of the content,
// and a reader of all of it.
func unpack(r io.Reader) (head []byte, content io.Reader, err error) {
	packed := &counter{Reader: r}
	r = packed
	for layers := 0; ; layers++ {
		switch head, err = readHead(r); {
		case err == nil:
			r = io.MultiReader(bytes.NewReader(head), r)
		case errors.Is(err, io.EOF): // Read again, a terminal would wait for a second one.
			r = bytes.NewReader(head)
		default:
			return nil, nil, err
		}
		if !bytes.HasPrefix(head, []byte("\x1f\x8b")) {
			return head, r, nil
		}
		if layers == maxGzipLayers {
			return nil, nil, errors.New("the file is gzipped many times over; unpack it first")
		}
		unpacked, err := gzip.NewReader(r)
		if err != nil {
			return nil, nil, explainGzip(err)
		}
		r = &inflater{unpacked: counter{Reader: unpacked}, packed: packed}
	}
}

// readHead reads enough to tell the format. One line of JSON is enough, so a
// program can write a record to a pipe and wait for the answer.
func readHead(r io.Reader) (head []byte, err error) {
	head = make([]byte, 0, table.HeadSize)
	for firstLine := true; err == nil && len(head) < cap(head); {
		var n int
		n, err = r.Read(head[len(head):cap(head)])
		fresh := head[len(head) : len(head)+n]
		if head = head[:len(head)+n]; firstLine && bytes.IndexByte(fresh, '\n') >= 0 {
			if line, _, _ := bytes.Cut(head, []byte("\n")); bytes.HasPrefix(line, []byte("{")) && json.Valid(line) {
				break
			}
			firstLine = false
		}
	}
	return head, err
}

type counter struct {
	io.Reader
	n int64
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.n += int64(n)
	return n, err
}

// An inflater reads gzip, and refuses a bomb.
type inflater struct {
	unpacked counter
	packed   *counter
}

func (z *inflater) Read(p []byte) (int, error) {
	if z.unpacked.n > max(expansionGrace, MaxExpansion*z.packed.n) {
		return 0, fmt.Errorf("the gzip data unpacks to over %d times its size; if that is right, unpack it first", MaxExpansion)
	}
	n, err := z.unpacked.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = explainGzip(err)
	}
	return n, err
}

func explainGzip(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the gzip data is cut short; download or copy the file again")
	}
	return fmt.Errorf("cannot unpack the gzip data: %w", err)
}

// A meter fails when too much is read between two resets, which bounds the
// memory of every format's reader in one place.
type meter struct{ counter }

func (m *meter) reset() { m.n = 0 }

func (m *meter) Read(p []byte) (int, error) {
	if m.n > MaxRecordSize {
		return 0, fmt.Errorf("a record is larger than the limit of %d MB", MaxRecordSize>>20)
	}
	return m.counter.Read(p)
}
