package kaiju

import (
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Moves lists what c might do. The rules themselves weed out what it may not.
func (g *Game) Moves(who rules.Character) []string {
	c := who.(*Character)
	moves := ruleset.MovesOf(c)
	f, foe := g.fightOf(c), ""
	var company []effects.Character
	for _, target := range g.Characters {
		if target == c || g.fightOf(target) != f {
			continue
		}
		company = append(company, target)
		name := syntax.Typed(target.Name)
		moves.Add("talk-down", "%s", name)
		if turnorder.Allies(c, target) {
			moves.Add("guard", "%s", name)
			continue
		}
		for _, verb := range []string{"attack", "distract", "intimidate", "throw", "coup-de-grace"} {
			moves.Add(verb, "%s", name)
		}
		moves.Add("attack", "%s called", name)
		if foe == "" && !target.down() && !target.Hidden {
			foe = name
		}
	}
	// Terrain is listed against one foe only, or it would drown the rest.
	for i, effect := range terrainEffects.Names() {
		if !terrainEffect(i).needsTarget() {
			moves.Add("terrain", `%s say="..."`, effect)
		} else if foe != "" {
			moves.Add("terrain", `%s %s say="..."`, effect, foe)
		}
	}
	g.Referee().AddMoves(&moves, c, company)
	moves.AddVerbs("steer", "come-down", "walk-abroad", "burn-off", "muster", "hold", "defend", "escape", "release",
		"act", "next")
	return moves.Lines
}
