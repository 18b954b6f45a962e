package discord

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/words"
)

// summon posts each waiting question that has no message yet.
func (p *poster) summon(ctx context.Context, told play.Cursor) error {
	table, err := p.hall.Table(ctx, p.table)
	if err != nil {
		return err
	}
	view, err := table.SeenBy(ctx, rules.Seat{})
	if err != nil || play.Cursor(view.Head) != told {
		return err // If the table has moved on, the entries that led to its questions must be posted first.
	}
	for _, s := range view.Summonses() {
		if _, asked := p.Questions[s.ID]; asked {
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
		if err := p.withdraw(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

func (p *poster) withdraw(ctx context.Context, id string) error {
	for _, at := range p.Questions[id] {
		// If Discord refuses, the message stays, and its buttons say that it is settled.
		err := p.rest.DeleteMessage(at.Channel, at.Message, rest.WithCtx(ctx))
		if err != nil && !refused(err) {
			return err
		}
	}
	delete(p.Questions, id)
	return p.save(ctx)
}

// usersToAsk lists the users who play the character or, if it has no players, the GMs who run its scene.
func usersToAsk(passes []seating.Pass, s seen.Summons) (users []snowflake.ID) {
	for _, pass := range passes {
		user, isUser := userOf(pass)
		plays := slices.ContainsFunc(s.Players, func(name string) bool { return words.Same(name, pass.Seat.Name) })
		if isUser && (plays || len(s.Players) == 0 && pass.Seat.GM && s.Concerns(pass.Seat)) {
			users = append(users, user)
		}
	}
	return users[:min(len(users), maxMentions)]
}

// userOf returns the user who holds a pass, unless it is a link to the pages.
func userOf(pass seating.Pass) (user snowflake.ID, isUser bool) {
	id, isUser := strings.CutPrefix(pass.Holder, holderPrefix)
	user, err := snowflake.Parse(id)
	return user, isUser && err == nil
}

const maxMentions = 20

func (p *poster) ask(ctx context.Context, s seen.Summons) error {
	passes, err := p.hall.Store.PassesAt(ctx, p.table)
	if err != nil {
		return err
	}
	k := key{does: showQuestion, table: p.table, about: s.ID}
	page := &page{colour: gold, mentions: usersToAsk(passes, s)}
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

	channels := []snowflake.ID{p.id}
	if s.Secret {
		// A secret question goes by direct message, unless it is in the reply to the GM's own command.
		channels = nil
		if !s.Own {
			channels, err = p.directChannels(ctx, page.mentions)
			if err != nil {
				return err
			}
		}
		page.mentions = nil
	}
	places := []place{}
	for _, channel := range channels {
		message, err := p.send(ctx, channel, page, k)
		if err == nil {
			places = append(places, place{channel, message})
		} else if !s.Secret || !refused(err) { // Someone who takes no direct messages still has /pending.
			return err
		}
	}
	p.Questions[s.ID] = places
	return p.save(ctx)
}

func (p *poster) directChannels(ctx context.Context, users []snowflake.ID) (channels []snowflake.ID, err error) {
	for _, user := range users {
		channel, err := p.rest.CreateDMChannel(user, rest.WithCtx(ctx))
		if err == nil {
			channels = append(channels, channel.ID())
		} else if !refused(err) {
			return nil, err
		}
	}
	return channels, nil
}
