package rules

import (
	"errors"
	"fmt"
	"time"
)

// A Driver answers a table's requests. It may stop the table at any of them.
type Driver interface {
	// Roll decides a roll's outcome.
	Roll(t *Table, r *Roll) Outcome
	// Ask sets the Choice of each question. They are put at the same time.
	Ask(t *Table, together []*Question)
	// Engage is told of a character who cannot be in another action while this one waits.
	Engage(t *Table, c Character)
}

// Terms are what a command brings to the table besides its own arguments.
type Terms struct {
	Author Seat
	Now    time.Time // in the real world
	Forced bool
	// Scene is the side scene that the author runs, or 0 for the main one.
	Scene ID
	// Mod and Difficulty adjust the first roll.
	Mod        int
	Difficulty *int
	// Forecast is set when the command is only asked about.
	Forecast bool
	// Knows, if set, keeps a forecast to what follows from the sheets of some characters. See [Table.Consult].
	Knows func(Character) bool
	// Worded asks for notes, questions and working in words. A rule may test it only to spare itself the
	// making of text: what happens must be the same either way.
	Worded bool
	// Live says that people are playing, and can be asked what odds and simulations leave out, such as
	// a throw by hand or whether a bystander steps in.
	Live bool
	// Trial says that the command is tried for an offer. The table then notes what it costs, and goes on
	// past a refusal that the GM could force. See [Table.Verdict].
	Trial bool
}

// A Table is what a rule plays on.
//
// A table stops at the first refusal, or when its driver must wait for
// someone. The rule need not notice: it runs on with empty rolls and default
// answers, and whoever ran it throws the state away. So rules return no
// errors, and only a loop needs to ask whether the table has [Table.Stopped].
type Table struct {
	Terms
	driver                     Driver
	notes                      []Note
	marks                      []Mark
	highlights                 []Highlight
	err                        error
	steps                      int
	rolled, revealed, inDetail bool
	consulted, quoting         bool
	withoutAsking              bool
	verdict                    Verdict
	several                    several
	standIn                    standIn

	// merger is the driver, if the driver is a [Merger].
	merger Merger

	// probe is set while an answer is being checked. A refusal then bars that answer, and does not stop the table.
	probe *Option
	// allowsProbe is the probe of [Table.Allows], kept here so that it need not be allocated.
	allowsProbe Option

	// Rolls and questions are built here, so that passing them to the driver allocates nothing.
	roll      Roll
	chances   chances
	questions []*Question
	asked     int
}

// maxSteps bounds the rolls and questions of one command.
const maxSteps = 20_000

var (
	// ErrWaiting stops a table whose driver needs an answer that it does not have yet.
	ErrWaiting = errors.New("waiting for an answer")

	errUnworded = errors.New("a rule refused it")
	// ErrTooLong stops a rule that goes on and on.
	ErrTooLong = errors.New("this takes more than 20,000 rolls and questions; do it in smaller steps")
)

// NewTable sets a table for one command.
func NewTable(driver Driver, terms Terms) *Table {
	merger, _ := driver.(Merger)
	return &Table{Terms: terms, driver: driver, merger: merger}
}

// Reset clears the table for another command, and keeps its memory.
func (t *Table) Reset() {
	t.notes, t.highlights = nil, nil
	t.marks = t.marks[:0]
	t.steps = 0
	t.asked = 0
	t.rolled = false
	t.revealed = false
	t.consulted = false
	t.err = nil
	t.verdict = Verdict{}
}

// Rolled reports whether the command has made a roll.
func (t *Table) Rolled() bool { return t.rolled }

// Stop ends the command for the given reason, unless it has ended already or the reason is nil.
func (t *Table) Stop(reason error) {
	if t.err == nil {
		t.err = reason
	}
}

// Explain puts the place where the table stopped in front of its reason for stopping.
func (t *Table) Explain(place string) { t.err = fmt.Errorf("%s: %w", place, t.err) }

// Restate words afresh why the table has stopped.
func (t *Table) Restate(reason error) { t.err = reason }

// Stopped reports whether what the rule does from here on will be thrown away.
func (t *Table) Stopped() bool { return t.err != nil }

// Err returns why the table stopped: a [*Refusal], [ErrWaiting], or bad input.
func (t *Table) Err() error { return t.err }

// countStep counts a roll or a set of questions, and stops the table if there have been too many.
func (t *Table) countStep() {
	t.steps++
	if t.steps > maxSteps {
		t.Stop(ErrTooLong)
	}
}

// Reveal says that the rule has just shown something secret, such as a roll. From here on, a mistake on the command's
// line is set aside and does not refuse it. Otherwise a deliberate mistake would give a look at no cost.
func (t *Table) Reveal() { t.revealed = true }

// Revealed reports whether [Table.Reveal] has been called.
func (t *Table) Revealed() bool { return t.revealed }

// Engage refuses the command if c is in the middle of another action, and
// keeps c from starting one while this command waits.
func (t *Table) Engage(c Character) {
	if t.err == nil {
		t.driver.Engage(t, c)
	}
}

// IsHere reports whether c is in the scene that the author runs.
func (t *Table) IsHere(c Character) bool { return c.Who().In == t.Scene }
