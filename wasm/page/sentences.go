//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

// A selection is the sentence whose probabilities are shown.
type selection struct {
	index int
	// span is undefined until the worker has said where the sentence lies.
	span js.Value
}

var noSelection = selection{index: -1}

func (p *page) listenToSentences() {
	reading, detail := byID("reading"), byID("detail")
	delegateIndex(reading, "focusin", "data-sentence", p.selectSentence)
	delegateIndex(reading, "click", "data-sentence", p.selectSentence)
	reading.AddEventListener("keydown", false, p.moveAmongSentences)

	delegate(detail, "click", "data-choose", func(zone string) {
		if !p.selection.span.Truthy() {
			return
		}
		p.choice = merged(p.selection.span, object{"zone": zone})
		if zone == "" {
			p.focusSelection() // The button that was pressed is about to go.
		}
		p.changed()
	})
	delegate(detail, "click", "data-edit", func(string) { p.editSelection() })
	delegate(detail, "click", "data-close", func(string) { p.closeDetail() })
	for _, pane := range [...]element{reading, detail} {
		pane.AddEventListener("keydown", false, func(e dom.Event) {
			if keyOf(e) == "Escape" {
				p.closeDetail()
			}
		})
	}
}

func (p *page) selectSentence(index int) {
	if index != p.selection.index {
		p.selection = selection{index: index}
		p.changed()
	}
}

func (p *page) focusSelection() {
	if el := byID("sentence-" + strconv.Itoa(p.selection.index)); el.Truthy() {
		el.Focus()
	}
}

// editSelection selects the sentence in the text field.
func (p *page) editSelection() {
	if span := p.selection.span; span.Truthy() {
		index := p.host.Call("utf16Offsets", p.field.Get("value"))
		p.field.Call("setSelectionRange", index.Invoke(span.Get("start")), index.Invoke(span.Get("end")))
		p.field.Focus()
	}
}

func (p *page) closeDetail() {
	p.focusSelection()
	p.selectSentence(noSelection.index)
}

// moveAmongSentences goes by the order on the page, which in the structured
// view is not that of the text.
func (p *page) moveAmongSentences(e dom.Event) {
	sentences := js.Global().Get("Array").Call("from", byID("reading").Call("querySelectorAll", "[data-sentence]"))
	at, last := sentences.Call("indexOf", e.Underlying().Get("target")).Int(), sentences.Length()-1
	if at < 0 {
		return
	}
	switch keyOf(e) {
	case "ArrowDown", "ArrowRight":
		at = min(at+1, last)
	case "ArrowUp", "ArrowLeft":
		at = max(at-1, 0)
	case "Home":
		at = 0
	case "End":
		at = last
	case "Enter", " ":
	default:
		return
	}
	e.PreventDefault()
	sentences.Index(at).Call("focus")
	sentences.Index(at).Call("click")
}
