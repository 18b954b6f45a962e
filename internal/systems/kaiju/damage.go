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

var calledShots = words.NewEnum[called]("called shot", "no", "yes", "power", "knock-down", "disarm", "subdue", "grapple", "effect", "vulnerability", "narrative")

func (c *called) UnmarshalText(text []byte) error { return calledShots.Parse(c, text) }

var (
	askCalled = &rules.Prompt{Key: "called", Rule: ruleCalledShot, Choices: calledShots.Names()[calledPower:], Help: "What a called shot that has hit does."}
	askLower  = &rules.Prompt{Key: "lower", Rule: ruleCalledShot, Choices: []string{"ath", "str", "pro", "wil", "awa", "rog"}, Help: "Which trait a called effect lowers."}
	askBy     = &rules.Prompt{Key: "amount", Rule: ruleCalledShot, Choices: []string{"1", "2", "3", "4", "5", "6"}, Help: "For the GM: by how much it is lowered."}
)

func (g *Game) mayCall(t *rules.Table, b *blow, shot called) {
	target := b.target
	t.Require(shot != calledGrapple || target.HeldBy == 0, ruleGrapple, "%s is held already", target)
	t.Require(shot != calledGrapple || !b.ranged(), ruleCalledShot, "there is no grappling at range")
	t.Require(shot != calledVulnerability || len(target.Vulnerabilities) > 0, ruleCalledShot, "%s has no known vulnerability", target)
}

func checkVulnerability(typed string) (string, error) {
	if _, bonus, has := strings.Cut(typed, ":"); has {
		return typed, new(Damage).UnmarshalText([]byte(bonus))
	}
	return typed, nil
}

// A harm is what a hit rolls with.
type harm struct {
	hit      grade
	bonus    Damage
	noArmour bool
}

func (g *Game) hit(t *rules.Table, b *blow, by grade) {
	if t.Mark(b.attacker, rules.Hits); b.called == calledLater {
		q := t.Question(askCalled, b.attacker, "%s's called shot hits. What does it do?", b.attacker)
		for shot := calledPower; shot <= calledNarrative; shot++ {
			q.OfferIf(calledShots.Name(shot), func() { g.mayCall(t, b, shot) })
		}
		b.called = calledPower + called(q.Ask())
	}
	h := harm{hit: by}
	if b.called == notCalled || g.callShot(t, b, &h) {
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
		h.bonus, h.noArmour = Damage{Stun: 6, Wound: 6}, true
		if _, own, has := strings.Cut(cmp.Or(target.Vulnerabilities...), ":"); has {
			h.noArmour = h.bonus.UnmarshalText([]byte(own)) != nil
		}
	case calledEffect:
		trait := Trait(askLower.Choices[t.Choose(askLower, c, "Which of %s's traits does it lower?", target)])
		g.affect(t, target, Effect{Source: "called shot", Trait: trait, Modifier: -1 - t.Choose(askBy, nil, "By how much is %s's %s lowered?", target, trait.title())}, ruleCalledShot)
	case calledKnockDown:
		g.stun(t, target, special, g.force(t, b, *h, true).Total)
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
	c.Battle.Improvised, c.Battle.Disarmed = 0, len(c.Weapons) > 0
	t.Tell(rule, "%s is disarmed.", c)
}

// force is a hit's rating for stun, or for wound.
func (g *Game) force(t *rules.Table, b *blow, h harm, stun bool) (sum rules.Sum) {
	part := func(d Damage) int {
		if stun {
			return d.Stun
		}
		return d.Wound
	}
	if b.damage.missile() {
		sum = t.Sum()
		sum.Add("missile", b.damage.Ratings[h.hit-1])
	} else {
		sum = g.effort(t, b.attacker, str, b.target, true)
		sum.Modify("weapon", part(b.damage))
		sum.Modify("hit", 3*int(h.hit-1))
	}
	sum.Modify("called shot", part(h.bonus))
	return sum
}

func (g *Game) damage(t *rules.Table, b *blow, h harm) {
	c, target := b.attacker, b.target
	if target.Battle.Absorbs {
		target.Battle.Absorbs = false
		t.Tell(ruleTerrain, "%s absorbs it all.", target)
		return
	}
	rule, armour := ruleDamage, target.Armour
	if b.damage.missile() {
		rule = ruleFirearm
	}
	if h.noArmour {
		armour = Damage{}
	}
	roll := func(purpose string, stun bool, armour int) (grade, int) {
		k := check{who: c, opponent: target, purpose: purpose, rule: rule, soak: true, mine: g.force(t, b, h, stun), theirs: g.rating(t, target, toughness, target.monstrous())}
		k.theirs.Modify("armour", armour)
		result := g.roll(t, &k)
		return result, k.mine.Total
	}
	stunned, rating := roll("stun", true, armour.Stun)
	wounded, _ := roll("wound", false, armour.Wound)

	frail, scuffle := target.Kind != kindCelestial && !target.monstrous(), !c.monstrous() && !target.monstrous()
	if wounded > 0 {
		g.wound(t, target, wounded)
	}
	switch grave := wounded == exceptional && (h.hit == exceptional || stunned == exceptional); {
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
	if wounded > 0 && scuffle {
		g.gainPrimal(t, target, wounded.points(), rulePrimal)
	}
}
