package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// maxEvents keeps one wait's log readable.
const maxEvents = 2000

// A waitInProgress is one wait, while it goes by.
type waitInProgress struct {
	end    rules.Clock
	events int
	// caredFor holds the GM's answers about care.
	caredFor map[rules.ID]bool
}

// Pass lets time go by. The clock stops at each moment at which something falls due for anyone,
// so that one long wait does just what several short ones would.
func (g *Game) Pass(t *rules.Table, span rules.Span) {
	if span == 0 {
		return
	}
	p := &waitInProgress{end: g.Clock, caredFor: map[rules.ID]bool{}}
	g.Clock = p.end.Add(-span)
	g.endScuffles(t)
	for g.Clock < p.end && !t.Stopped() {
		g.takeTriesToSteer(t)
		next := g.nextMoment(t, p)
		elapsed := next.Since(g.Clock)
		g.Clock = next
		if elapsed > 0 && g.isMidnight() || slices.ContainsFunc(g.Characters, g.renewsNow) {
			p.events++
		}
		for _, c := range g.Characters {
			g.catchUp(t, c, elapsed, p)
		}
		g.crashAllDry(t) // What an effect does as it ends may drain anyone.
		if p.events > maxEvents {
			t.Reject("too much falls due in that time; wait in smaller steps")
		}
	}
	g.Clock = p.end
	for _, c := range g.Characters {
		if g.hasTryToSteer(c) {
			t.Suggest(c, ruleSteer, c.Name+" can try to steer again", "steer "+syntax.Typed(c.Name))
		}
	}
}

func (g *Game) isMidnight() bool { return rules.Span(g.Clock)%rules.Day == 0 }

// renewsNow reports whether an effect of c's is running out that could start again as it ends, and so for ever.
func (g *Game) renewsNow(c *Character) bool {
	isDue := func(e effects.Effect) bool { return e.Until > 0 && e.Until <= g.Clock }
	return slices.ContainsFunc(c.Effects, isDue) && g.Referee().Awaits(c, effects.Ending)
}

func (g *Game) hasTryToSteer(c *Character) bool {
	return c.isRampagingHere() && c.Eruption.Steer <= g.Clock && g.fightOf(c) == nil
}

// takeTriesToSteer rolls the tries that are due, before the clock moves on from them.
// One that falls due just as a wait ends is thus left for the command steer, or for the next wait.
func (g *Game) takeTriesToSteer(t *rules.Table) {
	for _, c := range g.Characters {
		if g.hasTryToSteer(c) {
			g.steerByTheClock(t, c)
		}
	}
}

// nextMoment returns when something next falls due, or else the end of the wait.
func (g *Game) nextMoment(t *rules.Table, p *waitInProgress) rules.Clock {
	next := p.end
	consider := func(at rules.Clock) {
		if at > 0 {
			next = min(next, at)
		}
	}
	midnight := rules.Clock(rules.Span(g.Clock.Day()) * rules.Day)
	for _, c := range g.Characters {
		for _, e := range c.Effects {
			consider(e.Until)
		}
		if !c.inPlay() {
			continue
		}
		consider(c.Eruption.Arrives)
		for _, s := range c.Stresses {
			consider(s.Next)
		}
		if g.hasUseForCelestial(t, c) {
			consider(midnight)
		}
		if g.fightOf(c) != nil { // The rest goes by rounds there, or waits for the fight to end.
			continue
		}
		consider(c.Eruption.Upkeep)
		consider(c.Eruption.WalkEnds)
		if c.isRampagingHere() {
			consider(c.Eruption.Steer)
		}
		if cared, asked := p.caredFor[c.ID]; cared || !asked {
			for _, w := range c.Wounds {
				consider(g.Clock.Add(w.pace() - w.Tended))
			}
		}
	}
	// What a fight has put off is overdue, and happens now.
	return max(next, g.Clock)
}

// hasUseForCelestial reports whether c could keep a point of Celestial, or spend it at once.
func (g *Game) hasUseForCelestial(t *rules.Table, c *Character) bool {
	return c.Celestial < c.CelestialCap || c.Primal > 0 && g.canAct(t, c)
}

// catchUp does all that has fallen due for c, now that the clock has moved by so much.
func (g *Game) catchUp(t *rules.Table, c *Character, elapsed rules.Span, p *waitInProgress) {
	g.wearOff(t, c, effects.Elapsed{})
	if !c.inPlay() {
		g.skipStresses(c)
		return
	}
	g.healWithTime(t, c, elapsed, p.caredFor)
	due := func(at rules.Clock) bool { return at > 0 && at <= g.Clock }
	if due(c.Eruption.Arrives) {
		g.arrive(t, c)
	}
	if due(c.Eruption.Upkeep) && g.fightOf(c) == nil {
		p.events++
		c.Eruption.Upkeep = g.Clock.Add(fiveMinutes)
		g.upkeep(t, c)
	}
	if due(c.Eruption.WalkEnds) && g.fightOf(c) == nil {
		c.Primal = 0
		g.endWalk(t, c)
	}
	for i, s := range c.Stresses {
		if due(s.Next) {
			p.events++
			c.postponeStress(i, 1)
			t.Whisper(c, ruleSustained, "Another day of %s for %s.", sourcePhrase(s.Source), c)
			g.gainFromStress(t, c, s)
			g.crashIfDry(t, c)
		}
	}
	if elapsed > 0 && g.isMidnight() && g.hasUseForCelestial(t, c) {
		g.gainCelestial(t, c, 1, ruleCelestial)
		g.crashIfDry(t, c)
	}
}

// skipStresses lets the days of one who is out of play go by, so that they do not all fall due on a return.
func (g *Game) skipStresses(c *Character) {
	for i, s := range c.Stresses {
		if s.Next <= g.Clock {
			c.postponeStress(i, int(g.Clock.Since(s.Next)/rules.Day)+1)
		}
	}
}

func (c *Character) postponeStress(i, days int) {
	stresses := slices.Clone(c.Stresses)
	stresses[i].Next = stresses[i].Next.Add(rules.Span(days) * rules.Day)
	c.Stresses = stresses
}
