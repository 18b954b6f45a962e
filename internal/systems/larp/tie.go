package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

func (g *Game) breakTie(t *rules.Table, ch *challenge) winner {
	a, d := &ch.attacker, &ch.defender
	if v, by := g.sideFavouredBy(t, ch, qWinsTies); by != "" {
		if t.Worded {
			t.Whisper(ch.winnerOf(v), rulePower, "%s wins ties, because of %s.", ch.winnerOf(v), by)
		}
		return v
	}
	attackerLoses, attackersPower := g.losesTies(t, ch, a)
	defenderLoses, defendersPower := g.losesTies(t, ch, d)
	tellOfTies(t, a.who, attackerLoses, defenderLoses, attackersPower)
	tellOfTies(t, d.who, defenderLoses, attackerLoses, defendersPower)
	if attackerLoses && !defenderLoses {
		return defenderWins
	}
	if defenderLoses && !attackerLoses {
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

// losesTies reports whether a side loses ties, and names a power that has changed that.
func (g *Game) losesTies(t *rules.Table, ch *challenge, s *side) (loses bool, by string) {
	isWounded := s.who != nil && ch.categoryOf(s) <= mental && g.healthLevel(s.who).LosesTies
	value, by := g.sideValue(t, ch, s, qLosesTies, effects.OneIf(isWounded))
	if (value != 0) == isWounded {
		return isWounded, ""
	}
	return !isWounded, by
}

// tellOfTies says why c loses a tie whatever the totals, or why wounds do not make them.
func tellOfTies(t *rules.Table, c *Character, loses, otherLoses bool, by string) {
	switch {
	case !t.Worded || loses && otherLoses:
	case loses && by == "":
		t.Whisper(c, ruleHealth, "%s is too badly hurt to win a tie.", c)
	case loses:
		t.Whisper(c, rulePower, "%s cannot win a tie, because of %s.", c, by)
	case by != "":
		t.Whisper(c, rulePower, "%s does not lose ties to wounds, because of %s.", c, by)
	}
}

func (g *Game) declareTotal(t *rules.Table, ch *challenge, s *side) int {
	total := g.total(t, ch, s)
	if s == &ch.attacker && ch.throws == 1 {
		total.Modify("the modifier", t.Mod)
	}
	if s.who != nil && t.Worded {
		t.Whisper(s.who, ruleTie, "%s counts %s.", s.who, tieText(ch.categoryOf(s), total))
	}
	return total.Total
}

// total is a side's traits, for ties and overbids.
func (g *Game) total(t *rules.Table, ch *challenge, s *side) rules.Sum {
	total := t.Sum()
	c, in := s.who, ch.categoryOf(s)
	switch {
	case c == nil:
		total.Add("", s.static)
		return total
	case in > mental:
		total.Add(in.String(), c.temper(in).Current)
	default:
		total.Add(in.String(), c.traits(in).points().Current)
		if in == physical {
			total.Modify(c.Form.Title().String(), g.formTraits(c))
		}
		if s.weapon != nil {
			total.Modify("the weapon", s.weapon.Traits)
		}
		g.takeWoundPenalty(t, ch, s, &total)
		total.Modify(s.penaltyName, -s.penalty)
	}
	if g.House.TiesAddAbility {
		total.Modify("the ability", c.Abilities[s.ability].Current)
	}
	g.adjustSide(t, ch, s, qTraits, &total)
	return total
}

// takeWoundPenalty takes a side's wounds from its total, and shows apart what a power makes of them.
func (g *Game) takeWoundPenalty(t *rules.Table, ch *challenge, s *side, total *rules.Sum) {
	usual := g.healthLevel(s.who).Penalty
	total.Modify("wounds", -usual)
	penalty, by := g.sideValue(t, ch, s, qWoundPenalty, usual)
	total.Modify(by, usual-max(0, penalty))
}
