package batch

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"

	"untopic/engine/formats"
	"untopic/engine/record"
)

// ManifestVersion is the format of a [Manifest]. Fields may be added within it.
const ManifestVersion = 1

// A Manifest holds what it takes to cite a run and to repeat it. The same
// version, bundle, options and inputs give the same output, byte for byte.
type Manifest struct {
	FormatVersion int `json:"format_version"`
	// Version is the program's.
	Version string `json:"version"`
	// Date is when the run ended, in RFC 3339.
	Date    string          `json:"date"`
	Command []string        `json:"command"`
	Model   ManifestModel   `json:"model"`
	Options ManifestOptions `json:"options"`
	Inputs  []File          `json:"inputs"`
	Output  File            `json:"output"`
	Counts  Counts          `json:"counts"`
	// Complete is false if an input could not be read to its end.
	Complete bool `json:"complete"`
}

// A ManifestModel identifies a bundle.
type ManifestModel struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

// ManifestOptions are the choices that shape the output.
type ManifestOptions struct {
	record.Options
	From   formats.Format `json:"from,omitempty"`
	Column string         `json:"column,omitempty"`
	Keep   []string       `json:"keep,omitempty"`
	Raw    bool           `json:"raw,omitempty"`
}

// A File is an input or the output of a run.
type File struct {
	Path   string `json:"path"`
	Format string `json:"format,omitempty"`
	// Bytes and SHA256 are of the file as it is stored, gzipped or not. An input
	// with an Error has neither.
	Bytes   int64  `json:"bytes,omitempty"`
	SHA256  string `json:"sha256,omitempty"`
	Records int    `json:"records"`
	Error   string `json:"error,omitempty"`
}

// A Digest measures the bytes that are written to it.
type Digest struct {
	hash hash.Hash
	size int64
}

// NewDigest returns the digest of no bytes.
func NewDigest() *Digest { return &Digest{hash: sha256.New()} }

func (d *Digest) Write(p []byte) (int, error) {
	d.size += int64(len(p))
	return d.hash.Write(p)
}

// Describe enters the size and the checksum in f.
func (d *Digest) Describe(f *File) { f.Bytes, f.SHA256 = d.size, hex.EncodeToString(d.hash.Sum(nil)) }
