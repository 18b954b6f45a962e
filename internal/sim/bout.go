// Package sim plays a fight out many times, by each fighter's tactics and the same rules as live play.
package sim

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Setup is the fight to play out.
type Setup struct {
	Game ruleset.Game
	// Fight is its index among the game's.
	Fight int
	Seed  uint64
	// Rounds is how many are played before a fight counts as unfinished.
	Rounds int
}

// A fighter is a character of a bout's own copy of the game.
type fighter struct {
	rules.Character
	side int
	foes []rules.Character
	plan ruleset.Plan
	fate fate
}

// A fate is what has happened to a fighter in one fight.
type fate struct{ fell, died, frenzied bool }

// A bout plays one fight after another on its own copy of the game. It drives the rules itself.
type bout struct {
	Setup
	game       ruleset.Game
	firstRound int
	sides      []string
	fighters   []*fighter
	// byID holds nil for each character outside the fight.
	byID   []*fighter
	table  *rules.Table
	source seededDice
	// act is a field, so that handing it to the game allocates nothing.
	act func(rules.Character)
	// read, if set, is given each note. See [bout.trace].
	read func(rules.Note)
	// intendedAnswers is the list that [bout.Intends] fills.
	intendedAnswers []string
}

func newBout(setup Setup) *bout {
	b := &bout{Setup: setup, game: setup.Game.Clone(), byID: make([]*fighter, setup.Game.Shared().LastID+1)}
	b.table = rules.NewTable(b, rules.Terms{Author: rules.GM})
	b.act = b.followTactics
	fight := b.game.Fights()[setup.Fight]
	b.firstRound = fight.Round
	for _, c := range b.game.Cast() {
		if fight.Has(c.Who().ID) {
			b.enlist(c)
		}
	}
	for _, f := range b.fighters {
		for _, other := range b.fighters {
			if other.side != f.side {
				f.foes = append(f.foes, other.Character)
			}
		}
	}
	return b
}

// trace makes the bout put its fights into words, and give each note to read. It changes nothing that happens
// in them: a bout's table is never Live.
func (b *bout) trace(read func(rules.Note)) {
	b.table.Worded = true
	b.read = read
}

// enlist adds a fighter. One who has no side is put on a side of their own.
func (b *bout) enlist(c rules.Character) {
	side := cmp.Or(c.Who().Side, c.Who().Name)
	f := &fighter{Character: c, plan: ruleset.PlanOf(b.game, c)}
	f.side = slices.IndexFunc(b.sides, func(name string) bool { return words.Same(name, side) })
	if f.side < 0 {
		f.side = len(b.sides)
		b.sides = append(b.sides, side)
	}
	b.fighters = append(b.fighters, f)
	b.byID[c.Who().ID] = f
}

// What a fight can come to, besides the index of the side that wins.
const (
	undecided = -1
	drawn     = -2
)

// play plays the nth fight. Its dice depend only on the seed and n, whoever plays it.
func (b *bout) play(n int) (winner, rounds int, err error) {
	b.source.Seed(scramble(b.Seed), scramble(b.Seed^scramble(uint64(n))))
	b.game.Reset(b.Game)
	for _, f := range b.fighters {
		f.fate = fate{}
	}
	t := b.table
	t.Reset()
	b.game.Rematch(t, b.Fight)
	winner = b.winner()
	for winner == undecided && !t.Stopped() {
		b.flush()
		rounds = b.game.Play(t, b.Fight, b.act) - b.firstRound + 1
		if rounds > b.Rounds {
			return undecided, b.Rounds, nil
		}
		grave := b.recordFates()
		if grave {
			winner = b.winner()
		}
	}
	if t.Stopped() {
		return undecided, rounds, b.whyStopped(n)
	}
	b.flush()
	return winner, rounds, nil
}

// whyStopped returns the error of the nth fight, which has just stopped. Only a worded table says why a rule
// refused, so an unworded fight is played again in words, on another bout.
func (b *bout) whyStopped(n int) error {
	err := fmt.Errorf("fight %d stopped: %w", n, b.table.Err())
	if b.table.Worded {
		return err
	}
	traced := newBout(b.Setup)
	traced.trace(nil)
	_, _, worded := traced.play(n)
	return cmp.Or(worded, err)
}

// flush hands over the notes so far, and clears the table for the next go.
func (b *bout) flush() {
	if b.read != nil {
		for _, note := range b.table.Notes() {
			b.read(note)
		}
	}
	b.table.Reset()
}

// recordFates records who has just frenzied, fallen or died, and reports whether that could have decided the
// fight. One who falls gets a chance to follow their tactics.
func (b *bout) recordFates() (grave bool) {
	// One who falls may get up again at once, which makes more marks.
	for i := 0; i < len(b.table.Marks()); i++ {
		m := b.table.Marks()[i]
		if m.Event.Weight < rules.Frenzies.Weight || b.byID[rules.IDOf(m.Who)] == nil {
			continue
		}
		grave = true
		fate := &b.byID[rules.IDOf(m.Who)].fate
		fate.frenzied = fate.frenzied || m.Event.Frenzy
		fate.died = fate.died || m.Event == rules.Dies
		fate.fell = fate.fell || fate.died || m.Event == rules.Falls
		if m.Event == rules.Falls {
			b.followTactics(m.Who)
		}
	}
	return grave
}

func (b *bout) winner() int {
	side := drawn
	for _, f := range b.fighters {
		switch {
		case f.side == side || !b.game.StillFights(f.Character):
		case side != drawn:
			return undecided
		default:
			side = f.side
		}
	}
	return side
}

func (b *bout) followTactics(c rules.Character) {
	f := b.byID[c.Who().ID]
	f.plan.Act(b.game, b.table, c, f.foes)
}
