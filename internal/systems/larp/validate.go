package larp

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Validate says what is impossible about the game, if anything. It allows whatever the GM can force.
func (g *Game) Validate() error {
	return cmp.Or(
		common.CheckSheets(g.Characters, g.checkSheet),
		turnorder.Check(g.Characters, g.Battles),
		ruleset.AsFlaw(common.CheckSheets(g.Characters, g.checkTies)),
		ruleset.AsFlaw(common.CheckSheets(g.Characters, g.checkRound)),
		ruleset.AsFlaw(g.checkFights()),
	)
}

// checkSheet says what is impossible about a character, if anything.
// It runs for the whole cast, so it allocates nothing.
func (g *Game) checkSheet(c *Character) error {
	least := min(c.Rage.Current, c.Gnosis.Current, c.Willpower.Current)
	least = min(least, c.Damage.Bashing, c.Damage.Lethal, c.Damage.Aggravated, c.FormLost, c.Slowed, c.ArmourLost)
	for _, e := range c.Effects {
		least = min(least, e.Turns, e.Rounds, e.Actions, e.Spent)
	}
	for _, traits := range [...]Traits{c.Physical, c.Social, c.Mental} {
		for _, trait := range traits {
			least = min(least, trait.Lost, trait.Count-trait.Lost)
		}
	}
	for _, levels := range c.Abilities {
		least = min(least, levels.Current)
	}
	switch {
	case least < 0:
		return fmt.Errorf("%s has less than none of something", c)
	case c.Damage.Total() > g.boxes(c) && len(g.sharesOf(c, qHealthLevels)) == 0:
		// A power's boxes may come and go at any moment, so damage is allowed to outlast them.
		return fmt.Errorf("%s would have %d levels of damage on a track of %d", c, c.Damage.Total(), g.boxes(c))
	case c.Wears != "" && g.worn(c) == noArmour:
		return fmt.Errorf("%s wears %s, which would not be armour of the table's data", c, c.Wears)
	case c.Kind != kindGarou && c.Form != garou.Homid:
		return fmt.Errorf("%s is not Garou, and so has no form but homid", c)
	}
	for _, name := range c.Weapons {
		if datafile.Get(g.data.Weapons, name) == nil {
			return fmt.Errorf("%s carries %s, which would not be a weapon of the table's data", c, name)
		}
	}
	return c.Check(c)
}

// checkTies says what is impossible about c's ties to other characters, if anything.
func (g *Game) checkTies(c *Character) error {
	switch {
	case c.HeldBy == c.ID:
		return fmt.Errorf("%s would be holding themselves", c)
	case c.HeldBy != 0 && g.character(c.HeldBy) == nil:
		return fmt.Errorf("%s would be held by someone who is not at the table", c)
	case c.HeldBy != 0 && g.character(c.HeldBy).InUmbra != c.InUmbra:
		return fmt.Errorf("%s would be held across the Gauntlet", c)
	case c.HeldBy != 0 && g.isDown(g.character(c.HeldBy)):
		return fmt.Errorf("%s would be held by someone who is in no state to hold anyone", c)
	}
	for _, id := range c.StandsBy {
		if id == c.ID || g.character(id) == nil {
			return fmt.Errorf("%s would be standing by themselves, or by someone who is not at the table", c)
		}
	}
	for _, id := range c.Near {
		switch other := g.character(id); {
		case other == nil:
			return fmt.Errorf("%s would be near someone who is not at the table", c)
		case other == c:
			return fmt.Errorf("%s would be near themselves", c)
		case !slices.Contains(other.Near, c.ID):
			return fmt.Errorf("%s would be near %s, but not %s near %s", c, other, other, c)
		}
	}
	return nil
}

// checkRound says what is impossible about c's part in a round, if anything.
func (g *Game) checkRound(c *Character) error {
	r := &c.Round
	switch {
	case *r == Round{}:
	case g.roundOf(c) == nil:
		return fmt.Errorf("%s would be in the middle of a round, but of no fight", c)
	case r.LeftFight != 0 && g.fightOf(c) != nil:
		return fmt.Errorf("%s would be both in a fight and out of it", c)
	case min(r.Gone, r.Acted, r.Paid, r.GnosisTurn, r.Steps, r.RageActions, r.RageSpent, r.ExtraUsed, r.Counted) < 0:
		return fmt.Errorf("%s would have used less than none of something this round", c)
	case max(r.Gone, r.Acted, r.Paid, r.GnosisTurn) > lastTurn:
		return fmt.Errorf("%s would have used a turn that no round has", c)
	}
	return nil
}

// checkFights says what is impossible about the point that any fight has reached.
func (g *Game) checkFights() error {
	for _, f := range g.Battles {
		switch {
		case len(f.Members) == 0:
			return fmt.Errorf("fight %d would have nobody in it", f.ID)
		case f.Round < 1 || f.Turn < 1 || f.Turn > lastTurn:
			return fmt.Errorf("fight %d would be in turn %d of round %d, which no fight has", f.ID, f.Turn, f.Round)
		case f.Surprise && f.Round != 1:
			return fmt.Errorf("fight %d would have a surprise round after its first", f.ID)
		case f.CutIn != 0 && (f.Turn != 1 || !f.Has(f.CutIn)):
			return fmt.Errorf("fight %d would have someone cutting in who can hold no action in it", f.ID)
		}
	}
	return nil
}
