// Package disktest stands in for a browser's storage, for tests.
package disktest

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"snarl.example/snarl/internal/store/memstore"
)

// A Disk is a [memstore.Disk] in memory. Its zero value is an empty one.
type Disk struct {
	mu    sync.Mutex
	items []memstore.Item
	fault error
}

// Name is what errors call the disk.
func (*Disk) Name() string { return "test disk" }

// FailWith makes every write fail from now on. With nil, they work again.
func (d *Disk) FailWith(fault error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.fault = fault
}

// ReadAll returns every item, in order.
func (d *Disk) ReadAll(context.Context) ([]memstore.Item, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.items), nil
}

// Write keeps all the items or none.
func (d *Disk) Write(_ context.Context, items []memstore.Item) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.fault != nil {
		return d.fault
	}
	for _, item := range items {
		i, found := slices.BinarySearchFunc(d.items, item, byPlace)
		if found {
			d.items = slices.Delete(d.items, i, i+1)
		}
		if len(item.Data) > 0 {
			d.items = slices.Insert(d.items, i, item)
		}
	}
	return nil
}

func byPlace(a, b memstore.Item) int {
	return cmp.Or(cmp.Compare(a.Table, b.Table), cmp.Compare(a.Number, b.Number))
}
