package sim

import (
	"slices"

	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Report is what came of many fights. Its JSON names are a promise.
type Report struct {
	Fights int    `json:"fights"`
	Seed   uint64 `json:"seed"`
	Sides  []Side `json:"sides"`
	// Draws left nobody standing, and Unfinished reached the limit of rounds.
	Draws      int `json:"draws"`
	Unfinished int `json:"unfinished"`
	// Rounds is the length of the fights that finished.
	Rounds   Spread    `json:"rounds"`
	Fighters []Fighter `json:"fighters"`
	// Warnings say in plain sentences why the result may mislead.
	Warnings []string `json:"warnings,omitempty"`
	// Sideless names the fighters who have no side, and so fought alone.
	Sideless []string `json:"sideless,omitempty"`
}

// A Side is allies, or one who has none.
type Side struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Share  Share  `json:"share"`
	Deaths Spread `json:"deaths"`
}

// A Fighter is how often one character met each fate.
type Fighter struct {
	Name     string   `json:"name"`
	Side     string   `json:"side"`
	Tactics  []string `json:"tactics"`
	Falls    Share    `json:"falls"`
	Deaths   Share    `json:"deaths"`
	Frenzies Share    `json:"frenzies"`
}

func (t *tally) report(b *bout, fights int) *Report {
	r := &Report{
		Fights:     fights,
		Seed:       b.Seed,
		Draws:      t.ends[t.endIndex(drawn)],
		Unfinished: t.ends[t.endIndex(undecided)],
		Rounds:     spreadOf(countsOf(t.rounds)),
	}
	for i, name := range b.sides {
		r.Sides = append(r.Sides, Side{name, t.ends[i], ShareOf(t.ends[i], fights), spreadOf(countsOf(t.losses[i]))})
	}
	for i, f := range b.fighters {
		fighter := Fighter{
			Name:     f.Who().Name,
			Side:     b.sides[f.side],
			Falls:    ShareOf(t.falls[i], fights),
			Deaths:   ShareOf(t.deaths[i], fights),
			Frenzies: ShareOf(t.frenzies[i], fights),
		}
		for _, tactic := range ruleset.TacticsOf(b.game, f.Character) {
			fighter.Tactics = append(fighter.Tactics, tactic.Name)
		}
		r.Fighters = append(r.Fighters, fighter)
		if f.Who().Side == "" {
			r.Sideless = append(r.Sideless, fighter.Name)
		}
	}
	if len(r.Sideless) > 0 {
		r.Warnings = append(r.Warnings, sidelessWarning(r.Sideless))
	}
	slices.SortStableFunc(r.Fighters, func(x, y Fighter) int {
		return slices.Index(b.sides, x.Side) - slices.Index(b.sides, y.Side)
	})
	return r
}

func sidelessWarning(names []string) string {
	const advice = " Give allies the same side."
	if len(names) == 1 {
		return names[0] + " has no side, and so fights alone against everyone." + advice
	}
	return words.And(names) + " have no side, so each fights alone against everyone." + advice
}
