package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"

	"untopic/engine"
	"untopic/engine/api"
	"untopic/internal/server"
)

const defaultAddress = "127.0.0.1:8080"

type serveCommand struct {
	Addr string `placeholder:"HOST:PORT" help:"Address to listen on. By default 127.0.0.1:8080, or a free port if that one is taken."`
	Site string `placeholder:"DIR" help:"Also serve the built page from this folder."`
	modelFlag
	Token   string   `env:"UNTOPIC_TOKEN" help:"Bearer token that callers of the API must send."`
	Origins []string `name:"origin" env:"UNTOPIC_ORIGINS" placeholder:"ORIGIN" help:"Origins whose pages may call the API, or *."`
}

func (*serveCommand) Help() string {
	return `GET /v1/openapi.json describes the routes.

Examples:

  untopic serve --site dist/site
  curl --json '{"documents": [{"text": "We study peat."}]}' http://127.0.0.1:8080/v1/annotate`
}

func (c *serveCommand) Run(ctx context.Context) error {
	if _, _, err := net.SplitHostPort(c.Addr); c.Addr != "" && err != nil {
		return usagef("--addr must be HOST:PORT, such as %s", defaultAddress)
	}
	model, err := c.load()
	if err != nil {
		return err
	}
	var handler http.Handler = api.Handler{Model: func() (*engine.Model, error) { return model, nil }, Token: c.Token, Origins: c.Origins}
	what := "the API"
	if c.Site != "" {
		if handler, err = server.WithSite(handler, c.Site); err != nil {
			return err
		}
		what = "the page and the API"
	}

	listener, err := net.Listen("tcp", cmp.Or(c.Addr, defaultAddress))
	if err != nil && c.Addr == "" {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return fmt.Errorf("%w; choose another --addr", err)
	}
	fmt.Printf("Serving %s at http://%s/\n", what, listener.Addr())
	fmt.Fprintln(os.Stderr, "Press Ctrl-C to stop.")
	return server.Run(ctx, listener, handler, server.Usual)
}
