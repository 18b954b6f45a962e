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
	// rating is that of a power's damage. only is set if that rolls just one of the two.
	rating int
	only   damageRoll
}

func (g *Game) hit(t *rules.Table, b *blow, by grade) {
	if b.harmless {
		g.drawAttention(t, b.attacker, b.target, by)
		return
	}
	t.Mark(b.attacker, rules.Hits)
	by = g.raiseHit(t, b, by)
	if by < success {
		return
	}
	// A shot that was called ahead may no longer fit, if a guard stepped in or someone cut in.
	fits := t.Forced || t.Allows(func() { g.requireShotFits(t, b, b.called) })
	if b.called == calledLater || !fits {
		q := t.Question(askCalled, b.attacker, "%s's called shot hits. What does it do?", b.attacker)
		g.offerShots(t, q, b)
		b.called = calledPower + called(q.Ask())
	}
	g.land(t, b, harm{hit: by})
}

// raiseHit lets the attacker's triggers, and then the target's, change the grade of a hit.
// It gives a tie if they leave nothing of the hit, or fell either party.
func (g *Game) raiseHit(t *rules.Table, b *blow, by grade) grade {
	fallen := b.fallen()
	amount := g.raiseOfBlow(t, onHit, b.attacker, b, int(by))
	if amount > 0 && b.fallen() == fallen {
		amount = g.raiseOfBlow(t, onStruck, b.target, b, min(amount, int(exceptional)))
	}
	if b.fallen() > fallen {
		return tie
	}
	return min(grade(amount), exceptional)
}

// land gives a blow, a throw or a power's damage its effect, unless the target absorbs it.
func (g *Game) land(t *rules.Table, b *blow, h harm) {
	absorbs := b.target.Battle.Absorbs
	b.target.Battle.Absorbs = false
	if absorbs && b.called.hurts() {
		t.Tell(ruleTerrain, "%s absorbs it all.", b.target)
		return
	}
	damages := true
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
func (g *Game) damageRating(t *rules.Table, b *blow, h harm, roll damageRoll) side {
	own := side{t.Sum(), setting{use: forDamage, other: b.target, arms: b.arms(), half: roll}}
	switch {
	case b.power != "":
		own.Add(b.power, h.rating)
		g.adjust(t, b.attacker, &own.about, qBonus, &own.Sum)
	case b.damage.missile():
		own.Add("missile", b.damage.Ratings[h.hit-1])
		g.adjust(t, b.attacker, &own.about, qBonus, &own.Sum)
	default:
		own.about.trait = str
		own.Sum = g.rating(t, b.attacker, str, b.attacker.monstrous())
		g.applyActionPenalties(t, b.attacker, &own)
		own.Modify("weapon", roll.of(b.damage))
		own.Modify("hit", 3*int(h.hit-1))
	}
	own.Modify("called shot", roll.of(h.bonus))
	g.adjust(t, b.attacker, &own.about, qDamage, &own.Sum)
	return own
}

// soakRating is what the target of a hit adds to its die, for stun or for wound.
func (g *Game) soakRating(t *rules.Table, b *blow, h harm, roll damageRoll) side {
	c := b.target
	own := g.resistingSide(t, c, setting{use: forSoak, trait: toughness, other: b.attacker, arms: b.arms(), half: roll})
	if !h.noArmour {
		armour := t.Sum()
		armour.Modify("armour", roll.of(c.Armour))
		g.adjust(t, c, &own.about, qArmour, &armour)
		own.Join(armour)
	}
	return own
}

// rollDamage rolls for stun or for wound. It also returns the attacker's rating, with any Primal spent on it.
func (g *Game) rollDamage(t *rules.Table, b *blow, h harm, roll damageRoll) (result grade, rating int) {
	if h.only != "" && h.only != roll {
		return tie, 0
	}
	k := check{
		who: b.attacker, opponent: b.target, purpose: string(roll), rule: ruleDamage, soak: true,
		mine:   g.damageRating(t, b, h, roll),
		theirs: g.soakRating(t, b, h, roll),
	}
	switch {
	case b.power != "":
		k.rule = rulePower
	case b.damage.missile():
		k.rule = ruleFirearm
	}
	result = g.roll(t, &k)
	return result, k.mine.Total
}

// beforeStun gives the grade of a stun as the target's triggers leave it.
func (g *Game) beforeStun(t *rules.Table, b *blow, by grade) grade {
	if by < success {
		return tie
	}
	amount := g.raiseOfBlow(t, onBeforeStun, b.target, b, int(min(by, exceptional)))
	return min(grade(amount), exceptional)
}

// beforeWound gives the points of a wound as the target's triggers leave them.
func (g *Game) beforeWound(t *rules.Table, b *blow, points int) int {
	if points < 1 {
		return 0
	}
	return g.raiseOfBlow(t, onBeforeWound, b.target, b, points)
}

func (g *Game) afterWound(t *rules.Table, b *blow, points int) {
	if points > 0 {
		g.raiseOfBlow(t, onDamaged, b.target, b, points)
	}
	if points > 0 && b.attacker != b.target {
		g.raiseOfBlow(t, onDamages, b.attacker, b, points)
	}
}

func (g *Game) damage(t *rules.Table, b *blow, h harm) {
	wasDown := b.target.isDown()
	g.raiseOfBlow(t, onBeforeDamage, b.target, b, 0)
	stunned, rating := g.rollDamage(t, b, h, forStun)
	wounded, _ := g.rollDamage(t, b, h, forWound)
	stunned = g.beforeStun(t, b, stunned)
	points := g.beforeWound(t, b, wounded.points())
	if wasDown || !b.target.isDown() { // A trigger may have felled the target.
		g.suffer(t, b, injury{hit: h.hit, stun: stunned, stunRating: rating, points: points})
		g.afterWound(t, b, points)
	}
}

// An injury is what the two rolls for damage have come to.
type injury struct {
	hit, stun          grade
	stunRating, points int
}

func (g *Game) suffer(t *rules.Table, b *blow, i injury) {
	c, target := b.attacker, b.target
	// A knock-out may send the form away, so this is noted first.
	wasMonstrous := target.monstrous()
	frail := target.Kind != kindCelestial && !wasMonstrous
	grave := i.points >= exceptional.points() && (i.hit == exceptional || i.stun == exceptional)
	if i.points > 0 {
		g.hurt(t, &hurtArgs{target, i.points})
	}
	switch {
	case grave && frail:
		t.Tell(ruleDouble, "The blow kills %s.", target)
		g.die(t, target)
		return
	case grave || i.stun == exceptional && i.hit == exceptional:
		g.knockOut(t, target, ruleDouble)
	case i.stun == tie && i.points == 0:
		t.Tell(ruleDamage, "%s soaks it.", target)
	default:
		g.stun(t, target, i.stun, i.stunRating)
	}
	if !wasMonstrous && c != target {
		g.sufferViolence(t, c, target, i.points)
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
