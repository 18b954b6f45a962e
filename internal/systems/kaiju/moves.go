package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Moves lists what c might do. The rules themselves weed out what it may not.
func (g *Game) Moves(who rules.Character) []string {
	c := who.(*Character)
	moves, foe := ruleset.MovesOf(c), ""
	for _, target := range g.Characters {
		name := syntax.Typed(target.Name)
		if target == c || g.fightOf(target) != g.fightOf(c) {
			continue
		}
		moves.Add("talk-down", "%s", name)
		if turnorder.Allies(c, target) {
			moves.Add("guard", "%s", name)
			continue
		}
		for _, verb := range []string{"attack", "distract", "intimidate", "throw", "coup-de-grace"} {
			moves.Add(verb, "%s", name)
		}
		if moves.Add("attack", "%s called", name); foe == "" && !target.down() && !target.Hidden {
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
	for _, power := range g.Words("power", c) {
		moves.Add("use", "%s", power)
	}
	moves.AddVerbs("steer", "come-down", "walk-abroad", "burn-off", "muster", "hold", "defend", "escape", "release", "act", "next")
	return moves.Lines
}

// Vocabulary lists the words that a parameter takes.
func (g *Game) Vocabulary(name string, who rules.Character) []display.Meaning {
	return display.Plain(g.Words(name, who)...)
}

// Words lists a vocabulary for completion.
func (g *Game) Words(vocabulary string, who rules.Character) (list []string) {
	c, _ := who.(*Character)
	switch {
	case vocabulary == "trait":
		return g.data.ratingNames()
	case vocabulary == "source":
		return datafile.Names(g.data.Sources)
	case vocabulary == "weapon" && c != nil:
		return append([]string{string(unarmed)}, c.Weapons...)
	case vocabulary == "power" && c != nil:
		return slices.DeleteFunc(datafile.Names(g.data.Powers), func(name string) bool { return !c.has(name) })
	}
	return nil
}
