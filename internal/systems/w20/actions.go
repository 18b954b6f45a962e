package w20

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// A Turn is what a character has, and has done, in this turn of a fight.
type Turn struct {
	Initiative int  `json:"initiative"`
	Rolled     bool `json:"rolled,omitempty"`
	// Goes counts the passes in which the character's go is over.
	Goes int `json:"goes,omitempty"`

	Declared string `json:"declared,omitempty"`
	// Acted is set once the normal action is taken, or split into Shares.
	Acted  bool    `json:"acted,omitempty"`
	Shares []Share `json:"shares,omitempty"`
	// SplitWhole is set until a share is used: till then the split can be taken back.
	SplitWhole bool `json:"split_whole,omitempty"`
	// Extra actions were bought with Rage. ActedInPass is the last pass in which one was taken.
	Extra       int `json:"extra,omitempty"`
	ExtraUsed   int `json:"extra_used,omitempty"`
	ActedInPass int `json:"acted_in_pass,omitempty"`
	// Forfeit is set once the rest of the turn has gone on resisting a frenzy.
	Forfeit bool `json:"forfeit,omitempty"`

	BoughtSuccess bool `json:"bought_success,omitempty"`
	UsedRage      bool `json:"used_rage,omitempty"`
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

func (s Share) String() string { return fmt.Sprintf("%s:%d", s.Pool, s.Dice) }

func (t *Turn) actionsLeft() int {
	if t.Stunned || t.Forfeit || !t.Rolled {
		return 0
	}
	left := len(t.Shares) + t.Extra - t.ExtraUsed
	if !t.Acted {
		left++
	}
	return left
}

func (t *Turn) shareFor(traits Pool) int {
	return slices.IndexFunc(t.Shares, func(s Share) bool { return s.Pool.same(traits) })
}

// useShare takes a share away, and returns its dice.
func (t *Turn) useShare(i int) int {
	dice := t.Shares[i].Dice
	t.Shares, t.SplitWhole = slices.Delete(slices.Clone(t.Shares), i, i+1), false
	return dice
}

// share rolls a split share's dice, unless that is 0, in place of the pool.
func (k *Check) share(t *rules.Table, dice int) {
	if dice > 0 {
		k.Pool = t.Sum()
		k.Pool.Add("split share", dice)
	}
}

// mayAct refuses an action or a defence to one who can take none this turn.
func (g *Game) mayAct(t *rules.Table, c *Character) {
	g.MayThink(t, c)
	t.Require(!c.Turn.Stunned, ruleStun, "%s is stunned this turn", c)
	t.Require(!c.Turn.Forfeit, ruleFrenzy, "%s is spending this turn resisting a frenzy", c)
}

// takeAction uses up c's action, if it is in a fight. It returns the dice of
// the split share that was used, or 0 for a whole action.
func (g *Game) takeAction(t *rules.Table, c *Character, traits Pool) int {
	g.mayAct(t, c)
	f, turn := g.fightOf(c), &c.Turn
	if f == nil {
		return 0
	}
	g.closeDeclarations(t, f)
	turnorder.RequireGo(t, g.Characters, &f.Lineup, c)
	switch {
	case f.Pass > 0:
		t.Require(turn.ActedInPass < f.Pass && turn.ExtraUsed < turn.Extra, ruleExtraActions, "%s has no action left in this pass; next ends the go", c)
		turn.ExtraUsed, turn.ActedInPass = min(turn.ExtraUsed+1, turn.Extra), f.Pass
	case len(turn.Shares) > 0:
		if i := turn.shareFor(traits); i >= 0 {
			return turn.useShare(i)
		}
		t.Require(false, ruleSplit, "%s has no split share for that, only %s", c, turn.shares())
	default:
		t.Require(!turn.Acted, rules.RuleTurn, "%s has taken this turn's action; next ends the go", c)
		turn.Acted = true
	}
	return 0
}

// afterAction ends a go that has nothing left in it, under the option auto-next.
func (g *Game) afterAction(t *rules.Table, c *Character) {
	if f := g.fightOf(c); g.House.AutoNext && f != nil && f.Go == c.ID && !g.hasGo(c, f.Pass) && t.Allows(func() { g.engageAll(t, f) }) {
		g.endGo(t, f, c)
	}
}

func (t *Turn) shares() string {
	list := make([]string, len(t.Shares))
	for i, share := range t.Shares {
		list[i] = share.String()
	}
	return strings.Join(list, " ")
}

// mayDeclare refuses a declaration outside the time for them, and reports whether there is a fight to make it in.
func (g *Game) mayDeclare(t *rules.Table, c *Character, rule *rules.Rule) bool {
	f := g.fightOf(c)
	if f == nil {
		t.Refuse(rule, "%s is in no fight", c)
		return false
	}
	g.mayAct(t, c)
	t.Require(f.declaring(), rule, "that is declared before anyone acts, and this turn's actions have begun")
	t.Require(!c.Turn.Acted || c.Turn.SplitWhole, rule, "%s has already used this turn's action", c)
	return true
}

type declareArgs struct {
	Who    *Character `arg:"NAME" help:"Who declares."`
	Action string     `arg:"ACTION..." words:"action" help:"Any words. If the first is dodge, block, parry or defend, that defence costs no Willpower."`
}

func (g *Game) declare(t *rules.Table, a *declareArgs) {
	if c := a.Who; g.mayDeclare(t, c, ruleInitiative) {
		c.Turn.Declared, c.Turn.Acted, c.Turn.Shares, c.Turn.SplitWhole = a.Action, false, nil, false
		t.Tell(ruleInitiative, "%s declares: %s.", c, a.Action)
	}
}

type splitArgs struct {
	Who    *Character `arg:"NAME" help:"Who splits their action."`
	Shares []string   `arg:"POOL:DICE..." words:"action" help:"Each action's pool, or its weapon or defence, and its dice: kick:2 dodge:3."`
}

func (g *Game) split(t *rules.Table, a *splitArgs) {
	c := a.Who
	shares, total, smallest := make([]Share, len(a.Shares)), 0, 0
	for i, typed := range a.Shares {
		var err error
		if shares[i], err = g.readShare(c, typed); err != nil {
			t.Stop(err)
			return
		}
		if pool := g.dice(t, c, shares[i].Pool, forAnything).Total; i == 0 || pool < smallest {
			smallest = pool
		}
		total += shares[i].Dice
	}
	if !g.mayDeclare(t, c, ruleSplit) {
		return
	}
	if len(shares) < 2 || slices.ContainsFunc(shares, func(s Share) bool { return s.Dice == 0 }) {
		t.Refuse(ruleSplit, "a split is two actions or more, with at least one die each")
	}
	t.Require(len(shares) <= g.Rating(c, wits), ruleSplit, "%s can split into at most %d actions, by Wits, not %d", c, g.Rating(c, wits), len(shares))
	t.Require(total <= smallest, ruleSplit, "%s has %s to share, the smallest of those pools, not %d", c, rules.Dice(max(smallest, 0)), total)
	c.Turn.Declared, c.Turn.Acted, c.Turn.Shares, c.Turn.SplitWhole = "", true, shares, true
	t.Whisper(c, ruleSplit, "%s splits %s: %s.", c, rules.Dice(total), c.Turn.shares())
	if !t.Author.GM {
		t.Advise(ruleSplit, "To veto that, undo it by its id, or declare something else for %s.", c)
	}
}

func (g *Game) readShare(c *Character, typed string) (share Share, err error) {
	name, dice, found := strings.Cut(typed, ":")
	if share.Dice, err = words.Number(dice, 0, 100); !found || err != nil {
		return share, fmt.Errorf("%s is not a pool and its dice, such as dexterity+brawl:3 or dodge:2", words.Quote(typed))
	}
	if defence, err := datafile.Find("defence", g.data.Defences, name); err == nil {
		share.Pool = defence.Pool
	} else if weapon, err := g.findWeapon(c, name); err == nil {
		share.Pool = weapon.Pool
	} else if share.Pool, err = g.data.pool(name); err != nil {
		return share, err
	}
	return share, nil
}
