package kaiju

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// Help is who helps with a roll.
type Help struct {
	Helpers []*Character `key:"helpers" help:"Who helps."`
	Cap     int          `key:"cap" label:"Most helpers who count" range:"1..100" help:"The most helpers who count."`
}

var (
	askAllow = &rules.Prompt{
		Key: "allow", Rule: ruleHelp, Choices: rules.YesNo,
		Unanswered: rules.No,
		Help:       "For the GM: whether a player's roll can be helped.",
		Meanings: []rules.Meaning{
			{Word: "yes", Label: "Allow it", Help: "The helpers add to the roll."},
			{Word: "no", Label: "Refuse", Help: "The roll is made with no help."},
		},
	}
	askShare = &rules.Prompt{
		Key: "share", Rule: ruleHelp, Choices: []string{"half", "all"},
		Help: "For the GM: how much of their STR each helper adds.",
		Meanings: []rules.Meaning{
			{Word: "half", Label: "Half their STR", Help: "Each helper adds half, rounded down."},
			{Word: "all", Label: "All their STR", Help: "Each helper adds the whole of it."},
		},
	}
)

func (g *Game) addHelp(t *rules.Table, c *Character, trait Trait, h Help, sum *rules.Sum) {
	var helpers []*Character
	for _, helper := range h.Helpers {
		if helper != c {
			g.requireSelfCommand(t, helper)
			g.requireReach(t, helper, c)
		}
		if helper != c && !slices.Contains(helpers, helper) && (h.Cap == 0 || len(helpers) < h.Cap) {
			helpers = append(helpers, helper)
		}
	}
	if len(helpers) == 0 {
		return
	}
	if !t.Author.GM {
		allowed := t.Confirm(askAllow, nil, "Can %s have %s for this roll?",
			c, words.Count(len(helpers), "helper", "helpers"))
		if !allowed {
			return
		}
	}
	bonus := len(helpers)
	if trait == str {
		divisor := 2 - t.Choose(askShare, nil, "How much of their STR does each of %s's helpers add?", c)
		bonus = 0
		for _, helper := range helpers {
			bonus += g.baseRating(helper, str, helper.monstrous()) / divisor
		}
	}
	sum.Add("help", bonus)
	t.Tell(ruleHelp, "%s has %s.", c, words.Count(len(helpers), "helper", "helpers"))
}

type rollArgs struct {
	Who        *Character `arg:"[NAME]" help:"Who rolls. Leave it out for a free roll."`
	Trait      string     `arg:"TRAIT..." label:"Trait or dice" words:"trait" as:"text" sample:"1d10" help:"A trait, skill or specialization, against a difficulty or an opponent." typing:"Give difficulty= or vs= with it. It can also be dice notation."`
	Versus     *Character `key:"vs" label:"Opponent" help:"Who opposes it."`
	Against    Trait      `key:"against" label:"Opponent's trait" words:"rating" help:"With what, if not the same."`
	Intimidate bool       `flag:"intimidate" label:"To intimidate" help:"It is a roll to intimidate."`
	Label      grammar.Comment
	Help
}

func (g *Game) rollCommand(t *rules.Table, a *rollArgs) {
	if syntax.LooksLikeDice(a.Trait) {
		g.rollNotation(t, a)
		return
	}
	c, trait := a.Who, Trait(a.Trait)
	t.Stop(cmp.Or(g.data.resolve(&trait), g.data.resolve(&a.Against)))
	if (a.Versus == nil) == (t.Difficulty == nil) || a.Versus == c {
		t.RejectField("difficulty", "give either difficulty=N, or vs= and someone else",
			"give either a difficulty, or someone else to roll against")
	}
	g.requireAbleToAct(t, c)
	own, opposed := forAnything, forAnything
	if a.Intimidate {
		own, opposed = forIntimidation, forResisting
	}
	k := check{
		who: c, opponent: a.Versus, purpose: trait.title(), rule: ruleCheck,
		mine:   g.actionSide(t, c, setting{use: own, trait: trait, other: a.Versus}),
		theirs: fixedSide(t, "difficulty", 0),
	}
	if a.Versus != nil {
		g.requireConscious(t, a.Versus)
		k.theirs = g.actionSide(t, a.Versus, setting{use: opposed, trait: cmp.Or(a.Against, trait), other: c})
	}
	k.selfMade = a.Versus == nil
	if a.Intimidate {
		k.boost = boostIntimidates
	}
	g.addHelp(t, c, trait, a.Help, &k.mine.Sum)
	g.roll(t, &k)
}

