package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// requireCanGainRage refuses Rage to one who can hold none.
func (g *Game) requireCanGainRage(t *rules.Table, c *Character, rule *rules.Rule) {
	requireHasRage(t, c, rule)
	t.Require(!c.Dead, ruleHealth, "%s is dead", c)
	t.Require(!c.LostWolf || c.Willpower.Current > 0, ruleLostWolf,
		"%s has lost the wolf, and gains no Rage before some Willpower", c)
	g.requireAllowed(t, c, nil, toGainRage)
}

type award uint8

var awards = words.NewEnum[award]("reason", "botch", "humiliation", "confrontation")

func (a award) String() string                   { return awards.Name(a) }
func (a *award) UnmarshalText(text []byte) error { return awards.Parse(a, text) }
func (award) Choices() []string                  { return awards.Names() }

type awardArgs struct {
	Who    []*Character `arg:"NAME..." help:"Who gains a point."`
	Reason award        `key:"reason!" words:"award" help:"What for."`
}

func (g *Game) awardRage(t *rules.Table, a *awardArgs) {
	for _, c := range a.Who {
		g.requireCanGainRage(t, c, ruleAward)
		if c.Rage.Current >= maxRating {
			t.Refuse(ruleAward, "%s already has %d Rage, the most there is", c, maxRating)
		}
		c.Rage.Current++
		t.Whisper(c, ruleAward, "%s gains 1 Rage for the %s, making %d.", c, a.Reason, c.Rage.Current)
		g.updateLostWolf(t, c)
	}
}

type rageActionsArgs struct {
	Who   *Character `arg:"NAME" help:"Who buys them."`
	Count int        `arg:"N" param:"count" label:"Extra actions" range:"1..10" help:"How many."`
}

func (g *Game) rageActions(t *rules.Table, a *rageActionsArgs) {
	c := a.Who
	f := g.fightOf(c)
	if f == nil {
		g.requirePoints(t, c, cost{Rage: 1}, ruleExtraActions)
		t.Refuse(ruleExtraActions, "%s is in no fight, so there is no turn to add actions to", c)
		return
	}
	g.RequireCanAct(t, c)
	t.Require(f.isDeclaring(), ruleExtraActions,
		"extra actions are bought before anyone acts, and this turn's actions have begun")
	most := c.mostExtraActions()
	t.Require(c.Turn.bought()+a.Count <= most, ruleExtraActions,
		"%s can buy at most %s: half of Rage %d, rounded up", c, extraActions(most), c.Rage.Permanent)
	g.spend(t, c, cost{Rage: a.Count}, ruleExtraActions, "extra actions")
	c.Turn.Extra += a.Count
	t.Tell(ruleExtraActions, "%s will take %s.", c, extraActions(c.Turn.Extra))
	if g.exceedsSpeed(c) {
		t.Whisper(c, ruleSpeed,
			"%s can keep up with only %s, so every roll is 3 harder this turn.",
			c, extraActions(g.speed(c)))
	}
}

func (c *Character) mostExtraActions() int { return (c.Rage.Permanent + 1) / 2 }

type extraActions int

func (n extraActions) String() string { return words.Count(int(n), "extra action", "extra actions") }

// speed is how many extra actions c can take with no penalty.
func (g *Game) speed(c *Character) int {
	if c.Frenzy != calm {
		return g.Rating(c, dexterity)
	}
	return min(g.Rating(c, dexterity), g.Rating(c, wits))
}

func (g *Game) exceedsSpeed(c *Character) bool {
	return c.Turn.bought() > 0 && c.Turn.bought() > g.speed(c)
}

// bought counts the extra actions that Rage paid for.
func (t *Turn) bought() int { return t.Extra - t.Free }

// whoArgs is the argument of the verbs that take only a character.
type whoArgs struct {
	Who *Character `arg:"NAME" help:"Who."`
}

func (g *Game) shakeOff(t *rules.Table, a *whoArgs) {
	c := a.Who
	if !c.Turn.Stunned && !c.Turn.StunnedNext {
		t.Refuse(ruleStun, "%s is not stunned", c)
		return
	}
	g.RequireConscious(t, c)
	g.spend(t, c, cost{Rage: 1}, ruleStun, "shaking off the stun")
	if c.Turn.Stunned {
		c.Turn.Stunned = false
	} else {
		c.Turn.StunnedNext = false
	}
	t.Tell(ruleStun, "%s shakes off the stun.", c)
}

type ignorePainArgs struct {
	Who    *Character `arg:"NAME" help:"Who."`
	Levels int        `arg:"[LEVELS]" range:"1..10" help:"How many health levels, at a point of Rage each. 1 if not given."`
}

func (g *Game) ignorePain(t *rules.Table, a *ignorePainArgs) {
	c := a.Who
	levels := max(a.Levels, 1)
	g.RequireCanAct(t, c)
	t.Require(g.woundPenalty(c) > 0, rulePain, "%s has no wound penalty to ignore", c)
	t.Require(c.Turn.Pain+levels <= c.Damage.Total(), rulePain,
		"%s feels only %s of wounds", c, rules.Levels(max(0, c.Damage.Total()-c.Turn.Pain)))
	g.spend(t, c, cost{Rage: levels}, rulePain, "ignoring pain")
	c.Turn.Pain += levels
	t.Whisper(c, rulePain, "%s ignores %s of pain this turn, and so loses %s to wounds.",
		c, rules.Levels(c.Turn.Pain), rules.Dice(g.woundPenalty(c)))
}
