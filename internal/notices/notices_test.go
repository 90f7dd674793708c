package notices

import (
	"path/filepath"
	"testing"

	"untopic/internal/archive"
)

func TestLicencesIn(t *testing.T) {
	for want, files := range map[string]archive.Files{
		"own\nborrowed": {"LICENSE.md": []byte("own"), "THIRD_PARTY_LICENSES/Cephes": []byte("borrowed"), "docs/LICENSE": []byte("not linked")},
		"":              {"license.go": []byte("code")},
	} {
		dir := filepath.Join(t.TempDir(), "module")
		if err := files.WriteDir(dir); err != nil {
			t.Fatal(err)
		}
		if got, err := licencesIn(dir); string(got) != want || (err != nil) != (want == "") {
			t.Errorf("got %q (%v), want %q", got, err, want)
		}
	}
}
