package play

import (
	"errors"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/trial"
	"snarl.example/snarl/internal/words"
)

type oddsArgs struct {
	Command grammar.Verbatim `arg:"COMMAND..." as:"text" words:"verb" help:"A command, with any answers given ahead; or dice notation."`
}

func (t *turn) odds(a *oddsArgs) (err error) {
	if text := string(a.Command); syntax.LooksLikeDice(text) {
		t.result.RollOdds, err = odds.OfRoll(text)
	} else {
		t.result.Odds, err = t.forecast(text, odds.Thorough)
	}
	return err
}

// quickOdds are nil for a line with too many outcomes to explore in passing.
func (t *turn) quickOdds(line string) (*odds.Report, error) {
	report, err := t.forecast(line, odds.Quick)
	if err != nil || report.Rows[0].Unresolved > 0.05 {
		return nil, err
	}
	return report, nil
}

// veiled returns a copy of the game that holds nothing secret from the seat.
func (t *turn) veiled(acting rules.ID) ruleset.Game {
	g := t.Game.Clone()
	if !t.Seat.GM {
		g.Veil(t.Seat.Plays, g.Character(acting))
	}
	return g
}

const ordinarySheets = "Whatever you cannot see is taken to be ordinary: " +
	"others' sheets and wounds, and the GM's secrets."

// forecast gives the odds of a command that has not been given.
func (t *turn) forecast(text string, budget int) (*odds.Report, error) {
	r, err := t.readVeiled(text)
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
	query := odds.Query{Game: r.game, Run: r.Run, Actor: r.Actor, Budget: budget}
	query.Terms = rules.Terms{
		Author: t.Seat, Now: t.at, Forced: extra.forced, Mod: extra.mod, Difficulty: extra.difficulty, Forecast: true,
	}
	for _, answer := range extra.ahead {
		asked := odds.Asked{Key: answer.Key, Who: answer.For}
		query.Ahead = append(query.Ahead, odds.Answer{Asked: asked, Word: answer.Value})
	}
	err = checkForecast(r, query.Terms)
	refusal, refused := errors.AsType[*rules.Refusal](err)
	// Whose go it is does not matter to odds.
	outOfTurn := refused && refusal.Rule == rules.RuleTurn.ID && !extra.forced && r.Actor != nil
	if outOfTurn {
		query.Terms.Forced = true
		err = checkForecast(r, query.Terms)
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
	if !t.Seat.GM {
		report.Assume(ordinarySheets)
	}
	return report, nil
}

func (t *turn) readVeiled(text string) (reading, error) {
	line, err := syntax.ParseLine(text)
	if err != nil {
		return reading{}, err
	}
	command := t.System.Command(line.Verb)
	if command == nil {
		return reading{}, fmt.Errorf("odds: %w", grammar.Unknown(t.System.Verbs(), line.Verb))
	}
	if err := command.RefuseUnlessFor(t.Seat); err != nil {
		return reading{}, err
	}
	g := t.veiled(0)
	call, err := command.Bind(line, ruleset.ScopeOf(g, t.Seat))
	return reading{command, call, g}, err
}

// checkForecast returns what the rules would refuse a command with, in their words. It leaves the game as it was.
func checkForecast(r reading, terms rules.Terms) error {
	start := r.game.Clone()
	defer r.game.Reset(start)
	terms.Worded, terms.Live = true, true
	table := rules.NewTable(trial.Driver{}, terms)
	r.command.Perform(r.game, table, r.Call)
	err := table.Err()
	_, refused := errors.AsType[*rules.Refusal](err)
	switch {
	case len(r.game.Cast()) != len(start.Cast()):
		return errors.New("there are no odds for a command that adds or removes characters")
	case refused:
		return err
	case err != nil && !errors.Is(err, rules.ErrWaiting):
		return r.command.Misuse(err)
	}
	return nil
}

// Rehearsal returns a copy of the whole game to simulate, and which of its fights a character is in.
// With no name, that is the oldest.
func (t *Table) Rehearsal(name string) (g ruleset.Game, fight int, err error) {
	moment := t.lastKnown()
	fights := moment.Fights()
	if len(fights) == 0 {
		return nil, 0, rules.RuleTurn.Refusal("there is no fight to simulate; start one with fight")
	}
	if name != "" {
		c, err := moment.For(rules.GM).Find(name)
		if err != nil {
			return nil, 0, err
		}
		fight = slices.IndexFunc(fights, func(f display.Fight) bool { return slices.Contains(f.IDs(), c.Who().ID) })
		if fight < 0 {
			return nil, 0, rules.RuleTurn.Refusal("%s is in no fight", words.Quote(name))
		}
	}
	return moment.Game.Clone(), fight, nil
}
