package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// This file is for play on the floor, where people settle a challenge by hand and the storyteller records its end.

// A verdict is how a challenge that is no attack came out for the one who called it.
type verdict uint8

const (
	callerWon verdict = iota
	callerLost
)

var verdicts = words.NewEnum[verdict]("result", "won", "lost")

func (v *verdict) UnmarshalText(text []byte) error { return verdicts.Parse(v, text) }
func (verdict) Choices() []string                  { return verdicts.Names() }

var verdictMeanings = []display.Meaning{
	{Word: "won", Label: "Won", Help: "The one who called it has their way, and any opponent loses the bid."},
	{Word: "lost", Label: "Lost", Help: "The one who called it loses the bid."},
}

// A Contest is how the challenge of a command that is no attack is settled.
type Contest struct {
	Throwing
	Result *verdict `key:"result" for:"gm" label:"Settled by hand" words:"verdict" odds:"no" detail:"yes" help:"For the storyteller: how it came out. Nobody is asked anything."`

	// isNeedless is set by a command that turns out to call no challenge.
	isNeedless bool
}

func (c *Contest) contest() *Contest { return c }

// An acting is a pointer to the arguments of a command that may take someone's action.
type acting[A any] interface {
	*A
	actor() *Character
}

// A recordable is a pointer to the arguments of a command that has a [Contest].
type recordable[A any] interface {
	acting[A]
	contest() *Contest
}

func (a *challengeArgs) actor() *Character { return a.Who }
func (a *useArgs) actor() *Character       { return a.Who }
func (a *escapeArgs) actor() *Character    { return a.Who }
func (a *stepArgs) actor() *Character      { return a.Who }
func (a *frenzyArgs) actor() *Character    { return a.Who }
func (a *rageHealArgs) actor() *Character  { return a.Who }
func (a *actArgs) actor() *Character       { return a.Who }
func (a *shiftArgs) actor() *Character     { return a.Who }
func (a *moveArgs) actor() *Character      { return a.Who }

// orRecorded lets a command's challenge be one that was settled by hand.
func orRecorded[A any, P recordable[A]](run func(*Game, *rules.Table, *A)) func(*Game, *rules.Table, *A) {
	return func(g *Game, t *rules.Table, a *A) {
		c, contest := P(a).actor(), P(a).contest()
		if contest.Result != nil {
			contest.settled = new([...]winner{callerWon: attackerWins, callerLost: defenderWins}[*contest.Result])
			g.record(t, c, func() { run(g, t, a) })
			return
		}
		hadActed := g.hasActed(c)
		run(g, t, a)
		if contest.isNeedless && !hadActed {
			g.moveOnAfter(t, c)
		}
	}
}

// movingOn is for an action that leaves no result to record. On the floor it ends the go as a result would.
func movingOn[A any, P acting[A]](run func(*Game, *rules.Table, *A)) func(*Game, *rules.Table, *A) {
	return func(g *Game, t *rules.Table, a *A) {
		c := P(a).actor()
		hadActed := g.hasActed(c)
		run(g, t, a)
		if !hadActed {
			g.moveOnAfter(t, c)
		}
	}
}

// record plays what was settled by hand. If that took c's action, the go moves on.
func (g *Game) record(t *rules.Table, c *Character, play func()) {
	t.Require(t.Author.GM, ruleFloor, "only a storyteller records how a challenge came out")
	hadActed := g.hasActed(c)
	t.WithoutAsking(play)
	if f := g.fightOf(c); f != nil {
		f.OnFloor = true
	}
	if !hadActed {
		g.moveOnAfter(t, c)
	}
}

// hasActed reports whether c is in a fight, and has used the action of its present turn.
func (g *Game) hasActed(c *Character) bool {
	f := g.fightOf(c)
	return f != nil && c.Round.hasActed(f.Turn)
}

// moveOnAfter ends the go of one who has acted on the floor. A player who acts for themselves ends their own go,
// and the last call moves the fight on by itself.
func (g *Game) moveOnAfter(t *rules.Table, c *Character) {
	f := g.fightOf(c)
	if t.Stopped() || !t.Author.GM || !g.hasActed(c) || !f.OnFloor || f.isAtLastCall {
		return
	}
	if f.Go != c.ID && c.Round.Gone < f.Turn {
		g.closeGo(t, f, c) // The action was forced out of turn.
	}
	g.moveOn(t, f)
}

// settleByHand takes the levels that were ticked and the loser's bid, with no throw.
func (g *Game) settleByHand(t *rules.Table, ch *challenge) winner {
	v := *ch.throwing.settled
	if s := &ch.attacker; s.bid > g.biddable(s.who, ch.in) {
		t.Require(v != attackerWins, ruleChallenge, "%s has no %s to bid, and so cannot have won", s.who, ch.in)
		return v
	}
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		if s.retested != "" {
			g.spendLevel(t, s, s.retested, "retested")
		}
	}
	g.forfeitBids(t, ch, v)
	return v
}

// moveOn ends the go if its action is taken. It stops short of the last call for a held action, which is a question.
func (g *Game) moveOn(t *rules.Table, f *Fight) {
	if c := g.character(f.Go); c != nil {
		if !c.Round.hasActed(f.Turn) && !g.isDown(c) {
			return
		}
		g.closeGo(t, f, c)
	}
	g.endCutIn(t, f)
	g.giveGo(t, f)
	if f.Go != 0 {
		return
	}
	for _, id := range f.Order {
		if c := g.character(id); c.Round.holdsAction() {
			t.Tell(ruleHold, "%s still holds an action, which is lost when the turn is moved on.", c)
			return
		}
	}
	g.passOn(t, f)
}
