package play

import (
	"errors"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/words"
)

type oddsArgs struct {
	Command grammar.Verbatim `arg:"COMMAND..." words:"verb" help:"A command, with any answers given ahead; or dice notation."`
}

func (t *turn) odds(a *oddsArgs) error {
	if syntax.LooksLikeDice(string(a.Command)) {
		t.result.finish = func(r *Result) (err error) {
			r.RollOdds, err = odds.OfRoll(string(a.Command))
			return err
		}
		return nil
	}
	work, err := t.forecast(string(a.Command), odds.Thorough)
	t.result.finish = func(r *Result) (err error) {
		r.Odds, err = work()
		return err
	}
	return err
}

// veiled returns a copy of the game that holds nothing secret from a seat.
func (t *Table) veiled(seat rules.Seat, acting rules.ID) ruleset.Game {
	g := t.Game.Clone()
	if !seat.GM {
		g.Veil(seat.Plays, rules.ByID(g.Cast(), acting))
	}
	return g
}

// forecast returns the work still to do, which is on a copy and so need not hold the table up.
func (t *turn) forecast(text string, budget int) (work func() (*odds.Report, error), err error) {
	line, err := syntax.ParseLine(text)
	if err != nil {
		return nil, err
	}
	command := findCommand(t.system, line.Verb)
	switch {
	case command == nil:
		return nil, fmt.Errorf("odds: %w", unknownVerb(Verbs(t.system)[:len(t.system.Commands)], line.Verb))
	case command.Use == grammar.GMOnly && !t.Seat.GM:
		return nil, rules.RuleSeat.Refusal("only the GM can use %s", command.Name)
	}
	g := t.veiled(t.Seat, 0)
	call, err := command.Bind(line, scope(g, t.Seat))
	if err != nil {
		return nil, err
	}
	extra, err := t.readExtras(command.Verb, call.Rest)
	if err != nil {
		return nil, err
	}
	if len(extra.entered) > 0 {
		return nil, errors.New("odds are for dice that are still to fall, so they take none that are entered")
	}
	query := odds.Query{Game: g, Run: call.Run, Actor: call.Actor, Budget: budget}
	query.Terms = rules.Terms{Author: t.Seat, Now: t.at, Forced: extra.forced, Mod: extra.mod, Difficulty: extra.difficulty, Forecast: true}
	for _, answer := range extra.ahead {
		query.Ahead = append(query.Ahead, odds.Answer{Asked: odds.Asked{Key: answer.Key, Who: answer.For}, Word: answer.Value})
	}
	outOfTurn, err := mayForecast(&query, command, call)
	if err != nil {
		return nil, err
	}
	return func() (*odds.Report, error) {
		report, err := odds.Of(query)
		if err != nil {
			return nil, command.Misuse(err)
		}
		if outOfTurn {
			report.Assume("It is taken as if it were %s's go.", nameOf(call.Actor))
		}
		if !t.Seat.GM {
			report.Assume(ordinarySheets)
		}
		return report, nil
	}, nil
}

const ordinarySheets = "Whatever you cannot see is taken to be ordinary: others' sheets and wounds, and the GM's secrets."

// mayForecast refuses what the rules would, in their words. Only whose go it is does not matter.
func mayForecast(q *odds.Query, command *ruleset.Command, call *ruleset.Call) (outOfTurn bool, err error) {
	start := q.Game.Clone()
	defer q.Game.Reset(start)
	terms := q.Terms
	terms.Worded, terms.Live = true, true
	table := rules.NewTable(rehearsal{&driver{action: &action{}}}, terms)
	if command.Use == grammar.Acts && call.Actor != nil {
		table.RequireSeat(call.Actor)
	}
	call.Run(q.Game, table)
	switch refusal, refused := errors.AsType[*rules.Refusal](table.Err()); {
	case len(q.Game.Cast()) != len(start.Cast()):
		return false, errors.New("there are no odds for a command that adds or removes characters")
	case refused && refusal.Rule == rules.RuleTurn.ID && !terms.Forced && call.Actor != nil:
		q.Terms.Forced = true
		q.Game.Reset(start)
		_, err = mayForecast(q, command, call)
		return true, err
	case refused:
		return false, refusal
	case table.Err() != nil && !errors.Is(table.Err(), rules.ErrWaiting):
		return false, command.Misuse(table.Err())
	}
	return false, nil
}

