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
	if p.tried[triedEntry(d)] {
		return nil
	}
	passes, err := p.store.PassesAt(ctx, p.table)
	if err != nil {
		return err
	}
	k := key{does: showEntry, table: p.table, about: d.ID, more: missedMark}
	m := miss{what: "A private message", advice: "It is in /snarl log."}
	m.button = discord.NewPrimaryButton("Read it", k.String())
	for _, pass := range passes {
		user, isUser := userOf(pass)
		if !isUser || !d.IsFor(pass.Seat) {
			continue
		}
		arrived, err := p.deliverTo(ctx, user, pass.Seat, d.ID)
		if err != nil {
			return err
		}
		if !arrived {
			m.missed = append(m.missed, pass)
		}
	}
	if len(m.missed) > 0 {
		_, err = p.reportMiss(ctx, m, passes)
	}
	p.tried[triedEntry(d)] = err == nil
	return err
}

// triedEntry keeps an entry's id apart from those of questions.
func triedEntry(d seen.Delivery) string { return "entry " + d.ID }

func (p *poster) deliverTo(ctx context.Context, user snowflake.ID, seat rules.Seat, id string) (bool, error) {
	table, err := p.hall.Table(ctx, p.table)
	if err != nil {
		return false, err
	}
	entry, err := table.Entry(ctx, seat, id)
	if err != nil {
		return false, err
	}
	view, err := table.SeenBy(ctx, seat)
	if err != nil {
		return false, err
	}
	k := key{does: showEntry, table: p.table, about: id}
	page := &page{}
	page.add(plain("For you alone, from "), markup(discord.ChannelMention(p.id)))
	// A proposal has buttons in place of the line to type.
	page.notes(slices.DeleteFunc(slices.Clone(entry.Notes), isProposal), false)
	page.proposals(p.table, view, entry)
	page.ownViewButton(k)
	_, arrived, err := p.sendDirect(ctx, user, page, k)
	return arrived, err
}
