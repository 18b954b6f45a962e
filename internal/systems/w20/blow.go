package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
)

// This file takes an attack that has been rolled from its defence to its damage.

// land takes an attack that has successes through the defence to its damage.
// Odds merge paths here, so since the passage began the caller must have changed none of its variables but the blow.
func (g *Game) land(t *rules.Table, passage rules.Passage, b *blow, successes int) {
	g.settleDamageType(t, b)
	defence := g.offerDefences(t, b, successes)
	var reaction reaction
	if !b.isHarmless {
		coming := b.taken(forWound)
		reaction = g.offerShift(t, b.target, damage.Of(b.kind, 1), &coming)
	}
	t.Ask()
	// The table reuses its questions, so both answers are read before anything else is asked.
	chosen := g.chosenDefence(defence)
	reflex := reaction.chosen()
	if chosen != nil {
		successes -= g.defend(t, b, chosen)
		if successes <= 0 {
			t.Tell(ruleAttack, "%s turns the attack aside.", b.target)
			g.raiseEvaded(t, b, chosen, -successes)
			return
		}
	}
	g.checkpointHit(t, passage, b, reflex, successes)
	t.CountFrom(b.target, b.attacker, rules.Hits, 1)
	successes = g.raiseHit(t, b, successes)
	if b.spot != "" && successes > 0 {
		t.Tell(ruleCalledShot, "It hits the spot, and the GM says what that does to %s.", b.target)
	}
	if successes == 0 || b.target.Dead || b.isHarmless {
		return
	}
	if b.weapon.Holds {
		held := g.offerHold(t, b)
		if held {
			return
		}
	}
	levels := g.rollDamage(t, b, successes)
	if levels > 0 {
		g.react(t, b.target, reflex)
	}
	h := harm{setting: b.taken(forWound), levels: damage.Of(b.kind, levels), soak: true, sparedBy: b.sparedBy}
	g.checkpointHarm(t, passage, b, &h)
	g.suffer(t, b.target, &h)
}

// raiseHit raises the moments of a hit on both sides, and returns the successes that are left.
func (g *Game) raiseHit(t *rules.Table, b *blow, successes int) int {
	if !g.hasPowers(b.attacker) && !g.hasPowers(b.target) {
		return successes
	}
	given, taken := b.given(forAttack), b.taken(forAttack)
	successes = g.raiseMoment(t, onHit, b.attacker, &given, successes)
	successes = g.raiseMoment(t, onStruck, b.target, &taken, successes)
	g.settleDamageType(t, b) // A reaction to the hit may have changed the blow.
	return successes
}

var damageTypeQuantities = qType.Mask | qSilver.Mask | qKills.Mask | qHarms.Mask

// settleDamageType lets powers change what sort of damage a blow does.
func (g *Game) settleDamageType(t *rules.Table, b *blow) {
	if !g.mayHaveRule(b.attacker, damageTypeQuantities) && !g.mayHaveRule(b.target, damageTypeQuantities) {
		return
	}
	c, s := b.attacker, b.given(forDamage)
	kind, byKind := g.value(t, c, &s, qType, int(b.kind))
	silver, bySilver := g.holds(t, c, &s, qSilver, b.silver)
	kills, byKills := g.holds(t, c, &s, qKills, true)
	if t.Worded && damage.Type(kind) != b.kind {
		t.Tell(rulePower, "By %s, %s's damage is %s.", byKind, c, damage.Type(kind))
	}
	if t.Worded && silver && !b.silver {
		t.Tell(rulePower, "By %s, %s's %s is silver.", bySilver, c, b.weapon)
	}
	harms, _ := g.holds(t, c, &s, qHarms, b.pool != DamagePool{})
	b.isHarmless = !harms
	b.kind, b.silver, b.sparedBy = damage.Type(kind), silver, ""
	if !kills {
		b.sparedBy = byKills
	}
}

func (g *Game) rollDamage(t *rules.Table, b *blow, successes int) int {
	k := Check{setting: b.given(forDamage)}
	if b.pool.Strength {
		k.traits[0] = strength
	}
	k.Against = g.difficulty(t, g.data.Difficulties.Damage)
	g.countSheet(t, b.attacker, &k)
	k.Purpose, k.Rule = damagePurposes[b.kind], ruleAttack
	name := ""
	if t.Worded {
		name = b.weapon.String()
	}
	k.Pool.Modify(name, b.pool.Dice)
	k.Pool.Modify("extra successes", successes-1)
	k.Pool.Modify("wounds", -b.woundPenalty)
	if b.woundPenalty > 0 && t.Worded {
		t.Whisper(b.attacker, ruleWoundsOnDamage, "By a house rule, %s's wounds take %s from the damage.",
			b.attacker, rules.Dice(b.woundPenalty))
	}
	k.Specialty = b.hasSpecialty || g.countsSheetSpecialty(&k)
	g.applyPowers(t, &k)
	levels := 0
	if k.Pool.Total > 0 {
		levels = g.Roll(t, &k).Value
	}
	return g.raiseMoment(t, onDealing, b.attacker, &k.setting, levels)
}

// woundsOnDamage is the dice that c's wounds take from a damage pool. By the book they take none.
func (g *Game) woundsOnDamage(c *Character, pool DamagePool) int {
	if g.House.WoundsOnDamage && pool.Strength && g.hasAttributes(c) {
		return g.woundPenalty(c)
	}
	return 0
}

var damagePurposes = [...]string{"bashing damage", "lethal damage", "aggravated damage"}
