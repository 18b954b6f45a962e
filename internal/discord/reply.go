package discord

import (
	"context"
	"time"

	"github.com/disgoorg/disgo/rest"
)

const (
	replyFallback = "Discord would not show this reply. If anything was done, /snarl log shows it."
	// maxParts bounds the follow-ups that take the place of a file.
	maxParts = 10
)

// sendReply tries until Discord takes the reply or refuses it. It has its own time limit, since the work may
// have used up the context's.
func (v *visit) sendReply(ctx context.Context, whole *page) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), workWait)
	defer cancel()
	var wait time.Duration
	for {
		var sent *page
		err := sendOrReduce(whole, replyFallback, false, func(p *page) error {
			sent = p
			_, err := v.rest.UpdateInteractionResponse(v.app, v.Token(), p.update(), rest.WithCtx(ctx))
			return err
		})
		if err == nil && sent.noFile {
			return v.sendInParts(ctx, whole)
		}
		if err == nil || refused(err) {
			return err
		}
		wait = 2*wait + time.Second
		if ended := pause(ctx, wait); ended != nil {
			return err
		}
	}
}

// sendInParts follows a shortened reply with the whole of it, where Discord takes no file.
func (v *visit) sendInParts(ctx context.Context, whole *page) error {
	parts := whole.inParts()
	for _, part := range parts[:min(len(parts), maxParts)] {
		if _, err := v.rest.CreateFollowupMessage(v.app, v.Token(), part.private(), rest.WithCtx(ctx)); err != nil {
			return err
		}
	}
	return nil
}
