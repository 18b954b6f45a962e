package w20

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
)

var errAgainstWhom = errors.New("against= needs vs=NAME, to say who resists")

// RollOptions are the ways in which a roll of traits can be set up.
type RollOptions struct {
	Effort
	Social  bool       `flag:"social" help:"A social roll, though it uses no Social attribute."`
	Target  int        `key:"target" label:"Successes to gather" range:"1..1000" help:"Makes it an extended roll toward this many successes."`
	Task    string     `key:"task" words:"task" as:"text" help:"Names an extended roll, to go on with it or keep several apart."`
	Versus  *Character `key:"vs" label:"Resisted by" help:"Makes it a resisted roll against this character."`
	Against string     `key:"against" label:"Resisting pool" words:"trait" as:"traits" most:"2" help:"The pool that resists, if it is not the same."`
}

// RollArgs are the arguments of roll.
type RollArgs struct {
	Who   *Character `arg:"[NAME]" help:"Who rolls. Leave it out for a free roll."`
	Pool  string     `arg:"POOL..." words:"trait" as:"traits" most:"2" sample:"willpower" help:"One trait or two, a number of dice, or dice notation such as 7 vs 6 or 2d6+1."`
	Label grammar.Comment
	RollOptions
}

// RollCommand is the verb roll.
func (g *Game) RollCommand(t *rules.Table, a *RollArgs) {
	if syntax.LooksLikeDice(a.Pool) {
		g.rollNotation(t, a)
		return
	}
	traits, err := g.data.pool(a.Pool)
	switch {
	case err != nil:
		t.Stop(err)
	case traits == Pool{rage} && a.RollOptions == RollOptions{Effort: a.Effort}:
		g.rageRollCommand(t, &rageRollArgs{Who: a.Who, Effort: a.Effort})
	default:
		g.RequireConscious(t, a.Who)
		g.rollTraits(t, a.Who, traits, 0, &a.RollOptions)
	}
}

// rollNotation rolls a bare pool by the table's house rules, and other dice as they are written.
func (g *Game) rollNotation(t *rules.Table, a *RollArgs) {
	notation := a.Pool
	bare := strings.Trim(notation, "0123456789") == ""
	if bare {
		notation += "wod"
	}
	expr, err := dice.Parse(notation)
	if err != nil {
		t.Stop(err)
		return
	}
	pool, isPool := expr.Pool()
	switch {
	case a.RollOptions != RollOptions{Effort: a.Effort}:
		t.Reject("social, target=, task=, vs= and against= go with a character's traits, not with bare dice")
	case !isPool && (a.Effort != Effort{} || t.Mod != 0 || t.Difficulty != nil):
		t.Reject("specialty, willpower, mod= and difficulty= go with a pool such as 7 vs 6")
	case !isPool && a.Who == nil:
		common.RollFree(t, nil, expr, a.Label)
	case !isPool:
		common.RollFree(t, a.Who, expr, a.Label)
	default:
		if bare {
			pool.Difficulty = 0
		}
		k := Check{Roll: rules.Roll{Rule: rulePool, Against: g.difficulty(t, pool.Difficulty)}}
		if a.Who != nil {
			k = g.check(t, a.Who, Pool{}, forAnything, k.Against)
		}
		k.Pool = t.Sum()
		k.Pool.Add("", pool.Dice)
		k.Purpose = cmp.Or(string(a.Label), "Roll")
		k.Specialty = a.Specialty || pool.DoubleTens
		k.Willpower = a.Willpower || pool.Willpower
		g.Roll(t, &k)
	}
}

