package w20

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

func (g *Game) startTurn(t *rules.Table, f *Fight) {
	f.Turn++
	f.Pass = 0
	f.Go = 0
	g.announce(t, f, ruleInitiative, "Turn %d.", f.Turn)
	for _, id := range f.Members {
		c := g.character(id)
		c.Turn = g.turnAfter(&c.Turn)
		g.grantFreeActions(t, c)
		if !c.Turn.Rolled && !g.isDown(c) {
			g.rollInitiative(t, c)
		}
	}
	g.sortOrder(f)
	g.announce(t, f, ruleInitiative, "Declare actions, lowest initiative first.")
}

// grantFreeActions starts c's turn with the extra actions that powers give.
func (g *Game) grantFreeActions(t *rules.Table, c *Character) {
	free, by := g.ofSheet(c, qActions, 0)
	c.Turn.Free, c.Turn.Extra = free, free
	if free > 0 && t.Worded && !g.isDown(c) {
		t.Whisper(c, rulePower, "By %s, %s has %s this turn.", by, c, extraActions(free))
	}
}

// turnAfter returns what one turn hands on to the next.
func (g *Game) turnAfter(last *Turn) Turn {
	// Surprise costs only the first initiative that is rolled.
	next := Turn{Stunned: last.StunnedNext, Engaging: last.Engaging, Surprised: last.Surprised && !last.Rolled}
	if g.House.InitiativeOnce && !last.Surprised {
		next.Initiative, next.Rating, next.Rolled = last.Initiative, last.Rating, last.Rolled
	}
	return next
}

func (g *Game) rollInitiative(t *rules.Table, c *Character) {
	rating := g.dice(t, c, Pool{dexterity, wits}, forInitiative)
	t.Adjust(c, &rating)
	roll := rules.Roll{Who: c, Purpose: "initiative", Rule: ruleInitiative, Pool: rating, Incidental: true}
	if c.Turn.Surprised {
		c.Turn.Initiative = rating.Total
		t.Tell(ruleAmbush, "%s is taken by surprise, and adds no die to initiative.", c)
	} else {
		c.Turn.Initiative = t.RollDie(roll, 10)
	}
	c.Turn.Rating = rating.Total
	c.Turn.Rolled = true
	if g.mayHaveRule(c, onRolled.Mask) {
		o := (&setting{use: forInitiative}).occasion(c, Pool{dexterity, wits}, true)
		g.Referee().Raise(t, onRolled, &o)
	}
}

type initiativeArgs struct {
	Who   *Character `arg:"NAME" several:"yes" help:"Whose."`
	Total int        `arg:"N" param:"total" label:"Initiative" range:"0..100" help:"The new total. The highest acts first."`
}

func (g *Game) setInitiative(t *rules.Table, a *initiativeArgs) {
	c := a.Who
	f := g.whichFight(t, c)
	if f == nil {
		return
	}
	c.Turn.Initiative, c.Turn.Rolled = a.Total, true
	g.sortOrder(f)
	t.Tell(ruleInitiative, "The GM sets %s's initiative at %d.", c, a.Total)
}

// sortOrder puts the highest first. Ties go to the higher rating, then to the order named.
func (g *Game) sortOrder(f *Fight) {
	f.Sort(func(x, y rules.ID) int {
		a, b := g.character(x), g.character(y)
		if a.Turn.Initiative != b.Turn.Initiative {
			return cmp.Compare(b.Turn.Initiative, a.Turn.Initiative)
		}
		return cmp.Compare(b.Turn.Rating, a.Turn.Rating)
	})
}

func (g *Game) begin(t *rules.Table, a *turnorder.Any[*Character]) {
	f := g.whichFight(t, a.Who)
	switch {
	case f == nil:
	case !f.isDeclaring():
		t.Refuse(ruleInitiative, "this turn's actions have begun")
	default:
		g.passOn(t, f)
	}
}

// closeDeclarations lets the GM's first action begin the turn.
func (g *Game) closeDeclarations(t *rules.Table, f *Fight) {
	if f.isDeclaring() {
		requireMayEndDeclarations(t)
		g.passOn(t, f)
	}
}

func requireMayEndDeclarations(t *rules.Table) {
	t.Require(t.Author.GM || t.Forecast, ruleInitiative,
		"actions are still being declared, until the GM begins the turn")
}

func (g *Game) next(t *rules.Table, a *turnorder.Next[*Character]) {
	f := g.whichFight(t, a.Who)
	if f == nil {
		return
	}
	turn := f.Turn
	g.closeDeclarations(t, f)
	if f.Turn != turn {
		return // Nobody could act, so the next turn has already begun.
	}
	g.endGo(t, f, turnorder.Ending(t, g.Characters, &f.Lineup, a.Who))
}

func (g *Game) endGo(t *rules.Table, f *Fight, c *Character) {
	t.Engage(c)
	c.Turn.Goes = f.Pass + 1
	g.passOn(t, f)
}

// passOn gives the go to the next who can use one, or ends the turn.
func (g *Game) passOn(t *rules.Table, f *Fight) {
	passes := 0
	for _, id := range f.Members {
		passes = max(passes, g.character(id).Turn.Extra)
	}
	for f.Pass <= passes {
		for _, id := range f.Order {
			c := g.character(id)
			if !g.hasGo(c, f.Pass) {
				continue
			}
			f.Go = id
			if f.Pass == 0 {
				t.Tell(rules.RuleTurn, "It is %s's go.", c)
			} else {
				t.Tell(ruleExtraActions, "It is %s's go, in Rage pass %d.", c, f.Pass)
			}
			return
		}
		f.Pass++
	}
	f.Pass = passes
	if recalled := g.recallDelayed(t, f); !recalled {
		g.endTurn(t, f)
	}
}

// takesPart reports whether c is fit to be given a go in this turn.
func (g *Game) takesPart(c *Character) bool {
	return !c.Turn.Stunned && !c.Turn.Forfeit && !g.isDown(c) && !g.waitsOnTheGauntlet(c) &&
		g.forbiddenBy(c, nil, toAct) == ""
}

func (g *Game) hasGo(c *Character, pass int) bool {
	turn := &c.Turn
	if turn.Goes > pass || !g.takesPart(c) {
		return false
	}
	hasRageAction := pass <= turn.Extra && turn.hasRageActionIn(pass)
	return turn.owesNormalGo() || hasRageAction
}

func (g *Game) round(t *rules.Table, a *turnorder.Any[*Character]) {
	f := g.whichFight(t, a.Who)
	if f != nil {
		g.endTurn(t, f)
	}
}

func (g *Game) endTurn(t *rules.Table, f *Fight) {
	g.engageAll(t, f)
	for _, id := range f.Members {
		c := g.character(id)
		c.Ambush = Ambush{}
		g.regenerate(t, c)
		g.passTurns(t, c, 1)
	}
	g.startTurn(t, f)
}
