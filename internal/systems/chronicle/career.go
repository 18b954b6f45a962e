package chronicle

import (
	"fmt"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// A Career is one Garou's standing, with all that the rules of advancing need to know. It is made when it is wanted.
type Career struct {
	*Standing
	Game    ruleset.Game
	Who     rules.Character
	Auspice garou.Auspice
	Ladder  *Ladder
	// These are the game's own rules, which the notes cite.
	XPRule, RenownRule, RankRule *rules.Rule
}

// A Step is one way to advance, which the game's rules have allowed.
type Step struct {
	// Topic is what the verb advance is given for it, and Words is anything that must follow on that line.
	Topic, Words string
	// Deed follows "asks to", and Result is what the ledger and a recap call it.
	Deed, Result string
	Price        int
	// Take changes the sheet, and tells of it.
	Take func()
}

func (s Step) wish() ruleset.Wish {
	wish := ruleset.Wish{Verb: "advance", Topic: s.Topic, Words: syntax.Quote(s.Topic) + " " + s.Words, Text: s.Deed}
	if s.Price > 0 {
		wish.Text += fmt.Sprintf(" for %d XP", s.Price)
	}
	return wish
}

// Buy takes a step that costs XP. If the table says so, a player only asks for it.
func Buy(g ruleset.Game, t *rules.Table, c rules.Character, xp *int, rule *rules.Rule, s Step) {
	t.Require(*xp >= s.Price, rule, "%s costs %d XP, and %s has %d", s.Result, s.Price, c, *xp)
	t.Charge(c, xpKey, s.Price)
	if !t.Author.GM && g.Shared().ApprovesXP {
		Ask(g, t, c, s.wish())
		return
	}
	fulfil(g, t, c, s)
	ruleset.Post(t, g, c, s.Result, func() { AddUpTo(xp, -s.Price) })
	if s.Price > 0 {
		t.Whisper(c, rule, "%s spends %d XP on %s, leaving %d.", c, s.Price, s.Result, *xp)
	}
	s.Take()
	t.Highlight(c, rules.Highlight{Kind: rules.Learned, Text: s.Result})
}

// Buy is [Buy] from the Garou's own XP.
func (c Career) Buy(t *rules.Table, s Step) { Buy(c.Game, t, c.Who, &c.XP, c.XPRule, s) }

// IsHonour reports whether a word is rank or a virtue, which are earned and not bought.
func IsHonour(typed string) bool {
	_, isVirtue := FindVirtue(typed)
	return isVirtue || words.Same(typed, rankKey)
}

// Earn gains a rank, or a permanent point of a virtue. The GM's command stands for the challenge or the rite,
// so a player can only ask.
func (c Career) Earn(t *rules.Table, typed string) {
	var s Step
	if v, isVirtue := FindVirtue(typed); isVirtue {
		s = c.planRite(t, v)
	} else {
		s = c.planChallenge(t)
	}
	switch {
	case t.Stopped():
	case t.Author.GM:
		fulfil(c.Game, t, c.Who, s)
		ruleset.Post(t, c.Game, c.Who, s.Result, s.Take)
		c.PointOut(t)
	default:
		Ask(c.Game, t, c.Who, s.wish())
	}
}

func (c Career) planRite(t *rules.Table, v Virtue) Step {
	temporary, permanent := c.Of(v), c.Permanent.Of(v)
	if *permanent >= maxPermanent {
		t.Refuse(c.RenownRule, "nobody has more than %d permanent %s", maxPermanent, v)
	}
	t.Require(*temporary >= c.Ladder.Temporary, c.RenownRule,
		"a permanent point takes %d temporary %s, and %s has %d", c.Ladder.Temporary, v, c.Who, *temporary)
	take := func() {
		excess := *temporary - c.Ladder.Temporary
		*temporary = 0
		*permanent++
		t.Whisper(c.Who, c.RenownRule, "By the rite, %s's permanent %s is now %d.", c.Who, v, *permanent)
		if excess > 0 {
			t.Whisper(c.Who, c.RenownRule, "The %d temporary %s left over is lost.", excess, v)
		}
	}
	return Step{Topic: v.key(), Deed: "gain a point of permanent " + v.String(), Result: "the rite", Take: take}
}

func (c Career) planChallenge(t *rules.Table) Step {
	next := c.Rank + 1
	if next == len(rankNames) {
		t.Refuse(c.RankRule, "there is no rank above %s", RankTitle(c.Rank))
		return Step{}
	}
	rung, known := c.Ladder.rung(c.Auspice, next)
	t.Require(c.Auspice != garou.NoAuspice, c.RankRule,
		"the Renown for a rank goes by auspice, and %s has none", c.Who)
	t.Require(known || c.Auspice == garou.NoAuspice, c.RankRule,
		"Renown alone cannot make anyone a %s", RankTitle(next))
	if lacking := rung.lacking(c.Permanent); lacking != nil {
		t.Require(false, c.RankRule, "to be %s, %s needs %s", RankTitle(next), c.Who, words.And(lacking))
	}
	take := func() {
		c.Rank = next
		t.Tell(c.RankRule, "%s has won the challenge, and is now %s, of rank %d.", c.Who, RankTitle(next), next)
	}
	deed := "challenge for the rank of " + RankTitle(next)
	return Step{Topic: rankKey, Deed: deed, Result: "the challenge", Take: take}
}

// PointOut suggests each rite and challenge that the Garou has the Renown for.
func (c Career) PointOut(t *rules.Table) {
	if !t.Worded {
		return
	}
	name := c.Who.Who().Name
	advance := "advance " + syntax.Typed(name) + " "
	for _, v := range Virtues {
		if t.Allows(func() { c.planRite(t, v) }) {
			t.Suggest(c.Who, c.RenownRule, fmt.Sprintf("%s has the %s for a permanent point", name, v), advance+v.key())
		}
	}
	if t.Allows(func() { c.planChallenge(t) }) {
		reason := fmt.Sprintf("%s has the Renown to challenge for %s", name, RankTitle(c.Rank+1))
		t.Suggest(c.Who, c.RankRule, reason, advance+rankKey)
	}
}

// HonourMeanings lists rank and the virtues, as choices of advance.
func (l *Ladder) HonourMeanings() (list []display.Meaning) {
	const group = "Renown and rank"
	for _, v := range Virtues {
		help := fmt.Sprintf("A rite turns %d temporary %s into a permanent point. Any more is lost.", l.Temporary, v)
		list = append(list, display.Meaning{Word: v.key(), Label: "Permanent " + v.String(), Help: help, Group: group})
	}
	const help = "It takes enough permanent Renown, and a challenge won."
	return append(list, display.Meaning{Word: rankKey, Label: "The next rank", Help: help, Group: group})
}

// AddToSheet shows the Renown, and what the next rank takes.
func (c Career) AddToSheet(sheet *display.Sheet) {
	c.addRenown(sheet, c.Ladder)
	next := c.Rank + 1
	rung, known := c.Ladder.rung(c.Auspice, next)
	if !known || next == len(rankNames) {
		return
	}
	items := []display.Item{display.Number(rankKey, next), display.Number("any", rung.any)}
	for _, v := range Virtues {
		items = append(items, display.Number(v.key(), *rung.Of(v)))
	}
	if lacking := rung.lacking(c.Permanent); lacking != nil {
		items = append(items, display.Text("lacking", words.And(lacking)))
	}
	sheet.AddDetails("next-rank", RankTitle(next), items...)
}
