package discord

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
)

// A call tells someone in the channel that it is their go, or everyone that it is time to declare.
// Its one button opens the actions in private, since even a list of them would show a sheet.
type call struct {
	// who has the go. In a call to declare it is any fighter, and only says which fight is meant.
	who       display.Glance
	toDeclare bool
	stamp     string
	players   []string
}

func (c call) id() string { return c.who.Code + " " + c.stamp }

// goStamp stands for where a character's fight is, so that a button cannot act in a later go.
// It does not say who else has the go, since that may be someone hidden.
func goStamp(view seen.Filter, id rules.ID) string {
	fight := view.FightOf(id)
	if fight == nil {
		return ""
	}
	return digest(fmt.Sprint(fight.Round, fight.Phase, fight.Pass, fight.Go == id))
}

// allDeclare reports whether the fighters are declaring all at once, so that it is nobody's go.
func allDeclare(fight *display.Fight) bool {
	return fight != nil && fight.AllDeclare
}

// callsOf lists the calls of the fights that everyone can see. A fight on the floor has none, since
// its players do not act through Discord.
func callsOf(view seen.Filter, fights []seen.Fight) (calls []call) {
	for _, fight := range fights {
		going := slices.IndexFunc(fight.Order, func(f seen.Fighter) bool { return f.Go })
		if len(fight.Order) == 0 || fight.OnFloor || fight.RollCall {
			continue
		}
		c := call{who: fight.Order[max(going, 0)].Glance}
		c.stamp = goStamp(view, c.who.ID)
		switch {
		case going >= 0:
			c.players = view.Game.Character(c.who.ID).Who().Players
		case allDeclare(view.FightOf(c.who.ID)):
			c.toDeclare, c.players = true, playersStanding(view, fight)
		default:
			continue
		}
		calls = append(calls, c)
	}
	return calls
}

func playersStanding(view seen.Filter, fight seen.Fight) (players []string) {
	for _, fighter := range fight.Order {
		if !fighter.Down {
			players = append(players, view.Game.Character(fighter.ID).Who().Players...)
		}
	}
	return players
}

// callFighters posts the calls that have no message yet, and then removes those that are over.
func (p *poster) callFighters(ctx context.Context, view seen.Filter, fights []seen.Fight) error {
	over := maps.Clone(p.Calls)
	for _, c := range callsOf(view, fights) {
		delete(over, c.id())
		// Someone who is being asked has been called already, and the answer may end their go.
		if _, called := p.Calls[c.id()]; called || isBeingAsked(view, c.who.ID) {
			continue
		}
		if err := p.call(ctx, view, c); err != nil {
			return err
		}
	}
	for _, id := range slices.Sorted(maps.Keys(over)) {
		if err := p.withdraw(ctx, p.Calls, id); err != nil {
			return err
		}
	}
	return nil
}

// isBeingAsked reports whether everyone knows that a question waits for a character.
func isBeingAsked(view seen.Filter, id rules.ID) bool {
	code := view.Codes.OfCharacter(id)
	return slices.ContainsFunc(view.Pending(), func(q seen.Question) bool { return q.ForID == code })
}

func (p *poster) call(ctx context.Context, view seen.Filter, c call) error {
	passes, err := p.store.PassesAt(ctx, p.table)
	if err != nil {
		return err
	}
	scene := view.Game.Character(c.who.ID).Who().In
	runsIt := func(seat rules.Seat) bool { return slices.Contains(ruleset.ScenesOf(view.Game, seat), scene) }
	page := &page{colour: green, mentions: usersOf(passesToAsk(passes, c.players, runsIt))}
	page.scene(c.who.Scene)
	// An undo can bring a go back, so the entry's id tells the new call from the old.
	k := key{does: takeGo, table: p.table, about: c.who.Code, more: c.stamp + ":" + p.After}
	if c.toDeclare {
		page.add(plain("Say what you will do this turn."))
		page.buttons(discord.NewPrimaryButton("Declare", k.String()))
	} else {
		page.add(plain("Over to "), bold(c.who.Name), plain("."))
		page.buttons(discord.NewPrimaryButton("Act", k.String()))
	}
	message, err := p.send(ctx, p.id, page, k)
	if err != nil {
		return err
	}
	p.Calls[c.id()] = []place{{p.id, message}}
	return p.save(ctx)
}
