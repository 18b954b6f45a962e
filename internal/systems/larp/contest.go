package larp

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
)

// Throwing is how one command's throws are made.
type Throwing struct {
	Sealed bool `flag:"sealed" label:"Sealed throws" help:"Throw on two devices, whatever the table usually does."`
	ByHand bool `flag:"by-hand" label:"Throw by hand" help:"Throw with real hands this time, and say how it went. Sealed throws come first."`

	// settled is set for a challenge whose winner the storyteller has recorded.
	settled *winner
}

type challengeArgs struct {
	Who     *Character `arg:"NAME" help:"Who calls it."`
	Target  *Character `arg:"[TARGET]" help:"Against whom. In a fight this takes an action, and only a Physical one can be a Rage action."`
	Static  int        `key:"static" label:"Static traits" range:"1..100" help:"The traits of a static challenge, which takes no action."`
	Ability Ability    `key:"ability" words:"ability" odds:"no" help:"The ability that retests it."`
	Against Ability    `key:"against" label:"Defender's ability" words:"defender-ability" odds:"no" help:"The defender's, if it is not the same."`
	About   string     `key:"about" words:"circumstance" odds:"no" help:"A circumstance that powers may care about, such as scent."`

	Physical  bool `flag:"physical" help:"With Physical traits. This is the default."`
	Social    bool `flag:"social" help:"With Social traits."`
	Mental    bool `flag:"mental" help:"With Mental traits."`
	Gnosis    bool `flag:"gnosis" help:"With Gnosis."`
	Willpower bool `flag:"willpower" help:"With Willpower."`
	Simple    bool `flag:"simple" label:"Simple test" help:"A simple test: one throw and no bid."`
	Free      bool `flag:"free" for:"gm" label:"Takes no action" help:"For the GM: it takes no action."`
	Contest
}

// readCategory returns the category that the flags name, and rejects more than one.
func (a *challengeArgs) readCategory(t *rules.Table) (in category) {
	given := 0
	for i, flag := range []bool{a.Physical, a.Social, a.Mental, a.Gnosis, a.Willpower} {
		if flag {
			in = category(i)
			given++
		}
	}
	if given > 1 {
		t.Reject("a challenge has one category, not %d", given)
	}
	return in
}

func (g *Game) challengeCommand(t *rules.Table, a *challengeArgs) {
	c := a.Who
	in := a.readCategory(t)
	if a.Static == 0 && t.Difficulty != nil {
		a.Static = *t.Difficulty
	}
	t.Stop(g.respellAbilityOf(&a.Ability, c))
	// A player could otherwise find out the target's abilities by trying names.
	if t.Author.GM && a.Target != nil {
		t.Stop(g.respellAbilityOf(&a.Against, c, a.Target))
	} else {
		t.Stop(g.respellAbilityOf(&a.Against, c))
	}
	ch := challenge{in: in, attacker: g.sideWith(c, a.Ability), throwing: a.Throwing}
	ch.about = g.circumstance(t, a.About)
	g.requireConscious(t, c)
	switch {
	case a.Simple && a.Target == nil && a.Static == 0:
		g.simpleTest(t, c, a.Throwing)
	case a.Simple || (a.Target == nil) == (a.Static == 0):
		t.RejectField("target", "give just one of a TARGET, static=N and simple",
			"choose just one of a target, static traits and a simple test")
	case a.Target == nil:
		g.prepareBid(t, c, in)
		g.resolveStatic(t, &ch, a.Static)
	default:
		g.requireTarget(t, c, a.Target)
		t.Require(!a.Free || t.Author.GM, ruleNormalAction, "only the GM can make a challenge free")
		g.requireAllowed(t, c, a.Target, toChallenge[in])
		g.prepareBid(t, c, in)
		if in == physical && (a.Ability == melee || a.Ability == firearms) {
			requireArmed(t, c)
		}
		if !a.Free {
			g.takeAction(t, c, in == physical) // Only what is physical is rough enough for a Rage action.
		}
		ch.defender = g.sideWith(a.Target, cmp.Or(a.Against, a.Ability))
		g.resolveContest(t, &ch)
	}
}

func (g *Game) simpleTest(t *rules.Table, c *Character, how Throwing) {
	var passes bool
	if how.settled != nil {
		passes = *how.settled == attackerWins
	} else {
		passes = g.makeThrow(t, c, nil, "simple test", ruleStatic, how) != lose
	}
	if passes {
		t.Mark(c, rules.Succeeds)
		t.Tell(ruleStatic, "%s passes the simple test.", c)
	} else {
		t.Tell(ruleStatic, "%s fails the simple test.", c)
	}
}

func (g *Game) requireCanBid(t *rules.Table, c *Character, in category) {
	if in == gnosis {
		g.requireGnosisAllowed(t, c)
	}
	g.requireBid(t, c, in, 1, ruleChallenge)
}

// prepareBid refuses one who cannot bid in a category. A bid of Gnosis is recorded as a use of it.
func (g *Game) prepareBid(t *rules.Table, c *Character, in category) {
	g.requireCanBid(t, c, in)
	if in == gnosis {
		g.markGnosisUsed(c)
	}
}

