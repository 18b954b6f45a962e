package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/words"
)

// This file puts weapons into words, for those who pick one.

func (g *Game) weaponMeanings(c *Character) (list []display.Meaning) {
	if c == nil {
		return nil
	}
	for _, name := range g.arsenal(c) {
		w := g.weapon(c, name)
		pool, kind, _ := w.in(c.Form)
		inHand := *w
		inHand.Pool = g.rolledTraits(c, w.Pool, forAttack)
		help := g.explainWeapon(&inHand, rules.Dice(g.damageDice(c, pool)).String(), kind)
		meaning := display.Meaning{Word: name, Label: words.Label(name), Help: help, Group: "Weapons"}
		meaning.Takes = c.particularsOf(w)
		list = append(list, meaning)
	}
	return list
}

// attackMeanings lists c's weapons, and then the manoeuvres that are attacks.
func (g *Game) attackMeanings(c *Character) []display.Meaning {
	return slices.Concat(g.weaponMeanings(c), g.manoeuvreMeanings(c, (*power).isAttack))
}

// shareMeanings lists what a split share can be for, besides a pool of traits.
func (g *Game) shareMeanings(c *Character) []display.Meaning {
	list := slices.Concat(g.weaponMeanings(c), g.manoeuvreMeanings(c, (*power).canBeShared))
	for i := 0; c != nil && i < len(g.data.Powers); i++ {
		p := &g.data.Powers[i]
		if p.first != nil && p.canBeShared() && g.knows(c, p.first) && !g.knows(c, p) {
			list = append(list, p.meaning(g.ExplainPower(&p.Power)))
		}
	}
	list = slices.Concat(list, g.defenceMeanings(), []display.Meaning{standingUp})
	for i := range list {
		list[i].Kind = "move"
	}
	return list
}

// particularsOf names the arguments of attack that go with only some weapons, and do with this one.
func (c *Character) particularsOf(w *Weapon) (keys []string) {
	if w.isRanged() {
		keys = append(keys, "range", "cover")
	}
	if w.Automatic {
		keys = append(keys, "fire")
	}
	if !w.Loose && c.rounds(w).Current < w.Clip {
		keys = append(keys, "reload")
	}
	return keys
}

// explainWeapon says in a sentence what a weapon rolls, given the words for its dice of damage.
func (g *Game) explainWeapon(w *Weapon, dice string, kind damage.Type) string {
	help := fmt.Sprintf("Rolls %s at difficulty %d, then %s of %s damage",
		w.Pool.title(), g.data.orUsual(w.Difficulty), dice, kind)
	if w.Silver {
		help += ", with silver"
	}
	if w.Gun {
		help += ", as a gun"
	}
	if w.Holds {
		help += ", or takes a hold instead"
	}
	return help + "." + w.explainShooting()
}

// explainShooting is a second sentence, or "" for a weapon that has no range, rate or clip.
func (w *Weapon) explainShooting() string {
	var parts []string
	if w.Yards > 0 {
		parts = append(parts, "reaches "+words.Count(w.Yards, "yard", "yards"))
	}
	if w.Rate > 0 {
		parts = append(parts, "shoots "+words.Count(w.Rate, "time", "times")+" a turn")
	}
	if w.Clip > 0 {
		parts = append(parts, "holds "+roundCount(w.Clip).String())
	}
	if len(parts) == 0 {
		return ""
	}
	return " It " + words.And(parts) + "."
}

// damageDice is what a damage pool comes to in c's present form, before extra successes and powers.
func (g *Game) damageDice(c *Character, pool DamagePool) int {
	if pool.Strength {
		rating := g.Rating(c, g.rolledTraits(c, Pool{strength}, forDamage)[0])
		return max(0, rating+pool.Dice-g.woundsOnDamage(c, pool))
	}
	return pool.Dice
}
