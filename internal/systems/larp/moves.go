package larp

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
		if turnorder.Allies(c, target) || g.fightOf(target) != g.fightOf(c) {
			continue
		}
		for _, weapon := range slices.Compact(append([]string{g.usualWeapon(c)}, c.Weapons...)) {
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
	for _, power := range g.Words("power", c) {
		moves.Add("use", "%s", power)
		moves.Add("use", "%s personal", power)
	}
	for _, n := range slices.Compact([]int{1, max(1, g.stride(c, 0)), max(1, g.stride(c, 1))}) {
		moves.Add("move", "%d", n)
	}
	if c.Disarmed {
		moves.Add("act", "recover")
	}
	moves.AddVerbs("hold", "escape", "release", "next")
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
	case "ability":
		return datafile.Names(g.data.Abilities)
	case "called":
		return datafile.Names(g.data.CalledShots)
	case "weapon":
		for _, w := range g.data.Weapons {
			if w.Common || c != nil && slices.Contains(c.Weapons, w.Name) {
				list = append(list, w.Name)
			}
		}
	case "power":
		for i := range g.data.Powers {
			if p := &g.data.Powers[i]; c != nil && c.indexOf(p) >= 0 {
				list = append(list, p.Name)
			}
		}
	}
	return list
}
