package discord

import (
	"context"
	"slices"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/snowflake/v2"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// deliver sends a whisper, a request, an award, or word of what a secret did, to each reader by direct message.
func (p *poster) deliver(ctx context.Context, d seen.Delivery) error {
	passes, err := p.hall.Store.PassesAt(ctx, p.table)
	if err != nil {
		return err
	}
	for _, pass := range passes {
		user, isUser := userOf(pass)
		if !isUser || !d.IsFor(pass.Seat) {
			continue
		}
		// Someone who takes no direct messages still has the log.
		err := p.deliverTo(ctx, user, pass.Seat, d.ID)
		if err != nil && !refused(err) {
			return err
		}
	}
	return nil
}

func (p *poster) deliverTo(ctx context.Context, user snowflake.ID, seat rules.Seat, id string) error {
	table, err := p.hall.Table(ctx, p.table)
	if err != nil {
		return err
	}
	entry, err := table.Entry(ctx, seat, id)
	if err != nil {
		return err
	}
	view, err := table.SeenBy(ctx, seat)
	if err != nil {
		return err
	}
	channels, err := p.directChannels(ctx, []snowflake.ID{user})
	if err != nil || len(channels) == 0 {
		return err
	}
	k := key{does: showEntry, table: p.table, about: id}
	page := &page{}
	page.add(plain("For you alone, from "), markup(discord.ChannelMention(p.id)))
	// A proposal has buttons in place of the line to type.
	page.notes(slices.DeleteFunc(slices.Clone(entry.Notes), isProposal), false)
	page.proposals(p.table, view, entry)
	page.buttons(discord.NewSecondaryButton("As I see it", k.String()))
	_, err = p.send(ctx, channels[0], page, k)
	return err
}
