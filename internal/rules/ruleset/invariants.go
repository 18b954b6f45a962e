package ruleset

import (
	"cmp"
	"fmt"

	"snarl.example/snarl/internal/words"
)

// MaxCast bounds the cast, so that a mistyped count cannot make a table too slow to use.
const MaxCast = 500

// A Flaw is something impossible about a game that can still be played, and so mended.
// No command leaves one, but an older Snarl's undo could, so a stored game with a flaw still opens.
type Flaw struct{ Text string }

func (f *Flaw) Error() string { return f.Text }

// AsFlaw makes a [Flaw] of an error, unless that is nil.
func AsFlaw(err error) error {
	if err == nil {
		return nil
	}
	return &Flaw{err.Error()}
}

// Check says what is impossible about a game, by its own invariants and those of every game.
func Check(g Game) error {
	if err := g.Validate(); err != nil {
		return err
	}
	cast := g.Cast()
	if len(cast) > MaxCast {
		return &Flaw{fmt.Sprintf("a table holds at most %d characters", MaxCast)}
	}
	taken := make(map[string]bool, len(cast))
	for _, c := range cast {
		name := words.Fold(c.Who().Name)
		if taken[name] {
			return &Flaw{"two characters are called " + c.Who().Name}
		}
		taken[name] = true
	}
	return AsFlaw(cmp.Or(checkRequests(g), checkScenes(g)))
}

// CheckChange is [Check] for a game that has been changed. It lets a flaw pass that was there before.
func CheckChange(before, after Game) error {
	err := Check(after)
	if err == nil {
		return nil
	}
	old := Check(before)
	if old != nil && old.Error() == err.Error() {
		return nil
	}
	return err
}
