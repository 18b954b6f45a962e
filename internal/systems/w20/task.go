package w20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
)

// A Task is an extended roll under way.
type Task struct {
	Name   string `json:"name"`
	Total  int    `json:"total"`
	Target int    `json:"target"`
	// Difficulty is the last that a line gave for the task, or 0 if none has.
	Difficulty int `json:"difficulty,omitempty"`
}

// taskFor finds or starts the extended roll that a line means. Its Target is 0 if it means none.
func (g *Game) taskFor(t *rules.Table, c *Character, traits Pool, a *RollOptions) Task {
	if a.Target == 0 && a.Task == "" {
		return Task{}
	}
	task := Task{Name: strings.ToLower(cmp.Or(a.Task, traits.String()))}
	names := []string{task.Name}
	if a.Task == "" {
		names = append(names, Pool{traits[1], traits[0]}.String())
	}
	task = cmp.Or(c.taskCalled(names), task)
	task.Target = cmp.Or(a.Target, task.Target)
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
func (c *Character) taskCalled(names []string) Task {
	open := make([]string, len(c.Tasks))
	for i, task := range c.Tasks {
		open[i] = task.Name
	}
	for _, name := range names {
		if i := IndexName(open, name); i >= 0 {
			return c.Tasks[i]
		}
	}
	return Task{}
}

func (task Task) is(other Task) bool { return task.Name == other.Name }

func (g *Game) extend(t *rules.Table, c *Character, task Task, outcome rules.Outcome) {
	c.Tasks = slices.DeleteFunc(slices.Clone(c.Tasks), task.is)
	task.Total += outcome.Value
	switch {
	case outcome.Botch():
		task.Total = 0
		t.Tell(ruleExtended, "The botch sets %s back to 0 of %d on %s.", c, task.Target, task.Name)
	case task.Total >= task.Target:
		t.Tell(ruleExtended, "%s finishes %s, with %d of %d.", c, task.Name, task.Total, task.Target)
		return
	default:
		t.Tell(ruleExtended, "%s has %d of %d on %s.", c, task.Total, task.Target, task.Name)
	}
	c.Tasks = append(c.Tasks, task)
}
