package larp

import (
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// extraBoxes counts the boxes that the sheet and powers add at the top of c's track.
func (g *Game) extraBoxes(c *Character) int {
	if !c.hasPowers() { // Health is read so often that even the call is worth sparing.
		return c.ExtraHealth
	}
	boxes, _ := g.ofSheet(c, qHealthLevels, c.ExtraHealth)
	return boxes
}

func (g *Game) boxes(c *Character) int {
	n := g.extraBoxes(c)
	for i := range g.data.Health {
		n += g.data.Health[i].Boxes
	}
	return n
}

// box returns the health level of c's nth box, from 1. Extra boxes repeat the first level.
func (g *Game) box(c *Character, n int) *healthRow {
	n -= g.extraBoxes(c)
	for i := range g.data.Health {
		n -= g.data.Health[i].Boxes
		if n <= 0 {
			return &g.data.Health[i]
		}
	}
	return &g.data.Health[len(g.data.Health)-1]
}

func (g *Game) healthLevel(c *Character) *healthRow { return g.box(c, c.Damage.Total()) }

func (g *Game) isDown(c *Character) bool { return c.Dead || g.healthLevel(c).Down }

func (g *Game) requireConscious(t *rules.Table, c *Character) {
	t.Require(!c.Dead, ruleHealth, "%s is dead", c)
	level := g.healthLevel(c)
	t.Require(c.Dead || !level.Down, ruleHealth, "%s is %s", c, level)
}

// wound marks damage, and returns it. If it subdues, it stops at the first level that puts c down.
func (g *Game) wound(t *rules.Table, c *Character, levels damage.Levels, subdues bool) damage.Levels {
	if subdues {
		room := 0
		for n := c.Damage.Total(); n < g.boxes(c) && !g.box(c, n).Down; n++ {
			room++
		}
		levels = levels.Take(room, damage.LeastFirst[:]...)
	}
	if levels.Total() == 0 {
		t.Tell(ruleHealth, "%s takes no damage.", c)
		return levels
	}
	t.Count(c, rules.IsHurt, levels.Total())
	pastTheEnd := c.Damage.Mark(levels, g.boxes(c))
	c.Dead = c.Dead || pastTheEnd
	if c.Dead && t.Worded {
		t.Tell(ruleHealth, "%s takes %s, and dies.", c, damageText(levels))
	} else if t.Worded {
		t.Tell(ruleHealth, "%s takes %s, and is %s.", c, damageText(levels), g.healthAfterDamage(c))
	}
	if g.isDown(c) {
		g.fall(t, c)
	}
	return levels
}

func (g *Game) fall(t *rules.Table, c *Character) {
	t.Mark(c, rules.Falls)
	if c.Dead {
		t.Mark(c, rules.Dies)
	}
	g.collapse(t, c)
	if t.Live && t.Allows(func() { g.requireCanRageHeal(t, c) }) {
		t.Suggest(c, ruleRageHeal, "Rage could still get "+c.Name+" up", "rage-heal "+syntax.Typed(c.Name))
	}
	if f := g.fightOf(c); f != nil && t.Live && turnorder.Decided(g.Characters, &f.Lineup, g.isDown) {
		t.Suggest(nil, ruleRound, "No enemies are left standing, so the fight can end",
			"end "+syntax.Typed(c.Name))
	}
}

// collapse ends what c cannot keep up once they are down.
func (g *Game) collapse(t *rules.Table, c *Character) {
	c.Frenzy = false
	c.Round.Holding = false
	g.letGo(t, c)
}

// mendHamstring follows any healing, since a hamstring lasts only until all damage is healed.
func (c *Character) mendHamstring(healed int) {
	if healed > 0 && c.Damage.Total() == 0 {
		c.Slowed = 0
	}
}

func (g *Game) regenerate(t *rules.Table, c *Character, rounds int) {
	if c.Dead {
		return
	}
	each, by := g.ofSheet(c, qRegeneration, effects.OneIf(c.Kind == kindGarou && !c.Breed.Mortal(c.Form)))
	healed := c.Damage.Take(min(rounds, allLevels)*each, damage.Bashing, damage.Lethal)
	c.mendHamstring(healed.Total())
	switch {
	case healed.Total() == 0 || !t.Worded:
	case by == "":
		t.Tell(ruleHealth, "%s regenerates %s.", c, damageText(healed))
	default:
		t.Tell(ruleHealth, "%s regenerates %s, with %s.", c, damageText(healed), by)
	}
}

type hurtArgs struct {
	Who    *Character     `arg:"NAME" label:"Who is hurt" several:"yes" help:"Who is hurt."`
	Damage damage.Written `arg:"DAMAGE..." sample:"1B" help:"Levels of bashing, lethal and aggravated." typing:"Write them as 3L+1A."`
	About  string         `key:"about" words:"circumstance" help:"What it comes from, where powers may care, such as fire."`
}

func (g *Game) hurt(t *rules.Table, a *hurtArgs) {
	if a.Who.Dead {
		t.Refuse(ruleHealth, "%s is dead", a.Who)
	}
	g.suffer(t, &harm{to: a.Who, levels: a.Damage.Levels, about: g.circumstance(t, a.About)})
}

func (g *Game) heal(t *rules.Table, a *damage.Healing[*Character]) {
	c := a.Who
	before := c.Damage.Total()
	a.From(t, &c.Damage, &c.Dead, ruleHealth)
	c.mendHamstring(before - c.Damage.Total())
}

// healthAfterDamage words a health level. One that does no harm says "still", lest it read as if nothing had happened.
func (g *Game) healthAfterDamage(c *Character) string {
	level := g.healthLevel(c)
	if level.Down || level.Penalty > 0 || level.LosesTies {
		return words.Spaced(words.Title(level.Name))
	}
	return "still " + words.Title(level.Name)
}
