package port

import "unsafe"

// The state of the call under way. The host makes one at a time.
var (
	handler Handler
	request []byte
	reply   []byte
)

// Serve answers the host's calls with h, and never returns.
func Serve(h Handler) {
	handler = h
	select {}
}

// reserve returns room for a request: its body, and then its operation's name.
//
//go:wasmexport untopic_reserve
func reserve(size uint32) unsafe.Pointer {
	request = make([]byte, size)
	return unsafe.Pointer(unsafe.SliceData(request))
}

// call answers the request. It returns the length of the reply, or the
// complement of the length of an error message.
//
//go:wasmexport untopic_call
func call(bodySize uint32) int32 {
	body, op := request[:bodySize:bodySize], string(request[bodySize:])
	request = nil
	var failed bool
	reply, failed = handler.answer(op, body)
	size := int32(len(reply))
	if failed {
		return ^size
	}
	return size
}

// replyAt returns the address of the last call's reply.
//
//go:wasmexport untopic_reply
func replyAt() unsafe.Pointer {
	return unsafe.Pointer(unsafe.SliceData(reply))
}
