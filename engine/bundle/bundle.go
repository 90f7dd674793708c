// Package bundle is the container that a trained model is stored in: named,
// optional sections behind a versioned and checksummed header.
//
// A bundle is read in place. Opening one finds the sections and copies nothing,
// because the edge worker loads the model anew for every request.
//
// The layout, with every number a little-endian uint32:
//
//	magic    "UNTOPIC\x00"
//	version  of the format
//	length   of the whole bundle, in bytes
//	checksum CRC-32 (IEEE) of all that follows
//	count    of sections, and then each one's name and data (see [Writer])
package bundle

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
)

// Version is the newest format that this package reads, and the one it writes.
const Version = 1

// MaxBytes is the size of the largest bundle that is read.
const MaxBytes = 256 << 20

const (
	magic      = "UNTOPIC\x00"
	versionAt  = len(magic)
	lengthAt   = versionAt + 4
	checksumAt = lengthAt + 4
	headerSize = checksumAt + 4
)

// The ways in which a bundle can be unreadable. Errors wrap one of them.
var (
	ErrNotBundle = errors.New("not an untopic bundle")
	ErrTruncated = errors.New("the bundle is truncated")
	ErrCorrupt   = errors.New("the bundle is corrupt")
	ErrNewer     = errors.New("the bundle is from a newer untopic")
)

// A Section is one named part of a bundle.
type Section struct {
	Name string
	Data []byte
}

// A Bundle is a list of sections. The zero value is an empty bundle.
type Bundle struct {
	Sections []Section
	// Version and Checksum are those of the header that was read.
	Version  int
	Checksum uint32
}

// Open reads a bundle and verifies its checksum. The result refers to data,
// which must not change afterwards.
func Open(data []byte) (*Bundle, error) {
	b, err := OpenTrusted(data)
	if err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(data[headerSize:]) != b.Checksum {
		return nil, fmt.Errorf("%w: its checksum does not match; download or copy it again", ErrCorrupt)
	}
	return b, nil
}

// OpenTrusted is [Open] without the pass over all bytes that the checksum
// takes. It is for a bundle that was compiled into the program.
func OpenTrusted(data []byte) (*Bundle, error) {
	b, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	r := NewReader("contents", data[headerSize:])
	for n := r.Int(); n > 0 && r.Err() == nil; n-- {
		b.Sections = append(b.Sections, Section{Name: r.Text(), Data: Array[byte](r)})
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return b, nil
}

func readHeader(data []byte) (*Bundle, error) {
	if len(data) == 0 || !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]) {
		return nil, fmt.Errorf("%w: give a file that untopic train wrote", ErrNotBundle)
	}
	if len(data) < headerSize {
		return nil, fmt.Errorf("%w: it ends within its header; download or copy it again", ErrTruncated)
	}
	version := binary.LittleEndian.Uint32(data[versionAt:])
	length := int64(binary.LittleEndian.Uint32(data[lengthAt:]))
	switch size := int64(len(data)); {
	case version > Version:
		return nil, fmt.Errorf("%w: its format is %d and this program reads up to %d; upgrade untopic", ErrNewer, version, Version)
	case version == 0 || length > MaxBytes || size > length:
		return nil, fmt.Errorf("%w: its header does not fit it; download or copy it again", ErrCorrupt)
	case size < length:
		return nil, fmt.Errorf("%w: it has %d of %d bytes; download or copy it again", ErrTruncated, size, length)
	}
	return &Bundle{Version: int(version), Checksum: binary.LittleEndian.Uint32(data[checksumAt:])}, nil
}

// ID returns the checksum as the eight digits that name the model in records.
func (b *Bundle) ID() string { return fmt.Sprintf("%08x", b.Checksum) }

// Get returns the data of the named section, or nil if there is none.
func (b *Bundle) Get(name string) []byte {
	if i := b.index(name); i >= 0 {
		return b.Sections[i].Data
	}
	return nil
}

// Set adds or replaces a section. Nil data removes it.
func (b *Bundle) Set(name string, data []byte) {
	switch i := b.index(name); {
	case i < 0 && data != nil:
		b.Sections = append(b.Sections, Section{name, data})
	case i >= 0 && data != nil:
		b.Sections[i].Data = data
	case i >= 0:
		b.Sections = slices.Delete(b.Sections, i, i+1)
	}
}

func (b *Bundle) index(name string) int {
	return slices.IndexFunc(b.Sections, func(s Section) bool { return s.Name == name })
}

// Encode returns the bundle as the bytes of a file in the current format.
func (b *Bundle) Encode() []byte {
	w := Writer{data: make([]byte, headerSize)}
	w.Int(len(b.Sections))
	for _, s := range b.Sections {
		w.Text(s.Name)
		PutArray(&w, s.Data)
	}
	data := w.Bytes()
	copy(data, magic)
	binary.LittleEndian.PutUint32(data[versionAt:], Version)
	binary.LittleEndian.PutUint32(data[lengthAt:], uint32(len(data)))
	binary.LittleEndian.PutUint32(data[checksumAt:], crc32.ChecksumIEEE(data[headerSize:]))
	return data
}
