package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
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
	// LeftFight is the fight that the character has left in the middle of this round.
	LeftFight rules.ID `json:"left_fight,omitempty"`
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
	// Attackers counts those who attacked the character in the turn AttackedIn.
	Attackers  int `json:"attackers,omitempty"`
	AttackedIn int `json:"attacked_in,omitempty"`

	// RageActions counts those paid for. Paid does not, for one who was absent or down in a Rage round.
	RageActions int `json:"rage_actions,omitempty"`
	RageSpent   int `json:"rage_spent,omitempty"`
	ExtraUsed   int `json:"extra_used,omitempty"`
	GnosisTurn  int `json:"gnosis_turn,omitempty"`
	// Counted is how many of this round's actions have been taken off the effects that last so many actions.
	Counted int `json:"counted,omitempty"`
}

// holdsAction reports whether the Normal Action is held, and has not been taken yet.
func (r *Round) holdsAction() bool { return r.Holding && !r.NormalUsed }

// hasActed reports whether a turn's action is taken or given up.
func (r *Round) hasActed(turn int) bool {
	if turn == 1 {
		return r.NormalUsed
	}
	return r.Acted >= turn
}

// These say in which turns an action may be taken.
const (
	anyTurn    = true
	normalOnly = false
)

// These are the costs that are not points, besides [rules.Action].
const (
	costHeldAction  = "held-action"
	costExtraAction = "extra-action"
	costPersonal    = "personal-activation"
	costSteps       = "steps"
	costTalen       = "talen"
)

// requireGo refuses c unless it is their go, or they hold an action, or have just cut in with one.
func (g *Game) requireGo(t *rules.Table, f *Fight, c *Character) {
	g.requireAlert(t, c)
	if !c.Round.holdsAction() && f.CutIn != c.ID {
		turnorder.RequireGo(t, g.Characters, &f.Lineup, c)
	}
}

// useGo lets c do a part of their go, which ends that of any other who had cut in.
func (g *Game) useGo(t *rules.Table, f *Fight, c *Character) {
	g.requireGo(t, f, c)
	if f.CutIn != c.ID {
		g.endCutIn(t, f)
	}
}

// takeAction uses up this turn's action, if c is in a fight.
func (g *Game) takeAction(t *rules.Table, c *Character, asRageAction bool) {
	f := g.fightOf(c)
	round := &c.Round
	if f == nil {
		g.requireAlert(t, c)
		return
	}
	if f.Turn == 1 {
		t.Require(!round.NormalUsed || g.isDown(c), ruleNormalAction, "%s has used this round's Normal Action", c)
		g.useGo(t, f, c)
		if round.holdsAction() {
			f.CutIn = c.ID
			chargeHeldAction(t, c)
			t.Tell(ruleHold, "%s takes the held action.", c)
		} else {
			t.Charge(c, rules.Action, 1)
		}
		round.Holding = false
		round.NormalUsed = true
		return
	}
	t.Require(asRageAction, ruleRageAction,
		"a Rage action can only attack, move, be athletic, or use a gift that needs no Gnosis")
	g.enterRageRound(t, f, c)
	t.Charge(c, rules.Action, 1)
	round.Acted = max(round.Acted, f.Turn)
}

// enterRageRound pays for this turn's Rage action, unless a step has paid for it already.
func (g *Game) enterRageRound(t *rules.Table, f *Fight, c *Character) {
	round := &c.Round
	t.Require(round.Acted < f.Turn, ruleRageAction, "%s has no action left in this Rage round", c)
	if round.Paid < f.Turn {
		g.requireCanBuyAction(t, c)
	}
	g.requireGo(t, f, c)
	if round.Paid < f.Turn {
		g.buyAction(t, c, f.Turn)
	}
}

func (g *Game) extraActionsLeft(c *Character) int {
	n, _ := g.ofSheet(c, qExtraActions, c.ExtraActions)
	return max(0, n-c.Round.ExtraUsed)
}

// requireCanBuyAction refuses a go in a Rage round to one who cannot pay for it, or has passed.
func (g *Game) requireCanBuyAction(t *rules.Table, c *Character) {
	g.requireCanPayForAction(t, c)
	t.Require(!c.Round.Out, ruleRageAction, "%s has passed, and is out of this round's Rage rounds", c)
}

// requireCanPayForAction refuses a Rage action to one who has neither Rage nor an extra action for it.
func (g *Game) requireCanPayForAction(t *rules.Table, c *Character) {
	f := g.roundOf(c)
	t.Require(f == nil || !f.Surprise, ruleSurprise, "a surprise round has no Rage rounds")
	if g.extraActionsLeft(c) == 0 {
		t.Require(c.Round.GnosisTurn == 0, ruleGnosisLock,
			"%s has used Gnosis this round, and so has no Rage actions", c)
		g.requirePoints(t, c, Cost{Rage: 1}, true, ruleRageAction)
	}
}

// buyAction pays for the action of a Rage round, with an extra action if c has one, or else with Rage.
func (g *Game) buyAction(t *rules.Table, c *Character, turn int) {
	if g.roundOf(c) != nil {
		c.Round.Paid = turn
		c.Round.RageActions++
	}
	if g.extraActionsLeft(c) == 0 {
		g.pay(t, c, Cost{Rage: 1}, true, ruleRageAction)
	} else if g.roundOf(c) != nil {
		c.Round.ExtraUsed++
		t.Charge(c, costExtraAction, 1)
		g.tellOfExtraAction(t, c)
	}
}

func (g *Game) tellOfExtraAction(t *rules.Table, c *Character) {
	switch _, by := g.ofSheet(c, qExtraActions, c.ExtraActions); {
	case !t.Worded:
	case by == "":
		t.Whisper(c, ruleRound, "%s uses an extra action, which costs no Rage.", c)
	default:
		t.Whisper(c, ruleRound, "%s uses an extra action, with %s, which costs no Rage.", c, by)
	}
}
