package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// The kinds of action that a command can cost, besides [rules.Action].
const (
	costsExtraAction = "extra-action"
	costsSplitShare  = "split-share"
)

// A Turn is what a character has, and has done, in this turn of a fight.
type Turn struct {
	Initiative int  `json:"initiative"`
	Rolled     bool `json:"rolled,omitempty"`
	// Rating is what was added to the initiative die. It breaks a tie.
	Rating int `json:"rating,omitempty"`
	// Goes counts the passes in which the character's go is over.
	Goes int `json:"goes,omitempty"`

	Declared string `json:"declared,omitempty"`
	// Ready is set once the character's player has said that nothing more will be declared.
	Ready bool `json:"ready,omitempty"`
	// Acted is set once the normal action is taken, or split into Shares.
	Acted  bool    `json:"acted,omitempty"`
	Shares []Share `json:"shares,omitempty"`
	// SplitWhole is set until a share is used: till then the split can be taken back.
	SplitWhole bool `json:"split_whole,omitempty"`
	// Extra actions were bought with Rage. ActedInPass is the last pass in which one was taken.
	Extra       int `json:"extra,omitempty"`
	ExtraUsed   int `json:"extra_used,omitempty"`
	ActedInPass int `json:"acted_in_pass,omitempty"`
	// Free counts those of the extra actions that a power gave.
	Free int `json:"free,omitempty"`
	// Forfeit is set once the rest of the turn has gone on resisting a frenzy.
	Forfeit bool `json:"forfeit,omitempty"`

	// Delayed is set once the normal action has been put off, and Recalled once it has had its last chance.
	Delayed   bool `json:"delayed,omitempty"`
	Recalled  bool `json:"recalled,omitempty"`
	Surprised bool `json:"surprised,omitempty"`
	Shots     int  `json:"shots,omitempty"`
	Aimed     bool `json:"aimed,omitempty"`
	// Engaging is the target of the last attack, if that was a close one. Only the option outnumbered keeps it.
	Engaging rules.ID `json:"engaging,omitempty"`

	BoughtSuccess bool `json:"bought_success,omitempty"`
	UsedRage      bool `json:"used_rage,omitempty"`
	RageSpent     int  `json:"rage_spent,omitempty"`
	UsedGnosis    bool `json:"used_gnosis,omitempty"`
	TriedCalm     bool `json:"tried_calm,omitempty"`
	Pain          int  `json:"pain,omitempty"`

	// Lost counts health levels. WasStunned stays set after a stun is shaken off, so a turn stuns once.
	Lost        int  `json:"lost,omitempty"`
	WasStunned  bool `json:"was_stunned,omitempty"`
	StunnedNext bool `json:"stunned_next,omitempty"`
	Stunned     bool `json:"stunned,omitempty"`
}

// A Share is one part of a split action.
type Share struct {
	Pool Pool `json:"pool"`
	Dice int  `json:"dice"`
}

func (s Share) String() string { return fmt.Sprintf("%s of %s", rules.Dice(s.Dice), s.Pool.title()) }

// actionsLeft counts the actions and split shares that c can still use in this turn of a fight.
func (g *Game) actionsLeft(c *Character) int {
	turn := &c.Turn
	if g.fightOf(c) == nil || !g.takesPart(c) {
		return 0
	}
	left := len(turn.Shares) + turn.Extra - turn.ExtraUsed
	if !turn.Acted {
		left++
	}
	return left
}

// owesNormalGo reports whether the normal go is still to come, and has something in it.
// One who could not act during the normal goes has theirs among the Rage actions.
func (t *Turn) owesNormalGo() bool { return t.Goes == 0 && t.hasNormalAction() }

func (t *Turn) hasNormalAction() bool { return !t.Acted || len(t.Shares) > 0 }

// hasRageActionIn reports whether an extra action is left, and none has been taken in a pass.
func (t *Turn) hasRageActionIn(pass int) bool { return t.ExtraUsed < t.Extra && t.ActedInPass < pass }

// isFresh reports whether a whole turn is still to be had.
func (t *Turn) isFresh() bool { return !t.Acted && t.ExtraUsed == 0 }

func (t *Turn) shareFor(traits Pool) int {
	return slices.IndexFunc(t.Shares, func(s Share) bool { return s.Pool.same(traits) })
}

// useShare takes a share away, and returns its dice.
func (t *Turn) useShare(i int) int {
	dice := t.Shares[i].Dice
	t.Shares = slices.Delete(slices.Clone(t.Shares), i, i+1)
	t.SplitWhole = false
	return dice
}

