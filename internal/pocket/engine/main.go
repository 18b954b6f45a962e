//go:build js && wasm

// Engine is the pocket as a browser's worker runs it. The other side is pages/src/workers/engine.ts, which
// provides the global object snarlWorker.
package main

import (
	"context"
	"log/slog"
	"syscall/js"

	"snarl.example/snarl/internal/pocket"
	"snarl.example/snarl/internal/words"
)

func main() {
	worker := js.Global().Get("snarlWorker")
	handler, err := pocket.Open(context.Background(), disk{worker.Get("disk")}, slog.Default())
	if err != nil {
		worker.Call("failed", words.Plain(err))
		return
	}
	worker.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A call from JavaScript must not wait, or nothing that it waits for could happen.
		go serve(handler, args[0])
		return nil
	}))
	select {}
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
