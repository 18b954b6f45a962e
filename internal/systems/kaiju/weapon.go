package kaiju

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

func (b *blow) wield(w *weapon) {
	b.weapon = w
	b.skill = cmp.Or(w.Skill, pro)
	b.damage = w.Damage
	b.thrown = w.Thrown
	b.source = w.Source
}

// chooseWeapon chooses a blow's weapon. With melee set, it passes over one that is no use close up.
func (g *Game) chooseWeapon(t *rules.Table, b *blow, with string, melee bool) {
	c := b.attacker
	b.skill = unarmed
	granted := g.grantedWeapons(c)
	usable := slices.IndexFunc(granted, func(w *weapon) bool { return !melee || !w.ranged() })
	// A table's own weapon of that name keeps the word.
	namesTorn := words.Same(with, tornWeapon) && datafile.Get(g.data.Weapons, tornWeapon) == nil
	switch {
	case with == string(unarmed):
		return
	case namesTorn || with == "" && c.Battle.Improvised > 0:
		t.Require(c.Battle.Improvised > 0, ruleTerrain, "%s has no weapon from the terrain", c)
		b.skill = pro
		b.damage = Damage{Stun: c.Battle.Improvised, Wound: c.Battle.Improvised}
		b.torn = true
		return
	case with != "":
	case usable >= 0:
		with = granted[usable].Name
	case len(c.Weapons) == 0 || c.Battle.Disarmed:
		return
	default:
		with = c.Weapons[0]
	}
	w, err := datafile.Find("weapon", g.data.Weapons, with)
	if err != nil {
		t.Stop(err)
		return
	}
	if melee && w.ranged() {
		return
	}
	b.granted = slices.Contains(granted, w)
	if !b.granted {
		if !slices.Contains(c.Weapons, w.Name) {
			t.Require(false, ruleAttack, "%s carries no %s", c, words.Spaced(w.Name))
		}
		t.Require(!c.Battle.Disarmed, ruleCalledShot,
			"%s is disarmed, and must first recover the weapon%s", c,
			words.Wording{Typed: ": act NAME recover"})
	}
	b.wield(w)
}

// chooseWeaponAndSkill sets both from a blow's arguments, and refuses those that its author may not give.
func (g *Game) chooseWeaponAndSkill(t *rules.Table, b *blow, a *attackArgs) {
	t.Stop(g.data.resolve(&a.Skill))
	g.chooseWeapon(t, b, a.With, false)
	if a.Damage != nil {
		b.skill = pro
		b.damage = *a.Damage
	}
	if a.Skill != "" {
		t.Require(g.data.attacksWith(a.Skill), ruleAttack,
			"an attack is made with PRO, one of its specializations, or a skill")
		t.Require(t.Author.GM || a.Skill == b.skill || a.Skill == pro, rules.RuleSeat,
			"only the GM can allow another skill than the weapon's")
	}
	t.Require(t.Author.GM || !a.Thrown || b.skill != unarmed, ruleAttack, "%s has nothing to throw", b.attacker)
	t.Require(t.Author.GM || a.Damage == nil && a.By == onFoot, rules.RuleSeat, "only the GM can give %s",
		words.Wording{Typed: "damage= or by=", Plain: "the damage or the way of approach"})
	t.Require(len(a.Helpers) == 0, ruleHelp, "attacks cannot be helped")
	b.skill = cmp.Or(a.Skill, b.skill)
	b.thrown = b.thrown || a.Thrown
}
