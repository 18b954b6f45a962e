package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// maxRolls bounds one line of work, since a virus can recede for ever.
const maxRolls = 500

// A stint is many rolls of work on one line.
type stint struct {
	ch *Chronicle
	g  *w20.Game
	*workArgs
	page *Page
	// start is the page as it was.
	start                 Page
	rolls, breaks, nights int
	over                  bool
	// kind is the [rules.Stage] kind of the latest step.
	kind int32
	// hour is the latest roll on a virus.
	hour hourOfCode
	// rollers are the worker and any admin.
	rollers []roller
}

// A roller is one who rolls in a stint, with their turn as it was at the start.
type roller struct {
	who  *w20.Character
	turn w20.Turn
}

// The kind of most steps is the fatigue that they are rolled with, since time changes nothing else about a roll.
// These are the others.
const (
	firstRoll int32 = -1 - iota
	lastRoll
	noRoll
)

// What the odds of a project count.
var (
	finishes    = &rules.Event{Key: "win", Text: "finishes it", Weight: 2, Headline: rules.HeadlineAim}
	getsIn      = &rules.Event{Key: "win", Text: "gets in", Weight: 2, Headline: rules.HeadlineAim}
	isThrownOut = &rules.Event{Key: "loss", Text: "is thrown out", Weight: 3}
	isLockedOut = &rules.Event{Key: "lock-out", Text: "botches, and is locked out", Weight: 4}
	works       = &rules.Event{Key: "hours", Text: "works", Unit: "hours", Per: 60, Weight: 5}
)

func (ch *Chronicle) workOn(t *rules.Table, g *w20.Game, a *workArgs, rule *rules.Rule) {
	page := ch.page(a.Who)
	p := &page.Project
	s := &stint{ch: ch, g: g, workArgs: a, page: page, start: *page}
	for _, c := range []*w20.Character{a.Who, rules.ByID(g.Characters, p.Hack.Admin)} {
		if c != nil {
			s.rollers = append(s.rollers, roller{c, c.Turn})
		}
	}
	var series rules.Series = s
	if p.isVirus() {
		series = virusStint{s}
	}
	t.InDetail(func() { t.Repeat(series) })
	spent := p.Spent - s.start.Project.Spent
	t.Count(a.Who, works, int(spent/rules.Minute))
	parts := []string{words.Count(s.rolls, "roll", "rolls")}
	if s.breaks > 0 {
		parts = append(parts, words.Count(s.breaks, "break", "breaks"))
	}
	if s.nights > 0 {
		parts = append(parts, words.Count(s.nights, "night's sleep", "nights' sleep"))
	}
	t.Whisper(a.Who, rule, "%s works for %s, with %s, and goes from %d to %s.",
		a.Who, words.Time(spent), words.And(parts), s.start.Project.Progress, rules.Successes(p.Progress))
}

// Step makes one roll, after any break or sleep that is due.
func (s *stint) Step(t *rules.Table) bool {
	goesOn := s.prepareRoll(t)
	if !goesOn {
		s.kind = noRoll
		s.over = true
		return false
	}
	s.kind = s.kindOfRoll()
	effort := s.Effort
	effort.Willpower = effort.Willpower && s.rolls == 0 // One line spends only one point.
	if s.page.Project.isVirus() {
		s.hour = s.ch.codeOnce(t, s.g, s.Who, effort)
	} else {
		s.ch.hackOnce(t, s.g, s.Who, effort)
	}
	s.rolls++
	s.over = s.page.Project.Status != running || s.rolls == maxRolls
	return !s.over
}

func (s *stint) kindOfRoll() int32 {
	switch s.rolls {
	case 0:
		return firstRoll
	case maxRolls - 1:
		return lastRoll
	}
	return int32(s.ch.fatigue(s.Who))
}

// prepareRoll takes any break or sleep that the next roll needs, and reports whether to make that roll.
// The first is always tried, so that it is refused with its rule.
func (s *stint) prepareRoll(t *rules.Table) bool {
	ch, g, c := s.ch, s.g, s.Who
	time := &s.page.Time
	step := s.page.Project.step()
	if !s.page.Project.isVirus() {
		return s.rolls == 0 || time.Has(step)
	}
	_, length := ch.workStretch(g, c)
	due := ch.isBreakDue(g, c)
	switch {
	case *s.Until == untilDone && time.SinceSleep > 0 && ch.fatigue(c) > 0 && time.Has(night+step):
		ch.sleep(t, g, &whoArgs{c})
		s.nights++
	case *s.Until == untilDone && due && time.Has(length+step):
		ch.takeBreak(t, g, c)
		s.breaks++
	case due || !time.Has(step) || *s.Until == untilBreak && ch.isStretchOver(g, c):
		return s.rolls == 0
	}
	return true
}

// counts lists what changes with time alone, besides the downtime that is left.
func (s *stint) counts() [4]*int {
	time := &s.page.Time
	return [...]*int{&s.rolls, &time.SinceBreak, &time.SinceSleep, &s.Who.Willpower.Current}
}

// work gives what the dice have decided of a project. Once the stint is over only its end and its length matter,
// so the scores are left out, and odds can merge more paths.
func (p *Project) work(isOver bool) rules.Work {
	if isOver {
		return rules.Work{int32(p.Status)}
	}
	return rules.Work{
		int32(p.Status), int32(p.Progress), int32(p.Needed), int32(p.Difficulty), int32(p.Hack.AdminProgress),
	}
}

func (p *Project) setWork(w rules.Work) {
	p.Status = status(w[0])
	p.Progress, p.Needed, p.Difficulty, p.Hack.AdminProgress = int(w[1]), int(w[2]), int(w[3]), int(w[4])
}

// Save returns the stage that the work has reached.
func (s *stint) Save() rules.Stage {
	stage := rules.Stage{Kind: s.kind, Work: s.page.Project.work(s.over)}
	stage.Time[0] = int32(s.page.Time.Left / rules.Minute)
	for i, n := range s.counts() {
		stage.Time[1+i] = int32(*n)
	}
	return stage
}

// Load goes back to a stage.
func (s *stint) Load(stage rules.Stage) {
	*s.page = s.start
	s.page.Time.Left = rules.Span(stage.Time[0]) * rules.Minute
	for i, n := range s.counts() {
		*n = int(stage.Time[1+i])
	}
	p := &s.page.Project
	p.Spent += rules.Span(s.rolls) * p.step()
	p.setWork(stage.Work)
	for _, r := range s.rollers {
		r.who.Turn = r.turn
		if s.rolls > 0 && !s.g.Fighting(r.who) {
			r.who.Turn.Pain = 0 // The first roll used it up.
		}
	}
}

// A virusStint is [rules.Steady], since a virus's progress makes no difference to its rolls.
type virusStint struct{ *stint }

// Footing keeps only the difficulty.
func (virusStint) Footing(w rules.Work) rules.Work {
	var whole Project
	whole.setWork(w)
	footing := Project{Difficulty: whole.Difficulty}
	return footing.work(false)
}

// Effect returns what the latest hour would do to any virus of the same difficulty.
func (s virusStint) Effect() rules.Effect {
	hour, hasRolled, isLast := s.hour, s.kind != noRoll, s.kind == noRoll || s.rolls == maxRolls
	return func(w rules.Work) (rules.Work, bool) {
		var p Project
		p.setWork(w)
		if hasRolled {
			p.advance(hour)
		}
		isOver := isLast || p.Status != running
		return p.work(isOver), !isOver
	}
}
