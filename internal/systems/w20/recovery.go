package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// This file has the ways in which Willpower and Gnosis come back.

type recoveryRules struct {
	Incapacitated  healingTimes `data:"incapacitated" help:"How long the last health level takes to heal."`
	Critical       rules.Span   `data:"critical" help:"How long lethal damage there takes, for a shifter in breed form."`
	Meditation     int          `data:"meditation" range:"2..10" help:"The difficulty of the week's first meditation."`
	MostForAuspice int          `data:"most-for-auspice" range:"1..10" help:"The most Willpower for serving one's auspice."`
}

const (
	afterNight   = "night"
	afterStory   = "story"
	afterHunt    = "hunt"
	afterAuspice = "auspice"
)

var (
	nightMeaning = display.Meaning{Word: afterNight, Label: "A night's sleep", Help: "Gives back 1 Willpower."}
	storyMeaning = display.Meaning{Word: afterStory, Label: "The story's end",
		Help: "Gives back all Willpower, refills the packs' pools, and rolls Charisma + Enigmas for Gnosis."}

	refreshMeanings = []display.Meaning{
		nightMeaning, storyMeaning,
		{Word: afterHunt, Label: "A sacred hunt", Help: "Gives back all Gnosis."},
		{Word: afterAuspice, Label: "Serving the auspice", Help: "Gives back as much Willpower as the count."},
	}
	recoveryMeanings = []display.Meaning{
		nightMeaning, storyMeaning, {Word: "none", Label: "Nothing", Help: "Play goes on where it stopped."},
	}
)

type refreshArgs struct {
	Who   []*Character `arg:"[NAME...]" label:"Characters" help:"Everyone, if nobody is named."`
	After string       `key:"after" words:"refresh" help:"What brings the points back. A night's sleep, if not given."`
	Count int          `key:"count" range:"1..365" label:"How many" help:"The nights, or the Willpower for the auspice. 1 if not given."`
}

func (g *Game) refresh(t *rules.Table, a *refreshArgs) {
	known := display.Words(refreshMeanings)
	i, err := words.Find("way to refresh", known, cmp.Or(a.After, afterNight))
	t.Stop(words.InKey("after", err))
	after, count := known[i], max(a.Count, 1)
	if a.Count > 0 && (after == afterStory || after == afterHunt) {
		t.RejectField("count", "count= goes with after=night or after=auspice",
			"that gives back everything, so it takes no number")
	}
	most := g.data.Recovery.MostForAuspice
	t.Require(after != afterAuspice || count <= most, ruleRegainWillpower,
		"serving one's auspice gives back at most %d Willpower", most)
	// A pack that is named may have its dead in it.
	cast := slices.DeleteFunc(slices.Clone(a.Who), func(c *Character) bool { return c.Dead })
	if len(cast) == 0 && len(a.Who) > 0 {
		t.Refuse(ruleHealth, "%s is dead", a.Who[0])
	}
	for _, c := range cast {
		t.Require(after == afterAuspice || !g.Fighting(c), ruleRegainWillpower, "%s is in a fight", c)
	}
	if len(a.Who) == 0 {
		cast = g.aliveAndNotFighting(g.Characters)
	}
	told := len(t.Notes())
	g.regain(t, cast, after, count)
	if len(t.Notes()) == told {
		t.Advise(ruleRegainWillpower, "Nobody had anything to regain.")
	}
}

// aliveAndNotFighting leaves out the dead, and those who are in a fight.
func (g *Game) aliveAndNotFighting(cast []*Character) []*Character {
	fights := g.fightsByMember()
	return slices.DeleteFunc(slices.Clone(cast), func(c *Character) bool { return c.Dead || fights[c.ID] != nil })
}

// Recover gives back what returns between sessions.
func (g *Game) Recover(t *rules.Table, who []rules.Character, recovery string) {
	cast := make([]*Character, len(who))
	for i, c := range who {
		cast[i] = c.(*Character)
	}
	if recovery == afterNight || recovery == afterStory {
		g.regain(t, g.aliveAndNotFighting(cast), recovery, 1)
	}
}

