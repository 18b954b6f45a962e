package kaiju

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Validate says what is impossible about the game, if anything.
func (g *Game) Validate() error {
	return cmp.Or(common.CheckSheets(g.Characters, g.checkSheet), turnorder.Check(g.Characters, g.Battles))
}

func (g *Game) checkSheet(c *Character) error {
	ties := [...]rules.ID{c.HeldBy, c.Touchstone, c.Cause, c.InTheWay}
	missing := func(id rules.ID) bool { return id != 0 && g.character(id) == nil }
	switch {
	case min(c.Primal, c.Celestial, c.Hara.Current, c.XP, c.KP) < 0:
		return fmt.Errorf("%s has less than none of something", c)
	case c.Primal > c.primalCap() || c.Celestial > c.CelestialCap:
		return fmt.Errorf("%s can hold at most %d Primal and %d Celestial", c, c.primalCap(), c.CelestialCap)
	case c.Kind != kindKaiju && c.State != human && !c.down():
		return fmt.Errorf("%s is not a Kaiju, and cannot be %s", c, c.State)
	case c.Armour.missile():
		return fmt.Errorf("%s's armour must be a stun/wound bonus such as 2/3", c)
	case slices.ContainsFunc(ties[:], missing) || slices.ContainsFunc(c.Support, missing):
		return fmt.Errorf("%s is tied to someone who is not there", c)
	}
	for _, name := range c.Weapons {
		if datafile.Get(g.data.Weapons, name) == nil {
			return fmt.Errorf("%s carries %s, which would be no weapon", c, name)
		}
	}
	return nil
}
