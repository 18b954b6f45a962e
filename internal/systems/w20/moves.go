package w20

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Moves lists what c might do. The rules themselves weed out what it may not.
func (g *Game) Moves(who rules.Character) []string {
	c := who.(*Character)
	moves := ruleset.MovesOf(c)
	for _, target := range g.Characters {
		if !turnorder.Allies(c, target) && g.fightOf(target) == g.fightOf(c) {
			for _, weapon := range g.arsenal(c) {
				moves.Add("attack", "%s with=%s", syntax.Typed(target.Name), weapon)
			}
		}
	}
	for _, form := range garou.Forms {
		if moves.Add("shift", "%s", form); form != c.Breed.Form() {
			moves.Add("shift", "%s rage", form)
		}
	}
	for n := 1; n <= c.Rage.Current; n++ {
		moves.Add("rage-actions", "%d", n)
	}
	for _, action := range []string{"attack", "defend"} {
		moves.Add("declare", "%s", action)
	}
	for _, power := range g.Words("power", c) {
		moves.Add("use", "%s", power)
	}
	moves.AddVerbs("rage-roll", "shake-off", "ignore-pain", "remain-active", "calm", "escape", "release", "see-moon")
	if f := g.fightOf(c); f != nil && f.Go == c.ID {
		moves.AddVerbs("next")
	}
	g.variant().Moves(c, &moves)
	return moves.Lines
}

// Vocabulary lists the words that a parameter takes.
func (g *Game) Vocabulary(name string, who rules.Character) []display.Meaning {
	return display.Plain(g.Words(name, who)...)
}

// Words lists a vocabulary for completion.
func (g *Game) Words(vocabulary string, who rules.Character) (list []string) {
	c, _ := who.(*Character)
	switch vocabulary {
	case "trait":
		return g.data.traitNames()
	case "advance":
		return slices.Concat(g.data.traitNames(), datafile.Names(g.data.Powers))
	case "scar":
		return datafile.Names(g.data.Scars)
	case "gauntlet":
		return datafile.Names(g.data.Gauntlets)
	case "moon":
		return append(slices.Clone(g.Moon.Choices()), "today")
	case "action":
		return slices.Concat([]string{"attack", "defend"}, datafile.Names(g.data.Defences), g.Words("weapon", who))
	case "weapon":
		if c != nil {
			return g.arsenal(c)
		}
	case "power":
		for i := range g.data.Powers {
			if p := &g.data.Powers[i]; c != nil && c.has(p) {
				list = append(list, p.Name)
			}
		}
	}
	return list
}
