//go:build js && wasm

package main

import (
	"errors"
	"strings"
	"syscall/js"

	"untopic/engine/render/wording"
)

// rowsPerPage is how many of a file's records the table shows at a time.
const rowsPerPage = 50

// A batch is the annotation of one file. It runs module wasm/files in a worker
// of its own, so the editor stays live meanwhile.
type batch struct {
	files   engine
	strings wording.Strings
	name    string
	// records counts those annotated so far, and offset is the first one shown.
	records, offset int
	// opened is set once the module has the file, and whole once it has read it all.
	opened, whole bool
	cancelled     bool
	// replaced is set when another batch has taken over the screen.
	replaced bool
}

func (p *page) startBatch(file js.Value, name string) {
	if p.batch != nil {
		p.batch.replaced = true
		p.batch.files.client.Call("dispose")
	}
	p.batch = &batch{files: newEngine(p.host.Call("newFilesClient")), strings: p.strings, name: name}
	goTo("file")
	p.route()
	byID("file-name").Focus()
	p.batch.run(file)
}

func (p *page) listenToBatch() {
	onClick("cancel", func() {
		p.batch.cancelled = true
		if !p.batch.opened {
			p.batch.files.client.Call("dispose")
		}
		byID("file-name").Focus()
	})
	act := func(action func(*batch) error) {
		go func(b *batch) {
			if err := action(b); err != nil && !b.replaced {
				p.notify(p.strings.Get("engine_failed", "reason", err.Error()), nil)
			}
		}(p.batch)
	}
	screen := byID("file")
	delegateIndex(screen, "click", "data-turn", func(pages int) {
		act(func(b *batch) error { return b.showRows(b.offset + pages*rowsPerPage) })
	})
	delegate(screen, "click", "data-download", func(format string) {
		act(func(b *batch) error { return b.download(format) })
	})
	delegateIndex(screen, "click", "data-record", func(index int) {
		act(func(b *batch) error {
			reply, err := b.files.call("text", object{"index": index})
			if err == nil {
				p.replaceText(textOf(reply, "text"))
			}
			return err
		})
	})
}

func (b *batch) run(file js.Value) {
	setText(byID("file-name"), b.name)
	setText(byID("file-summary"), b.strings.Get("batch_starting"))
	setText(byID("file-problem"), "")
	patch(byID("records"), js.ValueOf(""))
	byID("file-progress").RemoveAttribute("value")
	toggle(byID("pager"), "hidden", true)
	b.showRunning(true)

	err := b.annotate(file)
	if b.replaced {
		return
	}
	b.showRunning(false)
	if !b.opened {
		setText(byID("file-summary"), "")
	}
	switch {
	case b.cancelled && !b.whole:
		setText(byID("file-problem"), b.strings.Get("batch_cancelled"))
	case err != nil:
		setText(byID("file-problem"), b.strings.Get("batch_failed", "reason", err.Error()))
	}
}

func (b *batch) showRunning(running bool) {
	toggle(byID("running"), "hidden", !running)
	toggle(byID("downloads"), "hidden", running || b.records == 0)
	// The summary changes too often to be announced before the end.
	byID("file-summary").Set("ariaBusy", running)
}

func (b *batch) annotate(file js.Value) error {
	if _, err := b.files.call("name", js.Global().Get("JSON").Call("stringify", b.name)); err != nil {
		return err
	}
	if _, err := b.files.call("open", file); err != nil {
		return err
	}
	b.opened = true
	for !b.whole && !b.cancelled {
		step, err := b.files.call("step", nil)
		if err != nil || b.replaced {
			return err
		}
		problem := textOf(step, "error")
		tableFull := b.records >= b.offset+rowsPerPage
		b.records, b.whole = step.Get("records").Int(), step.Get("done").Truthy() && problem == ""
		byID("file-progress").Set("value", step.Get("fraction"))
		setText(byID("file-summary"), textOf(step, "summary"))
		if tableFull {
			b.showPager()
		} else if err := b.showRows(b.offset); err != nil {
			return err
		}
		if problem != "" {
			return errors.New(problem)
		}
	}
	return nil
}

func (b *batch) showRows(offset int) error {
	if offset < 0 || offset >= b.records {
		return nil
	}
	reply, err := b.files.call("table", object{"offset": offset, "count": rowsPerPage})
	if err != nil || b.replaced {
		return err
	}
	b.offset = offset
	patch(byID("records"), reply.Get("html"))
	b.showPager()
	return nil
}

func (b *batch) showPager() {
	last := min(b.offset+rowsPerPage, b.records)
	setText(byID("rows-shown"), b.strings.Get("batch_rows",
		"first", b.strings.Number(b.offset+1), "last", b.strings.Number(last), "count", b.strings.Number(b.records)))
	toggle(byID("pager"), "hidden", b.records <= rowsPerPage)
	// A disabled button would drop the focus.
	byID("previous").Set("ariaDisabled", b.offset == 0)
	byID("next").Set("ariaDisabled", last == b.records)
}

// download says in the file's name if the results are not of the whole input.
func (b *batch) download(format string) error {
	data, err := b.files.callRaw("export", object{"format": format})
	if err != nil {
		return err
	}
	name, _, _ := strings.Cut(b.name, ".")
	if name += "-annotated"; !b.whole {
		name += "-partial"
	}
	download(name, format, data)
	return nil
}
