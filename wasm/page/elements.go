//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

// An element is an element of the page, as its concrete type in package dom.
//
// The package's own look-ups return interfaces, behind which stand some seventy
// types. Calling one links them all, which is 150 kB of download, so elements
// are found and wrapped by the functions here.
type element = *dom.BasicHTMLElement

var (
	window   = &dom.BasicNode{Value: js.Global()}
	document = &dom.BasicNode{Value: js.Global().Get("document")}
)

func wrap(value js.Value) element {
	return &dom.BasicHTMLElement{BasicElement: &dom.BasicElement{BasicNode: &dom.BasicNode{Value: value}}}
}

// byID returns the element with an id. It is not Truthy if there is none.
func byID(id string) element { return wrap(document.Call("getElementById", id)) }

func inputByID(id string) *dom.HTMLInputElement {
	return &dom.HTMLInputElement{BasicHTMLElement: byID(id)}
}

func selectByID(id string) *dom.HTMLSelectElement {
	return &dom.HTMLSelectElement{BasicHTMLElement: byID(id)}
}

// all returns the elements that match a selector.
func all(selector string) []element {
	found := document.Call("querySelectorAll", selector)
	elements := make([]element, found.Length())
	for i := range elements {
		elements[i] = wrap(found.Index(i))
	}
	return elements
}

// toggle sets or removes a boolean attribute.
func toggle(el element, attribute string, on bool) {
	el.Call("toggleAttribute", attribute, on)
}

// setText leaves a text alone that has not changed, lest it be announced again.
func setText(el element, text string) {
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
func delegate(root element, event, attribute string, listener func(value string)) {
	root.AddEventListener(event, false, func(e dom.Event) {
		if el := e.Underlying().Get("target").Call("closest", "["+attribute+"]"); el.Truthy() {
			listener(el.Call("getAttribute", attribute).String())
		}
	})
}

// delegateIndex is delegate for an attribute that holds a number.
func delegateIndex(root element, event, attribute string, listener func(index int)) {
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
