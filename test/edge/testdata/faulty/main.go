//go:build js && wasm

// Command faulty is the edge worker with a fault in every other request.
package main

import (
	"syscall/js"

	"github.com/syumai/workers"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/api"
)

func main() {
	workers.Serve(api.Handler{Model: func() (*engine.Model, error) {
		failedLast := js.Global().Get("failedLast").Truthy() // Only JavaScript outlives a request.
		if js.Global().Set("failedLast", !failedLast); !failedLast {
			panic("a fault that quotes a secret abstract")
		}
		return assets.Model()
	}})
}
