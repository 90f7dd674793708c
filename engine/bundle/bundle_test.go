package bundle

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"untopic/engine/record"
)

var about = About{
	Name: "trial", Languages: []string{"en", "de"}, NamedZones: true,
	Zones: []record.Zone{{Name: "aim", Description: "Why"}, {Name: "other", Aside: true}},
}

func sample() []byte {
	var b Bundle
	b.Set(AboutSection, about.Encode())
	b.Set("unheard of", []byte{1, 2, 3})
	return b.Encode()
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		small, wide := rapid.SliceOf(rapid.Int8()).Draw(t, "small"), rapid.SliceOf(rapid.Uint32()).Draw(t, "wide")
		texts, number := rapid.SliceOf(rapid.String()).Draw(t, "texts"), rapid.Float64Range(-1e300, 1e300).Draw(t, "number")
		var w Writer
		PutArray(&w, small)
		PutArray(&w, wide)
		w.Texts(texts)
		w.Float(number)
		var b Bundle
		b.Set("values", w.Bytes())

		// An embedded bundle may start at any address.
		shift := rapid.IntRange(0, 3).Draw(t, "shift")
		opened, err := Open(append(make([]byte, shift), b.Encode()...)[shift:])
		if err != nil {
			t.Fatal(err)
		}
		r := NewReader("values", opened.Get("values"))
		if !slices.Equal(Array[int8](r), small) || !slices.Equal(Array[uint32](r), wide) ||
			!slices.Equal(r.Texts(), texts) || r.Float() != number || r.More() || r.Err() != nil {
			t.Fatalf("values changed (%v)", r.Err())
		}
	})
}

func TestAboutRoundTrip(t *testing.T) {
	if got, err := OpenAbout(about.Encode()); err != nil || !reflect.DeepEqual(got, about) {
		t.Errorf("got %+v (%v), want %+v", got, err, about)
	}
	twins := About{Zones: []record.Zone{{Name: "aim"}, {Name: "aim"}}}
	if _, err := OpenAbout(twins.Encode()); !errors.Is(err, ErrCorrupt) {
		t.Errorf("two zones of one name: got %v", err)
	}
}

func TestSetReplacesAndRemoves(t *testing.T) {
	var b Bundle
	b.Set("a", []byte{1})
	b.Set("b", []byte{2})
	b.Set("a", []byte{3})
	b.Set("b", nil)
	if want := []Section{{"a", []byte{3}}}; !reflect.DeepEqual(b.Sections, want) || b.Get("b") != nil {
		t.Errorf("got %v, want %v", b.Sections, want)
	}
}

func TestEveryTruncationAndEveryFlippedBitIsRefused(t *testing.T) {
	data := sample()
	for n := 1; n < len(data); n++ {
		if _, err := Open(data[:n]); !errors.Is(err, ErrTruncated) {
			t.Errorf("first %d bytes: got %v", n, err)
		}
	}
	for bit := range 8 * len(data) {
		damaged := slices.Clone(data)
		damaged[bit/8] ^= 1 << (bit % 8)
		if _, err := Open(damaged); err == nil {
			t.Errorf("bit %d flipped: no error", bit)
		}
	}
}

func TestErrorsNameTheFault(t *testing.T) {
	with := func(at int, value uint32) []byte {
		data := sample()
		binary.LittleEndian.PutUint32(data[at:], value)
		binary.LittleEndian.PutUint32(data[checksumAt:], crc32.ChecksumIEEE(data[headerSize:]))
		return data
	}
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":                {nil, ErrNotBundle},
		"an error page":        {[]byte("<!doctype html><title>Not found</title>"), ErrNotBundle},
		"newer":                {with(versionAt, Version+1), ErrNewer},
		"trailing bytes":       {append(sample(), 0), ErrCorrupt},
		"huge length":          {with(lengthAt, 1<<31), ErrCorrupt},
		"huge section count":   {with(headerSize, 1<<31-1), ErrCorrupt},
		"huge length of name":  {with(headerSize+4, 1<<31-1), ErrCorrupt},
		"negative name length": {with(headerSize+4, 1<<32-1), ErrCorrupt},
	} {
		if _, err := Open(c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
