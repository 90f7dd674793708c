package charset

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

func TestDecode(t *testing.T) {
	long := "a" + strings.Repeat("é", bufferSize) // cut within a character
	for in, want := range map[string]string{
		"\xEF\xBB\xBFé\n\xEF\xBB\xBFb":     "é\nb",
		"\xFF\xFEa\x00\xE9\x00":            "aé",
		"\xFE\xFF\x00a\x00\xE9":            "aé",
		"\xFF\xFE\x00\x00a\x00\x00\x00":    "a",
		"p\x00e\x00a\x00t\x00":             "peat",
		"caf\xE9 \x93wet\x94\ncaf\xC3\xA9": "café “wet”\ncafé",
		"caf\xC3\xA9 \xE9":                 "café \xE9",
		"a \x81\xE9":                       "a \x81\xE9",
		"\xFF\xFEWe study peat":            "\xFF\xFEWe study peat",
		long:                               long,
	} {
		if got := string(Decode([]byte(in))); got != want {
			t.Errorf("Decode(%.40q) = %.40q, want %.40q", in, got, want)
		}
	}
}

func readLines(r io.Reader) (got []string, err error) {
	lines := NewLines(r)
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		got = append(got, line)
	}
	return got, lines.Err()
}

func TestLines(t *testing.T) {
	got, err := readLines(iotest.OneByteReader(strings.NewReader("a\r\nb\rc\n\nd")))
	if want := []string{"a", "b", "c", "", "d"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	broken := errors.New("broken")
	got, err = readLines(io.MultiReader(strings.NewReader("whole\nhal"), iotest.ErrReader(broken)))
	if !errors.Is(err, broken) || !slices.Equal(got, []string{"whole"}) {
		t.Errorf("a failed read gave %q, %v", got, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("caf\xE9\r\n\xC3\xA9"))
	f.Add([]byte("\xFF\xFEa\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		got := Decode(data)
		if utf8.Valid(data) && !bytes.ContainsAny(data, "\x00\uFEFF") && !bytes.Equal(got, data) {
			t.Errorf("UTF-8 became %q", got)
		}
	})
}
