//go:build !js

package main

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"untopic": main})
}

// TestScripts runs testdata/script/*.txtar. Beside the usual commands, a script
// has [exits] and [madeUpCorpus], $ROOT for the repository, and the conditions
// [full] and [data] for UNTOPIC_FULL and UNTOPIC_DATA. UNTOPIC_UPDATE=1 rewrites
// the files that cmp compares with.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: os.Getenv("UNTOPIC_UPDATE") == "1",
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "corpus": madeUpCorpus},
		Setup: func(env *testscript.Env) error {
			env.Setenv("UNTOPIC_DATA", os.Getenv("UNTOPIC_DATA"))
			env.Setenv("PYTHON", cmp.Or(os.Getenv("PYTHON"), "python3"))
			root, err := filepath.Abs("../..")
			env.Setenv("ROOT", root)
			return err
		},
		Condition: func(name string) (bool, error) {
			switch name {
			case "full":
				return os.Getenv("UNTOPIC_FULL") == "1", nil
			case "data":
				return os.Getenv("UNTOPIC_DATA") != "", nil
			}
			return false, errors.New("unknown condition " + name)
		},
	})
}

// exits is the script command "exits N PROGRAM ARG…", which checks an exit status.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits N PROGRAM ARG…")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
