package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
)

// This file is where the rules ask what powers and conditions have to say.

// A setting is what a roll or a blow is about, as far as powers care.
type setting struct {
	use use
	// other is the other party, if there is one.
	other *Character
	// weapon, kind and silver describe a blow. The kind counts only for an attack and what comes of it.
	weapon *Weapon
	kind   damage.Type
	silver bool
	// manner is one more tag, such as a defence's name. about and alsoAbout are circumstances.
	manner           string
	about, alsoAbout string
	isSocial         bool
	isExtended       bool
	isCalledShot     bool
}

// occasion describes a setting for the referee. With isRoll, it also says what kind of roll that is.
func (s *setting) occasion(c *Character, traits Pool, isRoll bool) (o effects.Occasion) {
	o.Who, o.Other = c, effects.Party(s.other)
	if isRoll {
		o.Tag(string(s.use))
		o.TagIf(!s.use.involuntary() && s.use != forInitiative, tagAll)
		o.TagIf(s.isSocial || traits.isSocial(), tagSocial)
		o.TagIf(s.isExtended, tagExtended)
		o.TagIf(s.manner == tagRite, tagPower)
		o.Tag(s.manner)
	}
	o.Tag(string(traits[0]))
	o.Tag(string(traits[1]))
	o.Tag(string(traits[2]))
	o.Tag(s.about)
	o.Tag(s.alsoAbout)
	o.TagIf(s.silver, tagSilver)
	o.TagIf(s.weapon != nil || s.use == forSoak || s.use == forWound, s.kind.String())
	if w := s.weapon; w != nil {
		o.Tag(w.Name)
		o.Tag(tagBlow)
		o.TagIf(!w.isMade(), tagNatural)
		o.TagIf(w.isMade(), tagMade)
		o.TagIf(w.isRanged(), tagRanged)
		o.TagIf(s.isCalledShot, tagCalledShot)
		o.TagIf(w.Gun, tagGun)
		o.Tag(w.Source)
	}
	return o
}

func (g *Game) hasPowers(c *Character) bool {
	return len(c.Effects) > 0 || !c.settled.listsNoPowers && g.listsPowers(c)
}

// listsPowers reports whether c may have a power by sheet, nature or pack.
func (g *Game) listsPowers(c *Character) bool {
	return len(c.Gifts)+len(c.KnownRites)+len(c.Fetishes)+len(c.Merits)+len(c.Flaws)+len(c.Talens)+len(c.Powers) > 0 ||
		len(c.Charms)+len(c.Manoeuvres)+len(g.natureOf(c).Powers) > 0 ||
		len(g.Packs) > 0 && c.Pack != ""
}

// isPlain reports whether c is known to be under no power or condition. Only a simulation knows that.
func (c *Character) isPlain() bool { return c.settled.listsNoPowers && len(c.Effects) == 0 }

// mayHaveRule reports whether c may have a rule for anything in a mask. Most have none, and this is much quicker
// than describing an occasion. It spells out [Character.isPlain], to stay short enough to be inlined.
func (g *Game) mayHaveRule(c *Character, mask effects.Mask) bool {
	return c != nil && (len(c.Effects) > 0 || !c.settled.listsNoPowers) && g.hasRuleIn(c, mask)
}

func (g *Game) hasRuleIn(c *Character, mask effects.Mask) bool {
	return !g.scratch.Lacks(c.ID, &c.Bearer, mask) && g.hasPowers(c)
}

// eitherMayHaveRule is [Game.mayHaveRule] for a quantity of one kind of roll, and for both parties to it.
func (g *Game) eitherMayHaveRule(c *Character, s *setting, q *effects.Quantity) bool {
	minds := func(c *Character) bool {
		return c != nil && !g.scratch.LacksOn(c.ID, &c.Bearer, q, string(s.use)) && g.hasPowers(c)
	}
	return minds(c) || minds(s.other)
}

// adjust applies the standing rules for a quantity of one of c's rolls.
func (g *Game) adjust(t *rules.Table, c *Character, traits *Pool, s *setting, q *effects.Quantity, sum *rules.Sum) {
	if !s.isPlain(c) && g.eitherMayHaveRule(c, s, q) {
		o := s.occasion(c, *traits, true)
		g.Referee().Adjust(t, &o, q, sum)
	}
}

// isPlain reports whether no power or condition can have a say in what c does in this setting.
func (s *setting) isPlain(c *Character) bool {
	return (c == nil || c.isPlain()) && (s.other == nil || s.other.isPlain())
}

// value gives a quantity that is no sum, and names a power that changed it.
func (g *Game) value(t *rules.Table, c *Character, s *setting, q *effects.Quantity, usual int) (int, string) {
	if s.isPlain(c) || !g.eitherMayHaveRule(c, s, q) {
		return usual, ""
	}
	o := s.occasion(c, Pool{}, true)
	return g.Referee().Value(t, &o, q, usual)
}

