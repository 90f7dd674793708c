// Command worker is the engine as a WebAssembly module, for a Web Worker or for
// Node. Package protocol lists what it answers.
package main

import "untopic/wasm/port"

func main() { port.Serve(new(service).handle) }
