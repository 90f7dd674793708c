//go:build js && wasm

package main

import "syscall/js"

// patch gives an element new content, a JavaScript string of HTML from the
// worker. Nodes that have not changed stay, and so does the one with the focus,
// which keeps a selection or a click that is under way.
func patch(el element, html js.Value) {
	focused := document.Get("activeElement")
	patchChildren(el.Underlying(), untopicHost().Call("parse", html), focused)
}

// patchChildren takes the children of model that it needs.
func patchChildren(parent, model, focused js.Value) {
	have, want := parent.Get("firstChild"), model.Get("firstChild")
	for !have.IsNull() && !want.IsNull() {
		nextHave, nextWant := have.Get("nextSibling"), want.Get("nextSibling")
		switch {
		case have.Call("isEqualNode", want).Bool():
		case worthKeeping(have, want, focused):
			patchAttributes(have, want)
			patchChildren(have, want, focused)
		default:
			parent.Call("replaceChild", want, have)
		}
		have, want = nextHave, nextWant
	}
	if rest := restOf(parent, have); rest.Truthy() {
		rest.Call("deleteContents")
	}
	if rest := restOf(model, want); rest.Truthy() {
		parent.Call("append", rest.Call("extractContents"))
	}
}

// restOf returns the range of parent's children from first on, or null.
func restOf(parent, first js.Value) js.Value {
	if first.IsNull() {
		return first
	}
	rest := first.Get("ownerDocument").Call("createRange")
	rest.Call("selectNodeContents", parent)
	rest.Call("setStartBefore", first)
	return rest
}

// worthKeeping reports whether to patch an element in place of replacing it: a
// long list is mostly unchanged, and the focus must not be lost.
func worthKeeping(have, want, focused js.Value) bool {
	tag := have.Get("tagName")
	return tag.Truthy() && tag.Equal(want.Get("tagName")) &&
		(want.Call("hasAttribute", "data-list").Bool() || have.Call("contains", focused).Bool())
}

func patchAttributes(have, want js.Value) {
	for old, i := have.Call("getAttributeNames"), 0; i < old.Length(); i++ {
		if name := old.Index(i); !want.Call("hasAttribute", name).Bool() {
			have.Call("removeAttribute", name)
		}
	}
	for names, i := want.Call("getAttributeNames"), 0; i < names.Length(); i++ {
		have.Call("setAttribute", names.Index(i), want.Call("getAttribute", names.Index(i)))
	}
}
