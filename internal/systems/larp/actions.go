package larp

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

const (
	rageRounds = 3
	lastTurn   = 1 + rageRounds
)

// A Round is what a character has, and has done, in this round of a fight.
// Turns count from 1, and each holds one action.
type Round struct {
	Initiative int  `json:"initiative"`
	Surprised  bool `json:"surprised,omitempty"`
	// Gone is the last turn in which the character's go ended.
	Gone int `json:"gone,omitempty"`
	// Acted is the last turn whose action is taken or given up, and Paid the last Rage round paid for.
	Acted int `json:"acted,omitempty"`
	Paid  int `json:"paid,omitempty"`
	// NormalUsed is kept apart from Acted, since a Rage action can be given up before the Normal one.
	NormalUsed bool `json:"normal_used,omitempty"`
	Holding    bool `json:"holding,omitempty"`
	Personal   bool `json:"personal,omitempty"`
	// Out is set for one who has passed a Rage round.
	Out bool `json:"out,omitempty"`
	// Steps counts those of this turn.
	Steps      int  `json:"steps,omitempty"`
	OnlyMoving bool `json:"only_moving,omitempty"`

	RageSpent  int `json:"rage_spent,omitempty"`
	ExtraUsed  int `json:"extra_used,omitempty"`
	GnosisTurn int `json:"gnosis_turn,omitempty"`
}

// When an action may be taken.
const (
	anyTurn    = true
	normalOnly = false
)

// requireGo refuses what needs c's go, or in the first turn a held action.
func (g *Game) requireGo(t *rules.Table, f *Fight, c *Character) {
	g.mayThink(t, c)
	t.Require(!c.Round.Surprised, ruleSurprise, "%s is surprised, and has no go this round", c)
	if !c.Round.Holding {
		turnorder.RequireGo(t, g.Characters, &f.Lineup, c)
	}
}

// takeAction uses up this turn's action, if c is in a fight.
func (g *Game) takeAction(t *rules.Table, c *Character, asRageAction bool) {
	f, round := g.fightOf(c), &c.Round
	if f == nil {
		g.mayThink(t, c)
		return
	}
	if f.Turn == 1 {
		t.Require(!round.NormalUsed || g.down(c), ruleNormalAction, "%s has used this round's Normal Action", c)
		if g.requireGo(t, f, c); round.Holding {
			t.Tell(ruleHold, "%s takes the held action.", c)
		}
		// The rest of a holder's go, such as moving, may still follow.
		round.NormalUsed = true
		return
	}
	t.Require(asRageAction, ruleRageAction, "a Rage action can only attack, move, be athletic, or use a gift that needs no Gnosis")
	g.enterRageRound(t, f, c)
	round.Acted = max(round.Acted, f.Turn)
}

// enterRageRound pays for this turn's Rage action, unless a step has paid for it already.
func (g *Game) enterRageRound(t *rules.Table, f *Fight, c *Character) {
	round := &c.Round
	t.Require(round.Acted < f.Turn, ruleRageAction, "%s has no action left in this Rage round", c)
	if round.Paid < f.Turn {
		g.mayBuyAction(t, c)
	}
	if g.requireGo(t, f, c); round.Paid < f.Turn {
		g.buyAction(t, c, f.Turn)
	}
}

func (g *Game) extraActionsLeft(c *Character) int {
	n := c.ExtraActions - c.Round.ExtraUsed
	for _, e := range c.Effects {
		n += e.ExtraActions
	}
	return max(0, n)
}

func (g *Game) mayBuyAction(t *rules.Table, c *Character) {
	f := g.fightOf(c)
	t.Require(f == nil || !f.Surprise, ruleSurprise, "a surprise round has no Rage rounds")
	if g.extraActionsLeft(c) == 0 {
		t.Require(c.Round.GnosisTurn == 0, ruleGnosisLock, "%s has used Gnosis this round, and so has no Rage actions", c)
		g.mayPay(t, c, Cost{Rage: 1}, true, ruleRageAction)
	}
	t.Require(!c.Round.Out, ruleRageAction, "%s has passed, and is out of this round's Rage rounds", c)
}

func (g *Game) buyAction(t *rules.Table, c *Character, turn int) {
	if g.fightOf(c) != nil {
		c.Round.Paid = turn
	}
	if g.extraActionsLeft(c) == 0 {
		g.pay(t, c, Cost{Rage: 1}, true, ruleRageAction)
	} else if g.fightOf(c) != nil {
		c.Round.ExtraUsed++
		t.Whisper(c, ruleRound, "%s uses an extra action, which costs no Rage.", c)
	}
}

