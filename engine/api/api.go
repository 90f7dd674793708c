// Package api is the HTTP interface of the engine. One handler serves both the
// edge worker and "untopic serve". openapi.json describes it.
//
// Nothing of a request's body is ever logged.
package api

import (
	"crypto/sha256"
	"crypto/subtle"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"untopic/engine"
	"untopic/engine/record"
)

//go:embed openapi.json
var openAPI []byte

// A Handler answers the routes under /v1/.
type Handler struct {
	// Model is called for each request that needs the model, and must be quick.
	Model func() (*engine.Model, error)
	// Token, if set, must come as a bearer token with every request but those
	// for the health and the description of the API.
	Token string
	// Origins lists the origins whose pages may call the API. "*" is any.
	Origins []string
}

// A refusal is the answer to a request that fails as a whole.
type refusal struct {
	status int
	record.Problem
}

func refuse(status int, code, format string, args ...any) *refusal {
	return &refusal{status, record.Problem{Code: code, Message: fmt.Sprintf(format, args...)}}
}

func (h Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	defer func() {
		if fault := recover(); fault != nil {
			log.Printf("panic of type %T\n%s", fault, debug.Stack()) // Its value might quote an abstract.
			refuse(http.StatusInternalServerError, record.Internal, "The server failed. Try again.").write(w, r)
		}
	}()
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	h.allowOrigin(w.Header(), r.Header.Get("Origin"))
	if refused := h.route(w, r); refused != nil {
		refused.write(w, r)
	}
}

func (h Handler) route(w http.ResponseWriter, r *http.Request) *refusal {
	methods, guarded := []string{http.MethodGet, http.MethodHead}, false
	var serve func(*engine.Model) *refusal
	switch r.URL.Path {
	case "/v1/annotate":
		methods, guarded = []string{http.MethodPost}, true
		serve = func(m *engine.Model) *refusal { return annotate(w, r, m) }
	case "/v1/model":
		guarded = true
		serve = func(m *engine.Model) *refusal { return writeJSON(w, http.StatusOK, m.Info()) }
	case "/v1/health":
		serve = func(*engine.Model) *refusal { return writeJSON(w, http.StatusOK, map[string]string{"status": "ok"}) }
	case "/v1/openapi.json":
		serve = func(*engine.Model) *refusal { return writeJSON(w, http.StatusOK, json.RawMessage(openAPI)) }
	default:
		return refuse(http.StatusNotFound, "not_found", "There is no such route. GET /v1/openapi.json lists them.")
	}

	allowed := strings.Join(methods, ", ")
	switch {
	case r.Method == http.MethodOptions: // A browser asks this first, and without the token.
		w.Header().Set("Allow", allowed)
		w.Header().Set("Access-Control-Allow-Methods", allowed)
		w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
		w.Header().Set("Access-Control-Max-Age", "7200")
		w.WriteHeader(http.StatusNoContent)
		return nil
	case !slices.Contains(methods, r.Method):
		w.Header().Set("Allow", allowed)
		return refuse(http.StatusMethodNotAllowed, "method_not_allowed", "Use %s for %s.", methods[0], r.URL.Path)
	case guarded && !h.authorised(r):
		w.Header().Set("WWW-Authenticate", "Bearer")
		return refuse(http.StatusUnauthorized, "unauthorised", `Send the token in the header "Authorization: Bearer TOKEN".`)
	}
	model, err := h.Model()
	if err != nil {
		return refuse(http.StatusInternalServerError, record.Internal, "The model cannot be loaded: %v.", err)
	}
	return serve(model)
}

func (h Handler) allowOrigin(header http.Header, origin string) {
	if slices.Contains(h.Origins, "*") {
		header.Set("Access-Control-Allow-Origin", "*")
		return
	}
	for _, allowed := range h.Origins {
		header.Set("Vary", "Origin")
		if origin != "" && strings.EqualFold(strings.TrimRight(strings.TrimSpace(allowed), "/"), origin) {
			header.Set("Access-Control-Allow-Origin", origin)
		}
	}
}

func (h Handler) authorised(r *http.Request) bool {
	if h.Token == "" {
		return true
	}
	// The edge's library splits every header at its commas.
	scheme, token, _ := strings.Cut(strings.Join(r.Header.Values("Authorization"), ","), " ")
	given, wanted := sha256.Sum256([]byte(strings.TrimSpace(token))), sha256.Sum256([]byte(strings.TrimSpace(h.Token)))
	return strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(given[:], wanted[:]) == 1
}

// How much of an unwanted body is read, and for how long, before the answer.
const (
	maxDrain  = 8 * MaxBody
	drainTime = time.Second
)

// write answers with the refusal. It first reads what is left of the body:
// many clients send all of it before they listen, and in workerd an unread body
// resets the next request on the connection.
func (f *refusal) write(w http.ResponseWriter, r *http.Request) {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(drainTime)) // The edge has no deadlines.
	if n, err := io.Copy(io.Discard, io.LimitReader(r.Body, maxDrain)); err != nil || n == maxDrain {
		w.Header().Set("Connection", "close")
	}
	_ = writeJSON(w, f.status, map[string]record.Problem{"error": f.Problem})
}

// writeJSON never refuses. Its result lets a route end with it.
func writeJSON(w http.ResponseWriter, status int, value any) *refusal {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // The client has gone.
	return nil
}
