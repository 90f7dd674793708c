//go:build js && wasm

package main

import (
	"strings"

	"honnef.co/go/js/dom/v2"
)

// The page has three screens, each named by a fragment, which any host serves
// and no server sees.
func (p *page) listenToRoutes() {
	window.AddEventListener("hashchange", false, func(dom.Event) { p.route() })
	p.route()
}

func goTo(screen string) {
	if location := window.Get("location"); screen != "write" || location.Get("hash").Truthy() {
		location.Set("hash", "/"+screen)
	}
}

func (p *page) route() {
	current := strings.TrimPrefix(textOf(window.Get("location"), "hash"), "#/")
	if current != "model" && (current != "file" || p.batch == nil) {
		current = "write"
	}
	for _, screen := range [...]string{"write", "file", "model"} {
		toggle(byID(screen), "hidden", screen != current)
		link := byID("to-" + screen)
		if link.RemoveAttribute("aria-current"); screen == current {
			link.SetAttribute("aria-current", "page")
		}
	}
	toggle(byID("to-file"), "hidden", p.batch == nil)
	if current == "model" {
		go p.showModel()
	}
}

func (p *page) showModel() {
	if html, err := p.engine.call("inspect", nil); err == nil {
		patch(byID("inspection"), html)
	} else {
		p.refresh.request() // It fails in the same way, and says why.
	}
}
