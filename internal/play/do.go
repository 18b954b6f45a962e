package play

import (
	"context"
	"errors"
	"fmt"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// A Request is one command from one seat.
type Request struct {
	Seat rules.Seat
	// Line is the command. A screen sends a Selection from an offer instead, and the table makes the line.
	Line      string
	Selection *seen.Selection
	// ID makes the request safe to repeat: a seat's second request with the
	// same ID gets the first one's result and does nothing.
	ID string
	// Seen, if set, is the id of the newest entry on the screen where the command was chosen, or "0" for none.
	// If the seat can read a later one, the command fails with [ErrStale].
	Seen string
	// Defaults answers every question with its default, as in a scene file.
	Defaults bool
	// Scripted says that later lines are already written, and may answer a question that no longer matters.
	// Such a question then waits for them.
	Scripted bool
	// Brief leaves out the characters and fights that changed, which a repeated request could not give again.
	Brief bool
	// Odds asks for the odds of each question in the result.
	Odds bool
	// File reads a file that the line names. It is nil where there are none to read.
	File func(name string) (string, error)

	// instead, if set, is done in place of the line.
	instead func(*turn) error
}

// Do carries out a request. On an error nothing has changed: a [*rules.Refusal] is
// a rule saying no, an [*expect.Unmet] a failed expectation, a [*journal.StoreError]
// the database's fault, and anything else bad input.
func (t *Table) Do(ctx context.Context, r Request) (result seen.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a bug in Snarl, and the command changed nothing: %v", cause)
		}
	}()
	done, err := t.carryOut(ctx, r)
	if err == nil {
		err = done.finish()
	}
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		t.noteRefusal(refusal, done.Head)
	}
	return done.result, err
}

// noteRefusal keeps a refusal for "expect last", unless a command has gone through since the table was at head.
func (t *Table) noteRefusal(refusal *rules.Refusal, head int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.moment.Head == head {
		t.refused = refusal
	}
}

// carryOut tries the request first, and reads the journal afterwards if it must. An entry that
// is stored shows that the table was current and the request new, so most commands read nothing.
func (t *Table) carryOut(ctx context.Context, r Request) (*turn, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	caughtUp := false
	for {
		tried, err := t.try(ctx, r)
		clashed := errors.Is(err, journal.ErrHeadMoved)
		if !clashed && (caughtUp || tried.entry != nil || journal.Failed(err)) {
			return tried, err
		}
		head := t.moment.Head
		repeated, readErr := t.repeat(ctx, r)
		if repeated.entry != nil || readErr != nil {
			return repeated, readErr
		}
		if !clashed && t.moment.Head == head {
			return tried, err
		}
		// Nobody saw the dice of that try, so the command can start afresh.
		caughtUp = true
	}
}

// repeat catches up, and returns a turn with the entry that the request made, if it was given before.
func (t *Table) repeat(ctx context.Context, r Request) (*turn, error) {
	err := t.catchUp(ctx)
	repeated := t.newTurn(ctx, r)
	if err == nil && r.ID != "" {
		repeated.entry, err = t.log.ByRequest(ctx, r.Seat, r.ID)
	}
	return repeated, err
}

func (t *Table) try(ctx context.Context, r Request) (*turn, error) {
	meanwhile, err := t.expire(ctx, r.Seat)
	tried := t.newTurn(ctx, r)
	if err != nil {
		return tried, err
	}
	tried.result.Meanwhile = meanwhile
	err = tried.run()
	if tried.entry != nil {
		t.refused = nil
	}
	return tried, err
}
