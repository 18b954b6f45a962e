package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
)

func (g *Game) careerOf(c *Character) chronicle.Career {
	return chronicle.Career{
		Standing: &c.Standing, Game: g, Who: c, Auspice: c.Auspice, Ladder: &g.data.Renown,
		XPRule: ruleExperience, RenownRule: ruleRenown, RankRule: ruleRenown,
	}
}

// Accounts lists XP, Renown and rank.
func (*Game) Accounts(c rules.Character) []ruleset.Account { return c.(*Character).Accounts() }

// Award gives XP or Renown.
func (g *Game) Award(c rules.Character, key string, amount int) {
	c.(*Character).Award(&g.data.Renown, key, amount)
}

// Awarded points out the rites and the challenge that a Garou now has the Renown for.
func (g *Game) Awarded(t *rules.Table, who rules.Character) {
	if c := who.(*Character); c.Kind == kindGarou {
		g.careerOf(c).PointOut(t)
	}
}
