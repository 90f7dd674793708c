// Command release packs the built products in dist/ into dist/release/, with
// their licences and checksums, and builds the command line for each platform.
// "./build.sh release" runs it from the root of the checkout.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"untopic/internal/archive"
	"untopic/internal/notices"
	"untopic/internal/version"
)

var allPlatforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	out := flag.String("out", "dist/release", "the `folder` to replace with the release")
	flag.Parse()
	platforms := flag.Args()
	if len(platforms) == 0 {
		platforms = allPlatforms
	}
	if err := run(*out, platforms); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// A release holds the finished archives. Nothing is written until all are made.
type release archive.Files

func run(out string, platforms []string) error {
	for _, platform := range platforms {
		if !slices.Contains(allPlatforms, platform) {
			return fmt.Errorf("there is no platform %q; choose from %s", platform, strings.Join(allPlatforms, ", "))
		}
	}
	r := release{}
	for _, step := range []func() error{r.site, r.edge, r.npm, r.ojs} {
		if err := step(); err != nil {
			return err
		}
	}
	for _, platform := range platforms {
		if err := r.command(platform); err != nil {
			return err
		}
	}
	return r.write(out)
}

func (r release) site() error {
	files, err := archive.ReadDir("dist/site")
	if err != nil {
		return err
	}
	if files["untopic.html"], err = os.ReadFile("dist/untopic.html"); err != nil {
		return err
	}
	return r.pack("site", files)
}

func (r release) edge() error {
	files, err := archive.ReadDir("dist/edge")
	if err != nil {
		return err
	}
	if err := notices.Add(files, "js/wasm", "./wasm/edge"); err != nil {
		return err
	}
	return r.pack("edge", files)
}

// npm has the name and the layout that "npm pack" would give.
func (r release) npm() error {
	files, err := archive.ReadDir("dist/npm")
	if err == nil {
		r["untopic-"+version.Number+".tgz"], err = files.TarGz("package")
	}
	return err
}

func (r release) ojs() (err error) {
	r[baseName("ojs")+".tar.gz"], err = os.ReadFile("dist/untopic-ojs.tar.gz")
	return err
}

func (r release) command(platform string) error {
	fmt.Fprintln(os.Stderr, "Building the command line for", platform)
	goos, goarch, _ := strings.Cut(platform, "/")
	dir, err := os.MkdirTemp("", "untopic-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", dir, "./cmd/untopic")
	build.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("building for %s: %w", platform, err)
	}

	files, err := archive.ReadDir(dir)
	if err != nil {
		return err
	}
	if err := notices.Add(files, platform, "./cmd/untopic"); err != nil {
		return err
	}
	if err := addManual(files); err != nil {
		return err
	}
	product := goos + "-" + goarch
	if goos == "windows" {
		r[baseName(product)+".zip"], err = files.Zip(baseName(product))
		return err
	}
	return r.pack(product, files, "untopic")
}

func addManual(files archive.Files) error {
	docs, err := archive.ReadDir("docs")
	if err != nil {
		return err
	}
	for name, data := range docs {
		files["docs/"+name] = data
	}
	files["README.md"], err = os.ReadFile("README.md")
	return err
}

func (r release) pack(product string, files archive.Files, programs ...string) (err error) {
	r[baseName(product)+".tar.gz"], err = files.TarGz(baseName(product), programs...)
	return err
}

func baseName(product string) string { return "untopic-" + version.Number + "-" + product }

// write replaces the folder with the archives, and their checksums in the form
// that "sha256sum --check" reads.
func (r release) write(out string) error {
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(r)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(r[name]), name)
		fmt.Printf("%6.1f MB  %s\n", float64(len(r[name]))/1e6, filepath.Join(out, name))
	}
	r["SHA256SUMS"] = sums
	return archive.Files(r).WriteDir(out)
}
