package taintedweb

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// A Hack is what a project has if it is one. The defence is an Admin, or so many dice of Defences, or nothing.
type Hack struct {
	Dice          int      `json:"dice,omitempty"`
	Admin         rules.ID `json:"admin,omitempty"`
	Defences      int      `json:"defences,omitempty"`
	AdminDice     int      `json:"admin_dice,omitempty"`
	AdminNeeded   int      `json:"admin_needed,omitempty"`
	AdminProgress int      `json:"admin_progress,omitempty"`
	Traced        bool     `json:"traced,omitempty"`
	// AdminAtTable says that Admin must be one of the cast. Format 1 lacks it, and kept the id of one who was removed.
	AdminAtTable bool `json:"admin_at_table,omitempty"`
}

// A Lockout keeps a hacker from a network until a time on the table's clock.
type Lockout struct {
	Network string      `json:"network"`
	Until   rules.Clock `json:"until"`
	Botched bool        `json:"botched,omitempty"`
}

type hackArgs struct {
	Who       *w20.Character `arg:"NAME" help:"Who hacks."`
	Security  int            `key:"security!" range:"1..100" help:"The successes that the network takes, usually 5 to 10."`
	Network   string         `key:"network" words:"network" as:"text" help:"Its name. A hacker who is thrown out is barred only from this one."`
	Gear      gear           `key:"gear" words:"gear" as:"traits" most:"6" help:"The hacker's, joined by commas or +."`
	Virus     string         `key:"virus" words:"virus" help:"A finished virus, which counts as scripts."`
	Bonus     *int           `key:"bonus" label:"The virus's bonus" range:"0..20" help:"What the virus counts for instead."`
	Admin     *w20.Character `key:"admin" help:"The admin on duty."`
	Defences  int            `key:"defences" label:"Dice of defences" range:"1..50" help:"The dice of active defences, if there is no admin."`
	AdminGear gear           `key:"admin-gear" label:"The admin's gear" words:"gear" as:"traits" most:"6" help:"The admin's."`
}

func (ch *Chronicle) hack(t *rules.Table, g *w20.Game, a *hackArgs) {
	c := a.Who
	page := ch.page(c)
	p := Project{
		Name: cmp.Or(a.Network, "the network"), Status: running,
		Difficulty: *cmp.Or(t.Difficulty, new(usualDifficulty)), Hack: Hack{Defences: a.Defences},
	}
	if a.Admin == c || a.Admin != nil && a.Defences > 0 || p.Difficulty < 2 || p.Difficulty > 10 {
		t.RejectField("admin",
			"give another character as admin=, or defences=, but not both; and a difficulty from 2 to 10",
			"give another character as the admin, or else the defences, and a difficulty from 2 to 10")
	}
	requireGroup(t, ch.House.Hacking, "hacking")
	for _, lockout := range page.Lockouts {
		bars := lockout.Until > g.Clock && words.SameName(lockout.Network, p.Name)
		t.Require(!bars, lockout.rule(), "%s is locked out of %s for another %s",
			c, p.Name, words.Time(lockout.Until.Since(g.Clock)))
	}
	if a.Virus != "" {
		_, err := w20.FindRow("virus", page.Viruses, a.Virus)
		t.Stop(err)
		a.Gear[scripts] = *cmp.Or(a.Bonus, &gearBonuses[scripts])
	}
	ch.requireCanStart(t, g, c, ruleHack)
	g.AskLeave(t, c, codingPool) // Only the GM starts a hack, so leave is always given.
	p.Needed, p.Hack.Dice = ch.applyGear(a.Gear, a.Security)
	t.Whisper(c, ruleHack, "%s starts to hack %s, and needs %s at difficulty %d.",
		c, p.Name, rules.Successes(p.Needed), p.Difficulty)
	if a.Gear != (gear{}) {
		t.Advise(ruleHackGear, "That is security %d, with gear worth %+d.", a.Security, a.Security-p.Needed+p.Hack.Dice)
	}
	if a.Admin != nil || a.Defences > 0 {
		pool := g.Rating(c, codingPool[0]) + g.Rating(c, codingPool[1])
		p.Hack.AdminNeeded, p.Hack.AdminDice = ch.applyGear(a.AdminGear, pool)
		t.Advise(ruleContest, "The defence needs %s.", rules.Successes(p.Hack.AdminNeeded))
	}
	if a.Admin != nil {
		p.Hack.Admin = a.Admin.ID
		p.Hack.AdminAtTable = true
	}
	p.foretell(t)
	page.Project = p
	ch.workIfForecast(t, g, c)
}

