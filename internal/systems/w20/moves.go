package w20

import (
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Moves lists what c might do. The rules themselves weed out what it may not.
func (g *Game) Moves(who rules.Character) []string {
	c := who.(*Character)
	moves := ruleset.MovesOf(c)
	arsenal := display.Words(g.attackMeanings(c))
	fights := g.fightsByMember()
	for _, target := range g.Characters {
		if fights[target.ID] == fights[c.ID] && !turnorder.Allies(c, target) {
			for _, weapon := range arsenal {
				moves.Add("attack", "%s with=%s", syntax.Typed(target.Name), weapon)
			}
		}
	}
	for _, form := range garou.Forms {
		if !g.natureOf(c).hasForm(form) {
			continue
		}
		moves.Add("shift", "%s", g.formOf(c, form).Name)
		if form != c.Breed.Form() {
			moves.Add("shift", "%s rage", g.formOf(c, form).Name)
		}
	}
	for n := 1; n <= c.Rage.Current; n++ {
		moves.Add("rage-actions", "%d", n)
	}
	for _, action := range []string{"attack", "defend"} {
		moves.Add("declare", "%s", action)
	}
	var company []effects.Character
	for _, other := range g.Characters {
		if other != c && fights[other.ID] == fights[c.ID] {
			company = append(company, other)
		}
	}
	g.Referee().AddMoves(&moves, c, company)
	for _, p := range g.powersNotInData(c) {
		moves.Add("use", "%s", syntax.Typed(p.Name))
	}
	moves.AddVerbs("rage-roll", "shake-off", "ignore-pain", "remain-active", "calm", "escape", "release", "see-moon")
	moves.AddVerbs("stand", "reload")
	if f := g.fightOf(c); f != nil && f.Go == c.ID {
		moves.AddVerbs("delay", "next")
	}
	g.variant().Moves(c, &moves)
	return moves.Lines
}
