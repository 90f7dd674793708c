// Command sitebuild writes the static site with the widget, the one-file page,
// the npm package and the journal plugin. Run it from the root of the repository:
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
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("sitebuild: ")
	b := &builder{files: map[string][]byte{}}
	flag.StringVar(&b.out, "out", "dist", "the `folder` in which to write the products")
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
		b.widget,
		b.licences,
		b.write,
		b.npm,
		b.ojs,
	} {
		if err := step(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("Wrote site/, untopic.html, npm/ and untopic-ojs.tar.gz in %s\n", b.out)
}
