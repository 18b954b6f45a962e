package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// maxEvents keeps one wait's log readable.
const maxEvents = 2000

// Pass lets time go by. Each character's events happen in order, with the clock set to each in turn.
func (g *Game) Pass(t *rules.Table, span rules.Span) {
	end, events := g.Clock, 0
	start := end.Add(-span)
	for _, c := range g.Characters {
		if !c.inPlay() || span == 0 {
			continue
		}
		if g.fightOf(c) == nil {
			g.standDown(t, c)
		}
		g.Clock = start
		for {
			ran := g.runNextEvent(t, c, end)
			if !ran || t.Stopped() {
				break
			}
			if events > maxEvents {
				t.Reject("too much falls due in that time; wait in smaller steps")
			}
			events++
		}
		g.Clock = end
		g.expireEffects(t, c)
		g.convalesce(t, c, span)
		if days := min(end.Day()-start.Day(), c.CelestialCap-c.Celestial); days > 0 {
			g.gainCelestial(t, c, days, ruleCelestial)
		}
	}
}

// runNextEvent does the first thing that falls due for c by the end, and reports whether there was one.
func (g *Game) runNextEvent(t *rules.Table, c *Character, end rules.Clock) bool {
	var do func()
	due := end + 1
	consider := func(at rules.Clock, event func()) {
		if at > 0 && at < due {
			due, do = at, event
		}
	}
	e := &c.Eruption
	consider(e.Arrives, func() {
		e.Arrives = 0
		t.Tell(ruleManifest, "%s's Kaiju arrives.", c)
	})
	if c.erupted() && g.fightOf(c) == nil {
		consider(e.Upkeep, func() {
			e.Upkeep = g.Clock.Add(fiveMinutes)
			g.upkeep(t, c)
		})
	}
	if c.State == abroad && g.fightOf(c) == nil {
		consider(e.WalkEnds, func() {
			c.Primal = 0
			g.endWalk(t, c)
		})
	}
	for i, s := range c.Stresses {
		consider(s.Next, func() {
			stresses := slices.Clone(c.Stresses)
			stresses[i].Next = s.Next.Add(rules.Day)
			c.Stresses = stresses
			t.Whisper(c, ruleSustained, "Another day of %s for %s.", s.Source, c)
			g.takeIn(t, c, s)
			g.crashIfDry(t, c)
		})
	}
	if do != nil {
		g.Clock = max(g.Clock, due)
		g.expireEffects(t, c)
		do()
	}
	return do != nil
}
