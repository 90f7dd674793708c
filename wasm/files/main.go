// Command files is the WebAssembly module that the page loads when a file is
// dropped on it. It reads, annotates and exports, in a Web Worker of its own.
package main

import "untopic/wasm/port"

func main() { port.Serve(newService().handle) }
