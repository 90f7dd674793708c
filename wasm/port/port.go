// Package port connects a WebAssembly module to its JavaScript host, which is
// site/src/engine.js. A call is the name of an operation and some bytes, and the
// answer is some bytes or an error message.
//
// The bytes pass through the module's memory by exported functions. That is far
// cheaper than syscall/js and needs no global, so modules can run side by side.
package port

import "fmt"

// A Handler answers one call. The body is its own to keep.
type Handler func(op string, body []byte) (reply []byte, err error)

// answer calls the handler and turns a panic into an error, so that the module
// outlives a fault in one call.
func (h Handler) answer(op string, body []byte) (reply []byte, failed bool) {
	defer func() {
		if cause := recover(); cause != nil {
			reply, failed = fmt.Appendf(nil, "internal error in %s: %v", op, cause), true
		}
	}()
	reply, err := h(op, body)
	if err != nil {
		return []byte(err.Error()), true
	}
	return reply, false
}
