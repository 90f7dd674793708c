package main

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"text/template"

	"github.com/evanw/esbuild/pkg/api"

	"untopic/engine/render/wording"
)

// sharedPolicy is the part of the content security policy that both pages have.
const sharedPolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; " +
	"require-trusted-types-for 'script'; trusted-types untopic; "

const sitePolicy = sharedPolicy + "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; " +
	"connect-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; manifest-src 'self'"

// page adds the hosted page and what makes it an installable app.
func (b *builder) page() error {
	script, err := b.bundleJS("site/src/main.js", api.BuildOptions{})
	if err != nil {
		return err
	}
	sheet, err := b.bundleCSS("site/page.css")
	if err != nil {
		return err
	}
	scriptURL, sheetURL := b.addHashed("page.js", script), b.addHashed("page.css", sheet)
	index, err := fillIndex(slots{Hosted: true, Policy: sitePolicy, Head: fmt.Sprintf(`<link rel="stylesheet" href="%s">
<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="manifest.json">
<script defer src="%s"></script>`, sheetURL, scriptURL)})
	if err != nil {
		return err
	}
	b.add("index.html", index)

	needed := []string{scriptURL, sheetURL, b.assets.Worker.URL, b.assets.Page.URL, b.assets.Engine.URL, b.assets.Bundle.URL}
	for file := range b.files {
		if path.Ext(file) == ".woff2" {
			needed = append(needed, file)
		}
	}
	for _, name := range []string{"manifest.json", "icon.svg", "icon-192.png", "icon-512.png", "fonts/OFL.txt"} {
		data, err := os.ReadFile(filepath.Join("site", name))
		if err != nil {
			return err
		}
		if b.add(name, data); path.Ext(name) != ".txt" {
			needed = append(needed, name)
		}
	}
	slices.Sort(needed)
	b.firstResult = append(slices.Clone(needed), "index.html", "service-worker.js")
	return b.serviceWorker(scriptURL, needed)
}

// serviceWorker adds a script that changes with any file that it keeps, since a
// change to that script is what makes a browser update.
func (b *builder) serviceWorker(scriptURL string, needed []string) error {
	digests := digest(b.files["index.html"])
	for _, file := range needed {
		digests += digest(b.files[file])
	}
	script, err := b.bundleJS("site/src/service-worker.js", api.BuildOptions{Plugins: []api.Plugin{
		jsonModule("untopic:offline", map[string]any{
			"version": digest([]byte(digests)), "script": scriptURL, "needed": needed, "onDemand": []string{b.assets.Files.URL},
		}),
	}})
	b.add("service-worker.js", script)
	return err
}

// slots are the places in site/index.html where the two pages differ. They hold
// HTML that this program wrote.
type slots struct {
	Policy, Head, Tail string
	// Hosted is set if the rest of the site stands beside the page.
	Hosted bool
}

func fillIndex(s slots) ([]byte, error) {
	lookUp := func(key string) string { return template.HTMLEscapeString(wording.Strings{}.Get(key)) }
	index, err := template.New("index.html").Funcs(template.FuncMap{"string": lookUp}).ParseFiles("site/index.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = index.Execute(&out, s)
	return out.Bytes(), err
}
