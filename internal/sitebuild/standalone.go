package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// standalone writes untopic.html, the page with everything inside it. Its policy
// allows no address on any network.
func (b *builder) standalone() error {
	script, err := b.bundleJS("site/src/standalone.js", api.BuildOptions{})
	if err != nil {
		return err
	}
	sheet, err := esbuild("site/page.css", api.BuildOptions{Loader: map[string]api.Loader{".woff2": api.LoaderDataURL}})
	if err != nil {
		return err
	}

	var tail strings.Builder
	embed := func(name, content string) {
		fmt.Fprintf(&tail, "<script type=\"text/plain\" id=\"asset-%s\">%s</script>\n", name, content)
	}
	encoded := func(path string) string { return base64.StdEncoding.EncodeToString(b.files[path]) }
	embed("worker", string(b.files[b.assets.Worker.URL])) // esbuild has escaped any "</script".
	embed("page", encoded(b.assets.Page.URL))
	embed("engine", encoded(b.assets.Engine.URL))
	embed("bundle", encoded(b.assets.Bundle.URL))
	// The page starts without waiting for the module that it may never need.
	fmt.Fprintf(&tail, "<script>%s</script>\n", script)
	embed("files", encoded(b.assets.Files.URL))

	page, err := fillIndex(slots{
		Policy: sharedPolicy + fmt.Sprintf("script-src %s 'wasm-unsafe-eval'; worker-src blob:; "+
			"connect-src data:; style-src %s; font-src data:; img-src data:", hashSource(script), hashSource(sheet)),
		Head: fmt.Sprintf("<link rel=\"icon\" href=\"data:image/svg+xml;base64,%s\">\n<style>%s</style>", encoded("icon.svg"), sheet),
		Tail: tail.String(),
	})
	if err != nil {
		return err
	}
	return writeFile(filepath.Join(b.out, "untopic.html"), page)
}

// hashSource returns what allows an inline script or style in a policy.
func hashSource(content []byte) string {
	sum := sha256.Sum256(content)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
