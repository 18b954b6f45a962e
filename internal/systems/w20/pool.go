package w20

import (
	"slices"
	"strings"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// A use is what a roll is for, as far as modifiers care.
type use string

const (
	forAnything   use = ""
	forAttack     use = "attack"
	forDefence    use = "defence"
	forDamage     use = "damage"
	forSoak       use = "soak"
	forHealing    use = "healing"
	forShifting   use = "shifting"
	forInitiative use = "initiative"
)

var uses = []use{forAttack, forDefence, forDamage, forSoak, forHealing, forShifting, forInitiative}

// involuntary reports whether the roll is the body's doing and not the character's, so that wounds do not hinder it.
func (u use) involuntary() bool { return u == forDamage || u == forSoak || u == forHealing }

// Effort is what a player can put into a roll.
type Effort struct {
	Specialty bool `flag:"specialty" help:"Each 10 counts as two successes."`
	Willpower bool `flag:"willpower" label:"Spend Willpower" help:"Spend a point of Willpower for a sure success."`
}

// A Check is a roll being put together. Rules add their own terms before they make it.
type Check struct {
	rules.Roll
	Effort
	who    *Character // nil for a free roll
	traits Pool
	// isCalled says that the difficulty is the one that the line gave, or the usual one.
	isCalled bool
	use      use
	toward   garou.Form
	isRite   bool
}

// check starts a roll of a character's traits, with every modifier that the sheet implies.
func (g *Game) check(t *rules.Table, c *Character, traits Pool, u use, against rules.Sum) Check {
	k := Check{who: c, traits: traits, use: u}
	k.Roll = rules.Roll{Who: c, Rule: rulePool, Pool: g.dice(t, c, traits, u), Against: against}
	if traits.has(perception) {
		k.Against.Modify(c.Form.Title().String(), g.data.Forms[c.Form].Perception)
	}
	if g.untrained(c, traits, skill) != "" {
		k.Against.Add("untrained", 1)
	}
	if g.tooFast(c) {
		k.Against.Add("too fast", 3)
	}
	g.modifiers(c, traits, u, func(source string, m Modifier) { k.Against.Modify(source, m.Difficulty) })
	return k
}

// dice totals a pool of traits.
func (g *Game) dice(t *rules.Table, c *Character, traits Pool, u use) rules.Sum {
	pool := t.Sum()
	for _, trait := range traits {
		if trait == "" {
			continue
		}
		name := ""
		if t.Worded {
			name = trait.title()
		}
		pool.Add(name, g.Rating(c, trait))
	}
	if traits[0] != "" && !u.involuntary() && !traits[0].innate() && !traits[1].innate() {
		pool.Modify("wounds", -g.woundPenalty(c))
	}
	if traits[0].social() || traits[1].social() {
		pool.Modify("the beast within", -g.beastWithin(c))
	}
	g.modifiers(c, traits, u, func(source string, m Modifier) { pool.Modify(source, m.Dice) })
	return pool
}

// beastWithin is the dice that Rage costs a social roll.
func (g *Game) beastWithin(c *Character) int {
	switch g.House.BeastWithin {
	case beastPermanent:
		return max(0, c.Rage.Permanent-c.Willpower.Permanent)
	case beastCurrent:
		return max(0, c.Rage.Current-c.Willpower.Permanent)
	case beastOff:
	}
	return 0
}

// untrained returns the pool's ability of a group in which c has no dots, if there is one.
func (g *Game) untrained(c *Character, traits Pool, group abilityGroup) Trait {
	for _, trait := range traits {
		if trait != "" && c.Dots.Of(trait) == 0 {
			if ability := datafile.Get(g.data.Abilities, string(trait)); ability != nil && ability.Group == group {
				return trait
			}
		}
	}
	return ""
}

var askLeave = &rules.Prompt{Key: "allow", Rule: ruleUntrained, Choices: rules.NoYes,
	Help: "For the GM: whether a player may roll a Knowledge with no dots."}

// AskLeave asks the GM, if a player would roll a Knowledge that the character lacks.
// It reports whether the roll can go ahead.
func (g *Game) AskLeave(t *rules.Table, c *Character, traits Pool) (allowed bool) {
	lacking := g.untrained(c, traits, knowledge)
	if lacking == "" {
		return true
	}
	allowed = t.Author.GM
	if !allowed {
		allowed = t.Confirm(askLeave, nil, "%s has no dots in %s. May they roll it?", c, lacking.title())
	}
	if allowed {
		t.Whisper(c, ruleUntrained, "%s has no dots in %s, and rolls it by the GM's leave.", c, lacking.title())
	} else {
		t.Whisper(c, ruleUntrained, "The GM does not let %s roll %s with no dots.", c, lacking.title())
	}
	return allowed
}

// requireCanBuySuccess refuses a point of Willpower that cannot go on a roll.
func (g *Game) requireCanBuySuccess(t *rules.Table, c *Character, traits Pool) {
	t.Require(!traits.has(rage), ruleWillpower, "Willpower cannot buy a success on a Rage roll")
	t.Require(!c.Turn.BoughtSuccess, ruleWillpower, "%s has already bought a success this turn", c)
	g.requirePoints(t, c, cost{Willpower: 1}, ruleWillpower)
}

// Roll makes a check.
func (g *Game) Roll(t *rules.Table, k *Check) rules.Outcome {
	t.Adjust(k.Who, &k.Pool)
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
	c := k.who
	if c != nil && k.Willpower {
		g.requireCanBuySuccess(t, c, k.traits)
		g.pay(t, c, cost{Willpower: 1}, ruleWillpower, "a sure success")
		c.Turn.BoughtSuccess = g.fightOf(c) != nil
	}
	if c != nil && t.Worded {
		g.explain(t, k)
	}
	if c != nil && c.Turn.Pain > 0 && !k.use.involuntary() && g.fightOf(c) == nil {
		c.Turn.Pain = 0 // Outside a fight, a turn is one roll.
	}
	pool := g.House.pool(k)
	if k.use == forDamage || k.use == forSoak {
		pool.IgnoreOnes = !g.House.OnesCancelDamage
		return rules.Outcome{Value: max(0, t.RollSafePool(k.Roll, pool).Value-threshold)}
	}
	first := !t.Rolled()
	outcome := t.RollPool(k.Roll, pool)
	outcome.Value = max(0, outcome.Value-threshold)
	if first && t.Forecast {
		k.count(t, outcome)
	}
	if outcome.Botch() && t.Live {
		suggestAfterBotch(t, k)
	}
	return outcome
}

// attackScores is worded so that nobody takes it for the chance to hit.
var attackScores = &rules.Event{Key: rules.Scores.Key, Text: "scores before defence", Unit: rules.Scores.Unit}

// count gives odds what the roll made. Its roller knows all about it if the difficulty is a weapon's, or was called.
func (k *Check) count(t *rules.Table, outcome rules.Outcome) {
	var basis rules.Character
	if k.use == forAttack || k.isCalled {
		basis = k.Who
	}
	scores := rules.Scores
	if k.use == forAttack {
		scores = attackScores
	}
	t.CountFrom(basis, k.Who, scores, outcome.Value)
	if outcome.Botch() {
		t.CountFrom(basis, k.Who, rules.Botches, 1)
	}
}

func suggestAfterBotch(t *rules.Table, k *Check) {
	if c := k.who; c != nil && c.hasRage() && !k.use.involuntary() && !k.traits.has(rage) {
		t.Suggest(nil, ruleTrigger, "The botch may call for", "rage-roll "+syntax.Typed(c.Name)+" reason=humiliation")
		t.Suggest(nil, ruleAward, "It may also earn", "award-rage "+syntax.Typed(c.Name)+" reason=botch")
	}
}

func (h *HouseRules) pool(k *Check) dice.Pool {
	pool := dice.Pool{
		Dice: k.Pool.Total, Difficulty: k.Against.Total,
		Willpower: k.Willpower, IgnoreOnes: h.IgnoreOnes, DoubleTens: k.Specialty,
	}
	switch h.Tens {
	case tensSpecialty:
	case tensAlwaysDouble:
		pool.DoubleTens = true
	case tensExplode:
		pool.ExplodeTens = true
	case tensExplodeWithSpecialty:
		pool.DoubleTens = false
		pool.ExplodeTens = k.Specialty
	}
	return pool
}

// explain cites the rules behind a roll's less obvious terms.
func (g *Game) explain(t *rules.Table, k *Check) {
	c := k.who
	if lacking := g.untrained(c, k.traits, skill); lacking != "" {
		t.Whisper(c, ruleUntrained, "%s has no dots in %s, so it is 1 harder.", c, lacking.title())
	}
	if slices.ContainsFunc(k.Pool.Terms, func(term rules.Term) bool { return term.Name == "the beast within" }) {
		t.Whisper(c, ruleBeastWithin, "%s's Rage shows, and costs %s.", c, rules.Dice(g.beastWithin(c)))
	}
	if k.Specialty {
		t.Whisper(c, ruleSpecialty, "%s uses a specialty.", c)
		return
	}
	for _, specialty := range c.Specialties {
		name, _, _ := strings.Cut(specialty, ":")
		if trait, err := g.data.trait(name); err == nil && k.traits.has(trait) && !k.use.involuntary() {
			t.Whisper(c, ruleSpecialty, "%s has the specialty %s. Where it fits, add the word specialty.",
				c, words.Quote(specialty))
		}
	}
}

// difficulty starts a difficulty at a number, or at the usual one if that is 0.
func (g *Game) difficulty(t *rules.Table, base int) rules.Sum {
	return namedDifficulty(t, "", g.data.orUsual(base))
}

// orUsual returns a difficulty, or the usual one in place of 0.
func (d *data) orUsual(difficulty int) int {
	if difficulty == 0 {
		return d.Difficulties.Usual
	}
	return difficulty
}

func namedDifficulty(t *rules.Table, name string, base int) rules.Sum {
	if t.Difficulty != nil && (*t.Difficulty < 2 || *t.Difficulty > 10) {
		t.Reject("difficulty must be from 2 to 10, not %d", *t.Difficulty)
	}
	return t.BaseDifficulty(name, base)
}
