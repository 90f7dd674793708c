//go:build js && wasm

package main

import (
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"
)

func (p *page) listenToExports() {
	menu := &dom.HTMLDetailsElement{BasicHTMLElement: byID("export")}
	closeMenu := func() {
		menu.SetOpen(false)
		all("#export summary")[0].Focus()
	}
	delegate(menu.BasicHTMLElement, "click", "data-export", func(format string) {
		closeMenu()
		go p.export(format)
	})
	menu.AddEventListener("keydown", false, func(e dom.Event) {
		if keyOf(e) == "Escape" {
			closeMenu()
		}
	})
	for _, event := range [...]string{"pointerdown", "focusin"} {
		document.AddEventListener(event, false, func(e dom.Event) {
			if menu.Open() && !menu.Call("contains", e.Underlying().Get("target")).Bool() {
				menu.SetOpen(false)
			}
		})
	}
}

func (p *page) export(format string) {
	switch format {
	case "typed":
		p.copy(p.field.Value())
		return
	case "print":
		window.Call("print")
		return
	}
	data, err := p.engine.callRaw("export", p.work(object{"format": format}))
	switch {
	case err != nil:
		p.notify(p.strings.Get("export_failed", "reason", err.Error()), nil)
	case format == "structured":
		p.copy(decodeText(data))
	default:
		download("abstract", format, data)
	}
}

func (p *page) copy(text string) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if clipboard.Truthy() {
		if _, err := await(clipboard.Call("writeText", text)); err == nil {
			p.confirm(p.strings.Get("copied"))
			return
		}
	}
	// A page on plain HTTP has only the older way.
	copied := false
	listener := document.AddEventListener("copy", false, func(e dom.Event) {
		e.Underlying().Get("clipboardData").Call("setData", "text/plain", text)
		e.PreventDefault()
		copied = true
	})
	document.Call("execCommand", "copy")
	document.RemoveEventListener("copy", false, listener)
	if copied {
		p.confirm(p.strings.Get("copied"))
	} else {
		p.notify(p.strings.Get("copy_failed"), nil)
	}
}

// download saves a Uint8Array as a file, whose name ends as its format asks.
func download(name, format string, data js.Value) {
	ending, mediaType := "."+format, "application/jsonl"
	switch format {
	case "labelled":
		ending = "-labelled.jsonl"
	case "csv-records":
		ending, mediaType = "-records.csv", "text/csv"
	case "json":
		mediaType = "application/json"
	case "csv", "html":
		mediaType = "text/" + format
	}
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", js.Global().Get("Blob").New([]any{data}, object{"type": mediaType}))
	link := wrap(document.Call("createElement", "a"))
	link.SetAttribute("href", url.String())
	link.SetAttribute("download", name+ending)
	link.Click()
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", url) })
}
