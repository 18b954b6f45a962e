package play

import (
	"errors"
	"strconv"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/show/trial"
	"snarl.example/snarl/internal/words"
)

// errIsGroup keeps a word a group's, even if a character has since been given a name that begins with it.
var errIsGroup = errors.New("it stands for several characters")

// scopeOf lets a seat name the characters that it can see, and pins each name to the action as it is used.
func scopeOf(a *stored.Action, g ruleset.Game, seat rules.Seat) grammar.Scope {
	unpinned := ruleset.ScopeOf(g, seat)
	character := func(typed string) (rules.Character, error) {
		id, pinned := a.Names[typed]
		if c := g.Character(id); pinned && (seat.Is(a.Owner) || seat.Sees(c)) {
			return c, nil
		}
		if a.Groups[typed] != nil && seat.Is(a.Owner) {
			return nil, errIsGroup
		}
		c, err := unpinned.Character(typed)
		if err == nil && !pinned {
			a.Names[typed] = c.Who().ID
		}
		return c, err
	}
	group := func(typed string, able bool) []string {
		if !seat.Is(a.Owner) {
			return unpinned.Group(typed, able)
		}
		if a.Groups[typed] == nil {
			a.PinGroup(typed, unpinned.Group(typed, able))
		}
		return a.Groups[typed]
	}
	return grammar.Scope{Character: character, Group: group}
}

// A reading is an action's command, read against a copy of the game and ready to run on it.
type reading struct {
	command *ruleset.Command
	*ruleset.Call
	game ruleset.Game
}

// read reads an action's line against a fresh draft of the game.
func (t *turn) read(a *stored.Action, command *ruleset.Command, line syntax.Line) (reading, error) {
	g := t.table.draft()
	scope := scopeOf(a, g, a.Owner)
	scope.File = t.request.File
	call, err := command.Bind(line, scope)
	return reading{command, call, g}, err
}

// try returns what the rules would refuse the command with, in their words. It leaves the game as it was.
func (r reading) try(driver trial.Driver, terms rules.Terms) error {
	start := r.game.Clone()
	defer r.game.Reset(start)
	terms.Worded, terms.Live = true, true
	table := rules.NewTable(driver, terms)
	r.command.Perform(r.game, table, r.Call)
	err := table.Err()
	_, refused := errors.AsType[*rules.Refusal](err)
	switch {
	case terms.Forecast && len(r.game.Cast()) != len(start.Cast()):
		return errors.New("there are no odds for a command that adds or removes characters")
	case refused:
		return err
	case err != nil && !errors.Is(err, rules.ErrWaiting):
		return r.command.Misuse(err)
	}
	return nil
}

// begin starts an action.
func (t *turn) begin(command *ruleset.Command) error {
	if err := command.RefuseUnlessFor(t.Seat); err != nil {
		return err
	}
	a := t.newAction(t.request.Line)
	r, err := t.read(a, command, t.line)
	if err != nil {
		return err
	}
	extra, err := t.readExtras(command.Verb, r.Rest)
	if err != nil {
		return err
	}
	if q, asked := t.askedForCommand(r); asked {
		return t.answerWithCommand(q, extra)
	}
	a.Shown, a.Secret = extra.shown(t.line), extra.secret
	a.Mod, a.Difficulty = extra.mod, extra.difficulty
	a.NeedsLeave, err = t.judgeModifiers(a, r)
	if err != nil {
		return err
	}
	return t.advance(a, r, extra)
}

// resume goes on with a waiting action.
func (t *turn) resume(waiting *stored.Action, extra extras) error {
	a := waiting.Clone()
	line, err := syntax.ParseLine(a.Line)
	if err != nil {
		return err
	}
	command := t.System.Command(line.Verb)
	if command == nil {
		return t.table.log.Damaged("%s waits, but is no command", words.Quote(a.Shown))
	}
	r, err := t.read(a, command, line)
	if err != nil {
		return err
	}
	return t.advance(a, r, extra)
}

// advance runs an action's rule until it ends or must wait, and records that.
func (t *turn) advance(a *stored.Action, r reading, extra extras) error {
	a.Forced = a.Forced || extra.forced
	a.Answered = a.Answered || !t.Seat.Is(a.Owner)
	a.Ahead = append(extra.ahead, a.Ahead...)
	a.Entered = append(extra.entered, a.Entered...)
	d := t.newDriver(a, r.game)
	table := d.run(r)

	e := journal.Entry{
		Line: extra.shown(t.line), Action: a.ID, Owner: a.Owner,
		Rolled: len(a.Rolls) > 0, Answered: a.Answered, Secret: a.Secret || extra.secret,
		Notes: append(extra.notes(r.Actor), table.Notes()[d.alreadyTold:]...),
	}
	if !r.command.IsTableWide {
		e.Where = whereOf(a, t.Game, r.game)
	}
	if e.Secret {
		e.Notes = seen.KeepSecret(e.Notes, r.game, t.Seat, a.Owner)
	}
	e.Notes = rules.Abridge(e.Notes)
	switch err := table.Err(); {
	case err == nil:
		e.Status, e.Answers, e.Highlights = journal.Done, a.Answers, table.Highlights()
		next := t.Without(a.ID)
		next.Game = r.game
		return t.record(e, next)
	case errors.Is(err, rules.ErrWaiting):
		e.Status = journal.Waiting
		a.Told = append(a.Told, e.Notes...)
		t.codeQuestions(a, d.waited)
		return t.record(e, t.With(a))
	default:
		return t.explain(err, r.command, d)
	}
}

// codeQuestions gives an action's new questions their codes. One that waited before keeps its own.
func (t *turn) codeQuestions(a *stored.Action, waited []stored.Question) {
	for i := range a.Waiting {
		q := &a.Waiting[i]
		q.Code, q.Since = t.Codes.OfEntry(t.nextSeq()), t.at
		if i > 0 {
			q.Code += strconv.Itoa(i + 1)
		}
		for _, old := range waited {
			if old.Step == q.Step {
				q.Code, q.Since = old.Code, old.Since
			}
		}
	}
}

// explain words why an action stopped, for whoever gave this line.
func (t *turn) explain(err error, command *ruleset.Command, d *driver) error {
	refusal, refused := errors.AsType[*rules.Refusal](err)
	begun := d.ID < t.nextSeq()
	switch {
	case d.lineIsAtFault || refused && !begun:
		return err
	case !refused:
		return command.Misuse(err)
	case t.Seat.GM:
		rule := rules.Rule{ID: refusal.Rule}
		return rule.Refusal("%s can no longer go on: %s; cancel it, or answer with force",
			words.Wording{Typed: words.Quote(d.Shown), Plain: "that action"}, refusal.Wording())
	}
	// The reason may be on the sheet of whoever began it.
	return rules.RuleBusy.Refusal("that action can no longer go on; ask the GM to cancel it")
}

// newAction starts an action of the turn's seat.
func (t *turn) newAction(line string) *stored.Action {
	return &stored.Action{
		ID: t.nextSeq(), Owner: t.Seat, At: t.at, Scene: t.Game.Shared().SceneRunBy(t.Seat),
		Line: line, Names: map[string]rules.ID{},
	}
}