func (l Lockout) rule() *rules.Rule {
	if l.Botched {
		return ruleHackBotch
	}
	return ruleContest
}

// hackOnce is twenty minutes of a hack.
func (ch *Chronicle) hackOnce(t *rules.Table, g *w20.Game, c *w20.Character, effort w20.Effort) {
	page := ch.page(c)
	p := &page.Project
	h := &p.Hack
	page.Time.spend(t, c, p.step(), ruleHack)
	p.Spent += p.step()
	k := g.Check(t, c, codingPool, p.Difficulty, false)
	k.Purpose, k.Rule, k.Effort = "hacking", ruleHack, effort
	k.Secret = true
	k.Pool.Modify("gear", h.Dice)
	own := g.Roll(t, &k)
	p.Progress += own.Value
	if own.Value >= 5 {
		t.Whisper(c, ruleHack, "An exceptional success: %s finds a hole.", c)
	}
	lockOut := func(result status, until rules.Clock) {
		p.Status = result
		over := func(l Lockout) bool { return l.Until <= g.Clock }
		page.Lockouts = slices.DeleteFunc(slices.Clone(page.Lockouts), over)
		page.Lockouts = append(page.Lockouts, Lockout{Network: p.Name, Until: until, Botched: result == lockedOut})
	}
	if own.Botch() {
		lockOut(lockedOut, g.Clock.Add(rules.Day))
		h.Traced = defend(t, g, h, "tracing", ruleHackBotch, usualDifficulty).Value > 0
		return
	}
	other := defend(t, g, h, "defending", ruleContest, p.Difficulty)
	h.AdminProgress += other.Value
	switch {
	case other.Botch():
		p.Status = won
		t.Whisper(c, ruleHackBotch, "The defence blunders, and lets %s in.", c)
	case h.AdminNeeded > 0 && h.AdminProgress >= h.AdminNeeded:
		lockOut(lost, rules.Clock(rules.Span(g.Clock.Day())*rules.Day))
	case p.Progress >= p.Needed:
		p.Status = won
	}
}

// defend rolls for the admin or the active defences, if there are any.
func defend(t *rules.Table, g *w20.Game, h *Hack, purpose string, rule *rules.Rule, difficulty int) rules.Outcome {
	k := defenderCheck(t, g, rules.ByID(g.Characters, h.Admin), h.Defences, difficulty)
	k.Purpose, k.Rule = purpose, rule
	if k.Pool.Total < 1 {
		return rules.Outcome{}
	}
	k.Pool.Modify("gear", h.AdminDice)
	if k.Pool.Total < 1 {
		return rules.Outcome{}
	}
	return g.Roll(t, &k)
}

// defenderCheck starts the roll of an admin or, if none is at the console, of a program with so many dice.
func defenderCheck(t *rules.Table, g *w20.Game, admin *w20.Character, dice, difficulty int) w20.Check {
	k := w20.Check{Roll: rules.Roll{Pool: t.Sum(), Against: t.BaseDifficulty("", difficulty)}}
	k.Pool.Add("software", dice)
	if atTheConsole(t, g, admin) {
		k = g.Check(t, admin, codingPool, difficulty, false)
	}
	k.Secret = true
	return k
}

func (ch *Chronicle) reportHack(t *rules.Table, c *w20.Character) {
	p := &ch.page(c).Project
	switch p.Status {
	case won:
		t.Mark(c, getsIn)
		t.Whisper(c, ruleHack, "%s has the run of %s.", c, p.Name)
	case lost:
		t.Mark(c, isThrownOut)
		t.Whisper(c, ruleContest, "%s is thrown out, and blocked for the rest of the day.", c)
	default:
		t.Mark(c, isLockedOut)
		t.Whisper(c, ruleHackBotch, "%s is thrown out, and locked out for 24 hours.", c)
		if p.Hack.Traced {
			t.Advise(ruleHackBotch, "The defence has %s's address.", c)
		}
	}
}
