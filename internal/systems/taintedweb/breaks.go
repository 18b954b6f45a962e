package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

const night = w20.Night

// workStretch is the hours that c can work at a stretch, and the break that must follow.
func (*Chronicle) workStretch(g *w20.Game, c *w20.Character) (hours int, rest rules.Span) {
	hours = max(1, g.Rating(c, "stamina")+g.Rating(c, "intelligence"))
	return hours, rules.Span(max(0, hours-c.Willpower.Current)) * rules.Hour
}

func (ch *Chronicle) isStretchOver(g *w20.Game, c *w20.Character) bool {
	hours, _ := ch.workStretch(g, c)
	return ch.page(c).Time.SinceBreak >= hours
}

// isBreakDue reports whether c must rest. One whose break would take no time never has to.
func (ch *Chronicle) isBreakDue(g *w20.Game, c *w20.Character) bool {
	_, rest := ch.workStretch(g, c)
	return rest > 0 && ch.isStretchOver(g, c)
}

// hoursUntilFatigue is how much longer c can work before each hour gets harder. It is below 0 once that has begun.
func (ch *Chronicle) hoursUntilFatigue(c *w20.Character) int {
	return 3*c.Willpower.Current - ch.page(c).Time.SinceSleep
}

// fatigue is what the next hour adds to the difficulty.
func (ch *Chronicle) fatigue(c *w20.Character) int { return max(0, 1-ch.hoursUntilFatigue(c)) }

// requireCanRest refuses a break or a night's sleep to one who has no peace for it.
func requireCanRest(t *rules.Table, g *w20.Game, c *w20.Character, rule *rules.Rule) {
	g.RequireAtLeisure(t, c)
	requireNotFighting(t, g, c, rule)
}

// rest is a break from a virus, for one who has worked on one and names no time. Otherwise it is the plain game's.
func (ch *Chronicle) rest(t *rules.Table, g *w20.Game, a *w20.RestArgs) {
	if a.Time == 0 && ch.page(a.Who).Time.SinceBreak > 0 {
		ch.takeBreak(t, g, a.Who)
	} else {
		g.Rest(t, a)
	}
}

func (ch *Chronicle) takeBreak(t *rules.Table, g *w20.Game, c *w20.Character) {
	time := &ch.page(c).Time
	_, length := ch.workStretch(g, c)
	requireCanRest(t, g, c, ruleBreak)
	time.spend(t, c, length, ruleBreak)
	time.SinceBreak = 0
	t.Whisper(c, ruleBreak, "%s rests for %s.", c, words.Time(length))
}

func (ch *Chronicle) sleep(t *rules.Table, g *w20.Game, a *whoArgs) {
	c := a.Who
	time := &ch.page(c).Time
	if time.SinceSleep == 0 {
		g.Rest(t, &w20.RestArgs{Who: c, Time: night})
		return
	}
	requireCanRest(t, g, c, ruleFatigue)
	time.spend(t, c, night, ruleFatigue)
	time.refresh()
	t.Whisper(c, ruleFatigue, "%s sleeps, and wakes fresh.", c)
}

// refresh is what a night's sleep does.
func (o *OwnTime) refresh() { o.SinceBreak, o.SinceSleep, o.Away = 0, 0, 0 }

// Rested counts time on the table's clock toward a break and a night's sleep. It costs no downtime.
func (ch *Chronicle) Rested(g *w20.Game, c *w20.Character, span rules.Span) {
	time := &ch.page(c).Time
	if time.SinceSleep == 0 {
		return
	}
	time.Away += span
	_, length := ch.workStretch(g, c)
	switch {
	case time.Away >= night:
		time.refresh()
	case time.Away >= length:
		time.SinceBreak = 0
	}
}
