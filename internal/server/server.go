// Package server runs the HTTP API, and the built page beside it, on a socket.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"
)

// Patience is how long a client may take, so that slow ones cannot hold the
// server's connections for ever.
type Patience struct {
	// Header and Request are for sending the header and the whole request.
	Header, Request time.Duration
	// Reply is for taking the answer, and Idle for sending the next request.
	Reply, Idle time.Duration
	// Shutdown is how long requests under way may go on after Ctrl-C.
	Shutdown time.Duration
}

// Usual suits a slow mobile link.
var Usual = Patience{Header: 10 * time.Second, Request: time.Minute, Reply: 5 * time.Minute, Idle: 2 * time.Minute, Shutdown: 15 * time.Second}

// Run serves until ctx is cancelled, and then lets requests under way finish.
func Run(ctx context.Context, listener net.Listener, handler http.Handler, p Patience) error {
	server := &http.Server{
		Handler: handler, MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: p.Header, ReadTimeout: p.Request, WriteTimeout: p.Reply, IdleTimeout: p.Idle,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), p.Shutdown)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return errors.Join(fmt.Errorf("stopped, and cut off requests that were still open after %v", p.Shutdown), server.Close())
	}
	return nil
}