// rollTraits rolls traits, plainly or extended or resisted. A share, if not 0, replaces the pool.
func (g *Game) rollTraits(t *rules.Table, c *Character, traits Pool, share int, a *RollOptions) {
	resisting := traits
	if a.Against != "" {
		var err error
		resisting, err = g.data.pool(a.Against)
		if err != nil || a.Versus == nil {
			t.Stop(cmp.Or(err, errAgainstWhom))
			return
		}
	}
	task := g.taskFor(t, c, traits, a)
	if traits.has(gnosis) {
		g.useGnosis(t, c)
	}
	allowed := g.AskLeave(t, c, traits)
	if !allowed {
		return
	}
	k := g.check(t, c, traits, forAnything, g.difficulty(t, 0))
	k.Purpose = traits.title()
	k.Effort = a.Effort
	k.isCalled = true
	if a.Social && !traits[0].social() && !traits[1].social() {
		k.Pool.Modify("the beast within", -g.beastWithin(c))
	}
	k.limitToShare(t, share)
	outcome := g.Roll(t, &k)
	if traits.has(rage) {
		g.frenzyIfEnraged(t, c, outcome.Value)
	}
	if a.Versus != nil {
		outcome.Value = max(0, g.resist(t, c, outcome.Value, a.Versus, resisting))
	}
	if task.Target > 0 {
		g.extend(t, c, task, outcome)
	}
}

var prevails = &rules.Event{Key: "win", Text: "wins", Weight: 2}

// resist rolls the other side of a resisted roll, and returns by how much c won.
func (g *Game) resist(t *rules.Table, c *Character, successes int, other *Character, traits Pool) int {
	k := g.check(t, other, traits, forAnything, g.difficulty(t, 0))
	k.Purpose, k.Rule = "resisting", ruleResisted
	if k.Pool.Total > 0 && !g.down(other) {
		against := g.Roll(t, &k).Value
		successes -= against
		if traits.has(rage) {
			g.frenzyIfEnraged(t, other, against)
		}
	}
	switch {
	case successes > 0:
		t.Mark(c, prevails)
		t.Tell(ruleResisted, "%s beats %s by %d.", c, other, successes)
	case successes < 0:
		t.Tell(ruleResisted, "%s beats %s by %d.", other, c, -successes)
	default:
		t.Tell(ruleResisted, "%s and %s tie.", c, other)
	}
	return successes
}

// A Task is an extended roll under way.
type Task struct {
	Name   string `json:"name"`
	Total  int    `json:"total"`
	Target int    `json:"target"`
}

// taskFor finds or starts the extended roll that a line means. Its Target is 0 if it means none.
func (g *Game) taskFor(t *rules.Table, c *Character, traits Pool, a *RollOptions) Task {
	if a.Target == 0 && a.Task == "" {
		return Task{}
	}
	task := Task{Name: strings.ToLower(cmp.Or(a.Task, traits.String()))}
	if i := slices.IndexFunc(c.Tasks, task.is); i >= 0 {
		task = c.Tasks[i]
	}
	task.Target = cmp.Or(a.Target, task.Target)
	if task.Target == 0 {
		t.Reject("%s has no task called %s; start one with target=", c.Name, task.Name)
	}
	return task
}

func (task Task) is(other Task) bool { return task.Name == other.Name }

func (g *Game) extend(t *rules.Table, c *Character, task Task, outcome rules.Outcome) {
	c.Tasks = slices.DeleteFunc(slices.Clone(c.Tasks), task.is)
	task.Total += outcome.Value
	switch {
	case outcome.Botch():
		task.Total = 0
		t.Tell(ruleExtended, "The botch sets %s back to 0 of %d on %s.", c, task.Target, task.Name)
	case task.Total >= task.Target:
		t.Tell(ruleExtended, "%s finishes %s, with %d of %d.", c, task.Name, task.Total, task.Target)
		return
	default:
		t.Tell(ruleExtended, "%s has %d of %d on %s.", c, task.Total, task.Target, task.Name)
	}
	c.Tasks = append(c.Tasks, task)
}

type actArgs struct {
	Who  *Character `arg:"NAME" help:"Who acts."`
	Pool string     `arg:"[POOL...]" words:"trait" as:"traits" most:"2" help:"What to roll, if anything."`
	RollOptions
}

// act spends an action on anything that has no verb of its own.
func (g *Game) act(t *rules.Table, a *actArgs) {
	var traits Pool
	if a.Pool != "" {
		var err error
		traits, err = g.data.pool(a.Pool)
		if err != nil {
			t.Stop(err)
			return
		}
	}
	share := g.takeAction(t, a.Who, traits)
	t.Tell(rules.RuleTurn, "%s takes an action.", a.Who)
	if a.Pool != "" {
		g.rollTraits(t, a.Who, traits, share, &a.RollOptions)
	}
	g.afterAction(t, a.Who)
}
