package sim

// A tally holds only counts, so the order in which fights are added cannot matter.
type tally struct {
	// all holds every count, so that two tallies merge in one loop. The lists below are slices of it.
	all []int
	// ends counts each side's wins, then the draws, then the unfinished fights.
	ends []int
	// rounds counts the finished fights of each length.
	rounds []int
	// These are indexed by fighter.
	falls, deaths, frenzies []int
	// losses is indexed by side, then by how many of that side died.
	losses [][]int

	// dead is no part of all. It is scratch space for counting each side's dead in one fight.
	dead []int
}

func newTally(b *bout) *tally {
	sides, fighters := len(b.sides), len(b.fighters)
	size := (sides + 2) + (b.Rounds + 1) + 3*fighters + sides*(fighters+1)
	t := &tally{all: make([]int, 0, size), dead: make([]int, sides)}
	part := func(n int) []int {
		t.all = t.all[:len(t.all)+n]
		return t.all[len(t.all)-n:]
	}
	t.ends = part(sides + 2)
	t.rounds = part(b.Rounds + 1)
	t.falls = part(fighters)
	t.deaths = part(fighters)
	t.frenzies = part(fighters)
	for range sides {
		t.losses = append(t.losses, part(fighters+1))
	}
	return t
}

func (t *tally) play(b *bout, n int) error {
	winner, rounds, err := b.play(n)
	if winner != undecided {
		t.rounds[rounds]++
	}
	t.ends[t.endIndex(winner)]++
	clear(t.dead)
	for i, f := range b.fighters {
		if f.fate.fell {
			t.falls[i]++
		}
		if f.fate.frenzied {
			t.frenzies[i]++
		}
		if f.fate.died {
			t.deaths[i]++
			t.dead[f.side]++
		}
	}
	for side, dead := range t.dead {
		t.losses[side][dead]++
	}
	return err
}

// endIndex gives the place in ends of a side that wins, or of drawn or undecided, which count back from the end.
func (t *tally) endIndex(winner int) int {
	if winner < 0 {
		return len(t.ends) + winner
	}
	return winner
}

func (t *tally) merge(other *tally) {
	for i, n := range other.all {
		t.all[i] += n
	}
}
