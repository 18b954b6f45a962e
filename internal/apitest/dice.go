package apitest

import (
	"math/rand/v2"
	"sync"
)

// Dice are a server's. They fall at random until a test loads them.
type Dice struct {
	mu    sync.Mutex
	faces []int
}

// Load makes the next dice show these faces. The last goes on showing until they are loaded again.
func (d *Dice) Load(faces ...int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faces = faces
}

// IntN rolls a die. A loaded face that the die does not have gives its highest.
func (d *Dice) IntN(sides int) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.faces) == 0 {
		return rand.IntN(sides)
	}
	face := d.faces[0]
	if len(d.faces) > 1 {
		d.faces = d.faces[1:]
	}
	return min(face, sides) - 1
}
