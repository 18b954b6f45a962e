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

func (s span) set() bool           { return s != span{} }
func (s span) holds(face int) bool { return s.low <= face && face <= s.high }

// A selection keeps or drops the n highest or lowest dice.
type selection struct {
	set, keep, highest bool
	n                  int
}

func (g *group) roll(r *rolling) int {
	first := len(r.faces)
	for left := g.count; left > 0 && r.err == nil; left-- {
		if g.explode.holds(g.rollOne(r)) {
			left++
		}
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

// rollOne rolls a die until it stands, and returns the face that does.
func (g *group) rollOne(r *rolling) int {
	for tries := 0; ; tries++ {
		if len(r.faces) >= maxThrows {
			r.err = errTooLong
			return 0
		}
		face := Face{Sides: g.sides, Value: r.src.IntN(g.sides) + 1, Counts: Added}
		again := g.reroll.holds(face.Value) && (tries == 0 || !g.rerollOnce)
		if again {
			face.Counts = Dropped
		}
		r.faces = append(r.faces, face)
		if !again {
			return face.Value
		}
	}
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
			successes, failures, f.Counts = successes+won, failures+lost, Pool{}.counts(won, lost)
		}
	}
	net, ones := Pool{}.net(successes, failures)
	r.botch = ones > 0
	return net
}

func (g *group) score(face int) (successes, failures int) {
	if g.failure.holds(face) {
		return 0, 1
	}
	return count(g.success.holds(face)), 0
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
