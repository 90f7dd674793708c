package formats

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"untopic/engine/formats/table"
)

// Limits, each far above real use.
const (
	// MaxRecordSize is how many bytes may go by without a record ending.
	MaxRecordSize = 32 << 20
	// MaxExpansion is how many times its size a gzip file may unpack to, once
	// it has given expansionGrace bytes. Abstracts expand about fourfold.
	MaxExpansion   = 500
	expansionGrace = 4 << 20
	// maxGzipLayers allows for a download that was gzipped again in transit.
	maxGzipLayers = 2
)

// unpack removes any gzip from r. It returns the first bytes of the content,
// and a reader of all of it.
func unpack(r io.Reader) (head []byte, content io.Reader, err error) {
	packed := &counter{Reader: r}
	r = packed
	for layers := 0; ; layers++ {
		if head, err = io.ReadAll(io.LimitReader(r, table.HeadSize)); err != nil {
			return nil, nil, err
		}
		if len(head) < table.HeadSize { // A terminal would wait for a second end of file.
			r = bytes.NewReader(head)
		} else {
			r = io.MultiReader(bytes.NewReader(head), r)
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
