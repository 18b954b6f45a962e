//go:build js && wasm

// Engine is the pocket as a browser's worker runs it. The other side is pages/src/workers/engine.ts, which
// provides the global object snarlWorker.
package main

import (
	"context"
	"log/slog"
	"runtime/debug"
	"syscall/js"

	"snarl.example/snarl/internal/pace"
	"snarl.example/snarl/internal/pocket"
	"snarl.example/snarl/internal/words"
)

// heapGrowth is the percentage by which the heap may grow between collections. It is above Go's own 100,
// since the heap is small, and a collection on the one thread holds up whatever has been tapped.
const heapGrowth = 300

func main() {
	worker := js.Global().Get("snarlWorker")
	debug.SetGCPercent(heapGrowth)
	pace.RestWith(func() { await(worker.Call("rest")) })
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
