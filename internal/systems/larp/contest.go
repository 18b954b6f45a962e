package larp

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
)

// Throwing is how one command's throws are made.
type Throwing struct {
	Sealed bool `flag:"sealed" help:"Throw on two devices, whatever the table usually does."`
}

type challengeArgs struct {
	Who     *Character `arg:"NAME" help:"Who calls it."`
	Target  *Character `arg:"[TARGET]" help:"Against whom. In a fight this takes the Normal Action."`
	Static  int        `key:"static" range:"1..100" help:"The traits of a static challenge, which takes no action."`
	Ability Ability    `key:"ability" words:"ability" help:"The ability that retests it."`
	Against Ability    `key:"against" words:"ability" help:"The defender's, if it is not the same."`

	Physical  bool `flag:"physical" open:"yes" help:"With Physical traits. This is the default."`
	Social    bool `flag:"social" open:"yes" help:"With Social traits."`
	Mental    bool `flag:"mental" open:"yes" help:"With Mental traits."`
	Gnosis    bool `flag:"gnosis" open:"yes" help:"With Gnosis."`
	Willpower bool `flag:"willpower" open:"yes" help:"With Willpower."`
	Simple    bool `flag:"simple" open:"yes" help:"A simple test: one throw and no bid."`
	Free      bool `flag:"free" help:"For the GM: it takes no action."`
	Throwing
}

func (a *challengeArgs) category(t *rules.Table) (in category) {
	given := 0
	for i, flag := range []bool{a.Physical, a.Social, a.Mental, a.Gnosis, a.Willpower} {
		if flag {
			in, given = category(i), given+1
		}
	}
	if given > 1 {
		t.Reject("a challenge has one category, not %d", given)
	}
	return in
}

func (g *Game) challengeCommand(t *rules.Table, a *challengeArgs) {
	c, in := a.Who, a.category(t)
	if a.Static == 0 && t.Difficulty != nil {
		a.Static = *t.Difficulty
	}
	for _, ability := range []*Ability{&a.Ability, &a.Against} {
		if err := g.data.resolve(ability); err != nil {
			t.Stop(err)
		}
	}
	g.mayThink(t, c)
	switch {
	case a.Simple && a.Target == nil && a.Static == 0:
		if g.makeThrow(t, c, nil, "simple test", ruleStatic, a.Sealed) == lose {
			t.Tell(ruleStatic, "%s fails.", c)
		} else {
			t.Mark(c, rules.Succeeds)
			t.Tell(ruleStatic, "%s passes.", c)
		}
	case a.Simple || (a.Target == nil) == (a.Static == 0):
		t.Reject("give just one of a TARGET, static=N and simple")
	case a.Target == nil:
		g.stake(t, c, in)
		g.static(t, &challenge{in: in, attacker: side{who: c, ability: a.Ability}, sealed: a.Sealed}, a.Static)
	default:
		mayFace(t, c, a.Target)
		t.Require(!a.Free || t.Author.GM, ruleNormalAction, "only the GM can make a challenge free")
		if g.stake(t, c, in); !a.Free {
			g.takeAction(t, c, normalOnly)
		}
		ch := challenge{in: in, attacker: side{who: c, ability: a.Ability}, defender: side{who: a.Target, ability: cmp.Or(a.Against, a.Ability)}, sealed: a.Sealed}
		g.contest(t, &ch)
	}
}

func mayFace(t *rules.Table, c, target *Character) {
	if c == target {
		t.Refuse(ruleChallenge, "%s cannot challenge themselves", c)
	} else if target.Dead {
		t.Refuse(ruleHealth, "%s is dead", target)
	}
	t.Require(c.InUmbra == target.InUmbra, ruleChallenge, "%s and %s are not on the same side of the Gauntlet", c, target)
}

// stake checks that c can bid in a category. Bidding Gnosis is a use of it.
func (g *Game) stake(t *rules.Table, c *Character, in category) {
	if in == gnosis {
		g.mayUseGnosis(t, c)
		g.noteGnosis(c)
	}
	g.mayBid(t, c, in, 1, ruleChallenge)
}

// static resolves a challenge against so many traits, and reports whether it was won.
func (g *Game) static(t *rules.Table, ch *challenge, traits int) bool {
	ch.rule, ch.attacker.bid, ch.defender.static = ruleStatic, 1, traits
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

// contest resolves a challenge between two characters that is no attack, and reports whether the attacker has their effect.
func (g *Game) contest(t *rules.Table, ch *challenge) bool {
	c, target := ch.attacker.who, ch.defender.who
	ch.purpose, ch.rule, ch.attacker.bid, ch.defender.bid = cmp.Or(ch.purpose, "challenge"), cmp.Or(ch.rule, ruleChallenge), 1, 1

	q := t.Question(askResist, target, "%s makes a %s challenge against %s. How do they resist?", c, ch.in, target)
	q.OfferIf("passive", func() { g.mayResist(t, target, ch.in) })
	if !ch.passiveOnly {
		q.OfferIf("active", func() {
			g.mayResist(t, target, ch.in)
			g.mayCounter(t, target, false)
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
		g.noteGnosis(target)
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
	g.mayThink(t, c)
	t.Require(c.Rage.Permanent > 0, ruleFrenzy, "%s has no Rage", c)
	t.Require(!c.Frenzy, ruleFrenzy, "%s is in frenzy already", c)
	ch := challenge{in: willpower, purpose: "frenzy test", attacker: side{who: c}, sealed: a.Sealed, equalsWin: true}
	if c.Frenzy = !g.static(t, &ch, c.Rage.Current); c.Frenzy {
		t.Mark(c, rules.Frenzies)
		t.Tell(ruleFrenzy, "%s frenzies.", c)
	} else {
		t.Tell(ruleFrenzy, "%s keeps control.", c)
	}
}
