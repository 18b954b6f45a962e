package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
)

// Moves lists what c might do. The rules themselves weed out what it may not.
func (g *Game) Moves(who rules.Character) (moves []string) {
	c, name := who.(*Character), rules.Typed(who.Who().Name)
	add := func(verb, format string, args ...any) {
		moves = append(moves, verb+" "+name+fmt.Sprintf(format, args...))
	}
	for _, target := range g.Characters {
		if !allies(c, target) && g.fightOf(target) == g.fightOf(c) {
			for _, weapon := range g.arsenal(c) {
				add("attack", " %s with=%s", rules.Typed(target.Name), weapon)
			}
		}
	}
	for _, form := range garou.Forms {
		if add("shift", " %s", form); form != c.Breed.Form() {
			add("shift", " %s rage", form)
		}
	}
	for n := 1; n <= c.Rage.Current; n++ {
		add("rage-actions", " %d", n)
	}
	for _, action := range []string{"attack", "defend"} {
		add("declare", " %s", action)
	}
	for _, power := range g.Words("power", c) {
		add("use", " %s", power)
	}
	for _, verb := range []string{"shake-off", "ignore-pain", "remain-active", "calm", "escape", "release", "see-moon", "next"} {
		add(verb, "")
	}
	return moves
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
