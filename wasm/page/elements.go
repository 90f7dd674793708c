//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

var document = dom.GetWindow().Document()

// byID returns an element that the page's HTML is known to have.
func byID(id string) dom.HTMLElement { return document.GetElementByID(id).(dom.HTMLElement) }

// toggle sets or removes a boolean attribute.
func toggle(el dom.Element, attribute string, on bool) {
	el.Underlying().Call("toggleAttribute", attribute, on)
}

// setText leaves a text alone that has not changed, lest it be announced again.
func setText(el dom.Element, text string) {
	if el.TextContent() != text {
		el.SetTextContent(text)
	}
}

// onClick calls listener when the element with that id is clicked.
func onClick(id string, listener func()) {
	byID(id).AddEventListener("click", false, func(dom.Event) { listener() })
}

// delegate calls listener with the value of an attribute, when an event happens
// in an element under root that has it.
func delegate(root dom.Element, event, attribute string, listener func(value string)) {
	root.AddEventListener(event, false, func(e dom.Event) {
		if el := e.Underlying().Get("target").Call("closest", "["+attribute+"]"); el.Truthy() {
			listener(el.Call("getAttribute", attribute).String())
		}
	})
}

// delegateIndex is delegate for an attribute that holds a number.
func delegateIndex(root dom.Element, event, attribute string, listener func(index int)) {
	delegate(root, event, attribute, func(value string) {
		if index, err := strconv.Atoi(value); err == nil {
			listener(index)
		}
	})
}

// keyOf returns the key of a keyboard event, or "" if it was pressed with a
// modifier that makes it the browser's.
func keyOf(e dom.Event) string {
	key, ok := e.(*dom.KeyboardEvent)
	if !ok || key.AltKey() || key.CtrlKey() || key.MetaKey() {
		return ""
	}
	return key.Key()
}

// decodeText returns a Uint8Array of UTF-8 as a string.
func decodeText(bytes js.Value) string {
	return js.Global().Get("TextDecoder").New().Call("decode", bytes).String()
}
