package larp

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
)

// Throwing is how one command's throws are made.
type Throwing struct {
	Sealed bool `flag:"sealed" label:"Sealed throws" help:"Throw on two devices, whatever the table usually does."`
}

type challengeArgs struct {
	Who     *Character `arg:"NAME" help:"Who calls it."`
	Target  *Character `arg:"[TARGET]" help:"Against whom. In a fight this takes the Normal Action."`
	Static  int        `key:"static" label:"Static traits" range:"1..100" help:"The traits of a static challenge, which takes no action."`
	Ability Ability    `key:"ability" words:"ability" help:"The ability that retests it."`
	Against Ability    `key:"against" label:"Defender's ability" words:"defender-ability" help:"The defender's, if it is not the same."`

	Physical  bool `flag:"physical" help:"With Physical traits. This is the default."`
	Social    bool `flag:"social" help:"With Social traits."`
	Mental    bool `flag:"mental" help:"With Mental traits."`
	Gnosis    bool `flag:"gnosis" help:"With Gnosis."`
	Willpower bool `flag:"willpower" help:"With Willpower."`
	Simple    bool `flag:"simple" label:"Simple test" help:"A simple test: one throw and no bid."`
	Free      bool `flag:"free" for:"gm" label:"Takes no action" help:"For the GM: it takes no action."`
	Throwing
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
	for _, ability := range []*Ability{&a.Ability, &a.Against} {
		if err := g.data.respellAbility(ability); err != nil {
			t.Stop(err)
		}
	}
	g.requireConscious(t, c)
	switch {
	case a.Simple && a.Target == nil && a.Static == 0:
		thrown := g.makeThrow(t, c, nil, "simple test", ruleStatic, a.Sealed)
		if thrown == lose {
			t.Tell(ruleStatic, "%s fails.", c)
		} else {
			t.Mark(c, rules.Succeeds)
			t.Tell(ruleStatic, "%s passes.", c)
		}
	case a.Simple || (a.Target == nil) == (a.Static == 0):
		t.Reject("give just one of a TARGET, static=N and simple")
	case a.Target == nil:
		g.prepareBid(t, c, in)
		g.resolveStatic(t, &challenge{in: in, attacker: side{who: c, ability: a.Ability}, sealed: a.Sealed}, a.Static)
	default:
		requireOpponent(t, c, a.Target)
		t.Require(!a.Free || t.Author.GM, ruleNormalAction, "only the GM can make a challenge free")
		g.prepareBid(t, c, in)
		if !a.Free {
			g.takeAction(t, c, normalOnly)
		}
		ch := challenge{in: in, attacker: side{who: c, ability: a.Ability}, sealed: a.Sealed}
		ch.defender = side{who: a.Target, ability: cmp.Or(a.Against, a.Ability)}
		g.resolveContest(t, &ch)
	}
}

// requireOpponent refuses a target whom c cannot challenge.
func requireOpponent(t *rules.Table, c, target *Character) {
	if c == target {
		t.Refuse(ruleChallenge, "%s cannot challenge themselves", c)
	} else if target.Dead {
		t.Refuse(ruleHealth, "%s is dead", target)
	}
	t.Require(c.InUmbra == target.InUmbra, ruleChallenge,
		"%s and %s are not on the same side of the Gauntlet", c, target)
}

// prepareBid refuses one who cannot bid in a category. A bid of Gnosis is recorded as a use of it.
func (g *Game) prepareBid(t *rules.Table, c *Character, in category) {
	if in == gnosis {
		g.requireGnosisAllowed(t, c)
		g.markGnosisUsed(c)
	}
	g.requireBid(t, c, in, 1, ruleChallenge)
}

// resolveStatic resolves a challenge against so many traits, and reports whether it was won.
func (g *Game) resolveStatic(t *rules.Table, ch *challenge, traits int) bool {
	ch.rule = ruleStatic
	ch.attacker.bid = 1
	ch.defender.static = traits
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

// resolveContest resolves a challenge between two characters that is not an attack.
// It reports whether the attacker has their effect.
func (g *Game) resolveContest(t *rules.Table, ch *challenge) bool {
	c, target := ch.attacker.who, ch.defender.who
	ch.purpose = cmp.Or(ch.purpose, "challenge")
	ch.rule = cmp.Or(ch.rule, ruleChallenge)
	ch.attacker.bid, ch.defender.bid = 1, 1

	q := t.Question(askResist, target, "%s makes a %s challenge against %s. How do they resist?", c, ch.in, target)
	q.OfferIf("passive", func() { g.requireCanResist(t, target, ch.in) })
	if !ch.passiveOnly {
		q.OfferIf("active", func() {
			g.requireCanResist(t, target, ch.in)
			g.requireActionToGiveUp(t, target, false)
		})
	}
	q.Offer("relent")
	q.Ask()
	how := q.Answer()
	if how == "relent" {
		t.Mark(c, rules.Succeeds)
		t.Tell(ruleRelent, "%s relents, and %s has their way.", target, c)
		return true
	}
	if how == "active" {
		g.payToCounter(t, target, false)
	}
	if ch.in == gnosis {
		g.markGnosisUsed(target)
	}
	v := g.resolve(t, ch)
	switch {
	case v == attackerWins:
		t.Mark(c, rules.Succeeds)
		t.Tell(ruleChallenge, "%s wins the challenge.", c)
	case v == defenderWins && how == "active":
		t.Tell(ruleActive, "%s turns the tables, and has their own effect on %s.", target, c)
	default:
		t.Tell(rulePassive, "%s holds firm, and nothing changes.", target)
	}
	return v == attackerWins
}

type frenzyArgs struct {
	Who *Character `arg:"NAME" help:"Who is tested."`
	Throwing
}

func (g *Game) frenzy(t *rules.Table, a *frenzyArgs) {
	c := a.Who
	g.requireConscious(t, c)
	t.Require(c.Rage.Permanent > 0, ruleFrenzy, "%s has no Rage", c)
	t.Require(!c.Frenzy, ruleFrenzy, "%s is in frenzy already", c)
	ch := challenge{in: willpower, purpose: "frenzy test", attacker: side{who: c}, sealed: a.Sealed, equalsWin: true}
	resisted := g.resolveStatic(t, &ch, c.Rage.Current)
	c.Frenzy = !resisted
	if c.Frenzy {
		t.Mark(c, rules.Frenzies)
		t.Tell(ruleFrenzy, "%s frenzies.", c)
	} else {
		t.Tell(ruleFrenzy, "%s keeps control.", c)
	}
}
