package pocket

import (
	"sync"
	"time"
)

// longestStretch is how long a simulation may keep a tap waiting.
const longestStretch = 25 * time.Millisecond

// A pacer breaks up long work. In a browser Go has one thread, and hears of a request only while all of it sleeps.
type pacer struct {
	mu     sync.Mutex
	rested time.Time
}

func newPacer() *pacer { return &pacer{rested: time.Now()} }

func (p *pacer) giveWay() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.rested) > longestStretch {
		time.Sleep(time.Millisecond)
		p.rested = time.Now()
	}
}
