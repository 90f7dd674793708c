//go:build !js

package server

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"untopic/assets"
	"untopic/engine/api"
)

// start returns a connection to a new server, and a function that stops the
// server as Ctrl-C does.
func start(t *testing.T, handler http.Handler, p Patience) (conn net.Conn, stop func() error) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	ended := make(chan error, 1)
	go func() { ended <- Run(ctx, listener, handler, p) }()
	if conn, err = net.Dial("tcp", listener.Addr().String()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return conn, func() error { cancel(); return <-ended }
}

// exchange returns all that the server says until it hangs up.
func exchange(t *testing.T, conn net.Conn, request string) string {
	t.Helper()
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	_, _ = io.WriteString(conn, request)
	reply, err := io.ReadAll(conn)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("the server still waits after %q", request)
	}
	return string(reply)
}

const get = "GET /v1/health HTTP/1.1\r\nHost: a\r\n\r\n"

func TestSlowClientsAreLetGo(t *testing.T) {
	const short = 300 * time.Millisecond
	for _, c := range []struct {
		patience      Patience
		request, want string
	}{
		{Patience{Header: short}, "GET /v1/health HTTP/1.1\r\n", ""},
		{Patience{Header: time.Hour, Request: short}, "POST /v1/annotate HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{", "HTTP/1.1 408"},
		{Patience{Idle: short}, get, "HTTP/1.1 200"},
	} {
		conn, _ := start(t, api.Handler{Model: assets.Model}, c.patience)
		if got := exchange(t, conn, c.request); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q gave %q, want %q", c.request, got, c.want)
		}
	}

	gaveUp := make(chan struct{})
	conn, _ := start(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		for err, piece := error(nil), make([]byte, 1<<20); err == nil; {
			_, err = w.Write(piece)
		}
		close(gaveUp)
	}), Patience{Reply: short})
	_, _ = io.WriteString(conn, get) // and never read the reply
	<-gaveUp
}

func TestShutdown(t *testing.T) {
	for grace, finishes := range map[time.Duration]bool{time.Hour: true, time.Millisecond: false} {
		begun, stopped := make(chan struct{}), make(chan error)
		conn, stop := start(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			close(begun)
			if finishes {
				time.Sleep(200 * time.Millisecond)
				_, _ = io.WriteString(w, "whole")
			} else {
				<-r.Context().Done()
			}
		}), Patience{Shutdown: grace})
		go func() { <-begun; stopped <- stop() }()
		if reply, err := exchange(t, conn, get), <-stopped; strings.HasSuffix(reply, "whole") != finishes || (err == nil) != finishes {
			t.Errorf("with a grace of %v: %q, %v", grace, reply, err)
		}
	}
}

func TestSite(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"private", "site/index.html", "site/app/a.wasm", "site/.env", "site/.git/config"} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte("in "+name), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(os.Symlink("../private", filepath.Join(dir, "site/link")), os.Symlink(dir, filepath.Join(dir, "site/up"))); err != nil {
		t.Fatal(err)
	}
	if _, err := WithSite(nil, filepath.Join(dir, "missing")); err == nil {
		t.Error("a missing folder is served")
	}
	handler, err := WithSite(api.Handler{Model: assets.Model}, filepath.Join(dir, "site"))
	if err != nil {
		t.Fatal(err)
	}
	const absent = "404 page not found"
	for route, want := range map[string]string{
		"GET /": "in site/index.html", "GET /app/a.wasm": "in site/app/a.wasm", "GET /v1/health": `"ok"`, "PUT /index.html": "read-only",
		"GET /app/": absent, "GET /.env": absent, "GET /.git/config": absent, "GET /link": absent, "GET /up/private": absent,
		"GET /../private": absent, "GET /%2e%2e/private": absent, "GET /app/..%2f..%2fprivate": absent, "GET /" + dir + "/private": absent,
	} {
		method, target, _ := strings.Cut(route, " ")
		w := httptest.NewRecorder()
		if handler.ServeHTTP(w, httptest.NewRequest(method, target, nil)); !strings.Contains(w.Body.String(), want) {
			t.Errorf("%s gave %d %q, want %q", route, w.Code, w.Body, want)
		}
	}
}
