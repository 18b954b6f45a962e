package discord

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"
)

const (
	// maxFailures is how often a message may fail, with no refusal, before the fault is looked for in the message.
	maxFailures = 3
	// uploadPause is how long no file is offered to a server that takes none.
	uploadPause = time.Hour
)

// sendOrReduce sends a page or, if Discord will not have it, less of it: first no file, and then only a fallback.
// That text holds nothing that a user wrote, so if that is refused too, the fault is not in the message.
// With isSuspect, any failure counts as a refusal.
func sendOrReduce(p *page, fallback string, isSuspect bool, send func(*page) error) error {
	err := send(p)
	mayHelp := func() bool { return err != nil && !isRefusedByChannel(err) && (refused(err) || isSuspect) }
	if mayHelp() && p.hasFile() {
		err = send(p.withoutFile())
	}
	// A missing permission may have been only the one to attach files. If it was another, the fallback needs it too.
	if _, code := refusalCodes(err); mayHelp() && code != missingRights {
		err = send(p.reducedTo(fallback))
	}
	return err
}

const buttonFallback = "Discord would not show this message. Press the button to read it."

// send posts a message once. Its nonce stops a repeat for some minutes. After that,
// it is looked for among the latest by its last button, which no other message has.
func (p *poster) send(ctx context.Context, channel snowflake.ID, whole *page, k key) (snowflake.ID, error) {
	id, err := p.findSent(ctx, channel, k)
	if id != 0 || err != nil {
		return id, err
	}
	if channel == p.id && time.Since(p.uploadRefused) < uploadPause {
		whole = whole.withoutFile()
	}
	nonce := digest(fmt.Sprint(channel, k))
	err = sendOrReduce(whole, buttonFallback, p.failures[nonce] >= maxFailures, func(page *page) error {
		m, err := p.rest.CreateMessage(channel, page.create(nonce), rest.WithCtx(ctx))
		if _, code := refusalCodes(err); code == uploadsLimited {
			p.uploadRefused = time.Now()
		}
		if err == nil {
			id = m.ID
		}
		return err
	})
	if err != nil && !refused(err) {
		p.failures[nonce]++
	} else {
		delete(p.failures, nonce)
	}
	if channel == p.id {
		p.notePost(err)
	}
	return id, err
}

// notePost keeps track of whether the thread is open. A new message reopens one that is only archived.
func (p *poster) notePost(err error) {
	switch {
	case err == nil:
		p.posts++
		p.isShut = false
	case isThreadShut(err):
		p.isShut = true
	}
}

// findSent looks among a channel's latest messages for the one with a button. It gives 0 if there is none.
func (p *poster) findSent(ctx context.Context, channel snowflake.ID, k key) (snowflake.ID, error) {
	if p.found[channel] == nil {
		latest, err := p.rest.GetMessages(channel, 0, 0, 0, 100, rest.WithCtx(ctx))
		if status, _ := refusalCodes(err); err != nil && status != http.StatusForbidden {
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
