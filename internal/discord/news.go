package discord

import (
	"context"

	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// This file says what a poster sends when its table has news, and in what order.

// passOn brings the channel up to date with one page of news.
func (p *poster) passOn(ctx context.Context, follower *hall.Follower) error {
	news, err := follower.Read(ctx)
	if err != nil {
		return err
	}
	// A settled question goes at once, so that nobody is left answering it while the channel catches up.
	if err := p.withdrawSettled(ctx, news.Now.Summonses()); err != nil {
		return err
	}
	// Deliveries come before the entries, since telling the channel moves the poster's place past them.
	deliveries := news.Deliveries()
	for _, delivery := range deliveries {
		if err := p.deliver(ctx, delivery); err != nil {
			return err
		}
	}
	for _, entry := range news.Entries {
		if err := p.tell(ctx, entry); err != nil {
			return err
		}
	}
	if len(deliveries) > 0 {
		p.After = news.Now.EntryID(int64(news.Next))
		if err := p.save(ctx); err != nil {
			return err
		}
		for _, delivery := range deliveries {
			delete(p.tried, triedEntry(delivery))
		}
	}
	if news.More {
		return nil
	}
	return p.showPresent(ctx, news)
}

// showPresent follows the entries with how things stand: the trackers, the questions, and whose go it is.
func (p *poster) showPresent(ctx context.Context, news play.News) error {
	p.editor.fights = news.Now.View().Fights
	if err := p.track(ctx); err != nil {
		return err
	}
	table, err := p.hall.Table(ctx, p.table)
	if err != nil {
		return err
	}
	view, err := table.SeenBy(ctx, rules.Seat{})
	if err != nil || play.Cursor(view.Head) != news.Next {
		return err // If the table has moved on, the entries that led to its questions must be posted first.
	}
	if err := p.summon(ctx, view.Summonses()); err != nil {
		return err
	}
	if err := p.callFighters(ctx, view, p.editor.fights); err != nil {
		return err
	}
	// The posts may have reopened a thread, in which nothing could be removed or edited before.
	if err := p.withdrawSettled(ctx, view.Summonses()); err != nil {
		return err
	}
	return p.track(ctx)
}

func (p *poster) tell(ctx context.Context, e seen.Entry) error {
	k := key{does: showEntry, table: p.table, about: e.ID}
	page := &page{author: e.Author}
	page.scene(e.Scene)
	page.notes(e.Notes, false)
	page.ownViewButton(k)
	if _, err := p.send(ctx, p.id, page, k); err != nil {
		return err
	}
	p.After = e.ID
	return p.save(ctx)
}
