package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/record"
)

const abstract = "BACKGROUND: Little is known about peat. In this study, we measured 40 bogs. " +
	"Drained sites lost significantly more carbon. These results suggest that bogs should be kept wet."

var open = Handler{Model: assets.Model}

// newRequest takes a route such as "GET /v1/model", and headers as "Name: value".
func newRequest(route, body string, headers ...string) *http.Request {
	method, target, _ := strings.Cut(route, " ")
	r := httptest.NewRequest(method, target, strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	return r
}

// send holds every reply against the OpenAPI description.
func send(t *testing.T, h Handler, r *http.Request) *httptest.ResponseRecorder {
	t.Helper()
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	if err := conforms(r, w); err != nil {
		t.Errorf("%s %s gave a reply that openapi.json does not describe: %v", r.Method, r.URL, err)
	}
	return w
}

func documents(n int, text string) string {
	return `{"documents": [` + strings.TrimSuffix(strings.Repeat(fmt.Sprintf(`{"text": %q},`, text), n), ",") + `]}`
}

func TestRecordsAreTheEngines(t *testing.T) {
	model, err := assets.Model()
	if err != nil {
		t.Fatal(err)
	}
	opts := record.Options{IgnoreHeadings: true, Language: "en"}
	var inputs, records []string
	for i := range 40 { // The reply is longer than flushSize.
		doc := record.Document{ID: fmt.Sprint("a", i), Text: abstract, Metadata: map[string]string{"n": "1"}}
		input, _ := json.Marshal(doc)
		rec := model.Annotate(doc, opts)
		inputs, records = append(inputs, string(input)), append(records, string(rec.AppendJSON(nil)))
	}

	body := `{"options": {"ignore_headings": true, "language": "en"}, "documents": [` + strings.Join(inputs, ",") + `]}`
	want := fmt.Sprintf(`{"model":%q,"results":[%s]}`+"\n", model.Info().ID, strings.Join(records, ","))
	if got := send(t, open, newRequest("POST /v1/annotate", body)).Body.String(); got != want || len(got) < flushSize {
		t.Errorf("JSON gave %d bytes: %.300s", len(got), got)
	}
	for _, mediaType := range []string{"application/jsonl", "application/x-ndjson; charset=utf-8"} {
		r := newRequest("POST /v1/annotate?ignore_headings&language=en", "\uFEFF"+strings.Join(inputs, "\r\n\n"), "Content-Type: "+mediaType)
		if got := send(t, open, r).Body.String(); got != strings.Join(records, "\n")+"\n" {
			t.Errorf("%s gave %.300s", mediaType, got)
		}
	}
}

func TestABadDocumentFailsAlone(t *testing.T) {
	w := send(t, open, newRequest("POST /v1/annotate", `{"options": {"requirements": {"zones": ["method"], "word_limit": 3}}, "documents": [
		{"id": 70, "abstract": "We study peat."}, 5, {"id": "x", "text": 5, "doi": "10.5555/1"}, {"text": " "}, {}, {"sentences": ["We dig.", "It is wet."]}]}`))
	var reply struct{ Results []record.Record }
	if err := json.Unmarshal(w.Body.Bytes(), &reply); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, rec := range reply.Results {
		if rec.Error != nil {
			rec.Text = rec.Error.Code
		}
		got = append(got, rec.ID+" "+rec.Text)
	}
	want := []string{"70 We study peat.", "2 invalid_record", "x invalid_record", "4 empty_text", "5 empty_text", "6 We dig. It is wet."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var statusCases = []struct {
	route, body, header string
	status              int
	says                string
}{
	{"GET /v1/health", "", "", 200, `{"status":"ok"}`},
	{"GET /v1/model", "", "", 200, `"conclusion"`},
	{"GET /v1/openapi.json", "", "", 200, `"openapi"`},
	{"POST /v1/annotate", `{"documents": []}`, "", 200, `"results":[]`},
	{"POST /v1/annotate", `{"documents": [`, "", 400, `"invalid_json"`},
	{"POST /v1/annotate", ``, "", 400, `"invalid_json"`},
	{"POST /v1/annotate", `{"text": "a"}` + "\n" + `{"text": "b"}`, "", 400, `application/jsonl`},
	{"POST /v1/annotate", `{"text": "a"}`, "", 400, `"invalid_request"`},
	{"POST /v1/annotate", `[{"text": "a"}]`, "", 400, `"invalid_request"`},
	{"POST /v1/annotate", `{"documents": {}}`, "", 400, `"invalid_request"`},
	{"POST /v1/annotate", `{"documents": [], "options": {"colour": 1}}`, "", 400, `colour`},
	{"POST /v1/annotate", `{"documents": [], "options": {"field": "alchemy"}}`, "", 400, `"invalid_option"`},
	{"POST /v1/annotate?ignore_headings=perhaps", `{"documents": []}`, "", 400, `true or false`},
	{"POST /v1/annotate", "We study peat.", "Content-Type: text/plain", 415, `"unsupported_media_type"`},
	{"POST /v1/annotate", "\x1f\x8b", "Content-Encoding: gzip", 415, `Content-Encoding`},
	{"GET /v1/annotate", "", "", 405, `Use POST`},
	{"DELETE /v1/model", "", "", 405, `"method_not_allowed"`},
	{"GET /v2/annotate", "", "", 404, `"not_found"`},
}

func TestStatuses(t *testing.T) {
	for _, c := range statusCases {
		r := newRequest(c.route, c.body, c.header)
		if w := send(t, open, r); w.Code != c.status || !strings.Contains(w.Body.String(), c.says) {
			t.Errorf("%s %q gave %d %.200s, want %d and %s", c.route, c.body, w.Code, w.Body, c.status, c.says)
		}
		if rest, _ := io.ReadAll(r.Body); len(rest) > 0 {
			t.Errorf("%s left %q unread", c.route, rest)
		}
	}
}

func TestLimits(t *testing.T) {
	padded := func(size int) string { return documents(1, "a") + strings.Repeat(" ", size-len(documents(1, "a"))) }
	for _, c := range []struct{ most, tooMuch, code string }{
		{padded(MaxBody), padded(MaxBody + 1), "body_too_large"},
		{documents(MaxDocuments, ""), documents(MaxDocuments+1, ""), "too_many_documents"},
		{documents(1, strings.Repeat("é", MaxTextLength)), documents(1, strings.Repeat("é", MaxTextLength+1)), "text_too_long"},
	} {
		if w := send(t, open, newRequest("POST /v1/annotate", c.most)); w.Code != http.StatusOK {
			t.Errorf("just short of %s: %d %.200s", c.code, w.Code, w.Body)
		}
		for _, length := range []int{len(c.tooMuch), -1} {
			r := newRequest("POST /v1/annotate", c.tooMuch)
			r.ContentLength = int64(length)
			if w := send(t, open, r); w.Code != http.StatusRequestEntityTooLarge || !strings.Contains(w.Body.String(), c.code) {
				t.Errorf("%s with length %d: %d %.200s", c.code, length, w.Code, w.Body)
			}
		}
	}
}

func TestABodyThatBreaksOff(t *testing.T) {
	for fault, status := range map[error]int{io.ErrUnexpectedEOF: 400, os.ErrDeadlineExceeded: 408} {
		r := newRequest("POST /v1/annotate", "", "Content-Type: application/jsonl")
		r.Body = io.NopCloser(io.MultiReader(strings.NewReader(`{"text": "a"}`+"\n"), iotest.ErrReader(fault)))
		if w := send(t, open, r); w.Code != status {
			t.Errorf("%v gave %d, want %d", fault, w.Code, status)
		}
	}
}

func TestToken(t *testing.T) {
	h := Handler{Model: assets.Model, Token: "s3cret"}
	for _, c := range []struct {
		route, authorization string
		status               int
	}{
		{"POST /v1/annotate", "Bearer s3cret", 200}, {"GET /v1/model", "bearer s3cret", 200},
		{"POST /v1/annotate", "", 401}, {"POST /v1/annotate", "Bearer s3cre", 401}, {"POST /v1/annotate", "Basic s3cret", 401},
		{"GET /v1/model", "", 401}, {"GET /v1/health", "", 200}, {"GET /v1/openapi.json", "", 200}, {"OPTIONS /v1/annotate", "", 204},
	} {
		if w := send(t, h, newRequest(c.route, documents(1, "a"), "Authorization: "+c.authorization)); w.Code != c.status {
			t.Errorf("%s with %q gave %d, want %d", c.route, c.authorization, w.Code, c.status)
		}
	}
}

func TestOrigins(t *testing.T) {
	const journal = "https://journal.example"
	for _, c := range []struct{ allowed, origin, want string }{
		{"", journal, ""},
		{"*", journal, "*"},
		{"https://other.example https://Journal.example/", journal, journal},
		{journal, journal + ".test", ""},
		{journal, "", ""},
	} {
		h := Handler{Model: assets.Model, Token: "s3cret", Origins: strings.Fields(c.allowed)}
		for _, route := range []string{"OPTIONS /v1/annotate", "POST /v1/annotate"} { // A page can read a refusal too.
			if got := send(t, h, newRequest(route, "", "Origin: "+c.origin)).Header().Get("Access-Control-Allow-Origin"); got != c.want {
				t.Errorf("%s from %q, with %q allowed, gave %q", route, c.origin, c.allowed, got)
			}
		}
	}
}

func TestAFaultIs500AndLogsNoText(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	for _, model := range []func() (*engine.Model, error){
		func() (*engine.Model, error) { panic(abstract) },
		func() (*engine.Model, error) { return nil, errors.New("damaged") },
	} {
		if w := send(t, Handler{Model: model}, newRequest("POST /v1/annotate", documents(1, abstract))); w.Code != http.StatusInternalServerError {
			t.Errorf("got %d %s", w.Code, w.Body)
		}
	}
	if !strings.Contains(logged.String(), "panic") || strings.Contains(logged.String(), "peat") {
		t.Errorf("the log has %s", &logged)
	}
}

func FuzzRequest(f *testing.F) {
	for _, c := range statusCases {
		f.Add(c.body, strings.Contains(c.body, "\n"))
	}
	f.Add(`{"documents": [{"id": 1e9, "sentences": ["A.", ""], "metadata": {"a": [1]}}], "options": {"corrections": [{"sentence": 0, "zone": "other"}]}}`, false)
	f.Add(`{"text": "\ud800 <b>"}`+"\nnull\n\xff", true)
	f.Fuzz(func(t *testing.T, body string, lines bool) {
		r := newRequest("POST /v1/annotate", body)
		if lines {
			r.Header.Set("Content-Type", "application/jsonl")
		}
		if w := send(t, open, r); w.Code >= 500 || strings.Contains(w.Body.String(), `"code":"internal"`) {
			t.Errorf("got %d %s", w.Code, w.Body)
		}
	})
}
