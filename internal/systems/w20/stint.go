package w20

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// mostRollsOfWork bounds one line of work, since botches can keep a task from ever ending.
const mostRollsOfWork = 100

// What the odds of a stint count.
var (
	finishesTask = &rules.Event{Key: "win", Text: "finishes it", Weight: 2, Headline: rules.HeadlineAim}
	worksHours   = &rules.Event{Key: "hours", Text: "works", Unit: "hours", Per: 60, Weight: 5}
)

// A stint is many rolls of a project on one line. It is a [rules.Series], so that it has odds.
type stint struct {
	g    *Game
	plan *rollPlan
	// start is the task as it was, and workers has the leader first.
	start   Task
	workers []worker
	// buysSuccess is set if the line spends Willpower, which it does only on the first roll.
	buysSuccess bool
	rolls       int
	// kind is the [rules.Stage] kind of the latest step.
	kind int32
}

// A worker is one who rolls in a stint, with what the rolls change as it was at the start.
type worker struct {
	who      *Character
	turn     Turn
	downtime Downtime
}

func (g *Game) workToTheEnd(t *rules.Table, plan *rollPlan) {
	s := &stint{g: g, plan: plan, start: plan.task, buysSuccess: plan.Willpower}
	for _, c := range append([]*Character{plan.who}, plan.helpers...) {
		s.workers = append(s.workers, worker{c, c.Turn, *g.Downtime(c)})
	}
	t.InDetail(func() { t.Repeat(s) })
	t.Stake(plan.who, finishesTask)
	if plan.task.isDone() {
		t.Mark(plan.who, finishesTask)
	}
	t.Count(plan.who, worksHours, int((plan.task.Spent-s.start.Spent)/rules.Minute))
}

// Step makes one roll, with the helpers who still have time.
func (s *stint) Step(t *rules.Table) bool {
	plan := s.plan
	plan.Willpower = s.buysSuccess && s.rolls == 0
	if s.rolls > 0 {
		plan.helpers = slices.DeleteFunc(plan.helpers, s.lacksTime)
	}
	s.g.rollTraits(t, plan)
	s.rolls++
	isLast := s.lacksTime(plan.who) || s.rolls == mostRollsOfWork
	// Two steps are alike if they have the same helpers, and neither is the first or the last.
	s.kind = int32(len(plan.helpers))
	if isLast || s.rolls == 1 {
		s.kind = int32(-s.rolls)
	}
	return !isLast && !plan.task.isDone() && plan.who.Frenzy == calm
}

func (s *stint) lacksTime(c *Character) bool { return !s.g.Downtime(c).Has(s.plan.task.Each) }

// Save returns the stage that the work has reached.
func (s *stint) Save() rules.Stage {
	stage := rules.Stage{Kind: s.kind}
	stage.Time[0], stage.Time[1] = int32(s.rolls), int32(s.plan.who.Willpower.Current)
	stage.Work[0] = int32(min(s.plan.task.Total, s.start.Target))
	return stage
}

// Load goes back to a stage.
func (s *stint) Load(stage rules.Stage) {
	plan := s.plan
	s.rolls, plan.who.Willpower.Current = int(stage.Time[0]), int(stage.Time[1])
	worked := rules.Span(s.rolls) * s.start.Each
	plan.task.Total, plan.task.Spent = int(stage.Work[0]), s.start.Spent+worked
	var cast []*Character
	for _, w := range s.workers {
		cast = append(cast, w.who)
		s.g.Downtime(w.who).Left = max(0, w.downtime.Left-worked)
		w.who.Turn = w.turn
		if s.rolls > 0 {
			w.who.Turn.Pain = 0 // The first roll used it up.
		}
	}
	plan.task = s.g.putTask(cast, plan.task)
	plan.helpers = cast[1:]
}
