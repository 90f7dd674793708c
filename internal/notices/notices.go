// Package notices gathers the licences of the code that a build links.
package notices

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// Add gives a product the project's own licence and its file of notices: the
// licences of Go and of each module that the packages link when built for a
// platform, such as "js/wasm". It must run at the root of the checkout.
func Add(files map[string][]byte, platform string, packages ...string) (err error) {
	if files["LICENSE"], err = os.ReadFile("LICENSE"); err != nil {
		return err
	}
	files["THIRD-PARTY-NOTICES.txt"], err = gather(platform, packages...)
	return err
}

// gather fails on a module without a licence file, which could not be given out.
func gather(platform string, packages ...string) ([]byte, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}{{end}}{{else}}Go	{{.Root}}{{end}}`
	goos, goarch, _ := strings.Cut(platform, "/")
	list := exec.Command("go", append([]string{"list", "-deps", "-f", format}, packages...)...)
	list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	list.Stderr = os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the modules of %s: %w", strings.Join(packages, ", "), err)
	}

	text := bytes.NewBufferString("untopic includes the following software, under these licences.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if dir == "" {
			continue
		}
		licences, err := licencesIn(dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(text, "\n%s\n%s\n\n%s\n", name, strings.Repeat("=", len(name)), bytes.TrimSpace(licences))
	}
	return text.Bytes(), nil
}

// licencesIn joins the licence files at the top of a module, and those that it
// keeps in a folder for the code that it borrowed.
func licencesIn(dir string) ([]byte, error) {
	var texts [][]byte
	module := os.DirFS(dir)
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case !licenceName.MatchString(name) && entry.IsDir():
			return fs.SkipDir
		case !licenceName.MatchString(name) || entry.IsDir() || strings.HasSuffix(name, ".go"):
			return nil
		}
		text, err := fs.ReadFile(module, name)
		texts = append(texts, text)
		return err
	})
	if err == nil && texts == nil {
		err = fmt.Errorf("no licence file in %s", dir)
	}
	return bytes.Join(texts, []byte("\n")), err
}

var licenceName = regexp.MustCompile(`(?i)^(third.party.)?(licen[cs]e|copying|notice|patents)`)
