package play

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// An action is a command on its way through the rules. While it waits for an
// answer it is stored as this, and goes on by running its rule again from the
// top, with the rolls and answers so far. It changes the game only when it ends.
type action struct {
	// ID is the Seq of its first entry.
	ID    int64      `json:"id"`
	Owner rules.Seat `json:"owner"`
	At    time.Time  `json:"at"`
	// Line is the command, and Shown the same without any sealed answer.
	Line  string `json:"line"`
	Shown string `json:"shown"`
	// Names pins the names on the line to characters, whatever they are called later.
	Names map[string]rules.ID `json:"names,omitempty"`

	Secret     bool `json:"secret,omitempty"`
	Forced     bool `json:"forced,omitempty"`
	Mod        int  `json:"mod,omitempty"`
	Difficulty *int `json:"difficulty,omitempty"`

	Rolls   []keptRoll       `json:"rolls,omitempty"`
	Answers []journal.Answer `json:"answers,omitempty"`
	// Ahead and Entered hold the answers and real dice that were given and are not used yet.
	Ahead   []given `json:"ahead,omitempty"`
	Entered []given `json:"entered,omitempty"`

	Busy    []rules.ID   `json:"busy,omitempty"`
	Told    []rules.Note `json:"told,omitempty"`
	Waiting []question   `json:"waiting,omitempty"`
}

type keptRoll struct {
	Step    string        `json:"step"`
	Outcome rules.Outcome `json:"outcome"`
}

// A given is an answer, or one roll of real dice, from a line.
type given struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	// For is whose answer it is, or 0 for whoever is asked next.
	For    rules.ID   `json:"for,omitempty"`
	By     rules.Seat `json:"by"`
	Forced bool       `json:"forced,omitempty"`

	// fresh is set while its own line is being carried out, which it can still refuse.
	fresh bool
	// step is the one question or roll that it was given for, if it was.
	step string
}

// clone returns a copy to go on with, from which no earlier line can be refused.
func (a *action) clone() *action {
	next := *a
	next.Names = map[string]rules.ID{}
	maps.Copy(next.Names, a.Names)
	next.Rolls, next.Answers, next.Busy = slices.Clone(a.Rolls), slices.Clone(a.Answers), slices.Clone(a.Busy)
	next.Ahead, next.Entered, next.Told = slices.Clone(a.Ahead), slices.Clone(a.Entered), slices.Clone(a.Told)
	for _, list := range [][]given{next.Ahead, next.Entered} {
		for i := range list {
			list[i].fresh, list[i].step = false, ""
		}
	}
	return &next
}

func (a *action) involved() []rules.ID {
	return slices.AppendSeq(slices.Clone(a.Busy), maps.Values(a.Names))
}

// scope lets a seat name the characters that it can see, and pins each name as it is used.
func (a *action) scope(g ruleset.Game, seat rules.Seat) grammar.Scope {
	byName := scope(g, seat).Character
	return grammar.Scope{Character: func(typed string) (rules.Character, error) {
		id, pinned := a.Names[typed]
		if c := rules.ByID(g.Cast(), id); pinned && (seat.Is(a.Owner) || seat.Sees(c)) {
			return c, nil
		}
		c, err := byName(typed)
		if err == nil && !pinned {
			a.Names[typed] = c.Who().ID
		}
		return c, err
	}}
}

// bind reads the action's line against a copy of the game.
func (t *turn) bind(a *action, command *ruleset.Command, line syntax.Line, g ruleset.Game) (*ruleset.Call, error) {
	names := a.scope(g, a.Owner)
	names.File = t.File
	return command.Bind(line, names)
}

// begin starts an action.
func (t *turn) begin(command *ruleset.Command) error {
	a := &action{ID: t.head + 1, Owner: t.Seat, At: t.at, Line: t.Line, Names: map[string]rules.ID{}}
	g := t.Game.Clone()
	call, err := t.bind(a, command, t.line, g)
	if err != nil {
		return err
	}
	extra, err := t.readExtras(command.Verb, call.Rest)
	if err != nil {
		return err
	}
	if command.Use == grammar.Acts && call.Actor != nil {
		if answered, err := t.answerWith(call, extra); answered {
			return err
		}
	}
	a.Shown, a.Secret, a.Mod, a.Difficulty = extra.shown(t.line), extra.secret, extra.mod, extra.difficulty
	return t.advance(a, command, call, g, extra)
}

// resume goes on with a waiting action.
func (t *turn) resume(waiting *action, extra extras) error {
	a, g := waiting.clone(), t.Game.Clone()
	line, err := syntax.ParseLine(a.Line)
	if err != nil {
		return err
	}
	command := findCommand(t.system, line.Verb)
	if command == nil {
		return t.log.Damaged("%s waits, but is no command", words.Quote(a.Shown))
	}
	call, err := t.bind(a, command, line, g)
	if err != nil {
		return err
	}
	return t.advance(a, command, call, g, extra)
}

func findCommand(system *ruleset.System, verb string) *ruleset.Command {
	if i := slices.IndexFunc(system.Commands, func(c *ruleset.Command) bool { return words.Means(verb, c.Name) }); i >= 0 {
		return system.Commands[i]
	}
	return nil
}

// advance runs an action's rule until it ends or must wait, and records that.
func (t *turn) advance(a *action, command *ruleset.Command, call *ruleset.Call, g ruleset.Game, extra extras) error {
	a.Forced = a.Forced || extra.forced
	a.Ahead, a.Entered = append(extra.ahead, a.Ahead...), append(extra.entered, a.Entered...)
	d := &driver{action: a, game: g, system: t.system, others: t.Open, dice: t.dice, defaults: t.Defaults, before: a.Waiting}
	a.Waiting = nil
	table := d.run(command, call)

	e := journal.Entry{Line: extra.shown(t.line), Action: a.ID, Owner: a.Owner, Rolled: len(a.Rolls) > 0, Secret: a.Secret || extra.secret}
	e.Notes = append(extra.notes(call.Actor), table.Notes()[d.told:]...)
	if e.Secret {
		e.Notes = keepSecret(e.Notes, g, t.Seat, a.Owner)
	}
	next := state{Game: g, Open: t.without(a)}
	switch err := table.Err(); {
	case err == nil:
		e.Status, e.Answers = journal.Done, a.Answers
	case errors.Is(err, rules.ErrWaiting):
		e.Status, a.Told = journal.Waiting, append(a.Told, e.Notes...)
		t.number(a)
		next.Game, next.Open = t.Game, append(next.Open, a)
		slices.SortFunc(next.Open, func(x, y *action) int { return int(x.ID - y.ID) })
	default:
		return t.explain(err, command, a, d)
	}
	return t.record(e, next)
}

func (t *Table) without(a *action) []*action {
	return slices.DeleteFunc(slices.Clone(t.Open), func(other *action) bool { return other.ID == a.ID })
}

// explain words why an action stopped, for whoever gave this line.
func (t *turn) explain(err error, command *ruleset.Command, a *action, d *driver) error {
	refusal, refused := errors.AsType[*rules.Refusal](err)
	switch begun := a.ID <= t.head; {
	case d.blamesLine || refused && !begun:
		return err
	case !refused:
		return command.Misuse(err)
	case t.Seat.GM:
		return &rules.Refusal{Rule: refusal.Rule, Text: fmt.Sprintf("%s can no longer go on: %s; cancel it, or answer with force", words.Quote(a.Shown), refusal.Text)}
	}
	// The reason may be on the sheet of whoever began it.
	return rules.RuleBusy.Refusal("that action can no longer go on; ask the GM to cancel it")
}
