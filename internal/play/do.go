package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Request is one line from one seat.
type Request struct {
	Seat rules.Seat
	Line string
	// ID makes the request safe to repeat: a seat's second request with the
	// same ID gets the first one's result and does nothing.
	ID string
	// Defaults answers every question with its default, as in a scene file.
	Defaults bool
	// Brief leaves out the characters and fights that changed, which a repeated request could not give again.
	Brief bool
	// Odds asks for the odds of each question in the result.
	Odds bool
	// File reads a file that the line names. It is nil where there are none to read.
	File func(name string) (string, error)

	// instead, if set, is done in place of the line.
	instead func(*turn) error
}

// A turn is one request being carried out.
type turn struct {
	*Table
	Request
	ctx  context.Context //nolint:containedctx // a turn lasts one call
	line syntax.Line
	at   time.Time
	// result is filled in by verbs that only look.
	result Result
	entry  *journal.Entry
}

// Do carries out a line. On an error nothing has changed: a [*rules.Refusal] is
// a rule saying no, an [*Unmet] a failed expectation, a [*journal.StoreError]
// the database's fault, and anything else bad input.
func (t *Table) Do(ctx context.Context, r Request) (result Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a bug in Snarl, and the command changed nothing: %v", cause)
		}
	}()
	if result, err = t.do(ctx, r); err == nil && result.finish != nil {
		err = result.finish(&result)
	}
	return result, err
}

// do tries the line first and reads the journal after, if it must. An entry that
// is stored shows that the table was current and the request new, so most commands read nothing.
func (t *Table) do(ctx context.Context, r Request) (Result, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for current := false; ; current = true {
		result, err := t.try(ctx, r)
		if stale := errors.Is(err, journal.ErrHeadMoved); stale || !current && !journal.Failed(err) && result.ID == "" {
			tried := t.head
			if first, err := t.before(ctx, r); first != nil || err != nil {
				return t.repeat(r.Seat, first), err
			} else if stale || t.head != tried {
				continue // nobody saw its dice, so it can start afresh
			}
		}
		if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
			t.refused = refusal
		}
		return result, err
	}
}

// before catches up, and returns the entry that the request made, if it was given before.
func (t *Table) before(ctx context.Context, r Request) (*journal.Entry, error) {
	if err := t.catchUp(ctx); err != nil || r.ID == "" {
		return nil, err
	}
	return t.log.ByRequest(ctx, r.Seat, r.ID)
}

func (t *Table) try(ctx context.Context, r Request) (result Result, err error) {
	meanwhile, err := t.expire(ctx, r.Seat)
	if err != nil {
		return Result{}, err
	}
	before := t.Game
	turn := &turn{Table: t, Request: r, ctx: ctx, at: t.now().UTC()}
	if err := turn.run(); err != nil {
		return Result{Meanwhile: meanwhile}, err
	}
	result = turn.result
	if turn.entry != nil {
		if t.refused = nil; r.Brief {
			before = t.Game
		}
		result = t.resultOf(r.Seat, turn.entry, before)
	}
	if result.Meanwhile = meanwhile; r.Odds && result.Table != nil {
		t.addOdds(r.Seat, result.Table.Pending)
	} else if r.Odds {
		t.addOdds(r.Seat, result.Pending)
	}
	return result, nil
}

func (t *turn) run() (err error) {
	if t.instead != nil {
		return t.instead(t)
	}
	if t.line, err = syntax.ParseLine(t.Line); err != nil || t.line.Verb == "" {
		return err
	}
	verbs := Verbs(t.system)
	i := words.Index(verbNames(verbs), t.line.Verb)
	if (i < 0 || len(t.line.Tokens) == 0 && i < len(t.system.Commands)) && t.isBareAnswer() {
		t.Line = "answer " + t.Line
		return t.run()
	}
	if i < 0 {
		return unknownVerb(verbs, t.line.Verb)
	}
	if verbs[i].Use == grammar.GMOnly && !t.Seat.GM {
		return rules.RuleSeat.Refusal("only the GM can use %s", verbs[i].Name)
	}
	if i < len(t.system.Commands) {
		return t.begin(t.system.Commands[i])
	}
	return deskVerbs()[i-len(t.system.Commands)].run(t)
}

// Verbs lists a system's verbs, then those of the table itself.
func Verbs(system *ruleset.System) []*grammar.Verb {
	var verbs []*grammar.Verb
	for _, command := range system.Commands {
		verbs = append(verbs, command.Verb)
	}
	for _, verb := range deskVerbs() {
		verbs = append(verbs, verb.Verb)
	}
	return verbs
}

func verbNames(verbs []*grammar.Verb) []string {
	names := make([]string, len(verbs))
	for i, verb := range verbs {
		names[i] = verb.Name
	}
	return names
}

func unknownVerb(verbs []*grammar.Verb, typed string) error {
	names := verbNames(verbs)
	err := words.Unknown("verb", names, typed)
	if i := words.Index(names, words.Nearest(names, typed)); i >= 0 {
		return fmt.Errorf("%w (example: %s)", err, verbs[i].Example)
	}
	return fmt.Errorf("%w; help lists them", err)
}

// scope lets a seat name the characters that it can see.
func scope(g ruleset.Game, seat rules.Seat) grammar.Scope {
	return grammar.Scope{Character: func(typed string) (rules.Character, error) {
		return rules.ByName(seen(g, seat), typed)
	}}
}

// record writes the turn's entry.
func (t *turn) record(e journal.Entry, next state) error {
	e.At, e.Author, e.Request = t.at, t.Seat, t.Request.ID
	if e.Line == "" {
		e.Line = t.Line
	}
	if err := t.commit(t.ctx, &e, next); err != nil {
		return err
	}
	t.entry = &e
	return nil
}
