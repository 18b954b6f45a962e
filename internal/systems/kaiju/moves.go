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
	f := g.fightOf(c)
	var company []effects.Character
	for _, target := range g.Characters {
		if target != c && g.fightOf(target) == f {
			company = append(company, target)
			addMovesOn(&moves, c, target)
		}
	}
	g.Referee().AddMoves(&moves, c, company)
	moves.AddVerbs("steer", "come-down", "walk-abroad", "burn-off", "muster", "hold", "defend", "escape", "release",
		"act", "next")
	// Terrain comes last, or it would drown the rest.
	addTerrainMoves(&moves, c, company)
	return moves.Lines
}

func addMovesOn(moves *ruleset.Moves, c, target *Character) {
	name := syntax.Typed(target.Name)
	moves.Add("talk-down", "%s", name)
	// One who has no side may well be a friend.
	if turnorder.Allies(c, target) || c.Side == "" || target.Side == "" {
		moves.Add("guard", "%s", name)
	}
	if turnorder.Allies(c, target) {
		return
	}
	for _, verb := range []string{"attack", "distract", "intimidate", "throw", "coup-de-grace"} {
		moves.Add(verb, "%s", name)
	}
	moves.Add("attack", "%s called", name)
}

// addTerrainMoves aims a grant at each ally, and every other effect that needs a target at each foe.
func addTerrainMoves(moves *ruleset.Moves, c *Character, company []effects.Character) {
	for i := range terrainEffects.Names() {
		effect := terrainEffect(i)
		if !effect.needsTarget() {
			moves.Add("terrain", `%s say="..."`, effect)
			continue
		}
		for _, target := range company {
			if turnorder.Allies(c, target) == (effect == terrainGrant) {
				moves.Add("terrain", `%s %s say="..."`, effect, syntax.Typed(target.Who().Name))
			}
		}
	}
}
