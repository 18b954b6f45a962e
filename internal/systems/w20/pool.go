package w20

import (
	"fmt"

	"snarl.example/snarl/internal/datafile"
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
	forRage       use = "rage-roll"
	forStepping   use = "stepping"
	// forWound is no roll, but damage on its way to someone.
	forWound use = "wound"
)

// involuntary reports whether the roll is the body's doing and not the character's, so that wounds do not hinder it.
func (u use) involuntary() bool {
	return u == forDamage || u == forSoak || u == forHealing || u == forWound
}

// isDamageOrSoak reports whether the roll is one of the two that never botch, and take no effort by the book.
func (u use) isDamageOrSoak() bool { return u == forDamage || u == forSoak }

// A Check is a roll being put together. Rules add their own terms before they make it.
type Check struct {
	rules.Roll
	Effort
	who    *Character // nil for a free roll
	traits Pool
	// isCalled says that the difficulty is the one that the line gave, or the usual one.
	isCalled bool
	isShare  bool
	// isEased says that a specialty has been counted in the difficulty.
	isEased bool
	setting
	toward garou.Form
}

// check starts a roll of a character's traits, with every modifier that the sheet implies.
func (g *Game) check(t *rules.Table, c *Character, traits Pool, u use, against rules.Sum) (k Check) {
	k.use, k.traits, k.Against = u, traits, against
	g.countSheet(t, c, &k)
	g.applyPowers(t, &k)
	return k
}

// checkIn is [Game.check] for a roll of which more is known than its use.
func (g *Game) checkIn(t *rules.Table, c *Character, traits Pool, s *setting, against rules.Sum) (k Check) {
	k.setting, k.traits, k.Against = *s, traits, against
	g.countSheet(t, c, &k)
	g.applyPowers(t, &k)
	return k
}

// countSheet makes a check c's own, once it has its setting, traits and difficulty. A rule that has dice to add
// calls this, adds them, and then calls [Game.applyPowers].
func (g *Game) countSheet(t *rules.Table, c *Character, k *Check) {
	k.who, k.Who, k.Rule = c, c, rulePool
	k.Pool = t.Sum()
	g.addDice(t, c, &k.traits, k.use, &k.Pool)
	if form := g.formOf(c, c.Form); form.Perception != 0 && k.traits.has(perception) {
		k.Against.Add(form.title, form.Perception)
	}
	if c.Wears != "" && k.traits.has(dexterity) {
		k.Against.Modify("armour", g.worn(c).Penalty)
	}
	if g.untrained(c, &k.traits, skill) != "" {
		k.Against.Add("untrained", 1)
	}
	if g.exceedsSpeed(c) {
		k.Against.Add("too fast", 3)
	}
}

// applyPowers is the one place where powers and conditions change a roll before it is made.
func (g *Game) applyPowers(t *rules.Table, k *Check) {
	if !k.isPlain(k.who) {
		g.adjustDice(t, k.who, &k.traits, &k.setting, &k.Pool)
		g.adjust(t, k.who, &k.traits, &k.setting, qDifficulty, &k.Against)
	}
}

func (g *Game) adjustDice(t *rules.Table, c *Character, traits *Pool, s *setting, pool *rules.Sum) {
	if s.isPlain(c) {
		return
	}
	most := max(pool.Total, mostDice)
	g.adjust(t, c, traits, s, qDice, pool)
	pool.Modify("limit", min(0, most-pool.Total))
}

// dice totals a pool of traits.
func (g *Game) dice(t *rules.Table, c *Character, traits Pool, u use) rules.Sum {
	return g.diceIn(t, c, &traits, &setting{use: u})
}

func (g *Game) diceIn(t *rules.Table, c *Character, traits *Pool, s *setting) rules.Sum {
	pool := t.Sum()
	g.addDice(t, c, traits, s.use, &pool)
	g.adjustDice(t, c, traits, s, &pool)
	return pool
}

