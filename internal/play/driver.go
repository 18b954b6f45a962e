package play

import (
	"fmt"
	"slices"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A driver takes one action through its rule once, in live play. Its rolls are in roll.go, and its questions
// in ask.go.
type driver struct {
	*stored.Action
	game   ruleset.Game
	system *ruleset.System
	// before is the table as the action found it, with the others that wait.
	before stored.State
	dice   dice.Source
	// defaults answers every question with its default.
	defaults bool
	// scripted lets a question wait even if its answer can no longer matter.
	scripted bool
	// waited holds the questions that waited when this run began.
	waited []stored.Question
	// onWait, if set, is told of each question that must wait, while the game is as the rule had it there.
	onWait func(stored.Question)

	steps stepNamer
	// actedForInSecret lists the characters for whom the GM acts in secret. Their players are asked nothing.
	actedForInSecret []rules.Character
	// alreadyTold counts the notes that an earlier run of the action has shown.
	alreadyTold int
	// lineIsAtFault is set if the run stopped for something on the line just given.
	lineIsAtFault bool
	lastRoll      *rules.Card
	// closedPrompt is put to nobody new among the next questions, since an earlier run settled who is asked.
	closedPrompt *rules.Prompt
}

// newDriver takes the action's questions off it, since the run finds afresh which of them still wait.
func (t *turn) newDriver(a *stored.Action, g ruleset.Game) *driver {
	d := &driver{
		Action: a, game: g, system: t.System, before: t.State,
		dice: t.table.dice, defaults: t.request.Defaults, scripted: t.request.Scripted, waited: a.Waiting,
	}
	a.Waiting = nil
	return d
}

// termsOf gives the terms on which an action is played live.
func termsOf(a *stored.Action) rules.Terms {
	return rules.Terms{
		Author: a.Owner, Now: a.At, Forced: a.Forced, Mod: a.Mod, Difficulty: a.Difficulty,
		Scene: a.Scene, Worded: true, Live: true,
	}
}

func (d *driver) run(r reading) *rules.Table {
	if d.Secret && d.Owner.GM && r.command.Use == grammar.Acts {
		d.actedForInSecret = r.Actors
	}
	t := rules.NewTable(d, termsOf(d.Action))
	if d.NeedsLeave {
		if allowed := d.askLeave(t, r); !allowed {
			return t
		}
	}
	r.command.Perform(d.game, t, r.Call)
	if !t.Stopped() && len(d.Entered) > 0 {
		d.reportUnusedDice(t)
	}
	return t
}

// skipNotesSoFar is called at a step that an earlier run reached, since that run has shown every note before it.
func (d *driver) skipNotesSoFar(t *rules.Table) { d.alreadyTold = len(t.Notes()) }

func (d *driver) refuseLine(t *rules.Table, err error) {
	d.lineIsAtFault = !t.Stopped()
	t.Stop(err)
}

// canRefuse reports whether a mistake in what was given can still refuse its line.
func canRefuse(t *rules.Table, g stored.Given) bool { return g.Fresh && !t.Revealed() }

// setAside says, to whoever gave it, that something is not used.
func setAside(t *rules.Table, g stored.Given, rule, text string) {
	what := fmt.Sprintf("%s, given for %s,", words.Quote(g.Value), words.Spaced(g.Key))
	note := rules.Note{Rule: rule, Text: fmt.Sprintf("%s is set aside: %s.", what, text)}
	if !g.By.GM {
		note.For.Seat = g.By.Name
	}
	t.Add(note)
}

func (d *driver) Engage(t *rules.Table, c rules.Character) {
	// An action that has begun must be able to end, even if two have come to need one character.
	if len(d.waited) == 0 {
		d.before.RequireFree(t, c)
	}
	d.markBusy(c)
}

func (d *driver) markBusy(c rules.Character) {
	if c != nil && !slices.Contains(d.actedForInSecret, c) && !slices.Contains(d.Busy, rules.IDOf(c)) {
		d.Busy = append(d.Busy, rules.IDOf(c))
	}
}

// takeGiven removes and returns the first of a list that fits.
func takeGiven(list *[]stored.Given, fits func(stored.Given) bool) (stored.Given, bool) {
	i := slices.IndexFunc(*list, fits)
	if i < 0 {
		return stored.Given{}, false
	}
	g := (*list)[i]
	*list = slices.Delete(*list, i, i+1)
	return g, true
}
