package kaiju

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Validate says what is impossible about the game, if anything.
func (g *Game) Validate() error {
	return cmp.Or(
		common.CheckSheets(g.Characters, g.checkSheet),
		turnorder.Check(g.Characters, g.Battles),
		ruleset.AsFlaw(g.checkFights()),
		ruleset.AsFlaw(g.checkHistories()),
	)
}

func (g *Game) missing(id rules.ID) bool { return id != 0 && g.character(id) == nil }

func (g *Game) checkFights() error {
	for _, f := range g.Battles {
		if len(f.Members) == 0 || f.Round < 1 {
			return fmt.Errorf("fight %d has no fighters, or no round", f.ID)
		}
		for i, left := range f.Leavers {
			id := left.Character
			if g.character(id) == nil || f.Has(id) || f.leaverIndex(id) != i || left.Round > f.Round {
				return fmt.Errorf("fight %d remembers someone who cannot have left it", f.ID)
			}
		}
	}
	return nil
}

// checkHistories checks what play has done to each character.
func (g *Game) checkHistories() error {
	for _, c := range g.Characters {
		badWound := func(w Wound) bool { return w.Points < 1 || w.Grade < success || w.Grade > exceptional }
		lostSpeaker := func(talk Talk) bool { return g.missing(talk.By) }
		// Format 1 left Round.Guards and an effect's Except naming one who was removed, which does no harm.
		// So a guard is checked by LastWard, which format 1 did not have.
		ward := c.Battle.LastWard.Character
		switch {
		case c.HeldBy == c.ID || ward == c.ID:
			return fmt.Errorf("%s cannot be their own holder or guard", c)
		case g.missing(ward) || slices.ContainsFunc(c.Eruption.Talks, lostSpeaker):
			return fmt.Errorf("%s is tied to someone who is not there", c)
		case c.HeldBy != 0 && !g.missing(c.HeldBy) && g.character(c.HeldBy).isDown():
			return fmt.Errorf("%s would be held by someone who is in no state to hold anyone", c)
		case slices.ContainsFunc(c.Wounds, badWound):
			return fmt.Errorf("%s has a wound with no points or no grade", c)
		case !c.eruptionFitsState():
			return fmt.Errorf("%s cannot be %s at that stage of an eruption or a walk", c, c.State)
		case c.needsFight() && g.fightOf(c) == nil:
			return fmt.Errorf("%s is in the middle of a fight that is not there", c)
		}
	}
	return nil
}

func (c *Character) eruptionFitsState() bool {
	e := &c.Eruption
	switch {
	case c.erupted() != (e.Upkeep != 0):
		return false
	case e.Coming:
		return c.State == human
	case e.Fallen:
		return c.State == out
	case e.WalkEnds != 0:
		return c.State == abroad
	}
	return e.Arrives == 0 || c.erupted()
}

// needsFight reports whether c has something that only a fight can give.
func (c *Character) needsFight() bool {
	b := &c.Battle
	// A guard, and a guard's one attack, are also possible outside a fight.
	tookPart := b.Round != Round{Guards: b.Round.Guards, Struck: b.Round.Struck}
	return tookPart || b.Holding || len(b.Terrain) > 0 || b.Reward != Reward{} || c.Eruption.Coming
}

func (g *Game) checkSheet(c *Character) error {
	ties := [...]rules.ID{c.HeldBy, c.Touchstone, c.Cause, c.InTheWay}
	switch {
	case min(c.Primal, c.Celestial, c.Hara.Current, c.XP, c.KP) < 0:
		return fmt.Errorf("%s has less than none of something", c)
	case c.Primal > c.primalCap() || c.Celestial > c.CelestialCap:
		return fmt.Errorf("%s can hold at most %d Primal and %d Celestial", c, c.primalCap(), c.CelestialCap)
	case c.Kind != kindKaiju && c.State != human && !c.isDown():
		return fmt.Errorf("%s is not a Kaiju, and cannot be %s", c, c.State)
	case c.Armour.missile():
		return fmt.Errorf("%s's armour must be a stun/wound bonus such as 2/3", c)
	case slices.ContainsFunc(ties[:], g.missing) || slices.ContainsFunc(c.Support, g.missing):
		return fmt.Errorf("%s is tied to someone who is not there", c)
	}
	for _, name := range c.Weapons {
		if datafile.Get(g.data.Weapons, name) == nil {
			return fmt.Errorf("%s carries %s, which would not be a weapon of the table's data", c, name)
		}
	}
	return nil
}
