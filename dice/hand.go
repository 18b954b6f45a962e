package dice

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// A hand is dice of one kind, described for counting the ways that they fall.
type hand struct {
	count int
	// sides are in rising order.
	sides []side
	// each is the number of ways that one die can fall, which is the sum of the sides' weights.
	each      int64
	selection selection
}

// A side is a face that a die can come to rest on.
type side struct {
	weight   int64
	explodes bool
	// score is what it adds to the total if it is kept.
	score int
	// barred leaves out every way in which it is kept.
	barred bool
}

// maxDepthOfExplosions bounds how far an endless roll is followed.
const maxDepthOfExplosions = 200

// ways counts the ways to each total, out of all. Explosions are followed until less than the tolerance is left.
func (h hand) ways(tolerance float64, b *budget) (ways poly, all *big.Int) {
	var exploding float64
	for _, s := range h.sides {
		if s.explodes {
			exploding += float64(s.weight) / float64(h.each)
		}
	}
	if h.selection.set {
		return h.selected(h.extraDice(exploding, tolerance), b)
	}
	depth := 0
	for left := float64(h.count) * exploding; left > tolerance && depth < maxDepthOfExplosions; left *= exploding {
		depth++
	}
	return h.oneDie(depth, b).power(h.count, b), raised(h.each, h.count*(depth+1))
}

// oneDie counts the ways of a die and of those that it explodes into, to a depth.
func (h hand) oneDie(depth int, b *budget) poly {
	rests := func(s side) bool { return !s.explodes && !s.barred }
	low, high := math.MaxInt, math.MinInt
	for _, s := range h.sides {
		if rests(s) {
			low, high = min(low, s.score), max(high, s.score)
		}
	}
	if low > high {
		return poly{}
	}
	resting := newPoly(low, high-low+1, 0)
	for _, s := range h.sides {
		if rests(s) {
			ways := &resting.ways[s.score-low]
			ways.SetInt64(ways.Int64() + s.weight)
		}
	}
	var weight big.Int
	chain := resting
	for k := 1; k <= depth; k++ {
		var longer poly
		longer.add(resting, 0, raised(h.each, k))
		for _, s := range h.sides {
			if !s.explodes || s.barred {
				continue
			}
			if b.spend(2*len(chain.ways), k*bits.Len64(uint64(h.each)), 1) {
				longer.add(chain, s.score, weight.SetInt64(s.weight))
			}
		}
		chain = longer
	}
	return chain
}

// extraDice is how many dice explosions add to the whole hand, in all but the tolerance of rolls.
func (h hand) extraDice(exploding, tolerance float64) (extra int) {
	chance := math.Pow(1-exploding, float64(h.count))
	for left := 1 - chance; left > tolerance && extra < maxDepthOfExplosions; left -= chance {
		extra++
		chance *= exploding * float64(h.count+extra-1) / float64(extra)
	}
	return extra
}

// selected counts the ways when dice are kept or dropped. It deals out the sides
// from the selected end, so a die's place in the order says whether it is kept.
// The hand always ends with count dice that did not explode, and up to extra that did.
func (h hand) selected(extra int, b *budget) (ways poly, all *big.Int) {
	size := (h.count + extra) * bits.Len64(uint64(h.each))
	sides := slices.Clone(h.sides)
	if h.selection.highest {
		slices.Reverse(sides)
	}
	width := extra + 1
	// dealt is indexed by the number of resting dice so far, and then by the number of exploded ones.
	dealt := make([]poly, (h.count+1)*width)
	dealt[0] = one()
	for _, s := range sides {
		next := make([]poly, len(dealt))
		for i, from := range dealt {
			resting, exploded := i/width, i%width
			alike, room, stride := resting, h.count-resting, width
			if s.explodes {
				alike, room, stride = exploded, extra-exploded, 1
			}
			if len(from.ways) == 0 {
				continue
			}
			if !b.spend((room+1)*(len(from.ways)+4), size, size/2) {
				continue
			}
			orders := big.NewInt(1)
			for n := 0; n <= room; n++ {
				if kept := h.selection.kept(resting+exploded, n); kept == 0 || !s.barred {
					next[i+n*stride].add(from, kept*s.score, orders)
				}
				orders.Mul(orders, big.NewInt(s.weight*int64(alike+n+1))).Quo(orders, big.NewInt(int64(n+1)))
			}
		}
		dealt = next
		if *b < 0 {
			break
		}
	}
	for m := range width {
		// The last die rolled cannot be one that exploded.
		orders := new(big.Int).Binomial(int64(h.count+m-1), int64(m))
		ways.add(dealt[h.count*width+m], 0, orders.Mul(orders, raised(h.each, extra-m)))
	}
	return ways, raised(h.each, h.count+extra)
}

// kept says how many of the next n dice are kept, after so many from the selected end.
func (s selection) kept(before, n int) int {
	selected := min(n, max(0, s.n-before))
	if s.keep {
		return selected
	}
	return n - selected
}
