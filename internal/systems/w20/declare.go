package w20

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// requireCanDeclare refuses a declaration outside the time for them.
func (g *Game) requireCanDeclare(t *rules.Table, c *Character, rule *rules.Rule) {
	f := g.fightOf(c)
	if f == nil {
		t.Refuse(rule, "%s is in no fight", c)
		return
	}
	g.RequireCanAct(t, c)
	t.Require(f.isDeclaring(), rule, "that is declared before anyone acts, and this turn's actions have begun")
	t.Require(!c.Turn.Acted || c.Turn.SplitWhole, rule, "%s has already used this turn's action", c)
}

// plan replaces what was declared for the turn. Shares use up the action, and a declaration does not.
func (t *Turn) plan(declared string, shares []Share) {
	t.Declared = declared
	t.Shares = shares
	t.Acted = len(shares) > 0
	t.SplitWhole = len(shares) > 0
}

type declareArgs struct {
	Who    *Character `arg:"NAME" help:"Who declares."`
	Action string     `arg:"ACTION..." words:"action" as:"text" sample:"attack" help:"Any words. If the first is dodge, block, parry or defend, that defence costs no Willpower."`
}

func (g *Game) declare(t *rules.Table, a *declareArgs) {
	c := a.Who
	g.requireCanDeclare(t, c, ruleInitiative)
	c.Turn.plan(a.Action, nil)
	t.Tell(ruleInitiative, "%s declares: %s.", c, a.Action)
}

// splitArgs has Willpower in its sample, since that is a pool that neither wounds nor forms reduce.
type splitArgs struct {
	Who    *Character `arg:"NAME" help:"Who splits their action."`
	Shares []string   `arg:"POOL:DICE..." param:"shares" label:"Actions and their dice" words:"share" as:"amounts" range:"1..100" sample:"willpower:1 willpower:1" help:"Each action's pool, or its weapon or defence, and its dice." typing:"Write them as kick:2 dodge:3."`
}

func (g *Game) split(t *rules.Table, a *splitArgs) {
	c := a.Who
	shares := make([]Share, len(a.Shares))
	var total, smallest int
	for i, typed := range a.Shares {
		share, err := g.readShare(c, typed)
		if err != nil {
			t.Stop(err)
			return
		}
		shares[i] = share
		total += share.Dice
		pool := g.dice(t, c, share.Pool, forAnything).Total
		if i == 0 || pool < smallest {
			smallest = pool
		}
	}
	g.requireCanDeclare(t, c, ruleSplit)
	if len(shares) < 2 || slices.ContainsFunc(shares, func(s Share) bool { return s.Dice == 0 }) {
		t.Refuse(ruleSplit, "a split is two actions or more, with at least one die each")
	}
	t.Foretell("dice", max(smallest, 0))
	most := g.Rating(c, wits)
	t.Require(len(shares) <= most, ruleSplit,
		"%s can split into at most %d actions, by Wits, not %d", c, most, len(shares))
	t.Require(total <= smallest, ruleSplit,
		"%s has %s to share, the smallest of those pools, not %d", c, rules.Dice(max(smallest, 0)), total)
	t.Charge(c, rules.Action, 1)
	c.Turn.plan("", shares)
	t.Whisper(c, ruleSplit, "%s splits %s: %s.", c, rules.Dice(total), c.Turn.shares())
	if !t.Author.GM {
		t.Advise(ruleSplit, "To veto that, undo it, or declare something else for %s.", c)
	}
}

func (g *Game) readShare(c *Character, typed string) (Share, error) {
	name, count, found := strings.Cut(typed, ":")
	dice, err := words.Number(count, 0, 100)
	if !found || err != nil {
		return Share{}, fmt.Errorf("%s is not a pool and its dice, such as dexterity+brawl:3 or dodge:2",
			words.Quote(typed))
	}
	if defence, err := FindRow("defence", g.data.Defences, name); err == nil {
		return Share{defence.Pool, dice}, nil
	}
	if weapon, err := g.findWeapon(c, name); err == nil {
		return Share{weapon.Pool, dice}, nil
	}
	if p := g.manoeuvreNamed(c, name); p != nil && p.canBeShared() {
		return Share{g.poolOfManoeuvre(c, p), dice}, nil
	}
	if words.Same(name, standingUp.Word) {
		return Share{risingPool, dice}, nil
	}
	pool, err := g.poolOf(c, name)
	return Share{pool, dice}, err
}
