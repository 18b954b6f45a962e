package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// A side is one party to a challenge.
type side struct {
	// who is nil for the fixed number of a static challenge.
	who    *Character
	static int
	// ability is the one that fits, if any does.
	ability Ability
	// isOtherAbility says that it is not in the table's data.
	isOtherAbility bool
	weapon         *weapon
	// bid counts the traits at stake. The first is the one named, which is a stamina trait if soaking.
	bid     int
	named   string
	soaking bool
	// penalty is taken from the total on ties, under penaltyName.
	penalty     int
	penaltyName string

	used retests
	// retested is the ability that the side is recorded to have spent a level of.
	retested Ability
}

// A challenge is a contest of two sides.
type challenge struct {
	in category
	// With isMixed, the defender bids in the category resistedIn.
	resistedIn         category
	isMixed            bool
	purpose            string
	rule               *rules.Rule
	attacker, defender side
	throwing           Throwing
	throws             int
	// opening, if set, is the first throw, where that is one of a mob's.
	opening *mobThrow
	// equalsWin gives equal totals to the attacker.
	equalsWin bool
	// target is the one whom it is aimed at. The defender is someone else if a bystander steps in.
	target *Character
	// onlyPassive is set where there is no active resistance and no surprise, as between a holder and the one held.
	onlyPassive bool
	// These are tags for powers: what the challenge is for, how it is resisted, and a circumstance.
	manner, resistance, about string
	// aim follows "to" in the log, as in "break free". It may be empty.
	aim string
	// blow is the attack that this decides, if it decides one.
	blow *blow
}

func (ch *challenge) other(s *side) *side {
	if s == &ch.attacker {
		return &ch.defender
	}
	return &ch.attacker
}

func (ch *challenge) defenceCategory() category {
	if ch.isMixed {
		return ch.resistedIn
	}
	return ch.in
}

// categoryOf is what a side bids.
func (ch *challenge) categoryOf(s *side) category {
	if s == &ch.attacker {
		return ch.in
	}
	return ch.defenceCategory()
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

// resolve decides a challenge, with all that powers do before and after it.
func (g *Game) resolve(t *rules.Table, ch *challenge) winner {
	g.raiseForSide(t, onChallenge, ch, &ch.attacker)
	g.raiseForSide(t, onChallenge, ch, &ch.defender)
	v, by := g.sideFavouredBy(t, ch, qWins)
	switch {
	case by == "" && ch.throwing.settled == nil:
		v = g.throwFor(t, ch)
	case by == "":
		v = g.settleByHand(t, ch)
	case ch.throwing.settled != nil && *ch.throwing.settled != v:
		t.Require(false, rulePower, "%s wins with no throw, because of %s", ch.winnerOf(v), by)
		v = g.settleByHand(t, ch)
	case t.Worded:
		t.Tell(rulePower, "%s wins with no throw, because of %s.", ch.winnerOf(v), by)
	}
	if ch.resistance == tagCountering || ch.resistance == tagTumbling {
		g.countActions(t, ch.defender.who)
	}
	g.conclude(t, ch, v)
	return v
}

// sideFavouredBy finds the side that a switch such as wins is on for, and names its power. It names none if that is
// both sides or neither.
func (g *Game) sideFavouredBy(t *rules.Table, ch *challenge, q *effects.Quantity) (v winner, by string) {
	forAttacker, attackersPower := g.sideValue(t, ch, &ch.attacker, q, 0)
	forDefender, defendersPower := g.sideValue(t, ch, &ch.defender, q, 0)
	switch {
	case forAttacker > forDefender:
		return attackerWins, attackersPower
	case forDefender > forAttacker:
		return defenderWins, defendersPower
	}
	return bothLose, ""
}

func (ch *challenge) winnerOf(v winner) *Character {
	if v == attackerWins {
		return ch.attacker.who
	}
	return ch.defender.who
}

// conclude fires the triggers of each side for having won or lost.
func (g *Game) conclude(t *rules.Table, ch *challenge, v winner) {
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		if v.isLossFor(ch, s) {
			g.raiseForSide(t, onLost, ch, s)
		} else {
			g.raiseForSide(t, onWon, ch, s)
		}
	}
}

// throwFor takes a challenge from its bids through its throws to the loss of a bid.
func (g *Game) throwFor(t *rules.Table, ch *challenge) winner {
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		g.nameBid(t, ch, s)
		g.nameNegative(t, ch, s)
	}
	if s := &ch.attacker; s.bid > g.biddable(s.who, ch.in) && !t.Forced {
		t.Tell(ruleChallenge, "%s cannot meet the bid, and must give up.", s.who)
		return defenderWins
	}
	if s := &ch.defender; s.who != nil && s.bid > g.biddable(s.who, ch.categoryOf(s)) && !t.Forced {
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
	g.forfeitBids(t, ch, v)
	return v
}

// forfeitBids takes the bid of each side that lost.
func (g *Game) forfeitBids(t *rules.Table, ch *challenge, v winner) {
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		if s.who != nil && v.isLossFor(ch, s) {
			g.forfeit(t, ch.categoryOf(s), s)
		}
	}
}

func (g *Game) throwOnce(t *rules.Table, ch *challenge, purpose string) winner {
	roll := g.throwOf(t, ch.attacker.who, ch.defender.who, purpose, ch.rule, ch.throwing)
	if ch.opening != nil && ch.throws == 0 {
		ch.opening.adapt(&roll)
	}
	thrown := result(t.Roll(roll).Value)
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
