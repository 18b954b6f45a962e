package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/store/seating"
)

// posted is what a channel has been told. Its JSON names are the file format.
type posted struct {
	// After is the id of the last entry.
	After string `json:"after"`
	// Trackers are by fight, and Questions by their id.
	Trackers  map[rules.ID]tracker `json:"trackers,omitempty"`
	Questions map[string][]place   `json:"questions,omitempty"`
}

type tracker struct {
	Message snowflake.ID `json:"message"`
	Digest  string       `json:"digest"`
	// Key is the key of the message's button.
	Key string `json:"key"`
}

type place struct {
	Channel snowflake.ID `json:"channel"`
	Message snowflake.ID `json:"message"`
}

// A poster tells one channel what all may know of its table. It stores its place after each message.
type poster struct {
	*session
	id     snowflake.ID
	table  int64
	stored seating.Channel
	posted
	// found holds each channel's latest messages by their buttons, as they were at the start or after a failure.
	// A message may have gone out without its place being stored.
	found  map[snowflake.ID]map[string]snowflake.ID
	retry  chan struct{}
	cancel context.CancelFunc
	// trouble says why the poster is waiting. The session's lock guards it.
	trouble string
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (s *session) startPosters(ctx context.Context) {
	channels, err := s.hall.Store.Channels(ctx)
	if err != nil {
		return // keepLease meets the same failure, and reports it.
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	old := s.posters
	s.posters = make(map[string]*poster, len(channels))
	for _, c := range channels {
		if p := old[c.ID]; p != nil && p.table == c.Table {
			s.posters[c.ID] = p
			delete(old, c.ID)
		} else if id, err := snowflake.Parse(c.ID); err == nil {
			ctx, cancel := context.WithCancel(ctx)
			p := &poster{session: s, id: id, table: c.Table, retry: make(chan struct{}, 1), cancel: cancel}
			s.posters[c.ID] = p
			s.working.Go(func() { p.run(ctx) })
		}
	}
	for _, p := range old {
		p.cancel()
	}
}

// retryPosting cuts short a poster's wait, since someone is playing, and says what it was waiting on.
func (s *session) retryPosting(channel string) (trouble string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.posters[channel]; p != nil && p.trouble != "" {
		signal(p.retry)
		return "Snarl's last post to the channel failed, and it is trying again: " + p.trouble + "."
	}
	return ""
}

func (p *poster) report(trouble string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.trouble = trouble
}

// run waits longer after each failure, since Discord bans an address that is refused too often.
func (p *poster) run(ctx context.Context) {
	var wait time.Duration
	for {
		before := p.After
		err := p.follow(ctx)
		if _, code := refusal(err); code == unknownChannel {
			unbindErr := p.hall.Store.Unbind(ctx, p.id.String())
			err = cmp.Or(unbindErr, errors.New("the channel is gone, so its table is unbound"))
			signal(p.rebound)
		}
		if ctx.Err() != nil {
			return
		}
		if p.After != before {
			wait = 0
		}
		wait = min(max(2*wait, p.Tick/5), 10*time.Minute)
		p.hall.Log.Warn("a channel cannot be posted to", "channel", p.id, "again_in", wait, "error", explain(err))
		if refused(err) {
			p.report(explain(err))
		} else {
			p.report("it is nothing that you need to mend")
		}
		select {
		case <-ctx.Done():
			return
		case <-p.retry:
		case <-time.After(wait):
		}
		p.report("")
	}
}

var errRebound = errors.New("its table has changed")

func (p *poster) follow(ctx context.Context) (err error) {
	p.posted = posted{Trackers: map[rules.ID]tracker{}, Questions: map[string][]place{}}
	p.found = map[snowflake.ID]map[string]snowflake.ID{}
	p.stored, err = p.hall.Store.Channel(ctx, p.id.String())
	if err != nil || p.stored.Table != p.table {
		return cmp.Or(err, errRebound)
	}
	table, err := p.hall.Table(ctx, p.table)
	err = cmp.Or(err, json.Unmarshal(p.stored.Posted, &p.posted))
	if err != nil {
		return err
	}
	from, err := table.After(ctx, rules.Seat{}, p.After)
	if err != nil {
		return err
	}
	follower := p.hall.Follow(p.table, rules.Seat{}, from)
	defer follower.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-follower.Woken:
		}
		news, err := follower.Read(ctx)
		if err != nil {
			return err
		}
		if err := p.passOn(ctx, news); err != nil {
			return err
		}
	}
}

// passOn brings the channel up to date with one page of news.
func (p *poster) passOn(ctx context.Context, news play.News) error {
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
	}
	if news.More {
		return nil
	}
	if err := p.track(ctx, news.Now.View().Fights); err != nil {
		return err
	}
	return p.summon(ctx, news.Next)
}

func (p *poster) save(ctx context.Context) error {
	state, _ := json.Marshal(p.posted) // Plain data always marshals.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeWait)
	defer cancel()
	ours, err := p.hall.Store.MarkPosted(ctx, p.stored, state)
	if !ours {
		return cmp.Or(err, errRebound)
	}
	p.stored.Posted = state
	return nil
}

// send posts a message once. Its nonce stops a repeat for some minutes. After that,
// it is looked for among the latest by its last button, which no other message has.
func (p *poster) send(ctx context.Context, channel snowflake.ID, page *page, k key) (snowflake.ID, error) {
	if id, err := p.findSent(ctx, channel, k); id != 0 || err != nil {
		return id, err
	}
	nonce := digest(fmt.Sprint(channel, k))
	m, err := p.rest.CreateMessage(channel, page.create(nonce), rest.WithCtx(ctx))
	if status, code := refusal(err); status == http.StatusBadRequest && code != closedDMs {
		// The server's AutoMod, for one, would never let this through, and it must not hold up the rest.
		page.lines = nil
		page.add(plain("Discord would not show this. The button does."))
		m, err = p.rest.CreateMessage(channel, page.create(nonce), rest.WithCtx(ctx))
	}
	if err != nil {
		return 0, err
	}
	return m.ID, nil
}

// findSent looks among a channel's latest messages for the one with a button. It gives 0 if there is none.
func (p *poster) findSent(ctx context.Context, channel snowflake.ID, k key) (snowflake.ID, error) {
	if p.found[channel] == nil {
		latest, err := p.rest.GetMessages(channel, 0, 0, 0, 100, rest.WithCtx(ctx))
		if status, _ := refusal(err); err != nil && status != http.StatusForbidden {
			return 0, err
		}
		p.found[channel] = map[string]snowflake.ID{}
		for _, m := range latest {
			for c := range m.AllComponents() {
				if button, ok := c.(discord.ButtonComponent); ok && m.Author.ID == p.user {
					p.found[channel][button.CustomID] = m.ID
				}
			}
		}
	}
	return p.found[channel][k.String()], nil
}

func (p *poster) tell(ctx context.Context, e seen.Entry) error {
	k := key{does: showEntry, table: p.table, about: e.ID}
	page := &page{author: e.Author}
	page.scene(e.Scene)
	page.notes(e.Notes, false)
	page.buttons(discord.NewSecondaryButton("As I see it", k.String()))
	if _, err := p.send(ctx, p.id, page, k); err != nil {
		return err
	}
	p.After = e.ID
	return p.save(ctx)
}
