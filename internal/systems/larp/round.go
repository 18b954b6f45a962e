package larp

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

func (g *Game) initiative(c *Character) int {
	return c.Physical.points().Permanent + g.data.Forms[c.Form].Traits
}

func (g *Game) sortOrder(f *Fight) {
	f.Sort(func(a, b rules.ID) int {
		return cmp.Compare(g.character(b).Round.Initiative, g.character(a).Round.Initiative)
	})
}

func (g *Game) startRound(t *rules.Table, f *Fight, ambushers []*Character) {
	f.Round, f.Turn, f.Go, f.Surprise = f.Round+1, 1, 0, len(ambushers) > 0
	for _, id := range f.Members {
		c := g.character(id)
		c.Round = Round{Initiative: g.initiative(c), Surprised: f.Surprise && !slices.Contains(ambushers, c)}
	}
	g.sortOrder(f)
	turnorder.Announce(t, g.Characters, &f.Lineup, ruleInitiative, "Round %d.", f.Round)
	if f.Surprise {
		turnorder.Announce(t, g.Characters, &f.Lineup, ruleSurprise, "It is a surprise round: no Rage, and the surprised can only soak.")
	}
	// If nobody can act the round just stands, so that rounds never follow each other for ever.
	g.giveGo(t, f)
}

func (g *Game) next(t *rules.Table, a *turnorder.Next[*Character]) {
	f := turnorder.Which(t, g.Characters, g.Battles, a.Who)
	switch {
	case f == nil:
	case f.Go != 0:
		g.endGo(t, f, turnorder.Ending(t, g.Characters, &f.Lineup, a.Who))
	case t.Author.GM:
		g.passOn(t, f)
	default:
		t.Refuse(rules.RuleTurn, "it is nobody's go")
	}
}

func (g *Game) endGo(t *rules.Table, f *Fight, c *Character) {
	t.Engage(c)
	round := &c.Round
	if round.Gone = f.Turn; f.Turn > 1 && round.Paid < f.Turn {
		round.Out = true
		t.Tell(ruleRageAction, "%s passes, and is out of this round's Rage rounds.", c)
	}
	g.passOn(t, f)
}

func (g *Game) hasGo(t *rules.Table, f *Fight, c *Character) bool {
	switch round := &c.Round; {
	case g.down(c) || round.Surprised || round.Gone >= f.Turn:
		return false
	case f.Turn == 1:
		return true
	case round.Acted >= f.Turn:
		return false
	}
	able := t.Allows(func() { g.mayBuyAction(t, c) })
	c.Round.Out = !able
	return able
}

// giveGo gives the go to the first who has one in this turn, if anyone has.
func (g *Game) giveGo(t *rules.Table, f *Fight) bool {
	for _, id := range f.Order {
		if c := g.character(id); g.hasGo(t, f, c) {
			if f.Go = id; f.Turn == 1 {
				t.Tell(rules.RuleTurn, "It is %s's go.", c)
			} else {
				t.Tell(ruleRageAction, "It is %s's go in Rage round %d. To pass: next", c, f.Turn-1)
			}
			return true
		}
	}
	f.Go = 0
	return false
}

var askContinue = &rules.Prompt{Key: "continue", Rule: ruleRound, Choices: rules.YesNo, Help: "For the GM, as a round ends: whether there is another."}

// passOn moves the fight to the next go, through the ends of turns and of the round.
func (g *Game) passOn(t *rules.Table, f *Fight) {
	for taken := true; !g.giveGo(t, f); {
		turnorder.EngageAll(t, g.Characters, &f.Lineup)
		if f.Turn == 1 {
			g.lastCall(t, f)
		} else {
			// A Rage round that nobody takes is no turn, and powers do not count it.
			taken = slices.ContainsFunc(f.Members, func(id rules.ID) bool { return g.character(id).Round.Paid >= f.Turn })
		}
		if taken {
			g.endTurn(t, f)
		}
		if f.Turn == lastTurn {
			g.endRound(t, f)
			if t.Confirm(askContinue, nil, "Round %d is over. Does the fight go on?", f.Round) {
				g.startRound(t, f, nil)
			} else {
				g.close(t, f)
			}
			return
		}
		f.Turn++
	}
}

func (g *Game) endTurn(t *rules.Table, f *Fight) {
	for _, id := range f.Members {
		c := g.character(id)
		c.Round.Steps, c.Round.OnlyMoving, c.Round.Holding = 0, false, false
		g.wearOff(t, c, 1, 0)
	}
}

func (g *Game) endRound(t *rules.Table, f *Fight) {
	for _, id := range f.Members {
		c := g.character(id)
		g.regenerate(t, c, 1)
		g.wearOff(t, c, 0, 1)
	}
}

func (g *Game) skipRound(t *rules.Table, a *turnorder.Any[*Character]) {
	if f := turnorder.Whole(t, g.Characters, g.Battles, a); f != nil {
		g.endTurn(t, f)
		g.endRound(t, f)
		g.startRound(t, f, nil)
	}
}

type one struct {
	Who *Character `arg:"NAME" help:"Who."`
}

func (g *Game) hold(t *rules.Table, a *one) {
	c := a.Who
	f := turnorder.Which(t, g.Characters, g.Battles, c)
	switch {
	case f == nil:
		return
	case f.Turn != 1 || c.Round.NormalUsed || c.Round.Holding:
		t.Refuse(ruleHold, "only a Normal Action that is still to come can be held")
		return
	}
	g.requireGo(t, f, c)
	c.Round.Holding = true
	if t.Tell(ruleHold, "%s holds their action.", c); f.Go == c.ID {
		g.endGo(t, f, c)
	}
}

// heldVerbs are what a held action can be.
var heldVerbs = []string{"attack", "challenge", "act", "use", "shift", "move", "escape", "step-sideways"}

var askLastCall = &rules.Prompt{Key: askReact.Key, Rule: ruleHold}

// lastCall asks each who still holds an action, before the Rage rounds take it away.
func (g *Game) lastCall(t *rules.Table, f *Fight) {
	for _, id := range f.Order {
		// Steps and a Personal Activation leave the action still to take.
		for c := g.character(id); c.Round.Holding && !c.Round.NormalUsed && !t.Stopped(); {
			q := t.Question(askLastCall, c, "Last call for %s's held action. Give a command, or no to let it go.", c)
			q.Offer("no")
			if q.Verbs = heldVerbs; t.Worded {
				g.suggestTargets(t, q, f, c)
			}
			if q.Ask(); q.Step != nil {
				q.Step()
			} else {
				c.Round.Holding = false
				t.Tell(ruleHold, "%s's held action is gone.", c)
			}
		}
	}
}

func (g *Game) suggestTargets(t *rules.Table, q *rules.Question, f *Fight, c *Character) {
	for _, id := range f.Order {
		target := g.character(id)
		if !target.Hidden && !g.down(target) && !turnorder.Allies(c, target) && target.InUmbra == c.InUmbra && q.Offered() <= 4 {
			q.OfferIf(fmt.Sprintf("attack %s %s", syntax.Typed(c.Name), syntax.Typed(target.Name)), func() { g.mayBid(t, c, physical, 1, ruleChallenge) })
		}
	}
}