// holds is [Game.value] for a quantity that is yes or no.
func (g *Game) holds(t *rules.Table, c *Character, s *setting, q *effects.Quantity, usual bool) (bool, string) {
	value, by := g.value(t, c, s, q, effects.OneIf(usual))
	return value != 0, by
}

// ofSheet gives a quantity that belongs to no roll. It is never less than 0.
func (g *Game) ofSheet(c *Character, q *effects.Quantity, usual int) (value int, by string) {
	if !g.mayHaveRule(c, q.Mask) {
		return usual, ""
	}
	value, by = g.Referee().Value(nil, &effects.Occasion{Who: c}, q, usual)
	return max(0, min(value, mostDice)), by
}

// changedRating is a rating as c's powers leave it.
func (g *Game) changedRating(c *Character, trait Trait, rating int) int {
	if !g.mayHaveRule(c, qRating.Mask) {
		return rating
	}
	sum := rules.Sum{Total: rating}
	g.adjustRating(c, trait, &sum)
	return sum.Total
}

func (g *Game) adjustRating(c *Character, trait Trait, rating *rules.Sum) {
	o := effects.Occasion{Who: c}
	o.Tag(string(trait))
	g.Referee().Adjust(nil, &o, qRating, rating)
	rating.Clamp(0, mostDice)
}

// raiseMoment fires c's triggers for a moment, and returns its amount as they leave it.
func (g *Game) raiseMoment(t *rules.Table, m *effects.Moment, c *Character, s *setting, amount int) int {
	if !g.mayHaveRule(c, m.Mask) {
		return amount
	}
	o := s.occasion(c, Pool{}, false)
	o.Amount = amount
	g.Referee().Raise(t, m, &o)
	return o.Amount
}

// forbiddenBy names what keeps c from an action, or gives "".
func (g *Game) forbiddenBy(c, other *Character, action string) string {
	if c.isPlain() {
		return ""
	}
	return g.findForbidder(c, other, action) // The rest is a function of its own, so that this one is inlined.
}

func (g *Game) findForbidder(c, other *Character, action string) string {
	if g.scratch.LacksWord(c.ID, &c.Bearer, action) || !g.hasPowers(c) {
		return ""
	}
	return g.Referee().Forbidden(c, effects.Party(other), action)
}

// requireAllowed refuses an action that a power or a condition forbids.
func (g *Game) requireAllowed(t *rules.Table, c, other *Character, action string) {
	if by := g.forbiddenBy(c, other, action); by != "" {
		g.Referee().RefuseAction(t, c, action, by)
	}
}

// circumstance spells one as the data does. It stops the table at a word that is none.
func (g *Game) circumstance(t *rules.Table, typed string) string {
	if typed == "" {
		return ""
	}
	row, err := FindRow("circumstance", g.data.Circumstances, typed)
	if err != nil {
		t.Stop(err)
		return ""
	}
	return row.Name
}

// maxTurnsPlayed bounds the turns of one wait whose ends are played one by one.
const maxTurnsPlayed = 100

// passTurns ends some turns for c, with whatever that sets off and wears off.
func (g *Game) passTurns(t *rules.Table, c *Character, turns int) {
	r := g.Referee()
	for played := 0; turns > 0 && played < maxTurnsPlayed && g.awaitsTurnEnd(c); played++ {
		g.raiseMoment(t, onTurnEnd, c, &setting{}, 0)
		r.WearOff(t, c, effects.Elapsed{Turns: 1})
		turns--
	}
	g.wearOff(t, c, effects.Elapsed{Turns: turns})
}

func (g *Game) awaitsTurnEnd(c *Character) bool {
	return !c.Dead && g.mayHaveRule(c, onTurnEnd.Mask) && g.Referee().Awaits(c, onTurnEnd)
}

func (g *Game) wearOff(t *rules.Table, c *Character, gone effects.Elapsed) {
	if len(c.Effects)+len(c.Uses) > 0 {
		g.Referee().WearOff(t, c, gone)
	}
}

// endLapsedEffects ends what c bears only while something holds, if it no longer does.
func (g *Game) endLapsedEffects(t *rules.Table, c *Character) {
	if len(c.Effects) > 0 {
		g.Referee().Review(t, c)
	}
}

func (g *Game) endAllLapsedEffects(t *rules.Table) {
	for _, c := range g.Characters {
		g.endLapsedEffects(t, c)
	}
}

type conditionArgs struct {
	effects.ConditionArgs
	Dice       int `key:"dice" range:"-10..10" help:"Dice that it adds to rolls, or takes away."`
	Difficulty int `key:"difficulty" range:"-8..8" help:"How much harder it makes them."`
}

func (g *Game) condition(t *rules.Table, a *conditionArgs) {
	g.Referee().Impose(t, &a.ConditionArgs, effects.Bonus{Dice: a.Dice, Difficulty: a.Difficulty})
}
