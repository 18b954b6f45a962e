package w20

import (
	"cmp"
	"fmt"
	"reflect"

	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Validate says what is impossible about the game, if anything. What the GM can force or set, or an earlier
// release could store, is not impossible, unless it is only a flaw.
func (g *Game) Validate() error {
	return cmp.Or(
		common.CheckSheets(g.Characters, g.checkSheet),
		turnorder.Check(g.Characters, g.Battles),
		g.checkPacks(),
		g.variant().Validate(g),
		ruleset.AsFlaw(common.CheckSheets(g.Characters, checkLimits)),
		ruleset.AsFlaw(common.CheckSheets(g.Characters, g.checkHold)),
		ruleset.AsFlaw(g.checkFights()),
		ruleset.AsFlaw(g.checkTurns()),
	)
}

// checkSheet says what is impossible about a character, if anything.
func (g *Game) checkSheet(c *Character) error {
	leastPoints := min(c.Rage.Current, c.Gnosis.Current, c.Willpower.Current, c.EssenceLost)
	leastDamage := min(c.Silver, c.Damage.Bashing, c.Damage.Lethal, c.Damage.Aggravated)
	switch {
	case leastPoints < 0 || leastDamage < 0:
		return fmt.Errorf("%s has less than none of something", c)
	case c.Damage.Total() > g.boxes(c):
		return fmt.Errorf("%s would have %d levels of damage on a track of %d", c, c.Damage.Total(), g.boxes(c))
	case c.Silver > c.Damage.Aggravated:
		return fmt.Errorf("%s would have more levels from silver than aggravated levels", c)
	case !c.Shifter() && c.Form != 0:
		return fmt.Errorf("%s is not Garou or Fera, and so has no form but homid", c)
	case c.HeldBy != 0 && g.character(c.HeldBy) == nil:
		return fmt.Errorf("%s is held by nobody", c)
	}
	if err := cmp.Or(g.checkShape(c), c.Check(c)); err != nil {
		return err
	}
	for _, name := range c.Weapons {
		if g.weapon(c, name) == nil {
			return fmt.Errorf("%s carries %s, which would not be a weapon of the table's data", c, name)
		}
	}
	return nil
}

// checkLimits says what a character has that nobody can, if anything.
func checkLimits(c *Character) error {
	switch {
	case c.Gnosis.Current > c.Gnosis.Permanent || c.Willpower.Current > c.Willpower.Permanent:
		return fmt.Errorf("%s would have more Gnosis or Willpower than the permanent rating", c)
	case c.Rage.Current > 0 && c.Rage.Permanent == 0:
		return fmt.Errorf("%s would have points of Rage, and no Rage rating", c)
	case c.Arrives != 0 && c.Realm.caught():
		return fmt.Errorf("%s would be both crossing the Gauntlet and caught in it", c)
	case c.isBodiless() && c.Damage.Total() > 0:
		return fmt.Errorf("%s would have wounds, and no body", c)
	case c.HeldBy == c.ID:
		return fmt.Errorf("%s would be holding themselves", c)
	}
	return nil
}

// checkHold says what is impossible about a hold on c, if anything.
func (g *Game) checkHold(c *Character) error {
	if c.HeldBy == 0 {
		return nil
	}
	switch holder := g.character(c.HeldBy); {
	case holder == nil || g.canHold(holder, c):
		return nil
	case holder.Realm != c.Realm:
		return fmt.Errorf("%s would be held across the Gauntlet", c)
	}
	return fmt.Errorf("%s would be held by someone who is in no state to hold anyone", c)
}

// checkTurns makes sure that each character's turn fits the fights.
func (g *Game) checkTurns() error {
	fights := g.fightsByMember()
	for _, c := range g.Characters {
		switch {
		case fights[c.ID] == nil && c.Turn.belongsToAFight():
			return fmt.Errorf("%s would have a turn, and be in no fight", c)
		case c.Turn.ExtraUsed > c.Turn.Extra:
			return fmt.Errorf("%s would have taken more extra actions than were bought", c)
		}
	}
	return nil
}

// belongsToAFight reports whether the turn holds anything but ignored pain, which is all that is kept outside one.
func (t *Turn) belongsToAFight() bool {
	rest := *t
	rest.Pain = 0
	return !reflect.ValueOf(rest).IsZero()
}

// checkFights adds what is this game's own to [turnorder.Check].
func (g *Game) checkFights() error {
	for _, f := range g.Battles {
		switch {
		case len(f.Members) == 0:
			return fmt.Errorf("fight %d would have nobody in it", f.ID)
		case f.Turn < 1 || f.Pass < 0 || f.Pass > 0 && f.isDeclaring():
			return fmt.Errorf("fight %d would be at no stage of any turn", f.ID)
		}
		for _, d := range f.Departures {
			if g.character(d.Who) == nil || f.Has(d.Who) || d.During > f.Turn {
				return fmt.Errorf("fight %d would keep the turn of someone who never left it", f.ID)
			}
		}
	}
	return nil
}
