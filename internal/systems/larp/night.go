package larp

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// This file has the start and the end of a game night, and what comes back.

type refreshArgs struct {
	Who []*Character `arg:"[NAME...]" label:"Characters" help:"Everyone in your own scene, if nobody is named."`
}

func (g *Game) refresh(t *rules.Table, a *refreshArgs) {
	who := rules.Distinct(a.Who)
	if len(who) == 0 {
		who = slices.DeleteFunc(slices.Clone(g.Characters), func(c *Character) bool { return !t.IsHere(c) })
	}
	for _, c := range who {
		g.restoreTraits(t, c)
		g.restoreWillpower(c)
	}
	back := fmt.Sprintf("lost traits and ability levels are back, and %d Willpower.", g.data.Recovery.Willpower)
	switch {
	case len(a.Who) > 0:
		tellEach(t, who, "refreshed: "+back)
	case len(g.SideScenes) > 0:
		t.Tell(ruleRefresh, "A new game night begins for those in %s: %s", g.SideScene(t.Scene), back)
	default:
		t.Tell(ruleRefresh, "A new game night begins: %s", back)
	}
}

// tellEach tells the players of some characters what they all are: in one note, and in another for each hidden one.
func tellEach(t *rules.Table, cast []*Character, news string) {
	note := rules.Note{Rule: ruleRefresh.ID}
	var names []string
	for _, c := range cast {
		if c.Hidden || len(cast) == 1 {
			t.Whisper(c, ruleRefresh, "%s is %s", c, news)
			continue
		}
		names = append(names, c.Name)
		note.To = append(note.To, c.ID)
	}
	switch len(names) {
	case 0:
		return
	case 1:
		note.Text = names[0] + " is " + news
	default:
		note.Text = words.And(names) + " are " + news
	}
	t.Add(note)
}

func (g *Game) restoreTraits(t *rules.Table, c *Character) {
	t.Require(g.fightOf(c) == nil, ruleRefresh, "%s is in a fight, and traits come back between game nights", c)
	g.refillTraits(c)
}

func (g *Game) restoreWillpower(c *Character) {
	if c.Willpower.Current < c.Willpower.Permanent {
		c.Willpower.Current = min(c.Willpower.Current+g.data.Recovery.Willpower, c.Willpower.Permanent)
		c.RefreshedIn = g.Session()
	}
}

func (g *Game) refillTraits(c *Character) {
	for in := physical; in <= mental; in++ {
		traits := c.traits(in)
		replaceList(traits, traits.withCurrent(traits.points().Permanent))
	}
	for ability, levels := range c.Abilities {
		g.setAbility(c, ability, rules.Full(levels.Permanent))
	}
	c.FormLost = 0
	c.Slowed = 0
	c.StandsBy = nil
}

type signInArgs struct {
	Who []*Character `arg:"NAME..." label:"Characters" help:"Who has come."`
}

// signIn skips those who have signed in already, so that a whole group can be named when its last member comes.
func (g *Game) signIn(t *rules.Table, a *signInArgs) {
	come := slices.DeleteFunc(rules.Distinct(a.Who), (*Character).HasSignedIn)
	if len(come) == 0 {
		t.Refuse(ruleRefresh, "%s has already signed in tonight", a.Who[0])
		return
	}
	for _, c := range come {
		g.restoreTraits(t, c)
		if c.RefreshedIn != g.Session() {
			g.restoreWillpower(c)
		}
		c.SignedIn = true
		c.Nights++
		c.Ledger = c.Ledger.With(rules.LedgerLine{Session: g.Session(), Of: "game night", Amount: 1})
	}
	tellEach(t, come, "signed in, and refreshed for the night.")
}

var recoveryMeanings = []display.Meaning{
	{Word: "none", Label: "At the next sign-in", Help: "Traits come back as each one signs in to the next game night."},
}

// Recover signs everyone out. What they have lost comes back when they next sign in.
func (g *Game) Recover(*rules.Table, []rules.Character, string) {
	for _, c := range g.Characters {
		c.SignedIn = false
	}
}

func (g *Game) meditate(t *rules.Table, a *whoArgs) {
	c := a.Who
	g.requireAlert(t, c)
	t.Require(g.fightOf(c) == nil, ruleRefresh, "%s is in a fight", c)
	t.Require(!c.Frenzy, ruleRefresh, "%s is in frenzy", c)
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held", c)
	if c.Gnosis.Current >= c.Gnosis.Permanent {
		t.Refuse(ruleRefresh, "%s has no Gnosis to regain", c)
		return
	}
	levels := c.Abilities[meditation]
	t.Require(levels.Current > 0, ruleRefresh, "%s has no level of Meditation left", c)
	t.Charge(c, string(meditation), 1)
	levels.Current = max(0, levels.Current-1)
	g.setAbility(c, meditation, levels)
	c.Gnosis.Current++
	t.Tell(ruleRefresh, "%s meditates for %s.", c, words.Time(g.data.Recovery.Meditation))
	t.Whisper(c, ruleRefresh, "%s spends a level of Meditation, and has %d Gnosis.", c, c.Gnosis.Current)
}
