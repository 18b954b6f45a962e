package discord

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// track keeps one message for each fight, and posts it afresh only if it has been deleted.
func (p *poster) track(ctx context.Context, fights []seen.Fight) error {
	pages := map[rules.ID]*page{}
	for id := range p.Trackers {
		pages[id] = &page{}
		pages[id].add(plain("This fight is over."))
	}
	for _, fight := range fights {
		pages[fight.ID] = &page{colour: red}
		pages[fight.ID].fight(fight)
	}
	for _, id := range slices.Sorted(maps.Keys(pages)) {
		page := pages[id]
		old := p.Trackers[id]
		on := slices.ContainsFunc(fights, func(f seen.Fight) bool { return f.ID == id })
		content := digest(fmt.Sprint(page.lines))
		// A fight's number counts hidden characters, so it stays out of the button.
		k := key{does: showTable, table: p.table, about: p.After, more: content}
		if old.Key != "" {
			k = parseKey(old.Key)
		}
		now := tracker{old.Message, content, k.String()}
		if now == old {
			continue
		}
		var err error
		if on {
			page.buttons(discord.NewSecondaryButton("As I see it", k.String()))
		}
		if old.Message != 0 {
			_, err = p.rest.UpdateMessage(p.id, old.Message, page.update(), rest.WithCtx(ctx))
		}
		switch status, code := refusal(err); {
		case code == threadArchived:
			continue // Posting the next entry opens the thread again.
		case on && old.Message == 0:
			now.Message, err = p.send(ctx, p.id, page, k)
		case code == unknownMessage && on:
			delete(p.Trackers, id)
			return p.track(ctx, fights)
		case code == unknownMessage, status == http.StatusBadRequest:
			// A tracker that is gone, or that AutoMod refuses, must not hold up the questions.
			err = nil
		}
		if on {
			p.Trackers[id] = now
		} else {
			delete(p.Trackers, id)
		}
		if err != nil {
			return err
		}
		if err := p.save(ctx); err != nil {
			return err
		}
	}
	return nil
}
