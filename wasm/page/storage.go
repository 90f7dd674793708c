//go:build js && wasm

package main

import (
	"cmp"
	"syscall/js"
)

// restore takes up what site/src/store.js has kept. The field already has the
// saved text, or what the author has typed since.
func (p *page) restore() {
	saved := p.host.Get("saved")
	p.stored = saved.Get("typed").Type() == js.TypeString
	p.setView(cmp.Or(textOf(saved, "view"), defaultView))
	p.setDraft(merged(saved.Get("draft"), nil), p.field.Value())
}

// save stores the state. Of an empty draft it leaves no trace.
func (p *page) save() {
	typed, limits := p.field.Get("value"), p.draft.Get("requirements")
	var state any = object{"draft": p.draft, "typed": typed, "view": p.view}
	if !typed.Truthy() {
		state = nil
		if limits.Truthy() && js.Global().Get("Object").Call("keys", limits).Length() > 0 {
			state = object{"draft": object{"requirements": limits}, "typed": ""}
		}
	}
	if state == nil && !p.stored {
		return // What is stored now is another tab's.
	}
	p.stored = state != nil
	if kept := p.host.Call("save", state).Bool(); !kept && state != nil && !p.unsaved {
		p.unsaved = true
		p.notify(p.strings.Get("draft_not_saved"), nil)
	}
}
