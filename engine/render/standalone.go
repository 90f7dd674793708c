package render

import (
	"cmp"
	_ "embed"

	"untopic/engine/record"
)

// Stylesheet styles all HTML of this package, in light, in dark and in print.
//
//go:embed record.css
var Stylesheet string

// PageStart opens a document that needs no other file and may run no script.
// The css is the caller's own, and is added to [Stylesheet] as it is.
func PageStart(title, css string) string {
	return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>` + Escape(title) + `</title>
<style>
` + Stylesheet + css + `</style>
</head>
<body>
<main class="document">
`
}

// PageEnd closes what [PageStart] opened.
const PageEnd = "\n</main>\n</body>\n</html>\n"

// Page returns a whole document around body, which must be HTML already.
func Page(title, css, body string) string { return PageStart(title, css) + body + PageEnd }

// Standalone returns a whole document with every view of one record.
func (r Renderer) Standalone(rec record.Record) string {
	title := cmp.Or(rec.Metadata["title"], r.Strings.Get("abstract"))
	var m markup
	m.addf(`<h1>%s</h1>`, title)
	m.WriteString(r.Length(rec) + r.Warnings(rec))
	section := func(key, html string) {
		if html != "" {
			m.addf("\n<section><h2>%s</h2>", r.Strings.Get(key))
			m.WriteString(html + `</section>`)
		}
	}
	section("view_zones", r.Reading(rec, Zones, Focus{}))
	section("structure", r.Structure(rec))
	for _, view := range [...]View{Boilerplate, Template, Structured} {
		section("view_"+string(view), r.Reading(rec, view, Focus{}))
	}
	m.addf("\n"+`<p class="about">%s</p>`, r.Strings.Get("made_with", "model", r.Model.ID))
	return Page(title, "", m.String())
}