// resolveStatic resolves a challenge against so many traits, and reports whether it was won.
func (g *Game) resolveStatic(t *rules.Table, ch *challenge, traits int) bool {
	ch.rule = ruleStatic
	if ch.in != rage { // A Rage challenge has been bought, so nothing more is at stake.
		ch.attacker.bid = 1
	}
	ch.announce(t)
	ch.defender.static = g.declareDifficulty(t, ch, traits)
	ch.purpose = cmp.Or(ch.purpose, "static challenge")
	won := g.resolve(t, ch) == attackerWins
	if won {
		t.Mark(ch.attacker.who, rules.Succeeds)
		t.Tell(ruleStatic, "%s wins the %s challenge.", ch.attacker.who, ch.in)
	} else {
		t.Tell(ruleStatic, "%s loses the %s challenge.", ch.attacker.who, ch.in)
	}
	return won
}

// declareDifficulty gives the traits of a static challenge as powers leave them, and shows any that counted.
func (g *Game) declareDifficulty(t *rules.Table, ch *challenge, traits int) int {
	sum := t.Sum()
	sum.Add("", traits)
	g.adjustSide(t, ch, &ch.attacker, qDifficulty, &sum)
	if len(sum.Terms) > 1 {
		t.Whisper(ch.attacker.who, rulePower, "The challenge is against %d: the usual %d%s.",
			sum.Total, traits, changesText(sum))
	}
	return sum.Total
}

// resolveContest resolves a challenge between two characters that is not an attack.
// It reports whether the attacker has their effect.
func (g *Game) resolveContest(t *rules.Table, ch *challenge) bool {
	c, target := ch.attacker.who, ch.defender.who
	ch.target = target
	ch.purpose = cmp.Or(ch.purpose, "challenge")
	ch.rule = cmp.Or(ch.rule, ruleChallenge)
	ch.attacker.bid, ch.defender.bid = 1, 1
	ch.announce(t)

	how, defender := g.askHowResisted(t, ch)
	ch.defender.who = defender
	switch how {
	case "relent":
		t.Mark(c, rules.Succeeds)
		t.Tell(ruleRelent, "%s relents, and %s has their way.", target, c)
		g.conclude(t, ch, attackerWins)
		return true
	case "active":
		g.payToCounter(t, defender, false)
		ch.resistance = tagCountering
	case "athletics":
		g.tumble(t, ch)
	}
	if ch.defenceCategory() == gnosis {
		g.markGnosisUsed(defender)
	}
	if ch.in == physical && ch.defender.ability == dodge {
		g.limitDodge(t, ch)
	}
	v := g.resolve(t, ch)
	switch {
	case v == attackerWins:
		t.Mark(c, rules.Succeeds)
		t.Tell(ruleChallenge, "%s wins the challenge.", c)
	case v == defenderWins && how == "active":
		t.Tell(ruleActive, "%s turns the tables, and has their own effect on %s.", defender, c)
	case how == "athletics":
		t.Tell(ruleAthletics, "%s tumbles clear.", defender)
	default:
		t.Tell(rulePassive, "%s holds firm, and nothing changes.", defender)
	}
	return v == attackerWins
}

// askHowResisted takes a challenge that was settled by hand as resisted passively, by one who could.
func (g *Game) askHowResisted(t *rules.Table, ch *challenge) (how string, defender *Character) {
	if ch.throwing.settled == nil {
		q := g.offerContestResistance(t, ch)
		return g.askWhoResists(t, ch, q)
	}
	check := func() { g.requireCanResist(t, ch.target, ch.defenceCategory()) }
	if *ch.throwing.settled == attackerWins && !t.Allows(check) {
		return "relent", ch.target
	}
	check()
	t.Engage(ch.target)
	return "passive", ch.target
}

// offerContestResistance starts the target's question in a challenge that is not an attack.
func (g *Game) offerContestResistance(t *rules.Table, ch *challenge) *rules.Question {
	c := ch.target
	q := t.Question(askResist, c, "%s makes a %s challenge. How does %s resist?", ch.attacker.who, ch.in, c)
	q.OfferIf("passive", func() { g.requireCanResist(t, c, ch.defenceCategory()) })
	if !ch.onlyPassive {
		q.OfferIf("active", func() { g.requireCanCounter(t, c, ch.defenceCategory()) })
	}
	if !ch.onlyPassive && ch.in == physical && ch.defenceCategory() == physical {
		q.OfferIf("athletics", func() { g.requireCanTumble(t, c) })
	}
	q.Offer("relent")
	return q
}

// limitDodge holds a challenge that is resisted with Dodge to the limits on dodging an attack.
func (g *Game) limitDodge(t *rules.Table, ch *challenge) {
	canDodge := t.Allows(func() { g.requireCanDodge(t, ch.defender.who, ch.attacker.who) })
	if canDodge {
		ch.resistance = cmp.Or(ch.resistance, tagDodging)
		g.hamperDodge(ch)
	} else {
		ch.defender.ability = ""
	}
}
