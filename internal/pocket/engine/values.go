//go:build js && wasm

package main

import "syscall/js"

// await waits for a promise. It returns its value and true, or what it threw and false.
func await(promise js.Value) (value js.Value, ok bool) {
	settled := make(chan struct{})
	settle := func(kept bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			value, ok = args[0], kept
			close(settled)
			return nil
		})
	}
	resolve, reject := settle(true), settle(false)
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, ok
}

func bytesFrom(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
