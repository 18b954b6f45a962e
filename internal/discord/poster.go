package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/disgoorg/snowflake/v2"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/seating"
)

// posted is what a channel has been told. Its JSON names are the file format.
type posted struct {
	// After is the id of the last entry.
	After string `json:"after"`
	// Trackers are by fight, and Questions by their id.
	Trackers  map[rules.ID]tracker `json:"trackers,omitempty"`
	Questions map[string][]place   `json:"questions,omitempty"`
	// Missed marks the questions that did not reach someone. They are tried again when the bot next connects.
	Missed map[string]bool `json:"missed,omitempty"`
	// Calls are the messages that say whose go it is.
	Calls map[string][]place `json:"calls,omitempty"`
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
	found map[snowflake.ID]map[string]snowflake.ID
	// direct holds each user's channel for direct messages.
	direct map[snowflake.ID]snowflake.ID
	// tried marks the questions and deliveries that were sent by direct message. A refusal is then met only once,
	// however often the poster starts over.
	tried map[string]bool
	// failures counts, by nonce, how often a message has failed with no refusal.
	failures      map[string]int
	uploadRefused time.Time
	// isShut is set while the thread is archived or locked. Edits and removals then wait for a post to reopen it.
	isShut bool
	posts  int
	editor *editor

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
	channels, err := s.store.Channels(ctx)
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
			p.direct, p.tried, p.failures = map[snowflake.ID]snowflake.ID{}, map[string]bool{}, map[string]int{}
			s.posters[c.ID] = p
			s.working.Go(func() { p.run(ctx) })
		}
	}
	for _, p := range old {
		p.cancel()
	}
}

// retryPosting says why a channel's poster is waiting, if it is. With hurry, the poster tries again at once.
func (s *session) retryPosting(channel string, hurry bool) (trouble string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.posters[channel]
	if p == nil || p.trouble == "" {
		return ""
	}
	if hurry {
		signal(p.retry)
	}
	return "Snarl's last post to the channel failed, and it is trying again: " + p.trouble + "."
}

func (p *poster) setTrouble(trouble string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.trouble = trouble
}

const longestWait = 10 * time.Minute

// run waits longer after each failure, since Discord bans an address that is refused too often.
func (p *poster) run(ctx context.Context) {
	var wait time.Duration
	var isReported bool
	for {
		before := p.posts
		err := p.follow(ctx)
		if _, code := refusalCodes(err); code == unknownChannel {
			unbindErr := p.store.Unbind(ctx, p.id.String())
			err = cmp.Or(unbindErr, errors.New("the channel is gone, so its table is unbound"))
			signal(p.rebound)
		}
		if ctx.Err() != nil {
			return
		}
		if p.posts != before {
			wait, isReported = 0, false
		}
		trouble, shortest := "you need not do anything", p.Tick/5
		if refused(err) {
			trouble, shortest = explain(err), 2*p.Tick // Only a person can mend it, and that takes a while.
		}
		wait = min(max(2*wait, shortest), longestWait)
		p.setTrouble(trouble)
		p.hall.Log.Warn("a channel cannot be posted to", "channel", p.id, "again_in", wait, "error", explain(err))
		if refused(err) && !isReported {
			isReported = p.reportTrouble(ctx, trouble) == nil
		}
		select {
		case <-ctx.Done():
			return
		case <-p.retry:
		case <-time.After(wait):
		}
		p.setTrouble("")
	}
}

var errRebound = errors.New("its table has changed")

func (p *poster) follow(ctx context.Context) (err error) {
	p.posted = posted{
		Trackers: map[rules.ID]tracker{}, Questions: map[string][]place{},
		Missed: map[string]bool{}, Calls: map[string][]place{},
	}
	p.found = map[snowflake.ID]map[string]snowflake.ID{}
	p.stored, err = p.store.Channel(ctx, p.id.String())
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
	ctx, stopEdits := context.WithCancel(ctx)
	p.editor = &editor{busy: map[rules.ID]bool{}, done: make(chan edit)}
	defer p.editor.working.Wait()
	defer stopEdits()
	for err == nil {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case e := <-p.editor.done:
			err = p.finishEdit(ctx, e)
		case <-follower.Woken:
			err = p.passOn(ctx, follower)
		}
	}
	return err
}

func (p *poster) save(ctx context.Context) error {
	state, _ := json.Marshal(p.posted) // Plain data always marshals.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeWait)
	defer cancel()
	ours, err := p.store.MarkPosted(ctx, p.stored, state)
	if !ours {
		return cmp.Or(err, errRebound)
	}
	p.stored.Posted = state
	return nil
}