// limitToShare puts the dice of a split share in place of the pool. With 0 dice, the pool stays whole.
func (k *Check) limitToShare(t *rules.Table, dice int) {
	if dice > 0 {
		k.Pool = t.Sum()
		k.Pool.Add("split share", dice)
		k.isShare = true
	}
}

// adjustShare lets powers change a split share. It keeps a die, since a defence cannot be refused once it is chosen.
func (g *Game) adjustShare(t *rules.Table, k *Check) {
	if k.isShare && k.Pool.Total > 0 {
		g.adjust(t, k.who, &k.traits, &k.setting, qShareDice, &k.Pool)
		k.Pool.Clamp(1, max(1, k.Pool.Total))
	}
}

// takeAction uses up c's action, if it is in a fight. It returns the dice of
// the split share that was used, or 0 for a whole action.
func (g *Game) takeAction(t *rules.Table, c *Character, traits Pool) int {
	g.RequireCanAct(t, c)
	return g.useAction(t, c, traits)
}

// useAction is [Game.takeAction] for a rule that has already made sure that c can act.
func (g *Game) useAction(t *rules.Table, c *Character, traits Pool) int {
	c.Aim = Aim{}
	f := g.fightOf(c)
	if f == nil {
		return 0
	}
	g.closeDeclarations(t, f)
	c.Ambush = Ambush{}
	turn := &c.Turn
	switch g.findAction(t, f, c, traits) {
	case rageAction:
		t.Charge(c, costsExtraAction, 1)
		turn.ExtraUsed = min(turn.ExtraUsed+1, turn.Extra)
		turn.ActedInPass = f.Pass
	case splitAction:
		if i := turn.shareFor(traits); i >= 0 {
			t.Charge(c, costsSplitShare, 1)
			return turn.useShare(i)
		}
	case wholeAction:
		t.Charge(c, rules.Action, 1)
		turn.Acted = true
	}
	return 0
}

// An actionSource is what pays for a deed in a fight.
type actionSource uint8

const (
	wholeAction actionSource = iota
	splitAction
	rageAction
)

// findAction says what would pay for c's next deed, and refuses it if nothing can. It changes nothing.
func (g *Game) findAction(t *rules.Table, f *Fight, c *Character, traits Pool) actionSource {
	turn := &c.Turn
	hasRageAction := turn.hasRageActionIn(f.Pass)
	takesDelayed := turn.isDelaying() && (f.Go != c.ID || !hasRageAction)
	if !takesDelayed {
		turnorder.RequireGo(t, g.Characters, &f.Lineup, c)
	}
	switch {
	case f.Pass > 0 && !turn.owesNormalGo() && !takesDelayed:
		t.Require(hasRageAction, ruleExtraActions, "%s has no action left in this pass, and can end the go", c)
		return rageAction
	case len(turn.Shares) > 0:
		if turn.shareFor(traits) < 0 {
			t.Require(false, ruleSplit, "%s has no split share for that, only %s", c, turn.shares())
		}
		return splitAction
	}
	t.Require(!turn.Acted, rules.RuleTurn, "%s has taken this turn's action, and can end the go", c)
	return wholeAction
}

// requireHasAction refuses what [Game.useAction] would, for a rule that has questions to ask first.
func (g *Game) requireHasAction(t *rules.Table, c *Character, traits Pool) {
	f := g.fightOf(c)
	switch {
	case f == nil:
	case f.isDeclaring():
		requireMayEndDeclarations(t)
	default:
		g.findAction(t, f, c, traits)
	}
}

// afterAction ends a go that has nothing left in it, under the option auto-next.
// Tactics end a live go themselves. If it ended sooner, the rest of them could be spent on the next.
func (g *Game) afterAction(t *rules.Table, c *Character) {
	if !g.House.AutoNext || t.HasStandIn(c) {
		return
	}
	f := g.fightOf(c)
	if f == nil || f.Go != c.ID || g.hasGo(c, f.Pass) {
		return
	}
	nobodyIsBusy := t.Allows(func() { g.engageAll(t, f) })
	if nobodyIsBusy {
		g.endGo(t, f, c)
	}
}

func (t *Turn) shares() string {
	list := make([]string, len(t.Shares))
	for i, share := range t.Shares {
		list[i] = share.String()
	}
	return words.And(list)
}
