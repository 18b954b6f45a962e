package taintedweb

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// hardest is where the threshold stops a difficulty, and the hardest Gauntlet that can be crossed.
const hardest = 9

// pastHardest is by how much a difficulty passes the threshold. Each such point is one more success needed.
func pastHardest(difficulty int) int { return max(0, difficulty-hardest) }

// usualDifficulty is that of hacking, and of a virus at work.
const usualDifficulty = 7

var codingPool = w20.Pool{"intelligence", "computer"}

// A Project is a character's latest hack or virus.
type Project struct {
	Name       string     `json:"name"`
	Status     status     `json:"status"`
	Difficulty int        `json:"difficulty"`
	Needed     int        `json:"needed"`
	Progress   int        `json:"progress"`
	Spent      rules.Span `json:"spent"`
	// Virus is what is being written. If there is none, this is a hack.
	Virus Stats `json:"virus,omitzero"`
	Hack  Hack  `json:"hack,omitzero"`
}

type status uint8

const (
	noProject status = iota
	running
	won
	lost
	lockedOut
	done
	abandoned
)

var statuses = words.NewEnum[status]("status", "none", "running", "won", "lost", "locked-out", "done", "abandoned")

func (s status) String() string                   { return statuses.Name(s) }
func (s status) MarshalText() ([]byte, error)     { return statuses.Text(s) }
func (s *status) UnmarshalText(text []byte) error { return statuses.Parse(s, text) }

func (p *Project) isVirus() bool { return p.Virus != Stats{} }

// step is the time that one roll takes.
func (p *Project) step() rules.Span {
	if p.isVirus() {
		return rules.Hour
	}
	return 20 * rules.Minute
}

// title is what people call a project. A virus's name is kept as a key, and a network's as it was written.
func (p *Project) title() string {
	if p.isVirus() {
		return words.Label(p.Name)
	}
	return p.Name
}

// foretell puts what a project will take on the offer that starts it. Only the GM is offered a hack.
func (p *Project) foretell(t *rules.Table) {
	t.Foretell("difficulty", p.Difficulty)
	t.Foretell("needed", p.Needed)
	if p.Hack.AdminNeeded > 0 {
		t.Foretell("defence-needed", p.Hack.AdminNeeded)
	}
}

func (p *Project) bar() string {
	const width = 20
	full := min(width, width*p.Progress/max(p.Needed, 1))
	return fmt.Sprintf("%s%s %d/%d", strings.Repeat("█", full), strings.Repeat("░", width-full), p.Progress, p.Needed)
}

// OwnTime is a character's downtime, with the work that it has gone on.
type OwnTime struct {
	w20.Downtime
	// SinceBreak and SinceSleep count hours of work on a virus.
	SinceBreak int `json:"since_break,omitempty"`
	SinceSleep int `json:"since_sleep,omitempty"`
	// Away is how far the table's clock has moved since that work, until it amounts to a night's sleep.
	Away rules.Span `json:"away,omitempty"`
}

// Downtime returns the downtime on c's page, since that is where stored tables keep it.
func (ch *Chronicle) Downtime(c *w20.Character) *w20.Downtime { return &ch.page(c).Time.Downtime }

func (o *OwnTime) spend(t *rules.Table, c *w20.Character, span rules.Span, rule *rules.Rule) {
	o.Require(t, c, span, rule)
	o.Spend(t, c, span)
}

// requireCanStart refuses a project to one who has another.
func (ch *Chronicle) requireCanStart(t *rules.Table, g *w20.Game, c *w20.Character, rule *rules.Rule) {
	requireAtHand(t, g, c)
	p := &ch.page(c).Project
	t.Require(p.Status != running, rule, "%s is still on %s; finish it, or abandon it", c, p.title())
}

// requireUnadjusted keeps mod= and difficulty= for the GM, since no other player sees these rolls.
func requireUnadjusted(t *rules.Table, rule *rules.Rule) {
	t.Require(t.Author.GM || t.Mod == 0 && t.Difficulty == nil, rule, "only the GM can give %s here",
		words.Wording{Typed: "mod= or difficulty=", Plain: "a modifier or a difficulty"})
}

type whoArgs struct {
	Who *w20.Character `arg:"NAME" help:"Who."`
}

