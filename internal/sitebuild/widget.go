package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"text/template"

	"github.com/evanw/esbuild/pkg/api"

	"untopic/engine"
	"untopic/engine/record"
	"untopic/engine/render"
	"untopic/engine/structure"
)

// loaderBudget is the most bytes that widget.js may take, gzipped.
const loaderBudget = 10_000

// widget adds the loader, the page of its frames, its strings and the demo form.
func (b *builder) widget() error {
	frameFiles, err := b.smallPage("widget", "site/widget/frame")
	if err != nil {
		return err
	}
	// The query keeps a cached page from naming assets that are gone.
	loader, err := b.bundleJS("site/widget/host/loader.js", api.BuildOptions{Plugins: []api.Plugin{
		jsonModule("untopic:widget", map[string]string{"framePath": "widget.html?v=" + digest(b.files["widget.html"])}),
	}})
	if err != nil {
		return err
	}
	packed := len(gzipped(loader))
	if packed > loaderBudget {
		return fmt.Errorf("widget.js takes %d bytes gzipped, over its budget of %d; move code from site/widget/host into the frame", packed, loaderBudget)
	}
	b.add("widget.js", loader)

	b.widgetFiles = slices.Concat(frameFiles, []string{"widget.js", b.assets.Worker.URL, b.assets.Engine.URL, b.assets.Bundle.URL})
	total := 0
	for _, path := range b.widgetFiles {
		total += len(b.files[path])
	}
	fmt.Printf("The widget's loader takes %.1f of %d kB gzipped, and its first result %d kB.\n", float64(packed)/1000, loaderBudget/1000, total/1000)

	model, err := b.modelInfo()
	if err != nil {
		return err
	}
	table, err := json.MarshalIndent(widgetStrings(model), "", "  ")
	if err != nil {
		return err
	}
	b.add("widget-strings.json", append(table, '\n'))

	_, err = b.smallPage("demo", "site/widget/demo")
	return err
}

// smallPage adds NAME.html from a folder's index.html, main.js and style.css. It
// returns the paths of the three.
func (b *builder) smallPage(name, folder string) ([]string, error) {
	script, err := b.bundleJS(folder+"/main.js", api.BuildOptions{})
	if err != nil {
		return nil, err
	}
	sheet, err := b.bundleCSS(folder + "/style.css")
	if err != nil {
		return nil, err
	}
	links := struct{ Script, Style string }{b.addHashed(name+".js", script), b.addHashed(name+".css", sheet)}
	page, err := fill(folder+"/index.html", links)
	b.add(name+".html", page)
	return []string{name + ".html", links.Script, links.Style}, err
}

// widgetStrings returns all that a journal can translate. The engine composes
// its notes and warnings itself, so those have keys but no text.
func widgetStrings(model record.ModelInfo) render.Strings {
	all := render.Strings{}
	for _, rule := range structure.Rules() {
		all["note."+rule.Code] = ""
	}
	for _, code := range []string{record.UnknownLanguage, record.Truncated, record.NotAnAbstract, record.TextTooLong} {
		all["warning."+code] = ""
	}
	maps.Copy(all, render.Renderer{Model: model}.PanelStrings())
	return all
}

func (b *builder) modelInfo() (record.ModelInfo, error) {
	data, err := os.ReadFile(b.bundlePath)
	if err != nil {
		return record.ModelInfo{}, err
	}
	model, err := engine.Load(data)
	if err != nil {
		return record.ModelInfo{}, fmt.Errorf("%s: %w", b.bundlePath, err)
	}
	return model.Info(), nil
}

// fill executes a file as a template. The values are the build's own, and are
// not escaped.
func fill(path string, values any) ([]byte, error) {
	parsed, err := template.ParseFiles(path)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, values)
	return out.Bytes(), err
}
