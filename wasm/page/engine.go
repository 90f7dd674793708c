//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"
)

// An engine is a module in a worker, behind a Client of site/src/client.js. Its
// methods wait for the reply, so they must not be called from a listener.
type engine struct{ client js.Value }

func newEngine(client js.Value) engine { return engine{client} }

// An object becomes a JavaScript object. The keys of a request are those of
// package protocol.
type object = map[string]any

// call runs an operation whose reply is JSON. The request is an object, a File,
// a string of JSON or nil.
func (e engine) call(op string, request any) (js.Value, error) {
	return await(e.client.Call("call", op, request, false))
}

// callRaw is call for a reply of bytes, which it returns as a Uint8Array.
func (e engine) callRaw(op string, request any) (js.Value, error) {
	return await(e.client.Call("call", op, request, true))
}

// await waits for a promise to settle.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("Object", args[0]).Get("message").String())
		close(settled)
		return nil
	})
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

// merged returns a new object with the properties of base, and then of changes.
func merged(base js.Value, changes object) js.Value {
	return js.Global().Get("Object").Call("assign", object{}, base, changes)
}

// textOf returns a property that is a string, or else "".
func textOf(value js.Value, property string) string {
	if value.Type() == js.TypeObject && value.Get(property).Type() == js.TypeString {
		return value.Get(property).String()
	}
	return ""
}

// A latest runs a refresh on request, one at a time. Requests made during a run
// become one more run, so the last result is always that of the last state.
type latest struct{ wanted chan struct{} }

func newLatest(refresh func()) *latest {
	l := &latest{make(chan struct{}, 1)}
	go func() {
		for range l.wanted {
			refresh()
		}
	}()
	return l
}

func (l *latest) request() {
	select {
	case l.wanted <- struct{}{}:
	default:
	}
}