// meansTask reports whether a line is about a project of the plain game's, and not about a hack or a virus.
func (ch *Chronicle) meansTask(a *w20.TaskArgs) bool {
	hasNoOtherKind := !ch.House.Hacking && !ch.House.Viruses
	return a.Task != "" || ch.page(a.Who).Project.Status != running && (len(a.Who.Tasks) > 0 || hasNoOtherKind)
}

func (ch *Chronicle) abandon(t *rules.Table, g *w20.Game, a *w20.TaskArgs) {
	if ch.meansTask(a) {
		g.Abandon(t, a)
		return
	}
	p := &ch.page(a.Who).Project
	if p.Status != running {
		t.Refuse(ruleHack, "%s has no hack, virus or other project under way", a.Who)
	}
	g.RequireConscious(t, a.Who)
	p.Status = abandoned
	t.Whisper(a.Who, ruleHack, "%s gives up on %s.", a.Who, p.title())
}

type until uint8

const (
	oneRoll until = iota
	untilBreak
	untilDone
)

var untils = words.NewEnum[until]("end", "roll", "break", "done")

func (u *until) UnmarshalText(text []byte) error { return untils.Parse(u, text) }
func (until) Choices() []string                  { return untils.Names() }

type workArgs struct {
	w20.WorkArgs
	Until *until `key:"until" words:"until" help:"How long. Done takes breaks as they fall due, and sleeps before fatigue sets in. If not given, one roll; or for odds, done."`
}

func (ch *Chronicle) work(t *rules.Table, g *w20.Game, a *workArgs) {
	if ch.meansTask(&a.TaskArgs) {
		g.Work(t, &a.WorkArgs, a.Until != nil && *a.Until != oneRoll)
		return
	}
	c := a.Who
	p := &ch.page(c).Project
	rule := ruleHack
	switch {
	case p.Status != running:
		t.Refuse(ruleHack, "%s has no hack, virus or other project under way", c)
		return
	case p.isVirus():
		rule = ruleWork
		requireGroup(t, ch.House.Viruses, "viruses")
	default:
		requireGroup(t, ch.House.Hacking, "hacking")
		t.Consult(nil) // Only the GM knows what defends the network.
	}
	requireAtHand(t, g, c)
	if a.With != nil {
		t.Refuse(rule, "a hack or a virus is one character's work")
	}
	requireUnadjusted(t, rule)
	requireNotFighting(t, g, c, rule)
	if a.Until == nil && t.Forecast {
		a.Until = new(untilDone)
	}
	if a.Until == nil || *a.Until == oneRoll {
		ch.rollOnce(t, g, c, a.Effort)
	} else {
		ch.workOn(t, g, a, rule)
	}
	ch.report(t, g, c, rule)
}

// workIfForecast makes the odds of starting a project those of the whole of it.
func (ch *Chronicle) workIfForecast(t *rules.Table, g *w20.Game, c *w20.Character) {
	if t.Forecast && !t.Stopped() {
		var a workArgs
		a.Who = c
		ch.work(t, g, &a)
	}
}

func (ch *Chronicle) rollOnce(t *rules.Table, g *w20.Game, c *w20.Character, effort w20.Effort) {
	if ch.page(c).Project.isVirus() {
		ch.codeOnce(t, g, c, effort)
	} else {
		ch.hackOnce(t, g, c, effort)
	}
}

// report says where a project stands after some work.
func (ch *Chronicle) report(t *rules.Table, g *w20.Game, c *w20.Character, rule *rules.Rule) {
	p := &ch.page(c).Project
	t.Whisper(c, rule, "%s has %d of %s on %s, after %s.",
		c, p.Progress, rules.Successes(p.Needed), p.title(), words.Time(p.Spent))
	switch {
	case p.Status == done:
		t.Mark(c, finishes)
		t.Whisper(c, ruleUse, "%s finishes the virus %s.", c, p.title())
	case p.Status != running:
		ch.reportHack(t, c)
	case t.Live && p.isVirus() && ch.isBreakDue(g, c):
		_, length := ch.workStretch(g, c)
		reason := fmt.Sprintf("%s needs a break of %s", c, words.Time(length))
		t.Suggest(c, ruleBreak, reason, "rest "+syntax.Typed(c.Name))
	}
}