// addOdds gives each question that a seat can answer the odds of its options, where that is quick.
func (t *Table) addOdds(seat rules.Seat, questions []Question) {
	for _, q := range t.questions(seat) {
		i := slices.IndexFunc(questions, func(shown Question) bool { return shown.ID == q.Code })
		if i < 0 || q.Sealed || q.Roll || q.Who == 0 {
			continue
		}
		report := t.oddsOf(seat, q)
		if report == nil || report.Key != q.Key {
			continue
		}
		report.Rows = only(report.Rows, func(row odds.Row) bool { return slices.Contains(q.Options, row.Answer) })
		if len(report.Rows) > 1 && !slices.ContainsFunc(report.Rows, func(row odds.Row) bool { return row.Unresolved > 0.005 }) {
			questions[i].Odds = report
		}
	}
}

// oddsOf plays a waiting action up to a question, and explores from there. It is nil if that cannot be done without secrets.
func (t *Table) oddsOf(seat rules.Seat, q open) *odds.Report {
	a, own := q.action.clone(), seat.GM || seat.Is(q.action.Owner)
	if !own && a.Secret {
		return nil
	}
	_, call, err := a.bindLine(t.system, t.Game, a.Owner, a.Line)
	if err != nil {
		return nil
	}
	g := t.veiled(seat, rules.IDOf(call.Actor))
	command, call, err := a.bindLine(t.system, g, a.Owner, a.Line)
	if err != nil {
		return nil
	}
	query := odds.Query{Game: g, Run: call.Run, Actor: call.Actor, Choice: odds.Asked{Key: q.Key, Who: q.Who}, Budget: odds.Quick}
	query.Terms = rules.Terms{Author: seat, Now: a.At, Forced: a.Forced, Mod: a.Mod, Difficulty: a.Difficulty, Forecast: true}
	if !own {
		command.Conceal(call.Args)
		query.Terms.Forced, query.Terms.Mod, query.Terms.Difficulty = true, 0, nil
	}
	start, r := g.Clone(), &recall{driver: driver{action: a, occurrences: map[string]int{}}, until: q.Step}
	call.Run(g, rules.NewTable(r, query.Terms))
	if g.Reset(start); !r.reached {
		return nil
	}
	query.Past = r.past
	report, err := odds.Of(query)
	if err == nil && !seat.GM {
		report.Assume(ordinarySheets)
	}
	return report
}

// A recall lists an action's rolls and answers in the order that its rule wants them, up to one question.
type recall struct {
	driver
	until   string
	past    []odds.Step
	reached bool
}

func (r *recall) Engage(*rules.Table, rules.Character) {}

func (r *recall) Roll(t *rules.Table, roll *rules.Roll) rules.Outcome {
	step := r.step(roll.Who, "roll "+roll.Purpose)
	i := slices.IndexFunc(r.Rolls, func(kept keptRoll) bool { return kept.Step == step })
	if i < 0 {
		t.Stop(rules.ErrWaiting)
		return rules.Outcome{}
	}
	r.past = append(r.past, odds.Step{Outcome: r.Rolls[i].Outcome})
	return r.Rolls[i].Outcome
}

func (r *recall) Ask(t *rules.Table, card []*rules.Question) {
	var answers []odds.Step
	for _, q := range only(card, func(q *rules.Question) bool { return !q.Foreseen }) {
		step := r.step(q.Who, q.Prompt.Key)
		i := slices.IndexFunc(r.Answers, func(a journal.Answer) bool { return a.Step == step })
		if r.reached = r.reached || step == r.until; r.reached || i >= 0 && !q.Insisting(r.Answers[i].Word) {
			t.Stop(rules.ErrWaiting)
			return
		}
		answers = append(answers, odds.Step{Word: q.Answer()})
	}
	r.past = append(r.past, answers...)
}

// Rehearsal returns a copy of the whole game to simulate, and which of its fights a character is in.
// With no name, that is the oldest.
func (t *Table) Rehearsal(name string) (g ruleset.Game, fight int, err error) {
	g = t.Copy()
	fights := g.Fights()
	if len(fights) == 0 {
		return nil, 0, rules.RuleTurn.Refusal("there is no fight to simulate; start one with fight")
	}
	if name != "" {
		c, err := rules.ByName(g.Cast(), name)
		if err != nil {
			return nil, 0, err
		}
		if fight = slices.IndexFunc(fights, func(f display.Fight) bool { return slices.Contains(fighters(f), rules.IDOf(c)) }); fight < 0 {
			return nil, 0, rules.RuleTurn.Refusal("%s is in no fight", words.Quote(name))
		}
	}
	return g, fight, nil
}

// Copy returns a copy of the whole game, secrets included.
func (t *Table) Copy() ruleset.Game {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.Game.Clone()
}
