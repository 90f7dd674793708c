//go:build !(armbe || arm64be || m68k || mips || mips64 || mips64p32 || ppc || ppc64 || s390 || s390x || shbe || sparc || sparc64)

// Arrays are views of the file's little-endian bytes, which is why this file
// uses unsafe and does not build for big-endian processors.

package bundle

import (
	"encoding/binary"
	"fmt"
	"math"
	"unsafe"
)

// Every value starts at a multiple of alignment, which suits any Element.
const alignment = 4

// An Element is a number that arrays in a section can hold.
type Element interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~float32
}

// A Writer builds the data of a section as a series of values, which a [Reader]
// takes back in the same order. An array or a text is its length, its elements
// and padding to four bytes. The zero value is ready to use.
type Writer struct{ data []byte }

// Bytes returns all that was written.
func (w *Writer) Bytes() []byte { return w.data }

// Int writes a count or an index, from 0 to 2³¹-1.
func (w *Writer) Int(n int) { w.data = binary.LittleEndian.AppendUint32(w.data, uint32(n)) }

// Bool writes a flag.
func (w *Writer) Bool(b bool) {
	if b {
		w.Int(1)
	} else {
		w.Int(0)
	}
}

// Float writes a number at full precision.
func (w *Writer) Float(f float64) {
	w.data = binary.LittleEndian.AppendUint64(w.data, math.Float64bits(f))
}

// Text writes a string.
func (w *Writer) Text(s string) { PutArray(w, []byte(s)) }

// Texts writes a list of strings.
func (w *Writer) Texts(list []string) {
	w.Int(len(list))
	for _, s := range list {
		w.Text(s)
	}
}

// PutArray writes values so that [Array] can use them where they lie.
func PutArray[T Element](w *Writer, values []T) {
	w.Int(len(values))
	w.data = append(w.data, bytesOf(values)...)
	w.data = append(w.data, make([]byte, padding(len(w.data)))...)
}

// A Reader takes values from the data of a section. After the first fault it
// returns zero values, so callers check [Reader.Err] once, at the end.
type Reader struct {
	section string
	data    []byte
	err     error
}

// NewReader returns a reader whose errors name the section.
func NewReader(section string, data []byte) *Reader {
	return &Reader{section: section, data: data}
}

// Err returns the first fault, which wraps [ErrCorrupt].
func (r *Reader) Err() error { return r.err }

// More reports whether values remain, as they do when a later untopic appended
// optional ones to the section.
func (r *Reader) More() bool { return r.err == nil && len(r.data) > 0 }

// Require records a fault unless the condition, described by what, holds.
func (r *Reader) Require(condition bool, what string) {
	if !condition && r.err == nil {
		r.err = fmt.Errorf("%w: in its %s, expected %s; download or train it again", ErrCorrupt, r.section, what)
	}
}

// take returns the next size bytes, or nil after a fault.
func (r *Reader) take(size int64) []byte {
	padded := size + int64(padding(int(size%alignment)))
	if r.Require(padded <= int64(len(r.data)), "more data"); r.err != nil {
		return nil
	}
	taken := r.data[:size:size]
	r.data = r.data[padded:]
	return taken
}

// Int reads a count or an index, which is never negative.
func (r *Reader) Int() int {
	b := r.take(4)
	if b == nil {
		return 0
	}
	n := int32(binary.LittleEndian.Uint32(b))
	r.Require(n >= 0, "a smaller number")
	return max(int(n), 0)
}

// Bool reads a flag.
func (r *Reader) Bool() bool { return r.Int() != 0 }

// Float reads a finite number.
func (r *Reader) Float() float64 {
	b := r.take(8)
	if b == nil {
		return 0
	}
	f := math.Float64frombits(binary.LittleEndian.Uint64(b))
	r.Require(!math.IsNaN(f) && !math.IsInf(f, 0), "a finite number")
	return f
}

// Text reads a string, without copying it.
func (r *Reader) Text() string {
	b := Array[byte](r)
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// Texts reads a list of strings, which is never nil.
func (r *Reader) Texts() []string {
	list := []string{}
	for n := r.Int(); n > 0 && r.err == nil; n-- {
		list = append(list, r.Text())
	}
	return list
}

// Array reads an array as a view of the section, which callers must not change.
// It copies only when the bundle does not start at an aligned address.
func Array[T Element](r *Reader) []T {
	size := unsafe.Sizeof(T(0))
	n := r.Int()
	b := r.take(int64(n) * int64(size))
	if len(b) == 0 {
		return []T{}
	}
	first := unsafe.Pointer(unsafe.SliceData(b))
	if uintptr(first)%size == 0 {
		return unsafe.Slice((*T)(first), n)
	}
	values := make([]T, n)
	copy(bytesOf(values), b)
	return values
}

func bytesOf[T Element](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(T(0))))
}

func padding(size int) int { return -size & (alignment - 1) }
