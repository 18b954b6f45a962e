package discord

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/disgoorg/disgo/rest"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// An editor edits a channel's trackers in the background, so that a slow or limited edit holds nothing else up.
// Only the poster's goroutine touches its fields.
type editor struct {
	// fights are as they were last seen. What changed during an edit is sent in one more.
	fights  []seen.Fight
	busy    map[rules.ID]bool
	done    chan edit
	working sync.WaitGroup
	// wait is the pause before an edit. It grows with each one that fails.
	wait time.Duration
}

// An edit is one try at changing a tracker.
type edit struct {
	fight rules.ID
	// to is the tracker as the edit leaves it, and isLast says that its fight is over.
	to     tracker
	isLast bool
	// posts is how many messages the poster had sent when the edit began.
	posts int
	err   error
}

// track keeps one message for each fight. It posts those that are missing, and starts the edits of the rest.
func (p *poster) track(ctx context.Context) error {
	pages := map[rules.ID]*page{}
	for id := range p.Trackers {
		pages[id] = &page{}
		pages[id].add(plain("This fight is over."))
	}
	for _, fight := range p.editor.fights {
		pages[fight.ID] = &page{colour: red}
		pages[fight.ID].fight(fight)
	}
	for _, id := range slices.Sorted(maps.Keys(pages)) {
		if err := p.trackFight(ctx, id, pages[id]); err != nil {
			return err
		}
	}
	return nil
}

func (p *poster) trackFight(ctx context.Context, id rules.ID, page *page) (err error) {
	old := p.Trackers[id]
	isOn := slices.ContainsFunc(p.editor.fights, func(f seen.Fight) bool { return f.ID == id })
	content := digest(fmt.Sprint(page.lines))
	// A fight's number counts hidden characters, so it stays out of the button.
	k := key{does: showTable, table: p.table, about: p.After, more: content}
	if old.Key != "" {
		k = parseKey(old.Key)
	}
	now := tracker{old.Message, content, k.String()}
	if isOn {
		page.ownViewButton(k)
	}
	switch {
	case now == old, p.editor.busy[id]:
		return nil
	case old.Message == 0 && isOn:
		now.Message, err = p.send(ctx, p.id, page, k)
		if err != nil {
			return err
		}
		p.Trackers[id] = now
		return p.save(ctx)
	case !p.isShut:
		p.startEdit(ctx, edit{fight: id, to: now, isLast: !isOn, posts: p.posts}, page)
	}
	return nil
}

func (p *poster) startEdit(ctx context.Context, e edit, whole *page) {
	wait, done := p.editor.wait, p.editor.done
	p.editor.busy[e.fight] = true
	p.editor.working.Go(func() {
		if ended := pause(ctx, wait); ended != nil {
			return
		}
		e.err = sendOrReduce(whole, buttonFallback, false, func(page *page) error {
			_, err := p.rest.UpdateMessage(p.id, e.to.Message, page.update(), rest.WithCtx(ctx))
			return err
		})
		if errors.Is(e.err, errOldMessage) {
			// A new tracker takes its place. If the old one cannot be removed, it is only out of date.
			_ = p.rest.DeleteMessage(p.id, e.to.Message, rest.WithCtx(ctx))
		}
		select {
		case done <- e:
		case <-ctx.Done():
		}
	})
}

// finishEdit stores what came of an edit, and starts whatever is still to do.
func (p *poster) finishEdit(ctx context.Context, e edit) error {
	delete(p.editor.busy, e.fight)
	_, code := refusalCodes(e.err)
	isGone := code == unknownMessage || errors.Is(e.err, errOldMessage)
	switch {
	case isThreadShut(e.err):
		p.isShut = p.isShut || p.posts == e.posts // A message since then has reopened the thread.
		return p.track(ctx)
	case e.err != nil && !isGone && !refused(e.err):
		p.editor.wait = min(max(2*p.editor.wait, p.Tick/5), longestWait)
		p.hall.Log.Warn("a tracker cannot be edited", "channel", p.id, "error", explain(e.err))
		return p.track(ctx)
	case isGone, e.isLast:
		delete(p.Trackers, e.fight)
	default: // An edit that is refused is not sent again. The fight's next change is.
		p.Trackers[e.fight] = e.to
	}
	p.editor.wait = 0
	if err := p.save(ctx); err != nil {
		return err
	}
	return p.track(ctx)
}