func (g *Game) rollNotation(t *rules.Table, a *rollArgs) {
	expr, err := g.DiceDialect.Parse(a.Trait)
	if err != nil {
		t.Stop(err)
		return
	}
	common.RollFree(t, effects.Party(a.Who), expr, a.Label)
}

type groupArgs struct {
	Trait Trait        `arg:"TRAIT" words:"rating" help:"What they roll."`
	Who   []*Character `arg:"NAME..." param:"rollers" label:"Who rolls" help:"Who rolls. The GM's die comes first, then one for each."`
	Say   string       `key:"say" label:"What they learn" help:"What those who succeed are told."`
}

func (g *Game) groupCheck(t *rules.Table, a *groupArgs) {
	t.Stop(g.data.resolve(&a.Trait))
	if t.Difficulty == nil {
		t.RejectField("difficulty", "give the difficulty, as difficulty=12", "give the difficulty")
	}
	difficulty := t.BaseDifficulty("difficulty", 0)
	toBeat := t.RollDie(rules.Roll{Purpose: "The GM's roll", Rule: ruleGroupCheck, Pool: difficulty, Secret: true}, 10)
	for _, c := range a.Who {
		if c.isDown() {
			continue
		}
		own := g.actionSide(t, c, setting{trait: a.Trait}).Sum
		g.offerBoost(t, c, &own, boostIfGiven, false)
		total := t.RollDie(rules.Roll{Who: c, Purpose: a.Trait.title(), Rule: ruleGroupCheck, Pool: own}, 10)
		if total > toBeat {
			t.Mark(c, rules.Succeeds)
			t.Whisper(c, ruleGroupCheck, "%s succeeds. %s", c, a.Say)
		}
	}
}

type intimidateArgs struct {
	Who     *Character   `arg:"NAME" help:"Who intimidates."`
	Targets []*Character `arg:"TARGET..." help:"Whom. More than one takes a Roar, and a roll each."`
}

func (g *Game) intimidate(t *rules.Table, a *intimidateArgs) {
	c := a.Who
	t.Require(len(a.Targets) == 1 || c.monstrous() && c.has(roar), ruleIntimidate,
		"only a Kaiju's Roar reaches more than one")
	for i, target := range a.Targets {
		if slices.Contains(a.Targets[:i], target) {
			t.Refuse(ruleIntimidate, "%s is named twice, and one Roar is one roll for each", target)
		}
		g.requireTarget(t, c, target)
		g.requireFreeHands(t, c, target)
	}
	g.requireNoRampage(t, c)
	g.spendAction(t, c)
	for _, target := range a.Targets {
		k := g.versus(t, forIntimidation, c, wil, target, wil, "intimidation", ruleIntimidate)
		k.boost = boostIntimidates
		if target.HeldBy == c.ID {
			k.mine.Add("holding", holdBonus)
		}
		result := g.roll(t, &k)
		if result >= success {
			t.Tell(ruleIntimidate, "%s cows %s.", c, target)
		} else {
			t.Tell(ruleIntimidate, "%s stands up to %s.", target, c)
		}
	}
}

// versus starts a check of one character against another.
func (g *Game) versus(
	t *rules.Table, u use, c *Character, own Trait, other *Character, theirs Trait, purpose string, rule *rules.Rule,
) check {
	opposed := forResisting
	if u == forGrappling {
		opposed = u
	}
	return check{
		who: c, opponent: other, purpose: purpose, rule: rule,
		mine:   g.actionSide(t, c, setting{use: u, trait: own, other: other}),
		theirs: g.actionSide(t, other, setting{use: opposed, trait: theirs, other: c}),
	}
}
