package larp

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/garou"
)

// checkSheet says what is impossible about a character, if anything.
// It runs for the whole cast, so it allocates nothing.
func (g *Game) checkSheet(c *Character) error {
	least := min(c.Rage.Current, c.Gnosis.Current, c.Willpower.Current)
	least = min(least, c.Damage.Bashing, c.Damage.Lethal, c.Damage.Aggravated)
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
	case c.Damage.Total() > g.boxes(c):
		return fmt.Errorf("%s would have %d levels of damage on a track of %d", c, c.Damage.Total(), g.boxes(c))
	case c.Kind != kindGarou && c.Form != garou.Homid:
		return fmt.Errorf("%s is not Garou, and so has no form but homid", c)
	case c.HeldBy != 0 && g.character(c.HeldBy) == nil:
		return fmt.Errorf("%s is held by nobody", c)
	}
	for _, name := range c.Weapons {
		if datafile.Get(g.data.Weapons, name) == nil {
			return fmt.Errorf("%s carries %s, which would be no weapon", c, name)
		}
	}
	return nil
}

// Blank returns a sheet with nothing given.
func (g *Game) Blank() rules.Character {
	plain := Traits{{Count: g.data.Traits}}
	return &Character{Physical: plain, Social: plain, Mental: plain, Willpower: rules.Full(1)}
}

// Add adds a character. A copy starts unhurt, with the original's sheet.
func (g *Game) Add(p rules.Persona, like rules.Character) rules.Character {
	c := g.Blank().(*Character)
	if like != nil {
		*c = *like.(*Character)
		c.State = State{Form: c.Form}
		c.refresh()
	}
	c.Persona = p
	g.Characters = append(g.Characters, c)
	return c
}

// Edited fills in what a new sheet left out, and checks the sheet.
func (g *Game) Edited(t *rules.Table, who rules.Character, edit common.Edit) {
	c := who.(*Character)
	fresh := edit.Blank && c.Kind == kindGarou
	if fresh && !edit.Gave("rage") {
		c.Rage = rules.Full(1)
	}
	if fresh && !edit.Gave("gnosis") {
		c.Gnosis = rules.Full(1)
	}
	switch {
	case edit.Gave("form"):
	case fresh:
		c.Form = c.Breed.Form()
	case c.Kind != kindGarou:
		c.Form = garou.Homid
	}
	if err := g.checkSheet(c); err != nil {
		t.Stop(err)
		return
	}
	g.followEdit(t, c, edit)
}

// healthKeys are the keys that can put a character down.
var healthKeys = []string{"bashing", "lethal", "aggravated", "extra-health", "dead"}

// followEdit gives a fall or a crossing that was written on the sheet the effects of one that was played.
func (g *Game) followEdit(t *rules.Table, c *Character, edit common.Edit) {
	if g.isDown(c) && slices.ContainsFunc(healthKeys, edit.Gave) {
		keepsFrenzy := c.Frenzy && edit.Gave("frenzy")
		g.collapse(t, c)
		c.Frenzy = keepsFrenzy
	}
	if edit.Gave("realm") && g.grapplesAcrossGauntlet(c) {
		g.letGo(t, c)
	}
}

// Remove takes a character out of its fight and the game.
func (g *Game) Remove(t *rules.Table, who rules.Character) {
	c := who.(*Character)
	g.withdraw(t, c)
	g.setNear(c, nil)
	g.Characters = slices.DeleteFunc(g.Characters, func(other *Character) bool { return other == c })
}
