package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

var askJoinIn = &rules.Prompt{
	Key: "join-in", Rule: ruleTeamwork, Choices: rules.YesNo, Unanswered: rules.No,
	Help: "Whether to help with another's roll or rite, or to cross the Gauntlet with a packmate.",
	Meanings: []rules.Meaning{
		{Word: "yes", Label: "Join in", Help: "Takes part."},
		{Word: "no", Label: "Stay out", Help: "The others go ahead without this one."},
	},
}

// An invitation calls some characters to take part in what their leader does.
type invitation struct {
	leader *Character
	named  []*Character
	// deed goes between a helper's name and the leader's, as "cross the Gauntlet with" does.
	deed string
	rule *rules.Rule
	// check refuses one who cannot take part. It must change nothing.
	check func(*Character)
}

// others lists the named once each, and without the leader, who may be one of a group that was named.
func (s invitation) others() []*Character {
	return slices.DeleteFunc(rules.Distinct(s.named), func(c *Character) bool { return c == s.leader })
}

// require refuses the command for any of the author's own who cannot take part.
// What bars another's character may be a secret, so that only bars their answer.
func (s invitation) require(t *rules.Table) {
	for _, c := range s.others() {
		if t.Author.Plays(c) {
			s.check(c)
			t.Engage(c)
		}
	}
}

// gather asks those whom the author does not play, and returns all who take part.
func (s invitation) gather(t *rules.Table) (helpers []*Character) {
	others := s.others()
	questions := make([]*rules.Question, len(others))
	for i, c := range others {
		if t.Author.Plays(c) {
			continue
		}
		t.Whisper(s.leader, s.rule, "%s asks %s to join in.", s.leader, c)
		q := t.Question(askJoinIn, c, "Will %s %s %s?", c, s.deed, s.leader)
		q.OfferIf("yes", func() { s.check(c) })
		q.Offer("no")
		q.Insist = true
		questions[i] = q
	}
	if slices.ContainsFunc(questions, func(q *rules.Question) bool { return q != nil }) {
		t.Ask()
	}
	for i, c := range others {
		if q := questions[i]; q == nil || askJoinIn.Choices[q.Choice] == "yes" {
			helpers = append(helpers, c)
		} else {
			t.Tell(s.rule, "%s stays out of it.", c)
		}
	}
	return helpers
}

// planTeamRoll is [Game.planRoll] for a roll that others may help with.
func (g *Game) planTeamRoll(
	t *rules.Table, c *Character, traits Pool, a *RollOptions, named []*Character,
) (plan rollPlan, allowed bool) {
	task := g.taskFor(t, c, traits, a)
	call := invitation{leader: c, named: named, deed: "roll " + traits.title() + " with", rule: ruleTeamwork}
	call.check = func(helper *Character) {
		g.RequireCanAct(t, helper)
		t.Require(helper.Frenzy == calm, ruleFrenzy, "%s is in frenzy", helper)
		g.requireSameWorld(t, c, helper)
		t.Require(helper != a.Versus, ruleTeamwork, "%s cannot both help and resist", helper)
		t.Require(g.dice(t, helper, traits, forAnything).Total > 0, rulePool, "%s has no dice for that", helper)
		if traits.has(gnosis) {
			g.requireCanUseGnosis(t, helper)
		}
		g.requireCanWorkOn(t, helper, c, task)
	}
	if len(call.others()) == 0 {
		return g.planRoll(t, c, traits, a)
	}
	t.Require(!traits.has(rage), ruleTeamwork, "nobody can help with another's Rage")
	t.Require(g.dice(t, c, traits, forAnything).Total+t.Mod > 0, rulePool, "%s has no dice for that", c)
	if a.Willpower {
		g.requireCanBuySuccess(t, c, traits)
	}
	call.require(t)
	plan, allowed = g.planRoll(t, c, traits, a)
	if !allowed {
		return plan, false
	}
	for _, helper := range call.gather(t) {
		if mayRoll := g.AskLeave(t, helper, traits); mayRoll {
			plan.helpers = append(plan.helpers, helper)
		}
	}
	return plan, true
}

var teamScores = &rules.Event{
	Key: "team-successes", Text: "and the helpers succeed", Unit: "successes", Weight: 1, Headline: rules.HeadlineAim,
}

// addHelp has each helper roll, and adds their successes to the leader's.
// The team botches only if one of them does, and none has a success.
func (g *Game) addHelp(t *rules.Table, plan *rollPlan, own rules.Outcome) rules.Outcome {
	difficulty := plan.task.Difficulty
	if t.Difficulty != nil {
		difficulty = *t.Difficulty
	}
	total, worst := own.Value, own
	for _, helper := range plan.helpers {
		k := g.checkOfPlan(t, helper, plan, cmp.Or(difficulty, g.data.Difficulties.Usual))
		k.Rule = ruleTeamwork
		if k.Pool.Total < 1 {
			continue
		}
		outcome := g.Roll(t, &k)
		total += outcome.Value
		if outcome.Botch() {
			worst = outcome
		}
	}
	t.Stake(plan.who, teamScores)
	t.Count(plan.who, teamScores, total)
	t.Tell(ruleTeamwork, "With help, %s has %s in all.", plan.who, rules.Successes(total))
	if total == 0 {
		return worst
	}
	return rules.Outcome{Value: total}
}
