package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
)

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
		g.refillTraits(c)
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
	g.warnOfMisplacedPowers(t, c, edit)
	if edit.FromFile && slices.ContainsFunc(powerLists, edit.Gave) {
		g.data.catalogue.WarnOfUnknown(t, rulePower, c, slices.Concat(c.Gifts, c.Fetishes, c.Talens))
	}
}

// warnOfMisplacedPowers tells of each power that an edit has put in the list for another kind.
func (g *Game) warnOfMisplacedPowers(t *rules.Table, c *Character, edit common.Edit) {
	for kind := gift; kind <= talen; kind++ {
		if !edit.Gave(powerLists[kind]) {
			continue
		}
		for _, entry := range c.powers(kind) {
			if p := g.data.power(effects.NameIn(entry)); p != nil && p.Kind != kind {
				t.Whisper(c, rulePower, "%s has %s among their %s, where it does nothing. It belongs with the %s.",
					c, p, powerLists[kind], powerLists[p.Kind])
			}
		}
	}
}

// healthKeys are the keys that can put a character down.
var healthKeys = []string{
	"bashing", "lethal", "aggravated", "extra-health", "dead", "conditions", "gifts", "fetishes", "talens",
}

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
	g.stopStandingBy(c)
	g.Characters = slices.DeleteFunc(g.Characters, func(other *Character) bool { return other == c })
}
