package play

import (
	"cmp"
	"context"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
)

// A turn is one request being carried out. Its filter shows the table as the turn found it.
type turn struct {
	seen.Filter
	table   *Table
	request Request
	ctx     context.Context //nolint:containedctx // A turn lasts one call.
	at      time.Time
	line    syntax.Line

	// entry is what the turn has recorded, and after the moment that this left.
	entry *journal.Entry
	after *seen.Moment
	// look is set instead by a verb that only looks. It fills in the result once the table is free again.
	look   func(*turn) error
	result seen.Result
}

// newTurn needs the table's lock.
func (t *Table) newTurn(ctx context.Context, r Request) *turn {
	return &turn{Filter: t.moment.For(r.Seat), table: t, request: r, ctx: ctx, at: t.now().UTC(), after: t.moment}
}

func (t *turn) run() error {
	if err := t.requireCurrent(); err != nil {
		return err
	}
	switch {
	case t.request.instead != nil:
		return t.request.instead(t)
	case t.request.Selection != nil:
		if err := t.writeLine(); err != nil {
			return err
		}
	}
	return t.runLine()
}

// writeLine turns the request's selection into its line.
func (t *turn) writeLine() error {
	line, file, err := t.menu().Line(*t.request.Selection)
	t.request.Line = line
	if file != nil {
		t.request.File = func(string) (string, error) { return file.Text, nil }
	}
	return err
}

func (t *turn) runLine() (err error) {
	t.line, err = syntax.ParseLine(t.request.Line)
	if err != nil || t.line.Verb == "" {
		return err
	}
	if named := t.namingOwnCharacter(); named != "" {
		t.request.Line = named
		return t.runLine()
	}
	command, own := t.System.Command(t.line.Verb), findTableVerb(t.line.Verb)
	// A word that is both a verb and an answer, such as hold, is the answer when it stands alone.
	mayBeAnswer := own == nil && (command == nil || len(t.line.Tokens) == 0) && t.request.Selection == nil
	switch {
	case mayBeAnswer && t.isBareAnswer():
		t.request.Line = "answer " + t.request.Line
		return t.runLine()
	case command != nil:
		return t.begin(command)
	case own != nil:
		return own.carryOut(t)
	}
	return grammar.Unknown(Verbs(t.System), t.line.Verb)
}

// scope lets the turn's seat name the characters that it can see.
func (t *turn) scope() grammar.Scope { return ruleset.ScopeOf(t.Game, t.Seat) }

// nextSeq is the number of the entry that the turn may record.
func (t *turn) nextSeq() int64 { return t.Head + 1 }

// record writes the turn's entry.
func (t *turn) record(e journal.Entry, next stored.State) error {
	e.At, e.Author, e.Request = t.at, t.Seat, t.request.ID
	e.Line = cmp.Or(e.Line, t.request.Line)
	if e.Secret {
		e.Notes = append(e.Notes, t.Consequences(next.Game, e.Owner, e.Author)...)
	}
	if err := t.table.commit(t.ctx, &e, next); err != nil {
		return err
	}
	t.entry, t.after = &e, t.table.moment
	return nil
}

// finish makes the turn's result. It needs no lock.
func (t *turn) finish() error {
	switch {
	case t.look != nil:
		if err := t.look(t); err != nil {
			t.result = seen.Result{Meanwhile: t.result.Meanwhile}
			return err
		}
	case t.entry != nil:
		before, meanwhile := t.Moment, t.result.Meanwhile
		if t.request.Brief {
			before = nil
		}
		t.Filter = t.after.For(t.Seat)
		t.result = t.Result(t.entry, before)
		t.result.Meanwhile = meanwhile
	}
	if t.request.Odds {
		t.addOdds(t.result.Pending)
		if t.result.Table != nil {
			t.addOdds(t.result.Table.Pending)
		}
	}
	return nil
}
