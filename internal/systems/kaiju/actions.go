package kaiju

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// A Battle is what a character has, and has done, in this fight.
type Battle struct {
	Round Round `json:"round,omitzero"`
	// Holding is set while the character holds an action.
	Holding bool `json:"holding,omitempty"`
	// LastWard is what the character guards, or guarded in the round before.
	LastWard Ward   `json:"last_ward,omitzero"`
	Reward   Reward `json:"reward,omitzero"`

	// Terrain lists the uses of terrain that are spent.
	Terrain []terrainEffect `json:"terrain,omitempty"`
	// Improvised is the bonus of a weapon torn from the ground.
	Improvised int `json:"improvised,omitempty"`
	// Stuck is the STR that must be beaten to get loose.
	Stuck    int  `json:"stuck,omitempty"`
	Absorbs  bool `json:"absorbs,omitempty"`
	Disarmed bool `json:"disarmed,omitempty"`
	// Restrained is set if the hold on the character was made by terrain, and JustRestrained until that round ends.
	Restrained     bool `json:"restrained,omitempty"`
	JustRestrained bool `json:"just_restrained,omitempty"`
}

// A Round is what a character has done in this round.
type Round struct {
	Initiative      int  `json:"initiative"`
	Acted           bool `json:"acted,omitempty"`
	Gone            bool `json:"gone,omitempty"`
	Defending       bool `json:"defending,omitempty"`
	Guards          Ward `json:"guards,omitzero"`
	Struck          bool `json:"struck,omitempty"`
	TriedComingDown bool `json:"tried_coming_down,omitempty"`
	// PaidUpkeep keeps one who leaves and comes back from paying for the round twice.
	PaidUpkeep bool `json:"paid_upkeep,omitempty"`
	// Extra counts the actions taken after the first, which powers give.
	Extra int `json:"extra,omitempty"`
}

const mostExtraActions = 5

// hasActionLeft reports whether c's go has an action in it, or will have.
func (g *Game) hasActionLeft(t *rules.Table, c *Character) bool {
	if !c.Battle.Round.Acted {
		return true
	}
	extra, _ := g.ofSheet(t, c, qActions, 0)
	return c.Battle.Round.Extra < min(extra, mostExtraActions)
}

// takeAction uses up an action on something that takes a clear head and free hands.
func (g *Game) takeAction(t *rules.Table, c *Character) { g.takeGrappleAction(t, c, nil) }

// takeGrappleAction is takeAction for what a holder can still do to the one who is held.
func (g *Game) takeGrappleAction(t *rules.Table, c, target *Character) {
	g.requireFreeHands(t, c, target)
	g.requireNoRampage(t, c)
	g.spendAction(t, c)
}

// spendAction uses the action of c's go, or else a held one. Outside a fight, actions are not counted.
func (g *Game) spendAction(t *rules.Table, c *Character) {
	g.requireAbleToAct(t, c)
	f, round := g.fightOf(c), &c.Battle.Round
	if f == nil {
		return
	}
	f.Begun = true
	hasAction := g.hasActionLeft(t, c)
	if c.Battle.Holding && (f.Go != c.ID || !hasAction) {
		spendHeldAction(t, c)
		t.Tell(ruleHold, "%s takes the held action.", c)
		return
	}
	t.Require(!round.Defending, ruleDefend, "%s is defending this round", c)
	t.Require(round.Guards == Ward{}, ruleGuard, "%s is guarding this round", c)
	t.Require(f.Go != 0, rules.RuleTurn, "it is nobody's go, so start a new round")
	turnorder.RequireGo(t, g.Characters, &f.Lineup, c)
	t.Require(hasAction, rules.RuleTurn, "%s has taken this round's action, and can end the go", c)
	t.Charge(c, rules.Action, 1)
	round.Extra += effects.OneIf(round.Acted)
	round.Acted = true
}

func spendHeldAction(t *rules.Table, c *Character) {
	t.Charge(c, "held-action", 1)
	c.Battle.Holding = false
}

type actArgs struct {
	Who  *Character `arg:"NAME" help:"Who acts."`
	What string     `arg:"[WHAT...]" label:"What they do" words:"deed" as:"text" help:"Any words." typing:"The word recover picks up a weapon after a disarm."`
}

func (g *Game) act(t *rules.Table, a *actArgs) {
	c := a.Who
	g.requireFreeHands(t, c, nil)
	g.requireNoPrey(t, c)
	g.spendAction(t, c)
	if c.Battle.Disarmed && words.Same(a.What, "recover") {
		c.Battle.Disarmed = false
		t.Tell(rules.RuleTurn, "%s picks the weapon up again.", c)
		return
	}
	t.Tell(rules.RuleTurn, "%s takes an action: %s.", c, cmp.Or(a.What, "something of their own"))
}

func (g *Game) hold(t *rules.Table, a *whoArgs) {
	c := a.Who
	f := turnorder.Which(t, g.Characters, g.Battles, c)
	if f == nil {
		return
	}
	t.Require(!c.Battle.Holding, ruleHold, "%s holds an action already", c)
	g.takeAction(t, c)
	c.Battle.Holding = true
	t.Tell(ruleHold, "%s holds their action.", c)
	if f.Go == c.ID {
		g.endGo(t, f, c)
	}
}
