package discord

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/words"
)

// summon posts each waiting question that has no message yet.
func (p *poster) summon(ctx context.Context, waiting []seen.Summons) error {
	for _, s := range waiting {
		_, asked := p.Questions[s.ID]
		isWorthRetrying := p.Missed[s.ID] && !p.tried[s.ID]
		if asked && !isWorthRetrying {
			continue
		}
		if err := p.ask(ctx, s); err != nil {
			return err
		}
	}
	return nil
}

// withdrawSettled removes the messages of the questions that no longer wait.
func (p *poster) withdrawSettled(ctx context.Context, waiting []seen.Summons) error {
	for _, id := range slices.Sorted(maps.Keys(p.Questions)) {
		if slices.ContainsFunc(waiting, func(s seen.Summons) bool { return s.ID == id }) {
			continue
		}
		p.notices.dropQuestion(p.table, id)
		delete(p.Missed, id)
		delete(p.tried, id)
		if err := p.withdraw(ctx, p.Questions, id); err != nil {
			return err
		}
	}
	return nil
}

// withdraw removes the messages of a question or a call. In a thread that is shut, it leaves them for later.
func (p *poster) withdraw(ctx context.Context, from map[string][]place, id string) error {
	for _, at := range from[id] {
		if at.Channel == p.id && p.isShut {
			return nil
		}
		err := p.rest.DeleteMessage(at.Channel, at.Message, rest.WithCtx(ctx))
		if isThreadShut(err) {
			p.isShut = true
			return nil
		}
		// If Discord refuses, the message stays, and its buttons say that it is settled.
		if err != nil && !refused(err) {
			return err
		}
	}
	delete(from, id)
	return p.save(ctx)
}

// passesToAsk lists the users who are some players or, if there are none, the GMs whom it concerns.
func passesToAsk(passes []seating.Pass, players []string, concerns func(rules.Seat) bool) (asked []seating.Pass) {
	for _, pass := range passes {
		_, isUser := userOf(pass)
		plays := slices.ContainsFunc(players, func(name string) bool { return words.Same(name, pass.Seat.Name) })
		if isUser && (plays || len(players) == 0 && pass.Seat.GM && concerns(pass.Seat)) {
			asked = append(asked, pass)
		}
	}
	return asked[:min(len(asked), maxMentions)]
}

func usersOf(passes []seating.Pass) (users []snowflake.ID) {
	for _, pass := range passes {
		if user, isUser := userOf(pass); isUser {
			users = append(users, user)
		}
	}
	return users
}

// userOf returns the user who holds a pass, unless it is a link to the pages.
func userOf(pass seating.Pass) (user snowflake.ID, isUser bool) {
	id, isUser := strings.CutPrefix(pass.Holder, holderPrefix)
	user, err := snowflake.Parse(id)
	return user, isUser && err == nil
}

const maxMentions = 20

func (p *poster) ask(ctx context.Context, s seen.Summons) error {
	passes, err := p.store.PassesAt(ctx, p.table)
	if err != nil {
		return err
	}
	k := key{does: showQuestion, table: p.table, about: s.ID}
	page := &page{colour: gold}
	switch {
	case s.For != "" && s.Text == "":
		page.add(bold(s.For), plain(" is asked."))
	case s.For != "":
		page.add(bold(s.For), plain(strings.TrimSuffix(" is asked. "+s.Text, ".")+"."))
	case s.Secret:
		page.add(plain("A secret question waits for you, from "), markup(discord.ChannelMention(p.id)))
	default:
		page.add(plain("A question waits for the GM."))
	}
	page.choices(p.table, s.ID, s.Options)
	if len(s.Options) > 0 {
		page.buttons(discord.NewSecondaryButton("Details and odds", k.String()))
	} else {
		page.buttons(discord.NewPrimaryButton("Answer in private", k.String()))
	}

	places := []place{}
	switch {
	case !s.Secret:
		page.mentions = usersOf(passesToAsk(passes, s.Players, s.Concerns))
		var message snowflake.ID
		message, err = p.send(ctx, p.id, page, k)
		places = append(places, place{p.id, message})
	case !s.Own: // The GM's own secret question is in the reply to the command.
		places, err = p.askDirectly(ctx, s, page, passes)
	}
	if err != nil {
		return err
	}
	for _, earlier := range p.Questions[s.ID] {
		if !slices.Contains(places, earlier) {
			places = append(places, earlier)
		}
	}
	p.Questions[s.ID] = places
	return p.save(ctx)
}

// askDirectly sends a secret question by direct message, and reports those whom it does not reach.
func (p *poster) askDirectly(
	ctx context.Context, s seen.Summons, page *page, passes []seating.Pass,
) (places []place, err error) {
	k := key{does: showQuestion, table: p.table, about: s.ID}
	m := miss{what: "A secret question", advice: "It waits in /pending.", question: s.ID}
	for _, pass := range passesToAsk(passes, s.Players, s.Concerns) {
		user, _ := userOf(pass)
		at, arrived, err := p.sendDirect(ctx, user, page, k)
		switch {
		case err != nil:
			return nil, err
		case arrived:
			places = append(places, at)
		default:
			m.missed = append(m.missed, pass)
		}
	}
	delete(p.Missed, s.ID)
	if len(m.missed) == 0 {
		return places, nil
	}
	k.more = missedMark
	m.button = discord.NewPrimaryButton("Answer in private", k.String())
	reports, err := p.reportMiss(ctx, m, passes)
	p.Missed[s.ID], p.tried[s.ID] = true, err == nil
	return append(places, reports...), err
}
