package larp

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Moves lists what c might do. The rules themselves weed out what it may not.
func (g *Game) Moves(who rules.Character) []string {
	c := who.(*Character)
	moves := ruleset.MovesOf(c)
	f := g.fightOf(c)
	weapons := slices.Compact(append([]string{g.usualWeapon(c)}, c.Weapons...))
	for _, target := range g.Characters {
		if turnorder.Allies(c, target) || g.fightOf(target) != f || target.In != c.In {
			continue
		}
		for _, weapon := range weapons {
			moves.Add("attack", "%s with=%s", syntax.Typed(target.Name), weapon)
		}
		for _, shot := range g.data.CalledShots {
			moves.Add("attack", "%s called=%s", syntax.Typed(target.Name), shot.Name)
		}
	}
	for _, form := range garou.Forms {
		moves.Add("shift", "%s", form)
		moves.Add("shift", "%s rage", form)
	}
	g.addPowerMoves(&moves, c)
	beside, instead := g.allowance(c, 1)
	for _, n := range slices.Compact([]int{1, max(1, beside), max(1, instead)}) {
		moves.Add("move", "%d", n)
	}
	if c.Disarmed {
		moves.Add("act", recoverWord)
	}
	moves.AddVerbs("hold", "escape", "release", "next")
	return moves.Lines
}

func (g *Game) addPowerMoves(moves *ruleset.Moves, c *Character) {
	if !c.hasPowers() {
		return
	}
	r := g.Referee()
	var company []effects.Character
	for _, other := range g.Characters {
		if other != c && g.fightOf(other) == g.fightOf(c) {
			company = append(company, other)
		}
	}
	r.AddMoves(moves, c, company)
	for _, p := range r.Usable(c) {
		moves.Add("use", "%s personal", syntax.Typed(p.ID()))
	}
}
