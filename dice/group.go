package dice

import "slices"

// A group is "NdS" with its modifiers. They apply in the order of the fields,
// however they were written.
type group struct {
	count, sides     int
	reroll           span
	rerollOnce       bool
	explode          span
	selection        selection
	success, failure span
}

// A span is the faces from low to high. The zero span holds none.
type span struct{ low, high int }

func (s span) set() bool { return s != span{} }

// holds tests both bounds by one sign bit, since a processor cannot predict a branch on a random face.
func (s span) holds(face int) bool { return (face-s.low)|(s.high-face) >= 0 }

// A selection keeps or drops the n highest or lowest dice.
type selection struct {
	set, keep, highest bool
	n                  int
}

func (g *group) roll(r *rolling) int {
	first := len(r.faces)
	rerolled := false
	for left := g.count; left > 0; {
		if len(r.faces) >= maxThrows {
			r.err = errTooLong
			return 0
		}
		value := r.src.IntN(g.sides) + 1
		counts := Added
		rerolled = g.reroll.holds(value) && (!rerolled || !g.rerollOnce)
		if rerolled {
			counts = Dropped
		} else if !g.explode.holds(value) {
			left--
		}
		r.faces = append(r.faces, Face{g.sides, value, counts})
	}
	faces := r.faces[first:]
	if g.selection.set {
		g.selection.apply(faces)
	}
	if g.success.set() {
		return g.countSuccesses(r, faces)
	}
	sum := 0
	for _, f := range faces {
		if f.Counts == Added {
			sum += f.Value
		}
	}
	return sum
}

func (s selection) apply(faces []Face) {
	var standing []*Face
	for i := range faces {
		if faces[i].Counts == Added {
			standing = append(standing, &faces[i])
		}
	}
	slices.SortStableFunc(standing, func(a, b *Face) int {
		if s.highest {
			return b.Value - a.Value
		}
		return a.Value - b.Value
	})
	n := min(s.n, len(standing))
	dropped := standing[:n]
	if s.keep {
		dropped = standing[n:]
	}
	for _, f := range dropped {
		f.Counts = Dropped
	}
}

func (g *group) countSuccesses(r *rolling, faces []Face) int {
	successes, failures := 0, 0
	for i := range faces {
		if f := &faces[i]; f.Counts != Dropped {
			won, lost := g.score(f.Value)
			successes += won
			failures += lost
			f.Counts = Pool{}.counts(won, lost)
		}
	}
	net, ones := Pool{}.net(successes, failures)
	r.botch = ones > 0
	return net
}

func (g *group) score(face int) (successes, failures int) {
	failures = count(g.failure.holds(face))
	return count(g.success.holds(face)) &^ failures, failures
}

// endless reports whether no face lets a die come to rest.
func (g *group) endless() bool {
	again := []span{g.explode}
	if !g.rerollOnce {
		again = append(again, g.reroll)
	}
	face := 1
	for range again {
		for _, s := range again {
			if s.holds(face) {
				face = s.high + 1
			}
		}
	}
	return face > g.sides
}
