package rules

import (
	"cmp"
	"slices"
	"sync"

	"snarl.example/snarl/dice"
)

// A Branch is one outcome of a roll, with its chance.
type Branch struct {
	Outcome
	P float64
}

// Branches lists a chance's outcomes, likeliest first. The list must not be
// changed. For a roll that can go on for ever, it falls a little short of 1.
func Branches(chance Chance) ([]Branch, error) {
	switch chance := chance.(type) {
	case *poolChance:
		return chance.branches()
	case exprChance:
		odds, err := chance.Odds()
		if err != nil {
			return nil, err
		}
		return branchesOf(odds, true), nil
	}
	// Any other chance has only a die or two, so it is thrown once for each way that they can fall.
	var branches []Branch
	way := &faceCounter{}
	for more := true; more; {
		outcome, err := chance.Throw(way, nil)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(branches, func(b Branch) bool { return b.Outcome == outcome })
		if i < 0 {
			i = len(branches)
			branches = append(branches, Branch{Outcome: outcome})
		}
		branches[i].P += way.chance()
		more = way.advance()
	}
	return likeliestFirst(branches), nil
}

// A Merged chance lists its own outcomes, with one standing for all those that its rule treats alike.
// Paths multiply with each roll, so a few outcomes fewer make a much smaller tree.
type Merged interface {
	Chance
	// Outcomes lists them likeliest first. The list must not be changed.
	Outcomes() []Branch
}

// DistinctBranches is like [Branches], but for a [Merged] chance it lists only what the rule can tell apart.
func DistinctBranches(chance Chance) ([]Branch, error) {
	if chance, is := chance.(Merged); is {
		return chance.Outcomes(), nil
	}
	return Branches(chance)
}

func likeliestFirst(branches []Branch) []Branch {
	slices.SortStableFunc(branches, func(a, b Branch) int { return cmp.Compare(b.P, a.P) })
	return branches
}

func branchesOf(odds *dice.Odds, canBotch bool) (branches []Branch) {
	botch := 0.0
	if canBotch {
		for ones, chance := range odds.Botches() {
			branches = append(branches, Branch{Outcome{Ones: ones}, chance.Float64()})
		}
		botch = odds.Botch().Float64()
	}
	for total, chance := range odds.Totals() {
		p := chance.Float64()
		if total == 0 {
			p -= botch
		}
		if p > 0 {
			branches = append(branches, Branch{Outcome{Value: total}, p})
		}
	}
	return likeliestFirst(branches)
}

// knownPools remembers pools' branches. It is emptied when full, so that it cannot grow without end.
var knownPools = struct {
	sync.Mutex
	branches map[poolChance][]Branch
}{branches: map[poolChance][]Branch{}}

const maxKnownPools = 4096

func (p *poolChance) branches() ([]Branch, error) {
	knownPools.Lock()
	branches := knownPools.branches[*p]
	knownPools.Unlock()
	if branches != nil {
		return branches, nil
	}
	odds, err := p.Odds()
	if err != nil {
		return nil, err
	}
	branches = branchesOf(odds, !p.safe)
	knownPools.Lock()
	defer knownPools.Unlock()
	if len(knownPools.branches) == maxKnownPools {
		clear(knownPools.branches)
	}
	knownPools.branches[*p] = branches
	return branches, nil
}

// faceCounter is a dice source that counts through all faces, as an odometer does.
type faceCounter struct {
	dice []struct{ face, sides int }
	at   int
}

func (w *faceCounter) IntN(sides int) int {
	w.at++
	if w.at > len(w.dice) {
		w.dice = append(w.dice, struct{ face, sides int }{0, sides})
	}
	return w.dice[w.at-1].face
}

func (w *faceCounter) chance() float64 {
	ways := 1
	for _, die := range w.dice {
		ways *= die.sides
	}
	return 1 / float64(ways)
}

// advance moves to the next way that the dice can fall, and reports whether there is one.
func (w *faceCounter) advance() bool {
	for last := len(w.dice) - 1; last >= 0; last-- {
		w.dice[last].face++
		if w.dice[last].face < w.dice[last].sides {
			w.dice = w.dice[:last+1]
			w.at = 0
			return true
		}
	}
	return false
}
