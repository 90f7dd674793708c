// Command sitebuild writes the static site and the one-file page. Run it from
// the root of the repository:
//
//	go run ./internal/sitebuild [-out dist] [-bundle FILE]
//
// It fails, and leaves the last build alone, when a first result would take more
// than the download budget.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("sitebuild: ")
	b := &builder{files: map[string][]byte{}}
	flag.StringVar(&b.out, "out", "dist", "the `folder` in which to write site/ and untopic.html")
	flag.StringVar(&b.bundlePath, "bundle", "assets/untopic.untopic", "the bundle `file` that the page loads")
	flag.Parse()
	if _, err := os.Stat("site/index.html"); err != nil {
		log.Fatal("site/index.html is not here; run this from the root of the repository")
	}

	for _, step := range []func() error{
		b.binaries,
		b.page,
		b.checkBudget,
		b.standalone,
		b.write,
	} {
		if err := step(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("Wrote %s and %s\n", filepath.Join(b.out, "site"), filepath.Join(b.out, "untopic.html"))
}
