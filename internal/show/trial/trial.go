// Package trial tries commands on a copy of a game, as far as their first roll or question.
// That is how Snarl knows what is legal and what it costs, with no second copy of any rule.
package trial

import (
	"errors"
	"strconv"
	"time"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// A Driver stops a rule where chance or choice would begin.
type Driver struct {
	// Open holds the actions whose characters are busy.
	Open []*stored.Action
}

// Roll stops the table.
func (Driver) Roll(t *rules.Table, _ *rules.Roll) rules.Outcome {
	t.Stop(rules.ErrWaiting)
	return rules.Outcome{}
}

// Ask stops the table, unless nobody would be asked.
func (Driver) Ask(t *rules.Table, card []*rules.Question) {
	if !card[0].Foreseen {
		t.Stop(rules.ErrWaiting)
	}
}

// Engage refuses a character who is busy.
func (d Driver) Engage(t *rules.Table, c rules.Character) { stored.RequireFree(t, d.Open, c) }

// An Outcome is what came of trying a line.
type Outcome struct {
	rules.Verdict
	// Mistake is set if the line is bad input, and no rule refused it before that showed.
	Mistake error
	// Actor is the character that the line names first, if any.
	Actor rules.ID
}

// Passes reports whether the command would go through.
func (o Outcome) Passes() bool { return o.Refusal == nil && o.Mistake == nil }

// A Bench tries one seat's lines, one after another, on one copy of a game. It is for one goroutine.
type Bench struct {
	view  seen.Filter
	table *rules.Table

	copied ruleset.Game
	// byName and fightOf spare each trial a search through the cast.
	byName  map[string]rules.ID
	fightOf map[rules.ID]rules.ID
	// named lists those whom the line being tried has named, with their fights.
	named []rules.ID
	// trusting is set while only those are put back after a trial. tried counts such trials.
	trusting bool
	tried    int
}

// NewBench sets up trials for a seat. It copies the game only when it first needs to.
func NewBench(view seen.Filter, now time.Time) *Bench {
	terms := rules.Terms{Author: view.Seat, Now: now, Live: true, Trial: true}
	return &Bench{view: view, table: rules.NewTable(Driver{view.Open}, terms)}
}

func (b *Bench) setUp() {
	b.copied = b.view.Game.Clone()
	b.byName = map[string]rules.ID{}
	for _, c := range b.view.Cast() {
		b.byName[c.Who().Name] = c.Who().ID
	}
	b.fightOf = map[rules.ID]rules.ID{}
	for _, fight := range b.view.Fights() {
		for _, place := range fight.Order {
			b.fightOf[place.ID] = fight.ID
		}
	}
}

// Batch runs work, which tries many lines of one verb, at a cost for each that does not grow with the cast.
// It may run work twice.
//
// Up to its first roll, a rule seldom writes to anyone whom its line does not name. So only those are
// put back after each trial, and the whole cast is looked over once, at the end. If another was
// written to after all, the work is done again with a look after every trial.
func (b *Bench) Batch(work func()) {
	b.trusting, b.tried = true, 0
	work()
	b.trusting = false
	if b.tried == 0 {
		return
	}
	strayed := b.putAllBack()
	if strayed && b.tried > 1 {
		work()
	}
}

// putAllBack makes the copy the same as the game again, and reports whether it had to.
func (b *Bench) putAllBack() bool {
	touched := b.copied.Touched(b.view.Game)
	b.copied.Adopt(b.view.Game, touched)
	return len(touched.IDs) > 0 || touched.Files
}

// Try tries a line. A refusal has its rule, but no text.
func (b *Bench) Try(line string) Outcome { return b.try(line, false) }

// Explain tries a line, and words its refusal.
func (b *Bench) Explain(line string) Outcome { return b.try(line, true) }

func (b *Bench) try(text string, worded bool) Outcome {
	line, err := syntax.ParseLine(text)
	if err != nil {
		return Outcome{Mistake: err}
	}
	command := b.view.System.Command(line.Verb)
	if command == nil || !command.IsFor(b.view.Seat) {
		return Outcome{Mistake: grammar.Unknown(nil, line.Verb)}
	}
	if b.copied == nil {
		b.setUp()
	}
	b.named = b.named[:0]
	call, err := command.Bind(line, grammar.Scope{Character: b.character})
	if err != nil {
		return Outcome{Mistake: err}
	}
	b.table.Reset()
	b.table.Worded = worded
	b.table.Difficulty = difficultyOn(call.Rest)
	command.Perform(b.copied, b.table, call)
	outcome := outcomeOf(b.table)
	outcome.Actor = rules.IDOf(call.Actor)
	if b.trusting {
		b.tried++
		b.copied.Adopt(b.view.Game, ruleset.Part{}.With(b.named...))
	} else {
		b.putAllBack()
	}
	return outcome
}

func outcomeOf(t *rules.Table) Outcome {
	outcome := Outcome{Verdict: t.Verdict()}
	refusal, refused := errors.AsType[*rules.Refusal](t.Err())
	switch {
	case outcome.Refusal != nil || t.Err() == nil || errors.Is(t.Err(), rules.ErrWaiting):
	case refused:
		outcome.Refusal = refusal
	default:
		outcome.Mistake = t.Err()
	}
	return outcome
}

// character takes only whole names, since the lines that are tried are not typed by people.
func (b *Bench) character(name string) (rules.Character, error) {
	id, known := b.byName[name]
	if !known {
		return nil, words.Unknown("character", nil, name)
	}
	b.named = append(b.named, id, b.fightOf[id])
	return b.copied.Character(id), nil
}

// difficultyOn reads a line's difficulty=, without which some rolls are bad input.
func difficultyOn(rest []syntax.Token) *int {
	for _, token := range rest {
		if n, err := strconv.Atoi(token.Value); err == nil && token.Key == "difficulty" {
			return &n
		}
	}
	return nil
}
