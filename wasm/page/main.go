//go:build js && wasm

// Command page is the user interface, as a WebAssembly module. It handles
// events and keeps the state; the engine's worker annotates and renders.
//
// Event listeners must return at once, so whatever waits for the worker runs in
// a goroutine. WebAssembly has one thread and switches goroutines only where
// they wait, which is why the state needs no locks.
package main

import "syscall/js"

// untopicHost returns what site/src/boot.js has prepared for this module.
func untopicHost() js.Value { return js.Global().Get("untopicHost") }

func main() {
	runPage(untopicHost())
	select {}
}
