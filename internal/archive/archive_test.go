package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"testing"
)

var sample = Files{"tool": []byte("run"), "docs/a.md": []byte("a"), "empty": nil}

func TestTarGzIsOrderedAndMarksPrograms(t *testing.T) {
	packed, err := sample.TarGz("root", "tool")
	if err != nil {
		t.Fatal(err)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	r := tar.NewReader(unzipped)
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		data, _ := io.ReadAll(r)
		got = append(got, fmt.Sprintf("%s %o %s", header.Name, header.Mode, data))
	}
	if want := []string{"root/docs/a.md 644 a", "root/empty 644 ", "root/tool 755 run"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestZipUnpacksIntoItsRoot(t *testing.T) {
	packed, err := sample.Zip("root")
	if err != nil {
		t.Fatal(err)
	}
	r, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range sample {
		if got, err := fs.ReadFile(r, "root/"+name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
		}
	}
}
