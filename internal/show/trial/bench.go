package trial

import (
	"errors"
	"strconv"
	"time"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// A Bench tries one seat's lines, one after another, on one copy of a game. It is for one goroutine.
type Bench struct {
	// File is the one that the lines name, if they name one.
	File *rules.File

	view  seen.Filter
	table *rules.Table

	copied ruleset.Game
	// byName and fightOf spare each trial a search through the cast.
	byName  map[string]rules.ID
	fightOf map[rules.ID]rules.ID
	// named lists those whom the line being tried has named, with their fights.
	named []rules.ID
	// batching is set inside a batch, until one of its trials changes a character whom its line does not name.
	// tried counts the batch's trials.
	batching bool
	tried    int
}

// NewBench sets up trials for a seat. It copies the game only when it first needs to.
func NewBench(view seen.Filter, now time.Time) *Bench {
	terms := rules.Terms{Author: view.Seat, Now: now, Live: true, Trial: true}
	terms.Scene = view.Game.Shared().SceneRunBy(view.Seat)
	return &Bench{view: view, table: rules.NewTable(Driver{Table: view.State}, terms)}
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

// trialsChecked is how many of a batch's trials are each followed by a look over the whole cast.
const trialsChecked = 8

// Batch runs work, which tries many lines of one verb, at a cost for each that does not grow with the cast.
// It may run work twice.
//
// Up to its first roll, a rule seldom writes to anyone whom its line does not name. If the first few
// trials bear that out, only the named are put back after each of the rest, and the whole cast is looked
// over once more at the end. If another was written to after all, the work is done again with every look.
func (b *Bench) Batch(work func()) {
	b.batching, b.tried = true, 0
	work()
	trusted := b.batching && b.tried > trialsChecked
	b.batching = false
	if !trusted {
		return
	}
	if strayed := b.putAllBack(); strayed {
		work()
	}
}

// putBack undoes a trial.
func (b *Bench) putBack() {
	b.copied.Adopt(b.view.Game, ruleset.Part{}.With(b.named...))
	b.tried++
	if b.batching && b.tried > trialsChecked {
		return
	}
	if strayed := b.putAllBack(); strayed {
		b.batching = false
	}
}

// putAllBack makes the copy the same as the game again, and reports whether it had to.
func (b *Bench) putAllBack() bool {
	touched := b.copied.Touched(b.view.Game)
	b.copied.Adopt(b.view.Game, touched)
	return len(touched.IDs) > 0 || touched.Files
}

// Try tries a line. A refusal has its rule, but no text.
func (b *Bench) Try(line string) Outcome { return b.try(line, false, nil) }

// Explain tries a line, and words its refusal.
func (b *Bench) Explain(line string) Outcome { return b.try(line, true, nil) }

// Inspect tries a line, and lets look read the game as the line has left it. A line that cannot be read is not run.
func (b *Bench) Inspect(line string, look func(ruleset.Game)) Outcome {
	return b.try(line, false, look)
}

func (b *Bench) try(text string, worded bool, look func(ruleset.Game)) Outcome {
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
	call, err := command.Bind(line, grammar.Scope{Character: b.character, File: b.file})
	if err != nil {
		return Outcome{Mistake: err}
	}
	b.table.Reset()
	b.table.Worded = worded
	b.table.Difficulty = difficultyOn(call.Rest)
	command.Perform(b.copied, b.table, call)
	outcome := outcomeOf(b.table)
	outcome.Actor = rules.IDOf(call.Actor)
	if look != nil {
		look(b.copied)
	}
	b.putBack()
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

func (b *Bench) file(name string) (string, error) {
	if b.File == nil {
		return "", words.Unknown("file", nil, name)
	}
	return b.File.Text, nil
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
