//go:build js && wasm

package main

import "time"

// glance is how long a mere confirmation stays.
const glance = 3 * time.Second

func (p *page) listenToNotice() {
	onClick("undo", func() {
		undo := p.undo
		p.notify("", nil)
		if undo != nil {
			undo()
		}
		p.field.Focus()
	})
	onClick("dismiss", func() { p.notify("", nil) })
}

// notify shows a message until it is dismissed or replaced, with a button for
// undo unless that is nil. An empty message hides the notice.
func (p *page) notify(message string, undo func()) {
	p.undo = undo
	setText(byID("notice-message"), message)
	toggle(byID("undo"), "hidden", undo == nil)
	toggle(byID("notice"), "data-shown", message != "")
}

// confirm shows a message that goes by itself.
func (p *page) confirm(message string) {
	p.notify(message, nil)
	time.AfterFunc(glance, func() {
		if byID("notice-message").TextContent() == message {
			p.notify("", nil)
		}
	})
}
