package larp

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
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
		if turnorder.Allies(c, target) || g.fightOf(target) != f {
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
	for _, power := range g.powersOf(c) {
		moves.Add("use", "%s", power.Name)
		moves.Add("use", "%s personal", power.Name)
	}
	for _, n := range slices.Compact([]int{1, max(1, g.stride(c, 0)), max(1, g.stride(c, 1))}) {
		moves.Add("move", "%d", n)
	}
	if c.Disarmed {
		moves.Add("act", recoverWord)
	}
	moves.AddVerbs("hold", "escape", "release", "next")
	return moves.Lines
}
