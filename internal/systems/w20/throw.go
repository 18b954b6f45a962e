package w20

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// Roll makes a check.
func (g *Game) Roll(t *rules.Table, k *Check) rules.Outcome {
	g.adjustShare(t, k)
	t.Adjust(k.Who, &k.Pool)
	g.EaseBySpecialty(k)
	threshold := 0
	if g.Variant != nil {
		g.lent = *k
		threshold = g.Variant.Adjust(t, g, &g.lent)
		*k = g.lent
	}
	k.Against.Clamp(g.House.LowestDifficulty, 10)
	if k.Pool.Total < 1 {
		t.Require(false, rulePool, "there is no die to roll: %s comes to %d", k.Pool.String(), k.Pool.Total)
		k.Pool.Add("forced", 1-k.Pool.Total)
	}
	g.House.addWillpowerDice(k)
	c := k.who
	if c != nil && k.Willpower {
		g.requireCanBuySuccess(t, c, k.traits)
		g.buySuccess(t, c)
	}
	if c != nil && t.Worded {
		g.explain(t, k)
	}
	if c != nil && c.Turn.Pain > 0 && !k.use.involuntary() && g.fightOf(c) == nil {
		c.Turn.Pain = 0 // Outside a fight, a turn is one roll.
	}
	first := !t.Rolled()
	outcome := g.throw(t, k, threshold)
	if g.mayHaveRule(c, afterRolls) || g.mayHaveRule(k.other, qSuccesses.Mask) {
		outcome = g.applyPowersAfterRoll(t, k, outcome, threshold)
	}
	if first && t.Forecast && !k.use.isDamageOrSoak() {
		k.count(t, outcome)
	}
	if outcome.Botch() && t.Live {
		suggestAfterBotch(t, k)
	}
	return outcome
}

// attackScores is worded so that nobody takes it for the chance to hit.
var attackScores = &rules.Event{
	Key: rules.Scores.Key, Text: "scores before defence", Unit: rules.Scores.Unit, Headline: rules.HeadlineRoll,
}

// contestScores is worded so that nobody takes it for the chance to win, and is no headline.
var contestScores = &rules.Event{Key: rules.Scores.Key, Text: "scores before resistance", Unit: rules.Scores.Unit}

// rageScores is no headline, since the successes of a Rage roll are no success for its roller.
var rageScores = &rules.Event{Key: rules.Scores.Key, Text: "feels the Rage rise", Unit: rules.Scores.Unit}

// throw rolls a check's dice. So many successes as the threshold count for nothing.
func (g *Game) throw(t *rules.Table, k *Check, threshold int) (outcome rules.Outcome) {
	pool := g.House.pool(k)
	switch {
	case k.use.isDamageOrSoak():
		outcome.Value = t.RollDamagePool(&k.Roll, pool).Value
	case g.House.buysDice(k):
		outcome.Value = t.RollSafePool(&k.Roll, pool).Value
	default:
		outcome = t.RollPool(&k.Roll, pool)
	}
	outcome.Value = max(0, outcome.Value-threshold)
	return outcome
}

var afterRolls = qSuccesses.Mask | onFailed.Mask | onRolled.Mask

// applyPowersAfterRoll applies powers to a roll that has been made: first on a failure, then on its successes.
func (g *Game) applyPowersAfterRoll(t *rules.Table, k *Check, outcome rules.Outcome, threshold int) rules.Outcome {
	if k.who == nil {
		return outcome
	}
	r, o := g.Referee(), k.occasion(k.who, k.traits, true)
	if outcome.Value == 0 {
		o.Amount = effects.OneIf(outcome.Botch())
		r.Raise(t, onFailed, &o)
	}
	if o.Reroll {
		outcome = g.throw(t, k, threshold)
	}
	successes, by := r.Value(t, &o, qSuccesses, outcome.Value)
	successes = max(0, min(successes, mostDice))
	if by != "" && successes != outcome.Value {
		outcome = rules.Outcome{Value: successes}
		if t.Worded {
			t.Tell(rulePower, "With %s, %s has %s.", by, k.who, rules.Successes(successes))
		}
	}
	o.Amount = outcome.Value
	r.Raise(t, onRolled, &o)
	return outcome
}

// count reports the roll's successes to the odds. A player may see those odds if the difficulty is no secret,
// because it is a weapon's or the line gave it.
func (k *Check) count(t *rules.Table, outcome rules.Outcome) {
	var basis rules.Character
	if k.use == forAttack || k.isCalled {
		basis = k.Who
	}
	scores := rules.Scores
	switch {
	case k.use == forAttack:
		scores = attackScores
	case k.use == forRage:
		scores = rageScores
	case k.isCalled && k.manner == tagResisted:
		scores = contestScores
	}
	t.CountFrom(basis, k.Who, scores, outcome.Value)
	if outcome.Botch() {
		t.CountFrom(basis, k.Who, rules.Botches, 1)
	}
}

func suggestAfterBotch(t *rules.Table, k *Check) {
	if c := k.who; c != nil && c.hasRage() && !k.use.involuntary() && !k.traits.has(rage) {
		name := syntax.Typed(c.Name)
		t.Suggest(nil, ruleTrigger, "The botch may call for a Rage roll", "rage-roll "+name+" reason=humiliation")
		t.Suggest(nil, ruleAward, "The botch may earn Rage", "award-rage "+name+" reason=botch")
	}
}

// explain cites the rules behind a roll's less obvious terms.
func (g *Game) explain(t *rules.Table, k *Check) {
	c := k.who
	if lacking := g.untrained(c, &k.traits, skill); lacking != "" {
		t.Whisper(c, ruleUntrained, "%s has no dots in %s, so it is 1 harder.", c, lacking.title())
	}
	if slices.ContainsFunc(k.Pool.Terms, func(term rules.Term) bool { return term.Name == "the beast within" }) {
		t.Whisper(c, ruleBeastWithin, "%s's Rage shows, and costs %s.", c, rules.Dice(g.beastWithin(c)))
	}
	if armour := g.worn(c); armour.Penalty > 0 && k.traits.has(dexterity) {
		t.Whisper(c, ruleArmour, "%s's %s makes it %d harder.", c, armour, armour.Penalty)
	}
	if k.Specialty {
		g.explainSpecialty(t, k)
		return
	}
	for _, specialty := range c.Specialties {
		name, what, _ := strings.Cut(specialty, ":")
		if trait, err := g.data.trait(name); err == nil && k.traits.has(trait) && !k.use.involuntary() {
			t.Whisper(c, ruleSpecialty, "%s has a specialty in %s (%s). Where it fits, a roll can use it.",
				c, trait.title(), strings.TrimSpace(what))
		}
	}
}
