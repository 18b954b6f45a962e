// Package pace lets long calculations give way to requests, where the two share one thread.
// That is so in a browser, where Go hears of a request only while all of it waits.
package pace

import (
	"sync"
	"time"
)

// longestStretch is how long a calculation may keep a request waiting.
const longestStretch = 5 * time.Millisecond

var (
	// rest is nil wherever the system shares out the time by itself.
	rest func()
	// mu is held during a rest, so that all calculations rest together, and then take turns.
	mu     sync.Mutex
	rested time.Time
)

// RestWith names the way to wait until all that is urgent has been done. Call it before any calculation starts.
func RestWith(wait func()) { rest = wait }

// GiveWay rests, if a rest is due. A long calculation calls it between its steps.
func GiveWay() {
	if rest != nil {
		restIfDue()
	}
}

func restIfDue() {
	mu.Lock()
	defer mu.Unlock()
	if time.Since(rested) > longestStretch {
		rest()
		rested = time.Now()
	}
}
