package discord

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

// leadingVerbs get a button while they are on offer. Every other verb is in the menu under the buttons.
var leadingVerbs = []string{
	"declare", "attack", "use", "shift", "rage-actions", "split", "challenge", "defend", "terrain", "move",
	"delay", "hold", "enter", "ready", "begin", "next",
}

const maxLeading = 2 * maxButtons

// isOwn reports whether a character is a seat's to look after. A GM's own are those with no player.
func isOwn(seat rules.Seat, c rules.Character) bool {
	return seat.Plays(c) && (!seat.GM || len(c.Who().Players) == 0)
}

// ownGo returns the seat's own character whose go it is, or nil.
func ownGo(view seen.Filter) rules.Character {
	for _, fight := range view.View().Fights {
		for _, fighter := range fight.Order {
			if c := view.Game.Character(fighter.ID); fighter.Go && isOwn(view.Seat, c) {
				return c
			}
		}
	}
	return nil
}

// playable lists the seat's characters, likeliest first: its own, and among those the fighters on their feet.
func playable(view seen.Filter) []rules.Character {
	var ownFighters, own, others []rules.Character
	for _, c := range view.Played() {
		switch {
		case !isOwn(view.Seat, c):
			others = append(others, c)
		case view.FightOf(c.Who().ID) != nil && !view.Glance(c).Down:
			ownFighters = append(ownFighters, c)
		default:
			own = append(own, c)
		}
	}
	return slices.Concat(ownFighters, own, others)
}

func requirePlayed(view seen.Filter, c rules.Character) error {
	switch {
	case c == nil:
		return errors.New("that character is no longer here")
	case !view.Seat.Plays(c):
		return errors.New(c.Who().Name + " is not yours to play; /act shows what you can do")
	}
	return nil
}

// act carries out /act.
func (v *visit) act(ctx context.Context, p *page, name string) error {
	view, err := v.table.SeenBy(ctx, v.seat)
	if err != nil {
		return err
	}
	c, cast := ownGo(view), playable(view)
	switch {
	case name != "":
		c, err = view.Find(name)
		if err != nil {
			return err
		}
	case len(cast) == 0:
		return errors.New("you have no character to play yet")
	case c == nil:
		c = cast[0]
	}
	return v.showActions(ctx, p, view, c)
}

const staleGo = "The fight has moved on since those buttons were made, so nothing was done. This is how it stands now."

// takeGo answers a call's button, or the one under a result. Only a call's button has a stamp to check.
func (v *visit) takeGo(ctx context.Context, p *page, k key) error {
	view, err := v.table.SeenBy(ctx, v.seat)
	if err != nil {
		return err
	}
	c := view.Identify(k.about)
	stamp, _, isCall := strings.Cut(k.more, ":")
	if c == nil || !isCall {
		return v.showActions(ctx, p, view, c)
	}
	if stamp != goStamp(view, c.Who().ID) {
		p.add(plain(staleGo))
		return v.act(ctx, p, "")
	}
	fight := view.FightOf(c.Who().ID)
	if !allDeclare(fight) {
		return v.showActions(ctx, p, view, c)
	}
	for _, own := range playable(view) {
		if slices.Contains(fight.IDs(), own.Who().ID) {
			return v.showActions(ctx, p, view, own)
		}
	}
	return errors.New("you have nobody in that fight")
}

// showActions begins a form for a character.
func (v *visit) showActions(ctx context.Context, p *page, view seen.Filter, c rules.Character) error {
	if err := requirePlayed(view, c); err != nil {
		return err
	}
	f := &form{Who: view.Codes.OfCharacter(c.Who().ID), Stamp: goStamp(view, c.Who().ID), Once: v.ID().String()}
	return v.drawActions(ctx, p, view, f)
}

// drawActions lists what the form's character can do now.
func (v *visit) drawActions(ctx context.Context, p *page, view seen.Filter, f *form) error {
	list, err := v.table.Offers(ctx, v.seat, f.Who)
	if err != nil {
		return err
	}
	c := view.Identify(f.Who)
	p.add(glanceOf(view.Glance(c))...)
	p.add(small, plain(placeInOrder(view, c)))
	// The list starts with the questions that wait, and one button shows them all.
	if len(list) > 0 && list[0].Question != nil {
		k := key{does: showQuestion, table: v.table.ID(), about: list[0].Question.ID}
		p.buttons(discord.NewSuccessButton("Answer the question", k.String()))
	}
	list = slices.DeleteFunc(list, func(offer offers.Offer) bool { return offer.Question != nil })
	rest := p.leadingButtons(v.table.ID(), list)
	slices.SortStableFunc(rest, func(a, b offers.Offer) int { return barredLast(a.Terms, b.Terms) })
	verbs := menu{id: formKey(v.table.ID(), stepVerb, ""), placeholder: "Another action…"}
	for _, offer := range rest {
		verbs.options = append(verbs.options, option(offer.Label, termsInWords(offer.Terms, offer.Help), offer.Verb))
	}
	p.menu(f, verbs)
	p.menu(f, otherCharacters(v.table.ID(), view, c))
	p.address, err = f.address()
	return err
}

// placeInOrder says where a character is in the order of play.
func placeInOrder(view seen.Filter, c rules.Character) string {
	switch fight := view.FightOf(c.Who().ID); {
	case fight == nil:
		return "Choose an action."
	case fight.Go == c.Who().ID:
		return fight.Stage + ". It is " + c.Who().Name + "'s go."
	case allDeclare(fight):
		return fight.Stage + "."
	default:
		return fight.Stage + ". It is not " + c.Who().Name + "'s go."
	}
}

// leadingButtons adds the buttons of the commonest offers, and returns the rest.
func (p *page) leadingButtons(table int64, list []offers.Offer) (rest []offers.Offer) {
	var buttons []discord.InteractiveComponent
	for _, verb := range leadingVerbs {
		i := slices.IndexFunc(list, func(offer offers.Offer) bool { return offer.Verb == verb })
		if i < 0 || list[i].Barred != nil || len(buttons) == maxLeading {
			continue
		}
		label := dotted(list[i].Label, costInWords(list[i].Cost))
		button := discord.NewSecondaryButton(shorten(label, maxLabel), formKey(table, stepQuickVerb, verb))
		if len(buttons) == 0 {
			button.Style = discord.ButtonStylePrimary
		}
		buttons = append(buttons, button)
		list = slices.Delete(list, i, i+1)
	}
	for row := range slices.Chunk(buttons, maxButtons) {
		p.buttons(row...)
	}
	return list
}

func otherCharacters(table int64, view seen.Filter, shown rules.Character) menu {
	m := menu{id: formKey(table, stepCharacter, ""), placeholder: "Another character…"}
	for _, c := range playable(view) {
		if c.Who().ID != shown.Who().ID {
			m.options = append(m.options, option(c.Who().Name, "", view.Codes.OfCharacter(c.Who().ID)))
		}
	}
	return m
}

// offerGo puts a button under a result if one of the seat's own characters has the go. That is also how a GM is
// called to the go of a hidden one.
func (v *visit) offerGo(ctx context.Context, p *page) error {
	view, err := v.table.SeenBy(ctx, v.seat)
	if err != nil {
		return err
	}
	if c := ownGo(view); c != nil {
		p.actButton(v.table.ID(), view, c)
	}
	return nil
}

func (p *page) actButton(table int64, view seen.Filter, c rules.Character) {
	k := key{does: takeGo, table: table, about: view.Codes.OfCharacter(c.Who().ID)}
	p.buttons(discord.NewSecondaryButton(shorten("Act as "+c.Who().Name, maxLabel), k.String()))
}