// addDice adds the dice that c's sheet gives a pool of traits, before any power that changes a roll.
func (g *Game) addDice(t *rules.Table, c *Character, traits *Pool, u use, pool *rules.Sum) {
	rolled := traits
	if !g.hasAttributes(c) {
		rolled = new(g.rolledTraits(c, *traits, u))
	}
	for _, trait := range rolled {
		switch {
		case trait == "":
		case t.Worded || g.mayHaveRule(c, qRating.Mask):
			g.addTrait(t, pool, c, trait)
		default:
			pool.Total += g.ratingIn(c, c.Form, trait)
		}
	}
	if traits[0] != "" && !u.involuntary() {
		if felt := g.feltPenalty(c); felt > 0 && !traits.hasInnate() {
			g.addWounds(c, felt, pool)
		}
	}
	if traits.isSocial() {
		pool.Modify("the beast within", -g.beastWithin(c))
	}
}

// addWounds takes dice from a pool for wounds, and gives back those that a power spares.
func (g *Game) addWounds(c *Character, felt int, pool *rules.Sum) {
	pool.Add("wounds", -felt)
	penalty, by := g.ofSheet(c, qWoundPenalty, felt)
	pool.Modify(by, felt-penalty)
}

// addTrait adds a rating to a pool, and after it whatever powers do to that rating.
func (g *Game) addTrait(t *rules.Table, pool *rules.Sum, c *Character, trait Trait) {
	name, rating := "", g.ratingIn(c, c.Form, trait)
	if t.Worded {
		name = trait.title()
	}
	sum := t.Sum()
	sum.Add(name, rating)
	if g.mayHaveRule(c, qRating.Mask) {
		g.adjustRating(c, trait, &sum)
	}
	pool.Join(sum)
}

// beastWithin is the dice that Rage costs a social roll.
func (g *Game) beastWithin(c *Character) int {
	if !c.hasRage() {
		return 0
	}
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
func (g *Game) untrained(c *Character, traits *Pool, group abilityGroup) Trait {
	if !g.hasAttributes(c) {
		return "" // It rolls only Rage, Gnosis and Willpower.
	}
	for _, trait := range traits {
		if trait != "" && c.Dots.Of(trait) == 0 && !trait.innate() {
			ability := datafile.Get(g.data.Abilities, string(trait))
			// Dots that a totem lends are training too.
			if ability != nil && ability.Group == group && g.changedRating(c, trait, 0) == 0 {
				return trait
			}
		}
	}
	return ""
}

var askLeave = &rules.Prompt{
	Key: "allow", Rule: ruleUntrained, Choices: rules.NoYes,
	Help: "For the GM: whether a player may roll a Knowledge with no dots.",
	Meanings: []rules.Meaning{
		{Word: "no", Label: "Refuse", Help: "No roll is made."},
		{Word: "yes", Label: "Allow it", Help: "They roll without the Knowledge."},
	},
}

// AskLeave asks the GM, if a player would roll a Knowledge that the character lacks.
// It reports whether the roll can go ahead.
func (g *Game) AskLeave(t *rules.Table, c *Character, traits Pool) (allowed bool) {
	lacking := g.untrained(c, &traits, knowledge)
	if lacking == "" {
		return true
	}
	allowed = t.Author.GM
	if !allowed {
		allowed = t.Confirm(askLeave, nil, "%s has no dots in %s. May they roll it?", c, lacking.title())
	}
	switch {
	case !t.Worded:
	case allowed:
		t.Whisper(c, ruleUntrained, "%s has no dots in %s, and rolls it by the GM's leave.", c, lacking.title())
	default:
		t.Whisper(c, ruleUntrained, "The GM does not let %s roll %s with no dots.", c, lacking.title())
	}
	return allowed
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
		t.Stop(words.InKey("difficulty", fmt.Errorf("difficulty must be from 2 to 10, not %d", *t.Difficulty)))
	}
	return t.BaseDifficulty(name, base)
}
