package w20

import (
	"cmp"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

var errAgainstWhom = words.InKey("vs",
	words.Mistake("against= needs vs=NAME, to say who resists", "say who resists"))

// RollOptions are the ways in which a roll of traits can be set up.
type RollOptions struct {
	Effort
	Social  bool       `flag:"social" help:"A social roll, though it uses no Social attribute."`
	Target  int        `key:"target" label:"Successes to gather" range:"1..1000" help:"Makes it an extended roll toward this many successes."`
	Task    string     `key:"task" words:"task" as:"text" help:"Names an extended roll, to go on with it or keep several apart."`
	Each    rules.Span `key:"each" label:"Each roll takes" detail:"yes" help:"For an extended roll: the downtime that one roll takes."`
	Versus  *Character `key:"vs" label:"Resisted by" help:"Makes it a resisted roll against this character."`
	Against string     `key:"against" label:"Resisting pool" words:"trait" as:"traits" most:"3" help:"The pool that resists, if it is not the same."`
	Toward  *Character `key:"toward" label:"Aimed at" help:"Whom it is aimed at, for powers that care, if they do not resist it."`
	About   string     `key:"about" words:"circumstance" as:"traits" most:"2" help:"One circumstance or two, such as sight or tracking, for powers that care."`
}

// RollArgs are the arguments of roll.
type RollArgs struct {
	Who   *Character `arg:"[NAME]" several:"yes" able:"yes" help:"Who rolls. Leave it out for a free roll."`
	Pool  string     `arg:"POOL..." words:"trait" as:"traits" most:"3" sample:"willpower" help:"One trait, two or three." typing:"It can also be a number of dice, or dice notation such as 7 vs 6 or 2d6+1."`
	Label grammar.Comment
	RollOptions
	With []*Character `key:"with" label:"Helpers" able:"yes" detail:"yes" help:"Others who roll the same, and add their successes."`
}

// RollCommand is the verb roll.
func (g *Game) RollCommand(t *rules.Table, a *RollArgs) {
	if syntax.LooksLikeDice(a.Pool) {
		g.rollNotation(t, a)
		return
	}
	traits, err := g.poolOf(a.Who, a.Pool)
	switch {
	case err != nil:
		t.Stop(err)
	case traits == Pool{rage} && a.RollOptions == RollOptions{Effort: a.Effort} && !a.Who.isSpirit() && a.With == nil:
		g.rageRollCommand(t, &rageRollArgs{Who: a.Who, Effort: a.Effort})
	default:
		g.RequireCanAct(t, a.Who)
		plan, allowed := g.planTeamRoll(t, a.Who, traits, &a.RollOptions, a.With)
		if allowed {
			g.rollTraits(t, &plan)
		}
	}
}

// rollNotation rolls a bare pool by the table's house rules, and other dice as they are written.
func (g *Game) rollNotation(t *rules.Table, a *RollArgs) {
	notation := a.Pool
	bare := strings.Trim(notation, "0123456789") == ""
	if bare {
		notation += " vs 6" // The table sets the difficulty, below.
	}
	expr, err := g.DiceDialect.Parse(notation)
	if err != nil {
		t.Stop(err)
		return
	}
	pool, isPool := expr.Pool()
	switch {
	case a.RollOptions != RollOptions{Effort: a.Effort} || a.With != nil:
		t.RejectField("", "social, target=, task=, each=, with=, vs=, against=, toward= and about= "+
			"go with a character's traits, not with bare dice",
			"only a roll of a character's traits can be social, extended, helped, resisted or about something")
	case !isPool && (a.Effort != Effort{} || t.Mod != 0 || t.Difficulty != nil):
		t.RejectField("", "specialty, willpower, mod= and difficulty= go with a pool such as 7 vs 6",
			"only a pool of ten-sided dice takes a specialty, Willpower, a modifier or a difficulty")
	case !isPool:
		common.RollFree(t, effects.Party(a.Who), expr, a.Label)
	default:
		if bare {
			pool.Difficulty = 0
		}
		k := Check{Roll: rules.Roll{Rule: rulePool, Against: g.difficulty(t, pool.Difficulty)}}
		if a.Who != nil {
			g.RequireCanAct(t, a.Who)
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

// A rollPlan is a roll of traits that has been read and checked.
type rollPlan struct {
	*RollOptions
	who               *Character
	helpers           []*Character
	traits, resisting Pool
	task              Task
	setting           setting
	// share is the dice of a split share, which replace the pool unless they are 0.
	share int
}

// planRoll checks a roll of traits, and reports whether it can go ahead. It changes nothing.
func (g *Game) planRoll(t *rules.Table, c *Character, traits Pool, a *RollOptions) (plan rollPlan, allowed bool) {
	plan = rollPlan{RollOptions: a, who: c, traits: traits, resisting: traits}
	if a.Against != "" {
		var err error
		plan.resisting, err = g.data.pool(a.Against)
		if err != nil || a.Versus == nil {
			t.Stop(cmp.Or(err, errAgainstWhom))
			return plan, false
		}
	}
	plan.task = g.taskFor(t, c, traits, a)
	plan.setting = g.settingOf(t, &plan)
	g.requireCanWorkOn(t, c, c, plan.task)
	if traits == (Pool{rage}) {
		// A task keeps a difficulty, which a player may have given with other traits.
		requireFixedRageDifficulty(t, t.Difficulty != nil || plan.task.Difficulty != 0)
	}
	if a.Versus != nil {
		g.requireCanContest(t, c, a.Versus, traits)
	}
	if traits.has(gnosis) {
		g.requireCanUseGnosis(t, c)
	}
	return plan, g.AskLeave(t, c, traits)
}

func (g *Game) settingOf(t *rules.Table, plan *rollPlan) setting {
	s := setting{other: cmp.Or(plan.Versus, plan.Toward), isSocial: plan.Social, isExtended: plan.task.Target > 0}
	if plan.Versus != nil {
		s.manner = tagResisted
	}
	if plan.traits == (Pool{rage}) {
		s.use = forRage
	}
	first, second, _ := strings.Cut(strings.ReplaceAll(plan.About, ",", "+"), "+")
	s.about, s.alsoAbout = g.circumstance(t, first), g.circumstance(t, second)
	return s
}

// requireCanContest refuses a resisted roll against one who is out of reach. Only a contest of Strength
// or Dexterity needs a free hand.
func (g *Game) requireCanContest(t *rules.Table, c, other *Character, traits Pool) {
	switch {
	case c == other:
		t.Require(false, ruleResisted, "%s cannot resist their own roll", c)
	case traits.has(strength) || traits.has(dexterity):
		g.requireCanReach(t, c, other)
	default:
		g.requireSameWorld(t, c, other)
	}
}

// rollTraits makes a roll that is plain, helped, extended or resisted. It leaves the plan's task as the roll does.
func (g *Game) rollTraits(t *rules.Table, plan *rollPlan) {
	c := plan.who
	k := g.checkOfPlan(t, c, plan, plan.task.Difficulty)
	k.Effort = plan.Effort
	k.isCalled = true
	k.limitToShare(t, plan.share)
	outcome := g.Roll(t, &k)
	if plan.traits.has(rage) {
		g.frenzyIfEnraged(t, c, outcome.Value)
	}
	if len(plan.helpers) > 0 {
		outcome = g.addHelp(t, plan, outcome)
	}
	if plan.Versus != nil {
		outcome.Value = max(0, g.resist(t, c, outcome.Value, plan.Versus, plan.resisting))
	}
	if plan.task.Target > 0 {
		plan.task = g.extend(t, append([]*Character{c}, plan.helpers...), plan.task, outcome)
	}
}

// checkOfPlan starts the roll of a plan's own character, or of a helper.
func (g *Game) checkOfPlan(t *rules.Table, c *Character, plan *rollPlan, difficulty int) Check {
	traits := plan.traits
	if traits.has(gnosis) {
		g.noteGnosisRoll(c)
	}
	k := g.checkIn(t, c, traits, &plan.setting, g.difficultyOf(t, c, traits, difficulty))
	k.Purpose = traits.title()
	if plan.Social && !traits.isSocial() {
		k.Pool.Modify("the beast within", -g.beastWithin(c))
	}
	return k
}

// difficultyOf starts the difficulty of a roll of traits. If none is given, the moon sets that of Rage alone.
func (g *Game) difficultyOf(t *rules.Table, c *Character, traits Pool, given int) rules.Sum {
	if given == 0 && traits == (Pool{rage}) && !c.isSpirit() {
		return g.rageDifficulty(t, c)
	}
	return g.difficulty(t, given)
}

// ActArgs are the arguments of act.
type ActArgs struct {
	Who  *Character `arg:"NAME" help:"Who acts."`
	Pool string     `arg:"[POOL...]" words:"trait" as:"traits" most:"3" help:"What to roll, if anything."`
	RollOptions
}

// Act is the verb act, which spends an action on anything that has no verb of its own.
func (g *Game) Act(t *rules.Table, a *ActArgs) {
	c := a.Who
	var plan rollPlan
	g.RequireCanAct(t, c)
	if a.Pool != "" {
		traits, err := g.poolOf(a.Who, a.Pool)
		if err != nil {
			t.Stop(err)
			return
		}
		var allowed bool
		plan, allowed = g.planRoll(t, c, traits, &a.RollOptions)
		if !allowed {
			return
		}
	}
	plan.share = g.useAction(t, c, plan.traits)
	t.Tell(rules.RuleTurn, "%s takes an action.", c)
	if a.Pool != "" {
		g.rollTraits(t, &plan)
	}
	g.afterAction(t, c)
}
