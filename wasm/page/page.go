//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"honnef.co/go/js/dom/v2"

	"untopic/engine/render/wording"
)

const defaultView = "zones"

// A page is the state of the full page.
type page struct {
	host    js.Value
	engine  engine
	strings wording.Strings
	field   *dom.HTMLTextAreaElement

	// draft is a draft.Draft as the worker last returned it. The field's text and
	// choice, a correction or null, are what the author has done since.
	draft, choice js.Value
	view          string
	selection     selection
	// revision counts changes to the state, so that a late reply can be told.
	revision int
	refresh  *latest

	// undo takes back what the notice tells of. It may be nil.
	undo func()
	// opened is the text that an example or a file last put into the field.
	opened string
	// stored is set while this tab has a draft in storage, and unsaved once the
	// reader has been told that saving fails.
	stored, unsaved bool
	batch           *batch
}

func runPage(host js.Value) {
	p := &page{
		host:      host,
		engine:    newEngine(host.Get("client")),
		field:     &dom.HTMLTextAreaElement{BasicHTMLElement: byID("abstract")},
		view:      defaultView,
		selection: noSelection,
	}
	p.refresh = newLatest(p.show)
	p.restore()

	p.listenToEditor()
	p.listenToViews()
	p.listenToSentences()
	p.listenToExports()
	p.listenToFiles()
	p.listenToBatch()
	p.listenToNotice()
	p.listenToRoutes()
	onClick("retry", func() {
		toggle(byID("failure"), "hidden", true)
		toggle(byID("loading"), "hidden", false)
		p.changed()
		p.route()
	})
	for _, control := range all("[data-waits]") {
		toggle(control, "disabled", false)
	}
	p.changed()
}

// changed saves the state and has it shown.
func (p *page) changed() {
	p.revision++
	p.save()
	p.refresh.request()
}

// work returns the state as a protocol.Work, with the other fields of a request.
func (p *page) work(request object) object {
	request["draft"], request["choice"], request["typed"] = p.draft, p.choice, p.field.Get("value")
	return request
}

// show asks the worker for the panes of the present state.
func (p *page) show() {
	revision := p.revision
	shown, err := p.engine.call("show", p.work(object{"view": p.view, "selected": p.selection.index}))
	if err == nil && revision != p.revision {
		return // Whatever changed the state has asked for another refresh.
	}
	if err == nil {
		p.draft, p.choice, p.selection.span = shown.Get("draft"), js.Null(), shown.Get("selection")
		p.save()
	}
	toggle(byID("loading"), "hidden", true)
	toggle(byID("failure"), "hidden", err == nil)
	if err != nil {
		setText(byID("failure-message"), p.strings.Get("engine_failed", "reason", err.Error()))
	}

	// After a failure the panes are emptied, as they are of an earlier text.
	for _, pane := range [...]string{"reading", "warnings", "detail", "structure", "length"} {
		html := js.ValueOf("")
		if err == nil {
			html = shown.Get("panes").Get(pane)
		}
		patch(byID(pane), html)
	}
	toggle(byID("write"), "data-annotated", byID("reading").HasChildNodes())
	if err == nil {
		p.host.Call("onRunning")
		p.showFields(shown.Get("panes").Get("fields"))
		setText(byID("summary"), shown.Get("summary").String())
	}
}

func (p *page) showFields(options js.Value) {
	choice := selectByID("field")
	patch(choice.BasicHTMLElement, options)
	if choice.SetValue(textOf(p.draft, "field")); choice.SelectedIndex() < 0 {
		choice.SetValue("")
	}
	toggle(byID("field-control"), "hidden", choice.Length() == 0)
}

func (p *page) listenToViews() {
	delegate(byID("views"), "click", "data-view", func(view string) {
		p.setView(view)
		p.changed()
	})
	choice := selectByID("field")
	choice.AddEventListener("change", false, func(dom.Event) {
		p.draft.Set("field", choice.Value())
		p.changed()
	})
}

func (p *page) setView(view string) {
	p.view = view
	for _, button := range all("[data-view]") {
		button.SetAttribute("aria-pressed", strconv.FormatBool(button.GetAttribute("data-view") == view))
	}
}
