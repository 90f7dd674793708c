//go:build js && wasm

// Command edge is the HTTP API as a Cloudflare Worker. The library starts a new
// Go runtime for each request, so main runs each time and must do next to
// nothing.
package main

import (
	"runtime/debug"
	"strings"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"

	"untopic/assets"
	"untopic/engine/api"
)

// heapTarget makes the collector work harder as the heap nears it. WebAssembly
// memory never shrinks, and a worker has 128 MB for all its requests.
const heapTarget = 32 << 20

func main() {
	debug.SetMemoryLimit(heapTarget)
	workers.Serve(api.Handler{
		Model:   assets.Model,
		Token:   cloudflare.Getenv("UNTOPIC_TOKEN"),
		Origins: strings.Fields(strings.ReplaceAll(cloudflare.Getenv("UNTOPIC_ORIGINS"), ",", " ")),
	})
}
