//go:build !wasm

package port

import "log"

// Serve has no host to answer outside WebAssembly. It exists so that a module's
// package compiles, and its handler can be tested, on any platform.
func Serve(Handler) {
	log.Fatal("this is a WebAssembly module: build it with GOOS=js GOARCH=wasm")
}
