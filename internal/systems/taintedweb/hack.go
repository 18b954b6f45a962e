package taintedweb

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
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
}

// A Lockout keeps a hacker from a network until a time on the table's clock.
type Lockout struct {
	Network string      `json:"network"`
	Until   rules.Clock `json:"until"`
	Botched bool        `json:"botched,omitempty"`
}

var (
	gearNames   = []string{"computer", "broadband", "scripts", "passwords", "outdated", "slow-link"}
	gearBonuses = [...]int{1, 1, 2, 3, -2, -3}
)

const (
	computer = 0
	scripts  = 2
)

// gear is the bonus from each kind. Each counts once.
type gear [len(gearBonuses)]int

func (g *gear) UnmarshalText(text []byte) error {
	for _, item := range words.Split(string(text)) {
		name, rating, rated := strings.Cut(item, ":")
		i, err := words.Find("gear", gearNames, name)
		if g[i] = gearBonuses[i]; err == nil && rated && i == computer {
			g[i], err = words.Number(rating, 1, 3)
		} else if err == nil && rated {
			err = fmt.Errorf("only a computer has a rating, not %s", name)
		}
		if err != nil {
			return fmt.Errorf("gear: %w", err)
		}
	}
	return nil
}

func (gear) Choices() []string { return gearNames }

// apply turns gear into fewer successes needed or, by the option, into dice.
func (ch *Chronicle) apply(kit gear, needed int) (stillNeeded, dice int) {
	bonus := 0
	for _, n := range kit {
		bonus += n
	}
	if ch.House.GearIsDice {
		return max(1, needed), bonus
	}
	return max(1, needed-bonus), 0
}

type hackArgs struct {
	Who       *w20.Character `arg:"NAME" help:"Who hacks."`
	Security  int            `key:"security!" range:"1..100" help:"The successes that the network takes, usually 5 to 10."`
	Network   string         `key:"network" help:"Its name, so that a lock-out from it bars no other."`
	Gear      gear           `key:"gear" help:"The hacker's, with commas. A computer may be computer:2 or computer:3."`
	Virus     string         `key:"virus" help:"A finished virus, which counts as scripts."`
	Bonus     *int           `key:"bonus" range:"0..20" help:"What the virus counts for instead."`
	Admin     *w20.Character `key:"admin" help:"The admin on duty."`
	Defences  int            `key:"defences" range:"1..50" help:"The dice of active defences, if there is no admin."`
	AdminGear gear           `key:"admin-gear" help:"The admin's."`
}

func (ch *Chronicle) hack(t *rules.Table, g *w20.Game, a *hackArgs) {
	c, page := a.Who, ch.page(a.Who)
	p := Project{Name: cmp.Or(a.Network, "the network"), Status: running, Difficulty: *cmp.Or(t.Difficulty, new(7)), Hack: Hack{Defences: a.Defences}}
	if a.Admin == c || a.Admin != nil && a.Defences > 0 || p.Difficulty < 2 || p.Difficulty > 10 {
		t.Reject("give another character as admin=, or defences=, but not both; and a difficulty from 2 to 10")
	}
	switchedOn(t, ch.House.Hacking, "hacking")
	for _, lockout := range page.Lockouts {
		t.Require(lockout.Until <= g.Clock || !words.Same(lockout.Network, p.Name), lockout.rule(), "%s is locked out of %s for %s more", c, p.Name, lockout.Until.Since(g.Clock))
	}
	if a.Virus != "" {
		_, err := datafile.Find("virus", page.Viruses, a.Virus)
		t.Stop(err)
		a.Gear[scripts] = *cmp.Or(a.Bonus, &gearBonuses[scripts])
	}
	ch.mayStart(t, g, c, ruleHack)
	p.Needed, p.Hack.Dice = ch.apply(a.Gear, a.Security)
	t.Whisper(c, ruleHack, "%s starts on %s, and needs %s at difficulty %d.", c, p.Name, rules.Successes(p.Needed), p.Difficulty)
	if a.Gear != (gear{}) {
		t.Advise(ruleHackGear, "That is security %d, with gear worth %+d.", a.Security, a.Security-p.Needed+p.Hack.Dice)
	}
	if a.Admin != nil || a.Defences > 0 {
		p.Hack.AdminNeeded, p.Hack.AdminDice = ch.apply(a.AdminGear, g.Rating(c, coding[0])+g.Rating(c, coding[1]))
		t.Advise(ruleContest, "The defence needs %s.", rules.Successes(p.Hack.AdminNeeded))
	}
	if a.Admin != nil {
		p.Hack.Admin = a.Admin.ID
	}
	page.Project = p
	ch.foresee(t, g, c)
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
	p, h := &page.Project, &page.Project.Hack
	page.Time.spend(t, c, p.step(), ruleHack)
	p.Spent += p.step()
	k := g.Check(t, c, coding, p.Difficulty, false)
	k.Purpose, k.Rule, k.Effort, k.Secret = "hacking", ruleHack, effort, true
	k.Pool.Modify("gear", h.Dice)
	own := g.Roll(t, &k)
	if p.Progress += own.Value; own.Value >= 5 {
		t.Whisper(c, ruleHack, "An exceptional success: %s finds a hole.", c)
	}
	lockOut := func(result status, until rules.Clock) {
		p.Status = result
		page.Lockouts = append(slices.DeleteFunc(slices.Clone(page.Lockouts), func(l Lockout) bool { return l.Until <= g.Clock }), Lockout{p.Name, until, result == lockedOut})
	}
	if own.Botch() {
		lockOut(lockedOut, g.Clock.Add(rules.Day))
		h.Traced = defend(t, g, h, "tracing", ruleHackBotch, 7).Value > 0
		return
	}
	other := defend(t, g, h, "defending", ruleContest, p.Difficulty)
	switch h.AdminProgress += other.Value; {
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
	k := opposition(t, g, rules.ByID(g.Characters, h.Admin), h.Defences, difficulty)
	if k.Purpose, k.Rule = purpose, rule; k.Pool.Total < 1 {
		return rules.Outcome{}
	}
	if k.Pool.Modify("gear", h.AdminDice); k.Pool.Total < 1 {
		return rules.Outcome{}
	}
	return g.Roll(t, &k)
}

// opposition starts the roll of an admin or, if there is none, of a program with so many dice.
func opposition(t *rules.Table, g *w20.Game, admin *w20.Character, dice, difficulty int) w20.Check {
	k := w20.Check{Roll: rules.Roll{Pool: t.Sum(), Against: t.BaseDifficulty("", difficulty)}}
	if k.Pool.Add("software", dice); admin != nil && !admin.Dead {
		k = g.Check(t, admin, coding, difficulty, false)
	}
	k.Secret = true
	return k
}

func (ch *Chronicle) reportHack(t *rules.Table, c *w20.Character) {
	switch p := &ch.page(c).Project; p.Status {
	case won:
		t.Mark(c, getsIn)
		t.Whisper(c, ruleHack, "%s has the run of %s.", c, p.Name)
	case lost:
		t.Mark(c, isThrownOut)
		t.Whisper(c, ruleContest, "%s is thrown out, and blocked for the rest of the day.", c)
	default:
		t.Mark(c, isLockedOut)
		if t.Whisper(c, ruleHackBotch, "%s is thrown out, and locked out for 24 hours.", c); p.Hack.Traced {
			t.Advise(ruleHackBotch, "The defence has %s's address.", c)
		}
	}
}