// normalToCome reports whether c's Normal Action can still be given up.
func normalToCome(f *Fight, c *Character) bool {
	return f.Turn == 1 && !c.Round.NormalUsed && (c.Round.Gone == 0 || c.Round.Holding)
}

// nextRageRound is the turn of c's next Rage action. It is past lastTurn if none is left.
func nextRageRound(f *Fight, c *Character) int {
	return max(2, f.Turn, c.Round.Acted+1, c.Round.Gone+1)
}

// mayCounter refuses active resistance to one with no action to give up for it.
func (g *Game) mayCounter(t *rules.Table, c *Character, athletic bool) {
	f := g.fightOf(c)
	t.Require(!c.Round.Surprised, ruleSurprise, "%s is surprised", c)
	switch {
	case !athletic && (f == nil || normalToCome(f, c)):
	case f != nil && nextRageRound(f, c) > lastTurn:
		t.Require(false, ruleActive, "%s has no action left this round to give up", c)
	case f == nil || c.Round.Paid < nextRageRound(f, c):
		g.mayBuyAction(t, c)
	}
}

func (g *Game) payToCounter(t *rules.Table, c *Character, athletic bool) {
	f, rule := g.fightOf(c), ruleActive
	if athletic {
		rule = ruleAthletics
	}
	switch {
	case f == nil:
		if t.Tell(rule, "%s resists actively.", c); athletic {
			g.buyAction(t, c, 0)
		}
	case !athletic && normalToCome(f, c):
		t.Tell(rule, "%s gives up their Normal Action to resist.", c)
		if c.Round.NormalUsed, c.Round.Holding = true, false; f.Go != c.ID {
			c.Round.Gone = 1
		}
	default:
		turn := min(nextRageRound(f, c), lastTurn)
		t.Tell(rule, "%s gives up the action of Rage round %d to resist.", c, turn-1)
		if c.Round.Acted = turn; c.Round.Paid < turn {
			g.buyAction(t, c, turn)
		}
	}
}

type actArgs struct {
	Who  *Character `arg:"NAME" help:"Who acts."`
	What string     `arg:"[WHAT...]" help:"Any words. The word recover picks up a weapon after a disarm."`
}

// act is an athletic act: climbing, throwing, diving for cover.
func (g *Game) act(t *rules.Table, a *actArgs) {
	c := a.Who
	g.takeAction(t, c, anyTurn)
	c.Disarmed = c.Disarmed && !words.Same(a.What, "recover")
	t.Tell(ruleNormalAction, "%s takes an action: %s.", c, cmp.Or(a.What, "something athletic"))
}

type shiftArgs struct {
	Who  *Character `arg:"NAME" help:"Who shifts."`
	Form garou.Form `arg:"FORM" help:"The form to take."`
	Rage bool       `flag:"rage" help:"Spend a point of Rage to take any form at once, with no action."`
}

func (g *Game) shift(t *rules.Table, a *shiftArgs) {
	c := a.Who
	switch {
	case c.Kind != kindGarou:
		t.Refuse(ruleNormalAction, "%s is not Garou", c)
	case c.Form == a.Form:
		t.Refuse(ruleNormalAction, "%s is already in %s", c, a.Form.Title())
	case a.Rage:
		g.mayThink(t, c)
		g.mayPay(t, c, Cost{Rage: 1}, true, ruleRageCap)
		g.pay(t, c, Cost{Rage: 1}, true, ruleRageCap)
	default:
		t.Require(c.Form.Steps(a.Form) == 1 || g.fightOf(c) == nil, ruleNormalAction, "a slow shift goes only to the next form; with Rage it can go to any")
		g.takeAction(t, c, normalOnly)
	}
	c.Form = a.Form
	t.Tell(ruleNormalAction, "%s takes %s form.", c, a.Form.Title())
}

type stepArgs struct {
	Who      *Character `arg:"NAME" help:"Who steps."`
	Gauntlet int        `key:"gauntlet!" range:"1..100" help:"Its traits."`
	Throwing
}

func (g *Game) stepSideways(t *rules.Table, a *stepArgs) {
	c := a.Who
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and must escape before stepping sideways", c)
	g.takeAction(t, c, normalOnly)
	g.stake(t, c, gnosis)
	if g.static(t, &challenge{in: gnosis, purpose: "stepping sideways", attacker: side{who: c}, sealed: a.Sealed}, a.Gauntlet) {
		c.InUmbra = !c.InUmbra
		g.letGo(t, c)
		t.Tell(ruleNormalAction, "%s crosses the Gauntlet.", c)
	}
}
