//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"
)

// typingPause is how long the keys must rest before a word in progress is
// annotated. Half a word is an unknown word, and would make zones flicker.
const typingPause = 140 * time.Millisecond

// maxLimit bounds the limit that an author can set.
const maxLimit = 1_000_000

// listenToEditor follows the text field. The field is a plain textarea that is
// only read while the author types, so caret, undo and input methods stay the
// browser's own.
func (p *page) listenToEditor() {
	pause := time.AfterFunc(time.Hour, p.refresh.request)
	p.field.AddEventListener("input", false, func(e dom.Event) {
		p.textChanged()
		p.revision++
		p.save()
		switch event := e.Underlying(); {
		case event.Get("isComposing").Truthy():
			pause.Reset(4 * typingPause) // Phone keyboards compose every word, and may never end.
		case isKeystroke(event.Get("inputType").String(), event.Get("data").String()):
			pause.Reset(typingPause)
		default:
			p.refresh.request()
		}
	})
	p.field.AddEventListener("compositionend", false, func(dom.Event) { pause.Reset(0) })

	for _, id := range [...]string{"limit", "unit"} {
		byID(id).AddEventListener("input", false, func(dom.Event) {
			p.readLimit()
			p.changed()
		})
	}
	delegate(byID("write"), "click", "data-example", func(id string) {
		p.replaceText(exampleText(byID(id)))
		// The welcome's button is about to go, and would take the focus with it.
		all("#examples [data-example=" + id + "]")[0].Call("focus", object{"preventScroll": true})
	})
	onClick("clear", func() {
		p.offerUndo("draft_cleared")
		p.stored = true // Whichever tab stored a draft, none is to be left.
		p.setView(defaultView)
		p.setDraft(js.ValueOf(object{}), "")
		p.field.Focus()
	})
}

// isKeystroke reports whether an input event leaves a word unfinished.
func isKeystroke(inputType, data string) bool {
	return inputType == "insertText" && len(data) <= 4 && data != " " || inputType == "deleteContentBackward"
}

func (p *page) textChanged() {
	p.selection = noSelection
	toggle(byID("made-up"), "hidden", !p.showsExample())
}

// readLimit puts the limit into the draft, under the key that its unit names.
func (p *page) readLimit() {
	limits := object{}
	if limit := inputByID("limit").ValueAsNumber(); limit >= 1 {
		limits[selectByID("unit").Value()] = int(min(limit, maxLimit))
	}
	p.draft.Set("requirements", limits)
}

// setDraft shows another draft, whose text has since become typed.
func (p *page) setDraft(d js.Value, typed string) {
	p.draft, p.choice = d, js.Null()
	if p.field.Value() != typed {
		p.field.SetValue(typed)
	}
	p.textChanged()

	limit, limits := inputByID("limit"), merged(d.Get("requirements"), nil)
	limit.SetValue("")
	for _, unit := range [...]string{"character_limit", "word_limit"} {
		if limits.Get(unit).Truthy() {
			limit.Set("value", limits.Get(unit))
			selectByID("unit").SetValue(unit)
		}
	}
	p.readLimit()
	p.changed()
}

// replaceDraft is setDraft with a way back to what the author had written.
func (p *page) replaceDraft(d js.Value) {
	// Looking at one record after another must not cost the way back.
	if p.field.Value() != p.opened || p.draft.Get("corrections").Truthy() {
		p.offerUndo("draft_replaced")
	}
	p.setDraft(d, textOf(d, "text"))
	p.opened = p.field.Value()
	goTo("write")
}

// replaceText is replaceDraft for a new text under the same limit.
func (p *page) replaceText(text string) {
	p.replaceDraft(js.ValueOf(object{"text": text, "requirements": p.draft.Get("requirements")}))
}

// offerUndo is for a text that is about to go, unless it is only an example.
func (p *page) offerUndo(key string) {
	if old, typed := p.draft, p.field.Value(); typed != "" && !p.showsExample() {
		p.notify(p.strings.Get(key), func() {
			p.offerUndo("draft_replaced") // The author may have written more since.
			p.setDraft(old, typed)
		})
	}
}

func exampleText(example element) string {
	return strings.Join(strings.Fields(example.TextContent()), " ")
}

func (p *page) showsExample() bool {
	text := p.field.Value()
	for _, example := range all("#example-texts p") {
		if text == exampleText(example) {
			return true
		}
	}
	return false
}
