//go:build js && wasm

package main

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"syscall/js"
)

// serve answers one request of the page's. The exchange holds the request, and takes the response.
func serve(handler http.Handler, exchange js.Value) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	abort := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	defer abort.Release()
	exchange.Set("abort", abort)
	defer func() {
		// A bug in one request must not end the engine.
		if cause := recover(); cause != nil {
			slog.Error("a request failed", "error", cause)
			exchange.Call("fail")
		}
	}()
	r, err := requestOf(ctx, exchange.Get("request"))
	if err != nil {
		exchange.Call("fail")
		return
	}
	w := &response{exchange: exchange, header: http.Header{}, status: http.StatusOK}
	handler.ServeHTTP(w, r)
	w.send(true)
}

func requestOf(ctx context.Context, asked js.Value) (*http.Request, error) {
	body := bytes.NewReader(bytesFrom(asked.Get("body")))
	r, err := http.NewRequestWithContext(ctx, asked.Get("method").String(), asked.Get("path").String(), body)
	if err != nil {
		return nil, err
	}
	headers := asked.Get("headers")
	for i := range headers.Length() {
		pair := headers.Index(i)
		r.Header.Add(pair.Index(0).String(), pair.Index(1).String())
	}
	return r, nil
}

// A response gathers what is written, and hands it to the page when it is flushed or finished.
type response struct {
	bytes.Buffer
	exchange js.Value
	header   http.Header
	status   int
}

func (w *response) Header() http.Header { return w.header }

func (w *response) WriteHeader(status int) { w.status = status }

func (w *response) Flush() { w.send(false) }

func (w *response) send(isLast bool) {
	w.exchange.Call("send", w.status, w.header.Get("Content-Type"), arrayOf(w.Bytes()), isLast)
	w.Reset()
}
