package discord

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

var errNotOnOffer = errors.New("that is no longer on offer")

// A filling is one press or modal being applied to a form.
type filling struct {
	*visit
	*form
	// view is the table as it was when the form was checked.
	view seen.Filter
}

// resume reads the form in a message, and checks that its character is still the user's.
func (v *visit) resume(ctx context.Context, m *discord.Message) (filling, error) {
	f, err := formIn(m)
	if err != nil {
		return filling{}, err
	}
	view, err := v.table.SeenBy(ctx, v.seat)
	if err != nil {
		return filling{}, err
	}
	return filling{v, f, view}, requirePlayed(view, view.Identify(f.Who))
}

func (f filling) character() rules.Character { return f.view.Identify(f.Who) }

func (f filling) isStale() bool { return f.Stamp != goStamp(f.view, f.character().Who().ID) }

// fillIn applies a step to the form in a message. If the step fails, the form comes back as it was, with the reason.
func (v *visit) fillIn(ctx context.Context, p *page, m *discord.Message, step func(filling) error) error {
	f, err := v.resume(ctx, m)
	if err != nil {
		return err
	}
	if f.isStale() {
		p.add(plain(staleGo))
		return v.showActions(ctx, p, f.view, f.character())
	}
	stepErr := step(f)
	if stepErr == nil || journal.Failed(stepErr) || ctx.Err() != nil {
		return stepErr
	}
	*p = page{colour: red}
	p.add(plain("✗ " + plainError(stepErr)))
	f, err = v.resume(ctx, m)
	if err != nil {
		return err
	}
	return f.draw(ctx, p)
}

// press applies a button, or the options that were chosen in a menu.
func (f filling) press(ctx context.Context, p *page, k key, values []string) (err error) {
	at, isTurned := turnedPage(values)
	chosen := k.more
	if len(values) > 0 {
		chosen = values[0]
	}
	switch {
	case k.about == stepPick:
		err = f.pick(ctx, k, values)
	case isTurned:
	case k.about == stepCharacter:
		return f.showActions(ctx, p, f.view, f.view.Identify(chosen))
	case k.about == stepBack:
		return f.showActions(ctx, p, f.view, f.character())
	case k.about == stepVerb, k.about == stepQuickVerb:
		return f.begin(ctx, p, chosen, k.about == stepQuickVerb)
	case k.about == stepMore:
		err = f.askFor(ctx, chosen)
	case k.about == stepDo:
		return f.give(ctx, p)
	}
	if err != nil {
		return err
	}
	if isTurned {
		f.Pages[k.String()] = at
	}
	return f.draw(ctx, p)
}

func (f filling) open(ctx context.Context) (offers.Offer, error) {
	return f.table.OpenOffer(ctx, f.seat, f.Selection, offers.NoOdds)
}

// begin opens a verb, and makes each required choice that can go only one way.
func (f filling) begin(ctx context.Context, p *page, verb string, isQuick bool) error {
	f.Verb, f.Pages = verb, nil
	outlines, err := f.table.Outlines(ctx, f.seat)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(outlines, func(offer offers.Offer) bool { return offer.Verb == verb })
	if i < 0 {
		return errNotOnOffer
	}
	if slices.ContainsFunc(outlines[i].Params, func(p offers.Param) bool { return p.Name == grammar.ActorKey }) {
		f.Values[grammar.ActorKey] = f.Who
	}
	if isQuick && len(outlines[i].Params) == len(f.Values) {
		return f.give(ctx, p)
	}
	offer, err := f.open(ctx)
	if err != nil {
		return err
	}
	for _, d := range fieldsOf(offer) {
		open := slices.DeleteFunc(slices.Clone(d.Choices), func(c offers.Choice) bool { return c.Barred != nil })
		isClosed := d.Kind == syntax.Choice || d.Kind == syntax.Character
		if d.Required && isClosed && len(open) == 1 && f.value(d) == nil {
			f.setItems(d, []any{valueOf(open[0])})
		}
	}
	return f.draw(ctx, p)
}

// pick takes what is chosen on one page of a field's menu. A list keeps what was chosen on its other pages.
func (f filling) pick(ctx context.Context, k key, values []string) error {
	offer, err := f.open(ctx)
	if err != nil {
		return err
	}
	d, err := findField(offer, k.more)
	if err != nil {
		return err
	}
	if _, isTurned := turnedPage(values); isTurned && !d.takesSeveral() {
		return nil
	}
	var items []any
	if d.takesSeveral() {
		shown, _, _ := pageOf(d.ordered(), f.Pages[k.String()])
		items = f.itemsWithout(d, shown...)
	}
	for _, value := range values {
		c, isChoice := d.choice(value)
		_, isTurn := turnedPage([]string{value})
		switch {
		case isChoice && !slices.Contains(items, any(valueOf(c))):
			items = append(items, valueOf(c))
		case !isChoice && !isTurn:
			return errNotOnOffer
		}
	}
	f.setItems(d, items)
	return nil
}

// askFor turns a flag on or off, or brings another field's menu into view.
func (f filling) askFor(ctx context.Context, id string) error {
	offer, err := f.open(ctx)
	if err != nil {
		return err
	}
	d, err := findField(offer, id)
	switch {
	case err != nil:
		return err
	case d.Kind != syntax.Flag:
		f.Focus = id
	case f.value(d) == nil:
		f.set(d, true)
	default:
		f.set(d, nil)
	}
	return nil
}

// give sends the form's verb and values to the table, and follows the result with what can be done next.
func (f filling) give(ctx context.Context, p *page) error {
	result, err := f.table.Do(ctx, play.Request{
		Seat: f.seat, Selection: &f.Selection, ID: holderPrefix + f.Once + ":" + f.Verb, Odds: true,
		Seen: f.view.EntryID(f.view.Head), // The go must not change between the check of the stamp and the command.
	})
	if err != nil {
		return err
	}
	view, err := f.table.SeenBy(ctx, f.seat)
	if err != nil {
		return err
	}
	going := ownGo(view)
	next := cmp.Or(going, view.Identify(f.Who))
	if next == nil || !f.seat.Plays(next) {
		p.result(f.table.ID(), result)
		return nil
	}
	mayGoOn := going != nil || allDeclare(view.FightOf(next.Who().ID))
	if !mayGoOn || result.ID == "" || len(result.Pending) > 0 {
		p.result(f.table.ID(), result)
		p.actButton(f.table.ID(), view, next)
		return nil
	}
	// The list of actions starts with its character's glance.
	result.Changed = slices.DeleteFunc(result.Changed, func(g display.Glance) bool { return g.ID == next.Who().ID })
	p.result(f.table.ID(), result)
	p.add()
	return f.showActions(ctx, p, view, next)
}
