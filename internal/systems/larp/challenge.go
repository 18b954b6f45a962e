package larp

import (
	"snarl.example/snarl/internal/rules"
)

// A side is one party to a challenge.
type side struct {
	// who is nil for the fixed number of a static challenge.
	who    *Character
	static int
	// ability is the one that fits, if any does.
	ability Ability
	weapon  *weapon
	// bid counts the traits at stake. The first is the one named, which is a stamina trait if soaking.
	bid     int
	named   string
	soaking bool
	// penalty is taken from the total on ties, under penaltyName.
	penalty     int
	penaltyName string

	used retests
}

// A challenge is a contest of two sides.
type challenge struct {
	in                 category
	purpose            string
	rule               *rules.Rule
	attacker, defender side
	sealed             bool
	throws             int
	// equalsWin gives equal totals to the attacker.
	equalsWin bool
	// target is the one whom it is aimed at. The defender is someone else if a bystander steps in.
	target *Character
	// struggle is set between a holder and the one held, where there is no active resistance and no surprise.
	struggle bool
	// blow is the attack that this decides, if it decides one.
	blow *blow
}

func (ch *challenge) other(s *side) *side {
	if s == &ch.attacker {
		return &ch.defender
	}
	return &ch.attacker
}

// A winner says which side won a throw or a challenge, if either did.
type winner uint8

const (
	attackerWins winner = iota
	defenderWins
	bothLose
)

// isLossFor reports whether a side of the challenge lost.
func (v winner) isLossFor(ch *challenge, s *side) bool {
	return v == bothLose || (v == attackerWins) == (s == &ch.defender)
}

func (g *Game) requireBid(t *rules.Table, c *Character, in category, n int, rule *rules.Rule) {
	has := g.biddable(c, in)
	t.Require(has >= n, rule, "%s has %d %s to bid, and needs %d", c, has, in, n)
}

// resolve takes a challenge from its bids through its throws to the loss of a bid.
func (g *Game) resolve(t *rules.Table, ch *challenge) winner {
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		g.nameBid(t, ch, s)
		g.nameNegative(t, ch, s)
	}
	if s := &ch.attacker; s.bid > g.biddable(s.who, ch.in) && !t.Forced {
		t.Tell(ruleChallenge, "%s cannot meet the bid, and must give up.", s.who)
		return defenderWins
	}
	if s := &ch.defender; s.who != nil && s.bid > g.biddable(s.who, ch.in) && !t.Forced {
		t.Tell(ruleChallenge, "%s cannot meet the bid, and must relent.", s.who)
		return attackerWins
	}
	v := g.throwOnce(t, ch, ch.purpose)
	for !t.Stopped() {
		retested := g.askLosersToRetest(t, ch, v)
		if !retested {
			break
		}
		v = g.throwOnce(t, ch, "retest")
	}
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		if s.who != nil && v.isLossFor(ch, s) {
			g.forfeit(t, ch.in, s)
		}
	}
	return v
}

func (g *Game) throwOnce(t *rules.Table, ch *challenge, purpose string) winner {
	thrown := g.makeThrow(t, ch.attacker.who, ch.defender.who, purpose, ch.rule, ch.sealed)
	ch.throws++
	if !t.Author.GM {
		t.Reveal() // Ties and overbids tell a player something of the other side's traits.
	}
	switch thrown {
	case win:
		return attackerWins
	case lose:
		return defenderWins
	case tie:
	}
	v := g.breakTie(t, ch)
	switch v {
	case bothLose:
		t.Tell(ruleTie, "The totals are equal, so %s's challenge is lost by both.", ch.attacker.who)
	case attackerWins:
		t.Tell(ruleTie, "The tie goes to %s.", ch.attacker.who)
	default:
		t.Tell(ruleTie, "The tie goes against %s.", ch.attacker.who)
	}
	return v
}

func (g *Game) breakTie(t *rules.Table, ch *challenge) winner {
	a, d := &ch.attacker, &ch.defender
	attackerHurt, defenderHurt := g.losesTies(ch, a), g.losesTies(ch, d)
	if attackerHurt && !defenderHurt {
		t.Whisper(a.who, ruleHealth, "%s is too badly hurt to win a tie.", a.who)
		return defenderWins
	}
	if defenderHurt && !attackerHurt {
		t.Whisper(d.who, ruleHealth, "%s is too badly hurt to win a tie.", d.who)
		return attackerWins
	}
	mine := g.declareTotal(t, ch, a)
	theirs := g.declareTotal(t, ch, d)
	switch {
	case mine > theirs || mine == theirs && ch.equalsWin:
		return attackerWins
	case mine == theirs && g.House.EqualsBothLose && d.who != nil:
		return bothLose
	}
	return defenderWins
}

func (g *Game) losesTies(ch *challenge, s *side) bool {
	return s.who != nil && ch.in <= mental && g.healthLevel(s.who).LosesTies
}

func (g *Game) declareTotal(t *rules.Table, ch *challenge, s *side) int {
	total := g.total(t, ch, s)
	if s == &ch.attacker && ch.throws == 1 {
		total.Modify("mod", t.Mod)
	}
	if s.who != nil && t.Worded {
		t.Whisper(s.who, ruleTie, "%s has %d: %s.", s.who, total.Total, total.String())
	}
	return total.Total
}

// total is a side's traits, for ties and overbids.
func (g *Game) total(t *rules.Table, ch *challenge, s *side) rules.Sum {
	total := t.Sum()
	c := s.who
	switch {
	case c == nil:
		total.Add("", s.static)
	case ch.in > mental:
		total.Add(ch.in.String(), c.temper(ch.in).Current)
	default:
		total.Add(ch.in.String(), c.traits(ch.in).points().Current)
		if ch.in == physical {
			total.Modify(c.Form.Title().String(), g.formTraits(c))
			for _, e := range c.Effects {
				total.Modify(e.Power, e.Traits)
			}
		}
		if s.weapon != nil {
			total.Modify(s.weapon.Name, s.weapon.Traits)
		}
		total.Modify("wounds", -g.healthLevel(c).Penalty)
		total.Modify(s.penaltyName, -s.penalty)
	}
	if c != nil && g.House.TiesAddAbility {
		total.Modify(string(s.ability), c.Abilities[s.ability].Current)
	}
	return total
}
