package w20

import (
	"cmp"
	"fmt"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// This file treats an extended task as a project, which is worked at in downtime.

// usualStint is the time that a roll of a project takes, if nobody has said.
const usualStint = rules.Hour

type projectArgs struct {
	Who        *Character   `arg:"NAME" help:"Whose project."`
	Name       string       `arg:"TITLE..." label:"What it is" help:"What to call it."`
	Pool       string       `key:"pool!" words:"trait" as:"traits" most:"3" sample:"willpower" help:"What is rolled for it."`
	Target     int          `key:"target!" label:"Successes to gather" range:"1..1000" help:"The successes that it needs."`
	Each       rules.Span   `key:"each" label:"Each roll takes" help:"The time that one roll takes. An hour, if not given."`
	Difficulty int          `key:"difficulty" range:"2..10" help:"The difficulty of its rolls, if not the usual one."`
	With       []*Character `key:"with" label:"Shared with" able:"yes" detail:"yes" help:"Others who can work on it too."`
}

func (g *Game) startProject(t *rules.Table, a *projectArgs) {
	c := a.Who
	pool, err := g.poolOf(a.Who, a.Pool)
	t.Stop(words.InKey("pool", err))
	task := Task{
		Name: a.Name, Target: a.Target, Difficulty: a.Difficulty,
		Pool: pool, Each: cmp.Or(a.Each, usualStint),
	}
	g.RequireConscious(t, c)
	c.requireRoomFor(t, task)
	t.Require(!pool.has(rage), ruleDowntime, "Rage cannot be rolled for a project")
	t.Require(c.taskCalled(task.Name).Target == 0, ruleDowntime, "%s already has a project called %s", c, task.Name)
	call := invitation{leader: c, named: a.With, deed: "work on " + task.Name + " with", rule: ruleTeamwork}
	call.check = func(helper *Character) {
		g.RequireConscious(t, helper)
		helper.requireRoomFor(t, task)
		t.Require(helper.taskCalled(task.Name).Target == 0, ruleTeamwork,
			"%s has another task called %s", helper, task.Name)
	}
	call.require(t)
	workers := append([]*Character{c}, call.gather(t)...)
	g.putTask(workers, task)
	for _, worker := range workers {
		t.Whisper(worker, ruleDowntime, "%s starts on %s, which needs %s of %s. Each roll takes %s.",
			worker, task.Name, rules.Successes(task.Target), pool.title(), words.Time(task.Each))
	}
}

// chosenTask finds the task that a line names, or c's latest. It refuses one who has none.
func chosenTask(t *rules.Table, c *Character, typed string) (task Task, found bool) {
	if len(c.Tasks) == 0 {
		t.Refuse(ruleDowntime, "%s has no project under way", c)
		return task, false
	}
	if typed == "" {
		return c.Tasks[len(c.Tasks)-1], true
	}
	i, err := FindName("project", c.taskNames(), typed)
	t.Stop(words.InKey("task", err))
	return c.Tasks[i], err == nil
}

// TaskArgs name one of a character's projects.
type TaskArgs struct {
	Who  *Character `arg:"NAME" help:"Whose project."`
	Task string     `key:"task" label:"Project" words:"task" as:"text" help:"Which one, if not the latest."`
}

// Abandon is the verb abandon. The rest of a team go on.
func (g *Game) Abandon(t *rules.Table, a *TaskArgs) {
	task, found := chosenTask(t, a.Who, a.Task)
	if found {
		g.RequireConscious(t, a.Who)
		a.Who.dropTask(task)
		t.Whisper(a.Who, ruleDowntime, "%s gives up on %s.", a.Who, task.title())
	}
}

// WorkArgs are the arguments of work, but for how long.
type WorkArgs struct {
	TaskArgs
	With []*Character `key:"with" label:"Helpers" able:"yes" detail:"yes" help:"Others who work on it, each with a roll."`
	Effort
}

type workLimit uint8

const (
	oneRoll workLimit = iota
	untilDone
)

var workLimits = words.NewEnum[workLimit]("end", "roll", "done")

func (s *workLimit) UnmarshalText(text []byte) error { return workLimits.Parse(s, text) }
func (workLimit) Choices() []string                  { return workLimits.Names() }

var stintMeanings = []display.Meaning{
	{Word: "roll", Label: "One roll", Help: "Makes one roll."},
	{Word: "done", Label: "It is done", Help: "Goes on until it is done, or the downtime runs out."},
}

type workArgs struct {
	WorkArgs
	Until workLimit `key:"until" words:"until" odds:"no" help:"How long. One roll, if not given."`
}

func (g *Game) work(t *rules.Table, a *workArgs) { g.Work(t, &a.WorkArgs, a.Until == untilDone) }

// Work makes the next roll of a project or, with toTheEnd, as many as it needs and there is time for.
func (g *Game) Work(t *rules.Table, a *WorkArgs, toTheEnd bool) {
	c := a.Who
	task, found := chosenTask(t, c, a.Task)
	if !found {
		return
	}
	if task.Pool == (Pool{}) {
		t.Refuse(ruleDowntime, "nobody has said what is rolled for %s, so make its next roll by hand", task.Name)
		return
	}
	g.RequireAtLeisure(t, c)
	options := &RollOptions{Effort: a.Effort, Task: task.Name, Each: cmp.Or(task.Each, usualStint)}
	plan, allowed := g.planTeamRoll(t, c, task.Pool, options, a.With)
	if !allowed {
		return
	}
	if toTheEnd {
		g.workToTheEnd(t, &plan)
	} else {
		g.rollTraits(t, &plan)
	}
	now := plan.task
	worked := words.Time(now.Spent - task.Spent)
	switch {
	case !toTheEnd:
		t.Whisper(c, ruleDowntime, "%s works on %s for %s.", c, now.title(), worked)
	case now.isDone():
		t.Whisper(c, ruleDowntime, "%s works on %s for %s, and finishes it.", c, now.title(), worked)
	default:
		t.Whisper(c, ruleDowntime, "%s works on %s for %s, and goes from %d to %d of %s.",
			c, now.title(), worked, task.Total, now.Total, rules.Successes(now.Target))
	}
}

func addProjects(sheet *display.Sheet, c *Character) {
	var list []display.Item
	for _, task := range c.Tasks {
		progress := rules.Points{Current: task.Total, Permanent: task.Target}
		item := display.Points(task.Name, progress)
		item.Name = task.title()
		if task.Spent > 0 {
			item = item.Reading(fmt.Sprintf("%s, after %s", progress, words.Time(task.Spent)))
		}
		list = append(list, item)
		sheet.AddDetails("task", task.Name,
			display.Points("progress", progress), display.Text("pool", task.Pool.title()),
			display.Seconds("each", task.Each), display.Seconds("spent", task.Spent),
			display.Flag("shared", task.Team != ""))
	}
	sheet.Add("Tasks", list...)
}
