package discord

import (
	"context"
	"errors"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"

	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/words"
)

// directWait bounds how long a limit on direct messages may hold up the channel.
const directWait = 10 * time.Second

// sendDirect sends a direct message. If Discord refuses it, arrived is false and there is no error.
func (p *poster) sendDirect(
	ctx context.Context, user snowflake.ID, page *page, k key,
) (at place, arrived bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, directWait)
	defer cancel()
	at.Channel, err = p.directChannel(ctx, user)
	if err == nil {
		at.Message, err = p.send(ctx, at.Channel, page, k)
	}
	if refused(err) || errors.Is(err, errLimited) {
		p.hall.Log.Info("a direct message was not delivered", "user", user, "error", explain(err))
		return at, false, nil
	}
	return at, err == nil, err
}

// directChannel opens each user's channel only once, since Discord refuses a bot that opens them too fast.
func (p *poster) directChannel(ctx context.Context, user snowflake.ID) (snowflake.ID, error) {
	if p.direct[user] == 0 {
		channel, err := p.rest.CreateDMChannel(user, rest.WithCtx(ctx))
		if err != nil {
			return 0, err
		}
		p.direct[user] = channel.ID()
	}
	return p.direct[user], nil
}

// missedMark tells the button of a report from that of the message which it is about.
const missedMark = "missed"

// A miss is a direct message that did not reach some of those whom it was for.
type miss struct {
	// what names it, as in "A secret question", and advice says where it can be found.
	what, advice string
	// question is the id of the question, if it is one.
	question string
	// button shows the message in private, to whoever may read it.
	button discord.ButtonComponent
	missed []seating.Pass
}

// reportMiss tells those who were missed, and the GMs, by private ways alone. Even a mention in the channel would
// show that there is a secret. It returns the messages that the GMs were sent.
func (p *poster) reportMiss(ctx context.Context, m miss, passes []seating.Pass) (places []place, err error) {
	from := markup(" from " + discord.ChannelMention(p.id))
	wasMissed := map[snowflake.ID]bool{}
	var names []string
	for _, pass := range m.missed {
		user, _ := userOf(pass)
		wasMissed[user] = true
		names = append(names, pass.Seat.Name)
		text := joined(plain(m.what), from, plain(" could not be sent to you by direct message. "+m.advice))
		p.notify(ctx, reader{p.table, user}, notice{text: text, question: m.question, button: m.button})
	}
	text := joined(plain(m.what), from, plain(" did not reach "), bold(words.And(names)),
		plain(", since Discord refused the direct message. Please tell them. "+m.advice))
	report := notice{text: text, question: m.question, button: m.button, isForGM: true}
	for _, user := range gmsAmong(passes) {
		if wasMissed[user] {
			continue
		}
		at, arrived, err := p.tellGM(ctx, user, report)
		if err != nil {
			return nil, err
		}
		if arrived {
			places = append(places, at)
		}
	}
	return places, nil
}

// tellGM gives a GM a notice by direct message or, failing that, with a private reply.
func (p *poster) tellGM(ctx context.Context, user snowflake.ID, n notice) (at place, arrived bool, err error) {
	at, arrived, err = p.sendDirect(ctx, user, n.page(), parseKey(n.button.CustomID))
	if !arrived && err == nil {
		p.notify(ctx, reader{p.table, user}, n)
	}
	return at, arrived, err
}

// reportTrouble tells the GMs that the channel refuses the bot, since no question can be put there meanwhile.
func (p *poster) reportTrouble(ctx context.Context, trouble string) error {
	passes, err := p.store.PassesAt(ctx, p.table)
	if err != nil {
		return err
	}
	k := key{does: showTable, table: p.table, about: p.After, more: digest(trouble)}
	text := joined(plain("Snarl cannot post in "), markup(discord.ChannelMention(p.id)),
		plain(": "+trouble+". Nothing is lost meanwhile, and questions wait in /pending."))
	n := notice{text: text, button: discord.NewSecondaryButton("See the table", k.String())}
	for _, user := range gmsAmong(passes) {
		// One who takes no direct messages reads the same under the next reply in that channel.
		_, _, err = p.sendDirect(ctx, user, n.page(), k)
		if err != nil {
			return err
		}
	}
	return nil
}

func gmsAmong(passes []seating.Pass) (users []snowflake.ID) {
	for _, pass := range passes {
		if user, isUser := userOf(pass); isUser && pass.Seat.GM {
			users = append(users, user)
		}
	}
	return users
}
