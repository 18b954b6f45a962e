// Package fair shares out the long calculations that a server may run at once.
//
// A request passes its own gates first: its caller's, then its table's, then the server's. So only a few of each
// caller's requests are ever in line at the table's gate, and only a few of each table's at the server's,
// however many are sent.
package fair

import (
	"context"
	"errors"
	"sync"
	"time"
)

// ErrBusy says that no place came free in time.
var ErrBusy = errors.New("the server is busy with other calculations; try again in a moment")

// A Gate lets a few through at a time, in the order in which they came. Gates of one name are one gate.
type Gate struct {
	Name   string
	Places int
	// Wait is how long a request stays in line.
	Wait time.Duration
}

// Queues holds the line at each gate that is in use. Its zero value is ready, and is safe for concurrent use.
type Queues struct {
	mu     sync.Mutex
	byName map[string]*queue
}

type queue struct {
	taken chan struct{}
	// users counts those who have a place and those who wait for one.
	users int
}

// Run passes the gates in turn, and does the work. It leaves the line if the context ends.
func (q *Queues) Run(ctx context.Context, gates []Gate, work func() error) error {
	if len(gates) == 0 {
		return work()
	}
	first := gates[0]
	line := q.join(first)
	defer q.leave(first)
	select {
	case line.taken <- struct{}{}:
		defer func() { <-line.taken }()
		return q.Run(ctx, gates[1:], work)
	case <-time.After(first.Wait):
		return ErrBusy
	case <-ctx.Done():
		return ErrBusy
	}
}

func (q *Queues) join(g Gate) *queue {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.byName == nil {
		q.byName = map[string]*queue{}
	}
	if q.byName[g.Name] == nil {
		q.byName[g.Name] = &queue{taken: make(chan struct{}, g.Places)}
	}
	q.byName[g.Name].users++
	return q.byName[g.Name]
}

func (q *Queues) leave(g Gate) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.byName[g.Name].users--
	if q.byName[g.Name].users == 0 {
		delete(q.byName, g.Name)
	}
}
