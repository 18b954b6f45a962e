package w20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// A Task is an extended roll under way.
type Task struct {
	Name   string `json:"name"`
	Total  int    `json:"total"`
	Target int    `json:"target"`
	// Difficulty is the last that a line gave for the task, or 0 if none has.
	Difficulty int `json:"difficulty,omitempty"`
	// Pool is what was last rolled for it.
	Pool Pool `json:"pool,omitzero"`
	// Each is the time that one roll takes, if anyone has said, and Spent adds those up.
	Each  rules.Span `json:"each,omitempty"`
	Spent rules.Span `json:"spent,omitempty"`
	// Team is set for a shared task, to the name of whoever first had help with it.
	// Each of the team has a copy, and [Game.putTask] keeps those the same.
	Team string `json:"team,omitempty"`
}

// taskFor finds or starts the extended roll that a line means. Its Target is 0 if it means none.
func (g *Game) taskFor(t *rules.Table, c *Character, traits Pool, a *RollOptions) Task {
	if a.Target == 0 && a.Task == "" {
		if a.Each > 0 {
			t.RejectField("each", "each= goes with target= or task=", "only an extended roll has a time for each roll")
		}
		return Task{}
	}
	task := Task{Name: strings.ToLower(cmp.Or(a.Task, traits.String()))}
	names := []string{task.Name}
	for _, open := range c.Tasks {
		var named Pool
		err := named.UnmarshalText([]byte(open.Name))
		if a.Task == "" && err == nil && named.same(traits) {
			names = append(names, open.Name)
		}
	}
	task = cmp.Or(c.taskCalled(names...), task)
	task.Target, task.Each, task.Pool = cmp.Or(a.Target, task.Target), cmp.Or(a.Each, task.Each), traits
	if t.Difficulty != nil {
		task.Difficulty = *t.Difficulty
	}
	if task.Target == 0 {
		noTask := fmt.Sprintf("%s has no task called %s; start one with ", c.Name, task.Name)
		t.RejectField("target", noTask+"target=", noTask+"the successes that it needs")
	}
	return task
}

// taskCalled returns c's open task that has one of the names, or an empty one.
func (c *Character) taskCalled(names ...string) Task {
	open := c.taskNames()
	for _, name := range names {
		if i := words.IndexName(open, name); i >= 0 {
			return c.Tasks[i]
		}
	}
	return Task{}
}

// latestTaskTotal is the successes that c's latest open task has gathered, or 0 if there is none.
func (c *Character) latestTaskTotal() int {
	if len(c.Tasks) == 0 {
		return 0
	}
	return c.Tasks[len(c.Tasks)-1].Total
}

func (c *Character) taskNames() []string {
	names := make([]string, len(c.Tasks))
	for i, task := range c.Tasks {
		names[i] = task.Name
	}
	return names
}

// title is the task's name for a sentence. One that was given no name is known by its traits.
func (task Task) title() string {
	var named Pool
	err := named.UnmarshalText([]byte(task.Name))
	if err == nil && named[1] != "" && named.same(task.Pool) {
		return named.title()
	}
	return task.Name
}

func (task Task) is(other Task) bool { return task.Name == other.Name }

// isSharedAs reports whether two characters' tasks are one.
func (task Task) isSharedAs(other Task) bool {
	return task.Team != "" && task.Team == other.Team && task.is(other)
}

// requireCanWorkOn refuses a roll for a task to one who has no time for it, or another task of its name.
func (g *Game) requireCanWorkOn(t *rules.Table, c, leader *Character, task Task) {
	if task.Each > 0 {
		t.Require(!g.Fighting(c), ruleDowntime, "%s is in a fight, and has no time for %s", c, task.title())
		g.Downtime(c).Require(t, c, task.Each, ruleDowntime)
	}
	if own := c.taskCalled(task.Name); c != leader && own.Target > 0 {
		t.Require(own.isSharedAs(task), ruleTeamwork, "%s has another task called %s", c, task.title())
	}
	if task.Target > 0 {
		c.requireRoomFor(t, task)
	}
}

const maxTaskName = 200

// requireRoomFor bounds the tasks on a sheet, since a player can start one with every roll.
func (c *Character) requireRoomFor(t *rules.Table, task Task) {
	if slices.ContainsFunc(c.Tasks, task.is) {
		return
	}
	t.Stop(keyset.ListRoom(len(c.Tasks)))
	if utf8.RuneCountInString(task.Name) > maxTaskName {
		t.Reject("a task's name has at most %d characters", maxTaskName)
	}
}

// extend adds a roll to a task, and returns the task as that leaves it. The first of the workers leads.
func (g *Game) extend(t *rules.Table, workers []*Character, task Task, outcome rules.Outcome) Task {
	c := workers[0]
	for _, worker := range workers {
		g.Downtime(worker).Spend(t, worker, task.Each)
	}
	task.Spent += task.Each
	task.Total += outcome.Value
	switch {
	case outcome.Botch():
		task.Total = 0
		t.Tell(ruleExtended, "The botch sets %s back to 0 of %d on %s.", c, task.Target, task.title())
	case task.isDone():
		t.Tell(ruleExtended, "%s finishes %s, with %d of %d.", c, task.title(), task.Total, task.Target)
	default:
		t.Tell(ruleExtended, "%s has %d of %d on %s.", c, task.Total, task.Target, task.title())
	}
	return g.putTask(workers, task)
}

func (task Task) isDone() bool { return task.Total >= task.Target }

// putTask gives a task to its workers and to the rest of its team, or takes it from them if it is done.
func (g *Game) putTask(workers []*Character, task Task) Task {
	if len(workers) > 1 {
		// Each worker's file has the team's name, so it must not be that of a hidden one.
		seen := slices.IndexFunc(workers, func(c *Character) bool { return !c.Hidden })
		task.Team = cmp.Or(task.Team, g.newTeam(workers[max(seen, 0)], task))
	}
	for _, c := range g.Characters {
		if !slices.Contains(workers, c) && !slices.ContainsFunc(c.Tasks, task.isSharedAs) {
			continue
		}
		c.dropTask(task)
		if !task.isDone() {
			c.Tasks = append(c.Tasks, task)
		}
	}
	return task
}

// newTeam names a team for its leader, who may have left another that is still at a task of this name.
func (g *Game) newTeam(leader *Character, task Task) string {
	task.Team = leader.Name
	isOfTeam := func(c *Character) bool { return slices.ContainsFunc(c.Tasks, task.isSharedAs) }
	for n := 2; slices.ContainsFunc(g.Characters, isOfTeam); n++ {
		task.Team = fmt.Sprint(leader.Name, " ", n)
	}
	return task.Team
}

func (c *Character) dropTask(task Task) { c.Tasks = slices.DeleteFunc(slices.Clone(c.Tasks), task.is) }

func taskMeanings(c *Character) (list []display.Meaning) {
	if c == nil {
		return nil
	}
	for _, task := range c.Tasks {
		help := fmt.Sprintf("Goes on from %d of %s.", task.Total, rules.Successes(task.Target))
		list = append(list, display.Meaning{Word: task.Name, Label: words.Capital(task.title()), Help: help})
	}
	return list
}
