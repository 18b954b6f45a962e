// Package dice parses, rolls and gives the exact odds of dice notation: Werewolf pools such as
// "7 vs 6 specialty", sums such as "4d6kh3+2", and the spellings of a pool
// that other dice rollers use.
package dice

// A Source picks faces. A *rand.Rand from math/rand/v2 is one.
type Source interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// A Face is one die as it fell.
type Face struct {
	Sides  int    `json:"sides"`
	Value  int    `json:"value"`
	Counts Counts `json:"counts"`
}

// Counts says what a face is worth in its roll.
type Counts string

// What a face can count for.
const (
	Added   Counts = "added"   // its number goes into a sum
	Dropped Counts = "dropped" // rerolled, or not among those kept
	Miss    Counts = "miss"    // nothing, in a pool
	Success Counts = "success" // one success
	Double  Counts = "double"  // two successes
	Cancels Counts = "cancels" // takes a success away
)

// A Result is what a roll came to.
type Result struct {
	// Total is the sum, or a pool's net successes, which are never under 0.
	Total int `json:"total"`
	// Botch reports that a pool rolled a 1 and no success at all.
	Botch bool `json:"botch"`
	// Faces holds every die, in the order rolled.
	Faces []Face `json:"faces"`
}

const (
	maxDice   = 1000
	maxLength = 1000
	maxDepth  = 32
	maxSides  = 1_000_000
	// maxThrows bounds rerolls and explosions that end in theory but not today.
	maxThrows = 100_000
	// maxMagnitude keeps every total exact in an int64 and in JSON.
	maxMagnitude = 1e15
)
