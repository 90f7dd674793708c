package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"untopic/engine/formats/fields"
	"untopic/engine/formats/jsondoc"
	"untopic/engine/record"
)

// Limits on one request, which keep it within the 128 MB of an edge worker.
const (
	// MaxBody is in bytes.
	MaxBody      = 2 << 20
	MaxDocuments = 1000
	// MaxTextLength is in code points, for each document.
	MaxTextLength = 100_000
)

const shape = `{"documents": [{"text": "…"}]}`

// A request is a call of /v1/annotate that is within the limits.
type request struct {
	mediaType string
	options   record.Options
	inputs    []input
}

type input struct {
	record.Document
	problem *record.Problem
}

// lines tells JSON Lines from JSON.
func (req *request) lines() bool { return req.mediaType != "application/json" }

func readRequest(r *http.Request) (*request, *refusal) {
	mediaType, _, _ := strings.Cut(r.Header.Get("Content-Type"), ";")
	req := &request{mediaType: strings.ToLower(strings.TrimSpace(mediaType))}
	switch req.mediaType {
	case "application/json", "application/jsonl", "application/x-ndjson":
	default:
		return nil, refuse(http.StatusUnsupportedMediaType, "unsupported_media_type",
			"Set Content-Type to application/json, or to application/jsonl for JSON Lines.")
	}
	body, refused := readBody(r)
	if refused == nil {
		refused = req.readQuery(r)
	}
	switch {
	case refused != nil:
		return nil, refused
	case req.lines():
		return req, req.readLines(body)
	}
	return req, req.readJSON(body)
}

func readBody(r *http.Request) ([]byte, *refusal) {
	if coding := r.Header.Get("Content-Encoding"); coding != "" && !strings.EqualFold(coding, "identity") {
		return nil, refuse(http.StatusUnsupportedMediaType, "unsupported_media_type", "Send the body without a Content-Encoding.")
	}
	var body bytes.Buffer
	if r.ContentLength <= MaxBody {
		body.Grow(max(int(r.ContentLength), 0) + bytes.MinRead)
		if _, err := body.ReadFrom(io.LimitReader(r.Body, MaxBody+1)); err != nil {
			if slow := interface{ Timeout() bool }(nil); errors.As(err, &slow) && slow.Timeout() {
				return nil, refuse(http.StatusRequestTimeout, "timeout", "The body took too long to arrive. Send it again.")
			}
			return nil, invalid("The body broke off. Send it again.")
		}
	}
	if r.ContentLength > MaxBody || body.Len() > MaxBody {
		return nil, refuse(http.StatusRequestEntityTooLarge, "body_too_large", "The body may have at most %d bytes. Send smaller batches.", MaxBody)
	}
	return bytes.TrimPrefix(body.Bytes(), []byte("\uFEFF")), nil
}

// readQuery takes options from the address, where JSON Lines has to give them.
func (req *request) readQuery(r *http.Request) *refusal {
	query := r.URL.Query()
	req.options.Field, req.options.Language = query.Get("field"), query.Get("language")
	if query.Has("ignore_headings") {
		var err error
		if req.options.IgnoreHeadings, err = strconv.ParseBool(cmp.Or(query.Get("ignore_headings"), "true")); err != nil {
			return refuse(http.StatusBadRequest, record.InvalidOption, "ignore_headings must be true or false.")
		}
	}
	return nil
}

func (req *request) readLines(body []byte) *refusal {
	for line := range bytes.Lines(body) {
		if len(bytes.TrimSpace(line)) > 0 {
			if refused := req.add(line); refused != nil {
				return refused
			}
		}
	}
	return nil
}

func (req *request) readJSON(body []byte) *refusal {
	var members map[string]json.RawMessage
	if syntax := (*json.SyntaxError)(nil); errors.As(json.Unmarshal(body, &members), &syntax) {
		advice := ""
		if first, _, _ := bytes.Cut(body, []byte("\n")); json.Valid(first) {
			advice = " For JSON Lines, set Content-Type to application/jsonl."
		}
		return refuse(http.StatusBadRequest, "invalid_json", "The body is not valid JSON: %v, at byte %d.%s", syntax, syntax.Offset, advice)
	}
	// The list is walked, not decoded, so that a long one is refused early.
	documents := json.NewDecoder(bytes.NewReader(members["documents"]))
	if open, _ := documents.Token(); open != json.Delim('[') {
		return invalid(`The body has no list of "documents". Send %s.`, shape)
	}
	for documents.More() {
		var value json.RawMessage
		_ = documents.Decode(&value) // The body is valid.
		if refused := req.add(value); refused != nil {
			return refused
		}
	}
	if members["options"] != nil {
		options := json.NewDecoder(bytes.NewReader(members["options"]))
		options.DisallowUnknownFields()
		if err := options.Decode(&req.options); err != nil {
			return refuse(http.StatusBadRequest, record.InvalidOption, "The options are not valid (%v). GET /v1/openapi.json describes them.", err)
		}
	}
	return nil
}

func (req *request) add(value []byte) *refusal {
	number := len(req.inputs) + 1
	if number > MaxDocuments {
		return refuse(http.StatusRequestEntityTooLarge, "too_many_documents", "A request may have at most %d documents. Send smaller batches.", MaxDocuments)
	}
	doc, problem := jsondoc.Decode(value, fields.Selection{})
	if length := utf8.RuneCountInString(doc.Text + strings.Join(doc.Sentences, " ")); length > MaxTextLength {
		return refuse(http.StatusRequestEntityTooLarge, record.TextTooLong,
			"Document %d has %d characters, and the most is %d. Give one abstract in each document.", number, length, MaxTextLength)
	}
	doc.ID = cmp.Or(doc.ID, strconv.Itoa(number))
	req.inputs = append(req.inputs, input{doc, problem})
	return nil
}

func invalid(format string, args ...any) *refusal {
	return refuse(http.StatusBadRequest, "invalid_request", format, args...)
}
