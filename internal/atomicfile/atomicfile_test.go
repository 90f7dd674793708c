package atomicfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, want string, files int) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if all, _ := os.ReadDir(filepath.Dir(path)); string(got) != want || len(all) != files {
		t.Errorf("%s holds %q among %v, want %q among %d files", path, got, all, want, files)
	}
}

func TestOnlyCommitReplaces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	f, err := Create(path)
	must(t, err)
	_, err = f.Write([]byte("half"))
	must(t, err)
	holds(t, path, "old", 2)
	f.Discard()
	holds(t, path, "old", 1)

	must(t, WriteFile(path, []byte("new")))
	holds(t, path, "new", 1)
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("a private file became %v", info.Mode())
	}
}

func TestLinks(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	must(t, os.WriteFile(target, nil, 0o666))
	must(t, os.Symlink(target, link))
	must(t, WriteFile(link, []byte("new")))
	holds(t, target, "new", 2)
	if CheckNotInput(link, "missing", target) == nil {
		t.Error("a link to an input passed as an output")
	}
	must(t, CheckNotInput(filepath.Join(dir, "other"), target))
}

func TestErrorNamesTheDestination(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "out")
	if err := WriteFile(path, nil); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
		t.Errorf("got %v", err)
	}
}
