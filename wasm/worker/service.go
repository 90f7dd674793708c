package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"untopic/engine"
	"untopic/engine/draft"
	"untopic/engine/record"
	"untopic/engine/render"
	"untopic/wasm/protocol"
)

// A service answers calls with the bundle that it last loaded.
type service struct {
	model *engine.Model
	info  record.ModelInfo
}

func (s *service) handle(op string, body []byte) ([]byte, error) {
	if op == protocol.OpLoad {
		return s.load(body)
	}
	if s.model == nil {
		return nil, errors.New("no bundle is loaded; load one first")
	}
	switch op {
	case protocol.OpInfo:
		return encode(s.info)
	case protocol.OpCheck:
		return decode(body, s.check)
	case protocol.OpAnnotate:
		return decode(body, s.annotate)
	case protocol.OpShow:
		return decode(body, s.show)
	case protocol.OpPanel:
		return decode(body, s.panel)
	case protocol.OpExport:
		return decode(body, s.export)
	case protocol.OpInspect:
		return encode(render.Renderer{Model: s.info}.Inspection(s.model.Inspect()))
	case protocol.OpReopen:
		return reopen(body)
	}
	return nil, fmt.Errorf("the engine has no operation %q", op)
}

func (s *service) load(bundle []byte) ([]byte, error) {
	model, err := engine.Load(bundle)
	if err != nil {
		return nil, err
	}
	s.model, s.info = model, model.Info()
	return encode(s.info)
}

func (s *service) check(opts record.Options) ([]byte, error) {
	if err := s.model.Check(opts); err != nil {
		return nil, err
	}
	return encode(struct{}{})
}

func (s *service) annotate(request protocol.Annotate) ([]byte, error) {
	return encode(s.model.Annotate(request.Document, request.Options))
}

func (s *service) show(request protocol.Show) ([]byte, error) {
	r := render.Renderer{Model: s.info, Strings: request.Strings}
	d := request.Current()
	rec := d.Annotate(s.model.Annotate, s.info)
	shown := protocol.Shown{Draft: d}
	if request.WithRecord {
		shown.Record = &rec
	}
	if strings.TrimSpace(d.Text) == "" {
		shown.Panes.Length = r.Length(record.Record{Structure: &record.Structure{}})
	} else {
		focus := render.Focus{Interactive: !request.ReadOnly, Selected: request.Selected}
		shown.Summary = r.Summary(rec)
		shown.Panes = protocol.Panes{
			Reading:   r.Reading(rec, render.View(request.View), focus),
			Warnings:  r.Warnings(rec),
			Detail:    r.Detail(rec, request.Selected),
			Structure: r.Structure(rec),
			Checklist: r.Checklist(rec),
			Length:    r.Length(rec),
		}
	}
	shown.Panes.Fields = r.FieldOptions(rec)
	if i := request.Selected; i >= 0 && i < len(rec.Sentences) {
		shown.Selection = &rec.Sentences[i].Span
	}
	return encode(shown)
}

func (s *service) panel(request protocol.Panel) ([]byte, error) {
	rec := s.model.Annotate(request.Document, request.Options)
	return encode(protocol.PanelShown{Record: rec, Panel: render.Renderer{Model: s.info, Strings: request.Strings}.Panel(rec)})
}

func (s *service) export(request protocol.Export) ([]byte, error) {
	r := render.Renderer{Model: s.info}
	d := request.Current()
	rec := d.Annotate(s.model.Annotate, s.info)
	if rec.Error != nil {
		return nil, rec.Error
	}
	switch request.Format {
	case "structured":
		return []byte(r.StructuredText(rec)), nil
	case "json":
		return draft.Save(rec)
	case "csv":
		return r.CSV(rec)
	case "html":
		return []byte(r.Standalone(rec)), nil
	case "labelled":
		return render.Labelled(rec)
	}
	return nil, fmt.Errorf("there is no export format %q", request.Format)
}

func reopen(file []byte) ([]byte, error) {
	d, err := draft.Reopen(file)
	if errors.Is(err, draft.ErrNotDraft) {
		return encode(nil)
	}
	if err != nil {
		return nil, err
	}
	return encode(d)
}

func decode[Request any](body []byte, answer func(Request) ([]byte, error)) ([]byte, error) {
	var request Request
	if err := json.Unmarshal(body, &request); err != nil {
		return nil, fmt.Errorf("the request is not valid: %w", err)
	}
	return answer(request)
}

func encode(reply any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // It would double the size of the panes.
	if err := encoder.Encode(reply); err != nil {
		return nil, fmt.Errorf("writing the reply: %w", err)
	}
	return out.Bytes(), nil
}
