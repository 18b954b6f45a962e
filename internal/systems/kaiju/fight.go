package kaiju

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A Fight is one of a table's fights.
type Fight struct {
	turnorder.Lineup
	Round int `json:"round"`
	// Begun is set once anyone has acted this round, when it is too late to defend or guard.
	Begun  bool     `json:"begun,omitempty"`
	Ground []string `json:"ground,omitempty"`
	// Leavers are those who have left and could come back. The list is replaced, never changed in place.
	Leavers []Leaver `json:"leavers,omitempty"`
}

func (g *Game) fightOf(c *Character) *Fight { return turnorder.Of(g.Battles, c.ID) }

func (g *Game) fight(t *rules.Table, a *turnorder.Starting[*Character]) {
	f := &Fight{Lineup: turnorder.Lineup{ID: g.NewID()}}
	ready := func(c *Character) bool { return !c.isDown() && g.fightOf(c) == nil }
	who := turnorder.Gather(t, g.Characters, a.Who, ready)
	g.Battles = append(g.Battles, f)
	g.enlist(t, f, who)
	g.startRound(t, f)
}

func (g *Game) enlist(t *rules.Table, f *Fight, who []*Character) {
	for _, c := range who {
		t.Require(c.inPlay(), ruleInitiative, "%s is %s", c, c.State)
		turnorder.Enlist(t, g.Battles, f, c)
	}
}

func (g *Game) join(t *rules.Table, a *turnorder.Arriving[*Character]) {
	f, newcomers := turnorder.Joining(t, g.Characters, g.Battles, a.Who)
	if f == nil {
		return
	}
	g.enlist(t, f, newcomers)
	for _, c := range newcomers {
		t.Tell(rules.RuleTurn, "%s joins the fight.", c)
		c.Battle.newRound()
		g.readmit(t, f, c)
		g.rollInitiative(t, c)
	}
	g.sortOrder(f)
}

func (g *Game) startRound(t *rules.Table, f *Fight) {
	f.Round++
	f.Go = 0
	f.Begun = false
	turnorder.Announce(t, g.Characters, &f.Lineup, ruleInitiative, "Round %d.", f.Round)
	for _, id := range f.Members {
		c := g.character(id)
		c.Battle.newRound()
		g.rollInitiative(t, c)
	}
	g.sortOrder(f)
	for _, id := range f.Members {
		if c := g.character(id); c.isRampagingHere() {
			g.steer(t, c, 0)
		}
	}
	// If nobody can act the round just stands, so that rounds never follow each other for ever.
	g.giveGo(t, f)
}

// newRound forgets the last round, but for whom the character guarded in it.
func (b *Battle) newRound() {
	if b.Round.Guards != b.LastWard {
		b.LastWard = Ward{}
	}
	b.Round = Round{}
}

func (g *Game) rollInitiative(t *rules.Table, c *Character) {
	if c.isDown() {
		c.Battle.Round.Initiative = 0
		return
	}
	rating := g.actionSide(t, c, setting{use: forInitiative, trait: g.House.InitiativeUse}).Sum
	t.Adjust(c, &rating)
	roll := rules.Roll{Who: c, Purpose: "initiative", Rule: ruleInitiative, Pool: rating, Incidental: true}
	c.Battle.Round.Initiative = t.RollDie(roll, 10)
}

func (g *Game) sortOrder(f *Fight) {
	f.Sort(func(a, b rules.ID) int {
		return cmp.Compare(g.character(b).Battle.Round.Initiative, g.character(a).Battle.Round.Initiative)
	})
}

// giveGo gives the go to the next who can use one, and reports whether anyone can.
// Those who are stunned lose their go on the way, and those who are knocked down roll to get up.
func (g *Game) giveGo(t *rules.Table, f *Fight) bool {
	for _, id := range f.Order {
		c := g.character(id)
		if c.Battle.Round.Gone || c.isDown() || c.onItsWay() {
			continue
		}
		loses := c.Stun == dazed
		switch c.Stun {
		case dazed:
			loseActionToStun(t, c)
		case knockedDown:
			loses = !g.rollToGetUp(t, c)
		}
		if loses {
			c.Battle.Round.Gone = true
			continue
		}
		f.Go = id
		t.Tell(rules.RuleTurn, "It is %s's go.", c)
		if c.State == rampaging {
			g.tellUrge(t, c)
		}
		return true
	}
	f.Go = 0
	return false
}

func loseActionToStun(t *rules.Table, c *Character) {
	c.Stun = unstunned
	t.Tell(ruleStun, "%s loses this action.", c)
}

func (g *Game) passOn(t *rules.Table, f *Fight) {
	given := g.giveGo(t, f)
	if !given {
		g.endRound(t, f)
	}
}

func (g *Game) next(t *rules.Table, a *turnorder.Next[*Character]) {
	turnorder.Advance(t, g.Characters, g.Battles, a.Who, g.endGo, g.passOn)
}

func (g *Game) endGo(t *rules.Table, f *Fight, c *Character) {
	t.Engage(c)
	if c.Stun == dazed && !c.Battle.Round.Acted { // The stun came in this go, before its action.
		loseActionToStun(t, c)
	}
	c.Battle.Round.Gone = true
	f.Begun = true
	g.passOn(t, f)
}

func (g *Game) round(t *rules.Table, a *turnorder.Any[*Character]) {
	f := turnorder.Whole(t, g.Characters, g.Battles, a)
	if f != nil {
		g.endRound(t, f)
	}
}

func (g *Game) endRound(t *rules.Table, f *Fight) {
	turnorder.EngageAll(t, g.Characters, &f.Lineup)
	g.testRestraints(t, f)
	// All triggers come first, so that what they leave is counted down alike for everyone.
	for _, id := range f.Members {
		g.raiseMoment(t, onRoundEnd, g.character(id), &setting{}, 0)
	}
	for _, id := range f.Members {
		c := g.character(id)
		g.wearOff(t, c, effects.Elapsed{Rounds: 1})
		g.crashIfDry(t, c)
		g.payForRound(t, c)
		if c.Eruption.Coming {
			g.erupt(t, c)
			g.crashIfDry(t, c)
		}
	}
	g.startRound(t, f)
}

// payForRound burns the Primal that a round costs, at most once.
func (g *Game) payForRound(t *rules.Table, c *Character) {
	if c.burnsPrimal() && !c.Battle.Round.PaidUpkeep {
		c.Battle.Round.PaidUpkeep = true
		g.upkeep(t, c)
	}
}