func (g *Game) regain(t *rules.Table, cast []*Character, after string, count int) {
	for _, c := range rules.Distinct(cast) {
		switch after {
		case afterStory:
			g.restore(t, c, willpower, c.Willpower.Permanent, ruleRegainWillpower)
			g.refillPool(t, c)
			g.communeBetweenStories(t, c)
		case afterHunt:
			g.restore(t, c, gnosis, c.Gnosis.Permanent, ruleRegainGnosis)
		default:
			g.restore(t, c, willpower, count, ruleRegainWillpower)
		}
	}
}

// restore gives back at most so many points, up to the permanent rating.
func (g *Game) restore(t *rules.Table, c *Character, trait Trait, most int, rule *rules.Rule) {
	points := c.points(trait)
	regained := min(most, points.Permanent-points.Current)
	if regained <= 0 {
		return
	}
	points.Current += regained
	t.Whisper(c, rule, "%s regains %d %s, and has %d of %d.",
		c, regained, trait.title(), points.Current, points.Permanent)
	g.updateLostWolf(t, c)
}

const enigmas Trait = "enigmas"

func (g *Game) communeBetweenStories(t *rules.Table, c *Character) {
	if c.Gnosis.Current >= c.Gnosis.Permanent || g.isDown(c) {
		return
	}
	k := g.check(t, c, Pool{charisma, enigmas}, forAnything, g.ownDifficulty(t, 0))
	k.Purpose, k.Rule = "regaining Gnosis", ruleRegainGnosis
	if k.Pool.Total > 0 {
		outcome := g.Roll(t, &k)
		g.restore(t, c, gnosis, outcome.Value, ruleRegainGnosis)
	}
}

type meditateArgs struct {
	Who   *Character `arg:"NAME" help:"Who meditates."`
	Hours int        `key:"hours" range:"1..10" help:"For how long. If not given, an hour for each point that is missing."`
	Effort
}

var regainsGnosis = &rules.Event{
	Key: "gnosis", Text: "regains Gnosis", Unit: "points", Weight: 2, Headline: rules.HeadlineAim,
}

func (g *Game) meditate(t *rules.Table, a *meditateArgs) {
	c, today, pool := a.Who, g.Clock.Day(), Pool{wits, enigmas}
	missing := c.Gnosis.Permanent - c.Gnosis.Current
	hours := cmp.Or(a.Hours, max(missing, 1))
	const week = int(rules.Week / rules.Day)
	earlier := slices.DeleteFunc(slices.Clone(c.MeditatedOn), func(day int) bool { return day <= today-week })

	g.RequireAtLeisure(t, c)
	t.Require(!g.Fighting(c), ruleRegainGnosis, "%s is in a fight", c)
	t.Require(missing > 0, ruleRegainGnosis, "%s has no Gnosis to regain", c)
	t.Require(!slices.Contains(earlier, today), ruleRegainGnosis, "%s has already meditated today", c)
	length := rules.Span(hours) * rules.Hour
	g.Downtime(c).Require(t, c, length, ruleDowntime)
	if a.Willpower {
		g.requireCanBuySuccess(t, c, pool)
	}
	if allowed := g.AskLeave(t, c, pool); !allowed {
		return
	}
	g.Downtime(c).Spend(t, c, length)
	c.MeditatedOn = append(earlier, today) //nolint:gocritic // The list is a new one.

	difficulty := g.difficulty(t, g.data.Recovery.Meditation)
	difficulty.Modify("earlier tries this week", len(earlier))
	k := g.check(t, c, pool, forAnything, difficulty)
	k.Purpose, k.Rule, k.Effort = "meditation", ruleRegainGnosis, a.Effort
	t.Stake(c, regainsGnosis)
	outcome := g.Roll(t, &k)
	t.Whisper(c, ruleRegainGnosis, "%s meditates for %s.", c, words.Time(length))
	if points := min(outcome.Value, hours, missing); points > 0 {
		t.Count(c, regainsGnosis, points)
		g.restore(t, c, gnosis, points, ruleRegainGnosis)
	}
}
