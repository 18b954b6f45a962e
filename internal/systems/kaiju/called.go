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
		Unanswered: []string{"knock-down", "narrative"},
		Help: "What a called shot that has hit does. " +
			"A guard's answer, given ahead or standing, makes their one attack that called shot.",
		Meanings: []rules.Meaning{
			{Word: "power", Help: "Adds 6 to stun and to wound."},
			{Word: "knock-down", Help: "Knocks the target down, in place of damage."},
			{Word: "disarm", Help: "The target drops their weapon, in place of damage."},
			{Word: "subdue", Help: "Adds 6 to stun, and takes 6 from wound."},
			{Word: "grapple", Help: "Holds the target, in place of damage."},
			{Word: "effect", Label: "Lower a trait", Help: "Does damage, and lowers a trait for the fight."},
			{Word: "vulnerability", Label: "Hit a weakness", Help: "Adds the bonus of a known weakness to the damage."},
			{Word: "narrative", Label: "Something else", Help: "The GM tells what happens, in place of damage."},
		},
	}
	askLower = &rules.Prompt{
		Key: "lower", Rule: ruleCalledShot, Choices: []string{"ath", "str", "pro", "wil", "awa", "rog"},
		Help: "Which trait a called effect lowers.",
		Meanings: []rules.Meaning{
			{Word: "ath", Label: ath.fullName(), Help: "Weakens dodging, and feats of the body."},
			{Word: "str", Label: str.fullName(), Help: "Weakens dealing and resisting stun and wounds."},
			{Word: "pro", Label: pro.fullName(), Help: "Weakens attacking and parrying."},
			{Word: "wil", Label: wil.fullName(), Help: "Weakens steering, intimidating and getting up."},
			{Word: "awa", Label: awa.fullName(), Help: "Weakens noticing things."},
			{Word: "rog", Label: rog.fullName(), Help: "Weakens sneaking and distracting."},
		},
	}
	askAmount = &rules.Prompt{
		Key: "amount", Rule: ruleCalledShot, Choices: []string{"1", "2", "3", "4", "5", "6"},
		Help: "For the GM: by how much it is lowered.",
		Meanings: []rules.Meaning{
			{Word: "1", Help: "Lowers it by 1 for the rest of the fight."},
			{Word: "2", Help: "Lowers it by 2 for the rest of the fight."},
			{Word: "3", Help: "Lowers it by 3 for the rest of the fight."},
			{Word: "4", Help: "Lowers it by 4 for the rest of the fight."},
			{Word: "5", Help: "Lowers it by 5 for the rest of the fight."},
			{Word: "6", Help: "Lowers it by 6 for the rest of the fight."},
		},
	}
)

func (g *Game) requireShotFits(t *rules.Table, b *blow, shot called) {
	target := b.target
	switch shot {
	case calledGrapple:
		t.Require(target.HeldBy == 0, ruleGrapple, "%s is held already", target)
		t.Require(!b.ranged(), ruleCalledShot, "there is no grappling at range")
		g.requireNoCaptive(t, b.attacker)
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

// hurts reports whether a hit with this shot does the kind of harm that can be absorbed.
func (c called) hurts() bool { return c != calledDisarm && c != calledGrapple && c != calledNarrative }

func (g *Game) offerShots(t *rules.Table, q *rules.Question, b *blow) {
	for shot := calledPower; shot <= calledNarrative; shot++ {
		q.OfferIf(calledShots.Name(shot), func() { g.requireShotFits(t, b, shot) })
	}
}

// callShot gives a called shot its effect, and reports whether damage follows.
func (g *Game) callShot(t *rules.Table, b *blow, h *harm) bool {
	c, target := b.attacker, b.target
	t.Tell(ruleCalledShot, "%s's called shot lands: %s.", c, b.called.label())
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
		g.afflict(t, target, impairment(trait, amount), ruleCalledShot)
	case calledKnockDown:
		stunned := g.beforeStun(t, b, special)
		g.stun(t, target, stunned, g.damageRating(t, b, *h, forStun).Total)
		g.sufferViolence(t, c, target, 0)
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

// label is what the shot's button says.
func (shot called) label() string {
	word := calledShots.Name(shot)
	return cmp.Or(askCalled.Meaning(word).Label, words.Label(word))
}
