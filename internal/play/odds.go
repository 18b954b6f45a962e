package play

import (
	"errors"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/trial"
	"snarl.example/snarl/internal/words"
)

type oddsArgs struct {
	Command grammar.Verbatim `arg:"COMMAND..." as:"text" words:"verb" help:"A command, with any answers given ahead; or dice notation."`
}

func (t *turn) odds(a *oddsArgs) (err error) {
	if text := string(a.Command); syntax.LooksLikeDice(text) {
		t.result.RollOdds, err = odds.OfRollIn(t.Game, text)
	} else {
		t.result.Odds, err = t.forecast(text, odds.Thorough)
	}
	return err
}

// quickOdds returns nil for a line with too many outcomes to explore quickly, or with none that the seat may know.
func (t *turn) quickOdds(line string) (*odds.Report, error) {
	report, err := t.forecast(line, odds.Quick)
	if err != nil || report.Leaves(0.05) || report.Partial && !report.HasFigures() {
		return nil, err
	}
	return report, nil
}

// queryOf starts a question about the odds of a command that an action has read.
func (t *turn) queryOf(a *stored.Action, r reading) odds.Query {
	query := odds.Query{Game: r.game, Run: r.Run, Actor: r.Actor, Budget: odds.Quick}
	query.Terms = termsOf(a)
	query.Terms.Worded, query.Terms.Live = false, false
	query.Terms.Forecast = true
	query.Reader = t.Seat
	query.Obey = (&driver{Action: a, game: r.game, system: t.System}).obey
	query.TableWide = r.Actor == nil && r.command.Use == grammar.GMOnly
	if !t.Seat.GM && !t.Game.Shared().OpenOdds {
		query.Terms.Knows = t.Seat.Plays
	}
	for _, typed := range r.Consulted() {
		query.Named = append(query.Named, r.game.Character(a.Names[typed]))
	}
	return query
}

// obey answers a question with a command, for [odds.Query.Obey].
func (d *driver) obey(t *rules.Table, q *rules.Question, command string, isStanding bool) bool {
	given := stored.Given{Value: command, By: d.Owner, Forced: d.Forced}
	if isStanding {
		given = stored.Given{Value: command, By: playerOf(q.Who)}
	}
	refusal := d.choose(t, q, given)
	return refusal == nil
}

// forecast gives the odds of a command that has not been given.
func (t *turn) forecast(text string, budget int) (*odds.Report, error) {
	a := t.newAction(text)
	r, err := t.readOnCopy(a)
	if err != nil {
		return nil, err
	}
	extra, err := t.readExtras(r.command.Verb, r.Rest)
	if err != nil {
		return nil, err
	}
	if len(extra.entered) > 0 {
		return nil, errors.New("odds are for dice that are still to fall, so they take none that are entered")
	}
	a.Forced, a.Mod, a.Difficulty = extra.forced, extra.mod, extra.difficulty
	query := t.queryOf(a, r)
	query.Budget = budget
	query.Ahead = extra.answersForOdds()
	err = r.try(trial.Driver{}, query.Terms)
	refusal, refused := errors.AsType[*rules.Refusal](err)
	// Whose go it is does not matter to odds.
	outOfTurn := refused && refusal.Rule == rules.RuleTurn.ID && !extra.forced && r.Actor != nil
	if outOfTurn {
		query.Terms.Forced = true
		err = r.try(trial.Driver{}, query.Terms)
	}
	if err != nil {
		return nil, err
	}
	report, err := odds.Of(query)
	if err != nil {
		return nil, r.command.Misuse(err)
	}
	if outOfTurn {
		report.Assume("It is taken as if it were %s's go.", nameOf(r.Actor))
	}
	return report, nil
}

func (e extras) answersForOdds() (answers []odds.Answer) {
	for _, given := range e.ahead {
		answers = append(answers, odds.Answer{Asked: odds.Asked{Key: given.Key, Who: given.For}, Word: given.Value})
	}
	return answers
}

// readOnCopy reads an action's line against a copy of the game that is the caller's own.
func (t *turn) readOnCopy(a *stored.Action) (reading, error) {
	line, err := syntax.ParseLine(a.Line)
	if err != nil {
		return reading{}, err
	}
	command := t.System.Command(line.Verb)
	if command == nil {
		return reading{}, words.Frame("odds: ", grammar.Unknown(t.System.Verbs(), line.Verb), "")
	}
	if err := command.RefuseUnlessFor(a.Owner); err != nil {
		return reading{}, err
	}
	g := t.Game.Clone()
	call, err := command.Bind(line, scopeOf(a, g, a.Owner))
	return reading{command, call, g}, err
}
