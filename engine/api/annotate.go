package api

import (
	"net/http"
	"strconv"

	"untopic/engine"
	"untopic/engine/record"
)

// flushSize is how much of a reply is gathered before it is sent.
const flushSize = 64 << 10

// annotate checks the whole request first, and then streams the records, so a
// reply never has to be held in memory.
func annotate(w http.ResponseWriter, r *http.Request, model *engine.Model) *refusal {
	req, refused := readRequest(r)
	if refused != nil {
		return refused
	}
	if err := model.Check(req.options); err != nil {
		return refuse(http.StatusBadRequest, record.InvalidOption, "%v", err)
	}

	w.Header().Set("Content-Type", req.mediaType)
	var out []byte
	if !req.lines() {
		out = append(strconv.AppendQuote(append(out, `{"model":`...), model.Info().ID), `,"results":[`...)
	}
	for i, in := range req.inputs {
		var rec record.Record
		if in.problem != nil {
			rec = record.Failed(in.Document, in.problem.Code, in.problem.Message)
		} else {
			rec = model.Annotate(in.Document, req.options)
		}
		switch out = rec.AppendJSON(out); {
		case req.lines():
			out = append(out, '\n')
		case i < len(req.inputs)-1:
			out = append(out, ',')
		}
		if len(out) >= flushSize {
			if _, err := w.Write(out); err != nil {
				return nil // The client has gone.
			}
			out = out[:0]
		}
	}
	if !req.lines() {
		out = append(out, "]}\n"...)
	}
	_, _ = w.Write(out)
	return nil
}
