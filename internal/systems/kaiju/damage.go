package kaiju

import (
	"fmt"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
)

// A harm is how good a hit was, and what a called shot adds to its stun and wound.
type harm struct {
	hit      grade
	bonus    Damage
	noArmour bool
}

func (g *Game) hit(t *rules.Table, b *blow, by grade) {
	if b.harmless {
		g.drawAttention(t, b.attacker, b.target, by)
		return
	}
	t.Mark(b.attacker, rules.Hits)
	// A shot that was called ahead may no longer fit, if a guard stepped in or someone cut in.
	fits := t.Forced || t.Allows(func() { g.requireShotFits(t, b, b.called) })
	if b.called == calledLater || !fits {
		q := t.Question(askCalled, b.attacker, "%s's called shot hits. What does it do?", b.attacker)
		g.offerShots(t, q, b)
		b.called = calledPower + called(q.Ask())
	}
	g.land(t, b, by)
}

// land gives a blow or a throw its effect, unless the target absorbs it.
func (g *Game) land(t *rules.Table, b *blow, by grade) {
	absorbs := b.target.Battle.Absorbs
	b.target.Battle.Absorbs = false
	if absorbs && b.called.hurts() {
		t.Tell(ruleTerrain, "%s absorbs it all.", b.target)
		return
	}
	h, damages := harm{hit: by}, true
	if b.called != notCalled {
		damages = g.callShot(t, b, &h)
	}
	if damages {
		g.damage(t, b, h)
	}
}

// A damageRoll is one of the two rolls that follow a hit. Its value is the roll's purpose.
type damageRoll string

const (
	forStun  damageRoll = "stun"
	forWound damageRoll = "wound"
)

// of picks the half of a bonus that counts for the roll.
func (r damageRoll) of(bonus Damage) int {
	if r == forStun {
		return bonus.Stun
	}
	return bonus.Wound
}

// damageRating is what a hit adds to its die, for stun or for wound.
func (g *Game) damageRating(t *rules.Table, b *blow, h harm, roll damageRoll) (sum rules.Sum) {
	if b.damage.missile() {
		sum = t.Sum()
		sum.Add("missile", b.damage.Ratings[h.hit-1])
	} else {
		sum = g.effort(t, b.attacker, str, b.target, true)
		sum.Modify("weapon", roll.of(b.damage))
		sum.Modify("hit", 3*int(h.hit-1))
	}
	sum.Modify("called shot", roll.of(h.bonus))
	return sum
}

// rollDamage rolls for stun or for wound. It also returns the attacker's rating, with any Primal spent on it.
func (g *Game) rollDamage(t *rules.Table, b *blow, h harm, roll damageRoll) (result grade, rating int) {
	k := check{
		who: b.attacker, opponent: b.target, purpose: string(roll), rule: ruleDamage, soak: true,
		mine:   g.damageRating(t, b, h, roll),
		theirs: g.rating(t, b.target, toughness, b.target.monstrous()),
	}
	if b.damage.missile() {
		k.rule = ruleFirearm
	}
	if !h.noArmour {
		k.theirs.Modify("armour", roll.of(b.target.Armour))
	}
	result = g.roll(t, &k)
	return result, k.mine.Total
}

func (g *Game) damage(t *rules.Table, b *blow, h harm) {
	c, target := b.attacker, b.target
	stunned, rating := g.rollDamage(t, b, h, forStun)
	wounded, _ := g.rollDamage(t, b, h, forWound)

	// A knock-out may send the form away, so this is noted first.
	wasMonstrous := target.monstrous()
	frail := target.Kind != kindCelestial && !wasMonstrous
	grave := wounded == exceptional && (h.hit == exceptional || stunned == exceptional)
	if wounded > 0 {
		g.wound(t, target, wounded)
	}
	switch {
	case grave && frail:
		t.Tell(ruleDouble, "The blow kills %s.", target)
		g.die(t, target)
		return
	case grave || stunned == exceptional && h.hit == exceptional:
		g.knockOut(t, target, ruleDouble)
	case stunned <= 0 && wounded <= 0:
		t.Tell(ruleDamage, "%s soaks it.", target)
	default:
		g.stun(t, target, stunned, rating)
	}
	if !wasMonstrous {
		g.sufferViolence(t, c, target, max(0, wounded.points()))
	}
}

// sufferViolence gives the Primal that a victim in Human form is sure to gain, and suggests the rest to the GM,
// who knows whether it was an assault or a fair fight.
func (g *Game) sufferViolence(t *rules.Table, attacker, victim *Character, woundPoints int) {
	if victim.monstrous() {
		return
	}
	if woundPoints > 0 && !attacker.monstrous() {
		g.gainPrimal(t, victim, woundPoints, rulePrimal)
		woundPoints = 0 // The suggestion must not count them again.
	}
	if !t.Worded || victim.Kind == kindCelestial {
		return
	}
	line := "gain " + syntax.Typed(victim.Name) + " source=violence"
	if woundPoints > 0 {
		line += fmt.Sprintf(" wounds=%d", woundPoints)
	}
	if victim.State == out {
		line += " helpless"
	}
	t.Suggest(nil, rulePrimal, "As a victim of violence, "+victim.Name+" may gain Primal", line)
}
