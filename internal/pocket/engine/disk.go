//go:build js && wasm

package main

import (
	"context"
	"fmt"
	"syscall/js"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/store/memstore"
)

// A disk is IndexedDB, as pages/src/workers/disk.ts offers it. It takes no notice of a context,
// since a write that was given up could still be stored.
type disk struct{ object js.Value }

func (disk) Name() string { return "this device" }

func (d disk) ReadAll(context.Context) ([]memstore.Item, error) {
	list, ok := await(d.object.Call("readAll"))
	if !ok {
		return nil, fmt.Errorf("the browser does not let Snarl keep tables here (%s). "+
			"Allow this site to store data, in the browser's settings for cookies", list.Get("name").String())
	}
	items := make([]memstore.Item, list.Length())
	for i := range items {
		each := list.Index(i)
		items[i] = memstore.Item{
			Table: int64(each.Get("table").Int()), Number: int64(each.Get("number").Int()),
			Request: each.Get("request").String(), Data: bytesFrom(each.Get("data")),
		}
	}
	return items, nil
}

func (d disk) Write(_ context.Context, items []memstore.Item) error {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = map[string]any{
			"table": item.Table, "number": item.Number, "request": item.Request, "data": arrayOf(item.Data),
		}
	}
	thrown, ok := await(d.object.Call("write", list))
	if ok {
		return nil
	}
	name := thrown.Get("name").String()
	switch name {
	case "QuotaExceededError":
		return fmt.Errorf("this device is full, so %w. Free some space on it, and try again", journal.ErrNotStored)
	case "ClearedError":
		return fmt.Errorf("the browser has cleared Snarl's storage, so %w. Your tables will be gone once you close "+
			"Snarl. Download a backup of each now, and then open Snarl again and restore them", journal.ErrNotStored)
	case "OvertakenError":
		return fmt.Errorf("another tab has played on, so %w", journal.ErrNotStored)
	}
	return fmt.Errorf("the browser could not store that (%s), so %w. Close Snarl, and open it again",
		name, journal.ErrNotStored)
}
