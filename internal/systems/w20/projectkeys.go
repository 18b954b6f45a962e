package w20

import (
	"cmp"
	"errors"
	"fmt"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// A taskRow is a task as a character's file has it.
type taskRow struct {
	datafile.Named
	Title      string     `data:"title"`
	Total      int        `data:"total" range:"0..1000"`
	Target     int        `data:"target" range:"1..1000"`
	Difficulty int        `data:"difficulty" range:"2..10"`
	Pool       string     `data:"pool"`
	Each       rules.Span `data:"each"`
	Spent      rules.Span `data:"spent"`
	Team       string     `data:"team"`
}

// taskKeys are for scenes to check.
func taskKeys(c *Character) keyset.Keys {
	return keyset.Keys{
		keyset.ShownNumber("task.count", "How many extended tasks are under way.", func() int { return len(c.Tasks) }),
		keyset.ShownNumber("task.total", "The successes gathered for the latest of them.", c.latestTaskTotal),
	}
}

// projectsKey carries the open tasks in a character's file.
func (g *Game) projectsKey(c *Character) keyset.Key {
	var rows []taskRow
	for i, task := range c.Tasks {
		rows = append(rows, taskRow{
			Named: datafile.Named{Name: fmt.Sprint("project-", i+1)}, Title: task.Name, Total: task.Total,
			Target: task.Target, Difficulty: task.Difficulty, Pool: task.Pool.String(),
			Each: task.Each, Spent: task.Spent, Team: task.Team,
		})
	}
	admit := func(row *taskRow) (err error) {
		task := Task{
			Name: cmp.Or(row.Title, words.Spaced(row.Name)), Total: row.Total, Target: row.Target,
			Difficulty: row.Difficulty, Each: row.Each, Spent: row.Spent, Team: row.Team,
		}
		if task.isDone() {
			return errors.New("it needs a target that is more than its total")
		}
		if row.Pool != "" {
			task.Pool, err = g.poolOf(c, row.Pool)
		}
		if err == nil {
			c.dropTask(task)
			c.Tasks = append(c.Tasks, task)
		}
		return err
	}
	key := datafile.EntriesKey("projects", "Extended tasks, each with its title, target, total, pool and times.",
		&rows, admit)
	key.Lenient = true
	return key
}
