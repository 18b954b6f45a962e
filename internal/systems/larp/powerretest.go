package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// A powerRetest is an answer to the question about retests that a power or a condition gives.
type powerRetest struct {
	word string
	// isReaction is set for a trigger on losing, and not for a modifier.
	isReaction bool
	// serves is how often it can be taken in this challenge. It is 0 if it does not fit.
	serves int
}

// appendPowerRetests lists one side's retests from powers, those that may have a price first. No word comes twice.
func (g *Game) appendPowerRetests(list []powerRetest, t *rules.Table, ch *challenge, s *side) []powerRetest {
	if !g.mayHaveRule(s.who, onLosing.Mask) && !g.eitherMayHaveRule(ch, qRetests) {
		return list
	}
	add := func(retest powerRetest) {
		switch i := slices.IndexFunc(list, func(other powerRetest) bool { return other.word == retest.word }); {
		case i < 0:
			list = append(list, retest)
		case retest.serves > s.used.count(retest.word):
			list[i] = retest
		}
	}
	r, o := g.Referee(), ch.occasion(s)
	var reactions [4]effects.Reaction
	for _, reaction := range r.AppendReactions(reactions[:0], t, onLosing, &o) {
		add(powerRetest{word: reaction.Answer, isReaction: true, serves: effects.OneIf(reaction.CanBeTaken)})
	}
	var shares [4]effects.Share
	for _, share := range r.AppendShares(shares[:0], t, &o, qRetests) {
		add(powerRetest{word: share.Name, serves: share.Amount})
	}
	return list
}

// count says how often a power has been taken.
func (used *retests) count(word string) (n int) {
	for _, taken := range used.powers {
		n += effects.OneIf(taken == word)
	}
	return n
}

// titleOf names a retest's power. It is empty if nobody will read it, which spares a simulation the work.
func (g *Game) titleOf(t *rules.Table, retest powerRetest) string {
	if !t.Worded {
		return ""
	}
	return g.data.catalogue.Title(retest.word)
}

func (g *Game) requirePowerRetest(t *rules.Table, s *side, retest powerRetest) {
	title := g.titleOf(t, retest)
	switch taken := s.used.count(retest.word); {
	case taken < retest.serves:
	case taken > 0:
		t.Require(false, ruleRetest, "%s has already been used in this challenge", title)
	case retest.isReaction:
		t.Require(false, ruleRetest, "%s does not fit this challenge, or cannot be used now", title)
	default:
		t.Require(false, ruleRetest, "%s gives no retest in this challenge", title)
	}
}

// takePowerRetest reports whether the power gives a new throw. A reaction may do something else.
func (g *Game) takePowerRetest(t *rules.Table, ch *challenge, s *side, retest powerRetest) bool {
	s.used.powers = g.scratch.words.Append(s.used.powers, retest.word)
	if retest.isReaction {
		o := ch.occasion(s)
		g.Referee().React(t, onLosing, &o, retest.word)
		if !o.Reroll {
			return false
		}
	}
	t.Tell(ruleRetest, "%s retests with %s.", s.who, g.titleOf(t, retest))
	return true
}

// fireOnLosing fires the triggers that need no asking, the first time that a side is losing.
// It reports whether one gives a new throw.
func (g *Game) fireOnLosing(t *rules.Table, ch *challenge, s *side) bool {
	if s.used.triggers || !g.mayHaveRule(s.who, onLosing.Mask) {
		return false
	}
	s.used.triggers = true
	o := ch.occasion(s)
	g.Referee().RaiseUnasked(t, onLosing, &o)
	if !o.Reroll || g.forbiddenBy(s.who, ch.other(s).who, toRetest) != "" {
		return false
	}
	t.Tell(ruleRetest, "%s has a retest from a power.", s.who)
	return true
}
