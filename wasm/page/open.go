//go:build js && wasm

package main

import (
	"errors"
	"strconv"
	"strings"
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

const (
	// maxFileMB bounds a file, which the worker holds in memory with its records.
	maxFileMB = 256
	// maxDraftBytes is more than the record of the longest text takes.
	maxDraftBytes = 16 << 20
	// bundleMagic opens every bundle. Package bundle checks the rest.
	bundleMagic = "UNTOPIC\x00"
)

func (p *page) listenToFiles() {
	picker := inputByID("picker")
	delegate(byID("top"), "click", "data-open", func(string) { picker.Click() })
	picker.AddEventListener("change", false, func(dom.Event) {
		p.openFirst(picker.Get("files"))
		picker.SetValue("") // The same file may be chosen again.
	})

	// Dragged text is left to the field.
	overlay := byID("drop")
	for _, event := range [...]string{"dragover", "drop"} {
		window.AddEventListener(event, false, func(e dom.Event) {
			transfer := e.Underlying().Get("dataTransfer")
			if !transfer.Truthy() || !transfer.Get("types").Call("includes", "Files").Bool() {
				return
			}
			e.PreventDefault()
			toggle(overlay, "hidden", event == "drop")
			if event == "drop" {
				p.openFirst(transfer.Get("files"))
			}
		})
	}
	overlay.AddEventListener("dragleave", false, func(dom.Event) { toggle(overlay, "hidden", true) })

	onClick("use-pretrained", func() {
		go func() {
			pretrained, err := await(p.host.Call("pretrained"))
			if err == nil {
				err = p.useBundle(pretrained, "")
			}
			if err != nil {
				p.notify(p.strings.Get("engine_failed", "reason", err.Error()), nil)
			}
		}()
	})
}

func (p *page) openFirst(files js.Value) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	name := file.Get("name").String()
	if files.Length() > 1 {
		p.notify(p.strings.Get("one_file", "file", name), nil)
	}
	go func() {
		if err := p.open(file, name); err != nil {
			p.notify(p.strings.Get("file_failed", "file", name, "reason", err.Error()), nil)
		}
	}()
}

// open tells a bundle, a saved draft and a file of abstracts apart.
func (p *page) open(file js.Value, name string) error {
	size := file.Get("size").Float()
	if size > maxFileMB<<20 {
		return errors.New(p.strings.Get("file_too_large", "limit", strconv.Itoa(maxFileMB)))
	}
	opening, err := await(file.Call("slice", 0, 64).Call("text"))
	if err != nil {
		return err
	}
	head := opening.String()
	if strings.HasPrefix(head, bundleMagic) || strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".untopic") {
		return p.useBundle(file, name)
	}
	if size <= maxDraftBytes && strings.HasPrefix(strings.TrimSpace(head), "{") {
		reply, err := p.engine.call("reopen", file)
		if err != nil {
			return err
		}
		if reply.Truthy() {
			p.replaceDraft(reply)
			return nil
		}
	}
	p.startBatch(file, name)
	return nil
}

// useBundle changes the model. The pretrained bundle has no name.
func (p *page) useBundle(bundle js.Value, name string) error {
	if _, err := await(p.engine.client.Call("use", bundle)); err != nil {
		return err
	}
	setText(byID("own-model-message"), p.strings.Get("bundle_opened", "file", name))
	toggle(byID("own-model"), "hidden", name == "")
	p.selection = noSelection
	p.changed()
	p.route()
	return nil
}
