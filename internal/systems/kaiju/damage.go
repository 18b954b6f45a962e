package kaiju

import (
	"cmp"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// called is a called shot's effect.
type called uint8

const (
	notCalled called = iota
	calledLater
	calledPower
	calledKnockDown
	calledDisarm
	calledSubdue
	calledGrapple
	calledEffect
	calledVulnerability
	calledNarrative
)

var calledShots = words.NewEnum[called]("called shot",
	"no", "yes", "power", "knock-down", "disarm", "subdue", "grapple", "effect", "vulnerability", "narrative")

func (c *called) UnmarshalText(text []byte) error { return calledShots.Parse(c, text) }

var (
	askCalled = &rules.Prompt{
		Key: "called", Rule: ruleCalledShot, Choices: calledShots.Names()[calledPower:],
		Help: "What a called shot that has hit does.",
	}
	askLower = &rules.Prompt{
		Key: "lower", Rule: ruleCalledShot, Choices: []string{"ath", "str", "pro", "wil", "awa", "rog"},
		Help: "Which trait a called effect lowers.",
	}
	askAmount = &rules.Prompt{
		Key: "amount", Rule: ruleCalledShot, Choices: []string{"1", "2", "3", "4", "5", "6"},
		Help: "For the GM: by how much it is lowered.",
	}
)

func (g *Game) requireShotFits(t *rules.Table, b *blow, shot called) {
	target := b.target
	switch shot {
	case calledGrapple:
		t.Require(target.HeldBy == 0, ruleGrapple, "%s is held already", target)
		t.Require(!b.ranged(), ruleCalledShot, "there is no grappling at range")
	case calledVulnerability:
		t.Require(len(target.Vulnerabilities) > 0, ruleCalledShot, "%s has no known vulnerability", target)
	}
}

func checkVulnerability(typed string) (string, error) {
	if _, bonus, has := strings.Cut(typed, ":"); has {
		return typed, new(Damage).UnmarshalText([]byte(bonus))
	}
	return typed, nil
}

// vulnerabilityBonus reads a vulnerability such as fire or fire:9/9. Only one with no bonus of its own passes armour.
func vulnerabilityBonus(vulnerability string) (bonus Damage, noArmour bool) {
	_, own, _ := strings.Cut(vulnerability, ":")
	err := bonus.UnmarshalText([]byte(own))
	if err != nil {
		return Damage{Stun: 6, Wound: 6}, true
	}
	return bonus, false
}

// A harm is how good a hit was, and what a called shot adds to its stun and wound.
type harm struct {
	hit      grade
	bonus    Damage
	noArmour bool
}

func (g *Game) hit(t *rules.Table, b *blow, by grade) {
	t.Mark(b.attacker, rules.Hits)
	if b.called == calledLater {
		q := t.Question(askCalled, b.attacker, "%s's called shot hits. What does it do?", b.attacker)
		for shot := calledPower; shot <= calledNarrative; shot++ {
			q.OfferIf(calledShots.Name(shot), func() { g.requireShotFits(t, b, shot) })
		}
		b.called = calledPower + called(q.Ask())
	}
	h, damages := harm{hit: by}, true
	if b.called != notCalled {
		damages = g.callShot(t, b, &h)
	}
	if damages {
		g.damage(t, b, h)
	}
}

// callShot gives a called shot its effect, and reports whether damage follows.
func (g *Game) callShot(t *rules.Table, b *blow, h *harm) bool {
	c, target := b.attacker, b.target
	t.Tell(ruleCalledShot, "%s's called shot lands: %s.", c, calledShots.Name(b.called))
	switch b.called {
	case calledPower:
		h.bonus = Damage{Stun: 6, Wound: 6}
	case calledSubdue:
		h.bonus = Damage{Stun: 6, Wound: -6}
	case calledVulnerability:
		h.bonus, h.noArmour = vulnerabilityBonus(cmp.Or(target.Vulnerabilities...))
	case calledEffect:
		trait := Trait(askLower.Choices[t.Choose(askLower, c, "Which of %s's traits does it lower?", target)])
		amount := 1 + t.Choose(askAmount, nil, "By how much is %s's %s lowered?", target, trait.title())
		g.affect(t, target, Effect{Source: "called shot", Trait: trait, Modifier: -amount}, ruleCalledShot)
	case calledKnockDown:
		g.stun(t, target, special, g.damageRating(t, b, *h, forStun).Total)
		return false
	case calledDisarm:
		g.disarm(t, target, ruleCalledShot)
		return false
	case calledGrapple:
		g.seize(t, c, target)
		return false
	default:
		t.Advise(ruleCalledShot, "Tell what happens.")
		return false
	}
	return true
}

func (g *Game) disarm(t *rules.Table, c *Character, rule *rules.Rule) {
	c.Battle.Improvised = 0
	c.Battle.Disarmed = len(c.Weapons) > 0
	t.Tell(rule, "%s is disarmed.", c)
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
	if target.Battle.Absorbs {
		target.Battle.Absorbs = false
		t.Tell(ruleTerrain, "%s absorbs it all.", target)
		return
	}
	stunned, rating := g.rollDamage(t, b, h, forStun)
	wounded, _ := g.rollDamage(t, b, h, forWound)

	frail := target.Kind != kindCelestial && !target.monstrous()
	betweenHumans := !c.monstrous() && !target.monstrous()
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
	if wounded > 0 && betweenHumans {
		g.gainPrimal(t, target, wounded.points(), rulePrimal)
	}
}
