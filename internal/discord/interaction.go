package discord

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/words"
)

const (
	// firstAnswer is Discord's limit, and workWait ours for what is deferred.
	firstAnswer = 3 * time.Second
	workWait    = 30 * time.Second
)

// A visit is one interaction being answered.
type visit struct {
	*session
	discord.Interaction
	// These are set by sit.
	table *play.Table
	seat  rules.Seat
	// warning is added to the reply.
	warning string
}

func (s *session) handle(ctx context.Context, i discord.Interaction) {
	defer func() {
		if cause := recover(); cause != nil {
			s.hall.Log.Error("this is a bug in Snarl", "interaction", i.ID(), "cause", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), workWait) // what has begun is finished
	defer cancel()
	v := &visit{session: s, Interaction: i}
	var err error
	switch i := i.(type) {
	case discord.AutocompleteInteraction:
		err = v.respond(ctx, discord.InteractionResponseTypeAutocompleteResult, v.complete(ctx, i.Data))
	case discord.ApplicationCommandInteraction:
		data := i.SlashCommandInteractionData()
		var flags discord.MessageCreate
		if !isPublic(data) {
			flags.Flags = discord.MessageFlagEphemeral
		}
		err = v.deferred(ctx, discord.InteractionResponseTypeDeferredCreateMessage, flags, func(p *page) error { return v.command(ctx, p, data) })
	case discord.ComponentInteraction:
		press := func(p *page) error { return v.press(ctx, p, i.Data) }
		if i.Message.Flags.Has(discord.MessageFlagEphemeral) {
			err = v.deferred(ctx, discord.InteractionResponseTypeDeferredUpdateMessage, nil, press)
		} else {
			err = v.deferred(ctx, discord.InteractionResponseTypeDeferredCreateMessage, discord.MessageCreate{Flags: discord.MessageFlagEphemeral}, press)
		}
	}
	if err != nil {
		s.hall.Log.Warn("an interaction was not answered", "interaction", i.ID(), "error", explain(err))
	}
}

// isPublic must be known before the work, since a reply cannot become private later.
// At a table every reply is private, and the channel is told what all may know from the log.
func isPublic(data discord.SlashCommandInteractionData) bool {
	_, err := dice.Parse(data.String("dice") + data.String("of"))
	return err == nil && !data.Bool("secret")
}

func (v *visit) respond(ctx context.Context, kind discord.InteractionResponseType, data discord.InteractionResponseData) error {
	ctx, cancel := context.WithTimeout(ctx, firstAnswer)
	defer cancel()
	return v.rest.CreateInteractionResponse(v.ID(), v.Token(), discord.InteractionResponse{Type: kind, Data: data}, rest.WithCtx(ctx))
}

// deferred acts only once Discord has taken the acknowledgement. It takes one, so a redelivery does
// nothing; and one that came too late has shown as failed, so its user will try again.
func (v *visit) deferred(ctx context.Context, kind discord.InteractionResponseType, data discord.InteractionResponseData, work func(*page) error) error {
	if err := v.respond(ctx, kind, data); err != nil {
		return err
	}
	p := &page{}
	if err := guarded(func() error { return work(p) }); err != nil {
		p = &page{colour: red}
		p.add(v.problem(err))
	}
	if v.warning != "" {
		p.add(plain("⚠ "), plain(v.warning))
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), workWait) // the work may have used its time up
	defer cancel()
	var err error
	for wait := time.Duration(0); pause(ctx, wait); wait = 2*wait + time.Second {
		_, err = v.rest.UpdateInteractionResponse(v.app, v.Token(), p.update(), rest.WithCtx(ctx))
		if err == nil || refused(err) {
			break
		}
	}
	return err
}

func guarded(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a bug in Snarl: %v", cause)
		}
	}()
	return do()
}

func (v *visit) problem(err error) span {
	if barred, ok := errors.AsType[*rules.Refusal](err); ok {
		return plain(words.Capital(barred.Text) + ". [" + barred.Rule + "]")
	}
	if journal.Failed(err) || errors.Is(err, context.DeadlineExceeded) {
		v.hall.Log.Error("the database failed", "error", err)
		return plain("Snarl's database failed. Look at /snarl log before you try that again.")
	}
	return plain(words.Capital(err.Error()))
}

func holderOf(user discord.User) string { return holderPrefix + user.ID.String() }

// holderPrefix marks the passes of Discord's users.
const holderPrefix = "discord:"

var errNoTable = errors.New("this channel has no table; someone who can manage it makes one with /table create")

// channel finds the table of the thread or, if it has none, of its parent.
func (v *visit) channel(ctx context.Context) (seating.Channel, error) {
	c, err := v.hall.Store.Channel(ctx, v.Channel().ID().String())
	if c.Table != 0 {
		v.checkPermissions()
	} else if thread, ok := v.Channel().MessageChannel.(discord.GuildThread); ok && err == nil {
		c, err = v.hall.Store.Channel(ctx, thread.ParentID().String())
	}
	if c.Table == 0 && err == nil {
		err = errNoTable
	} else if v.warning == "" {
		v.warning = v.retryPosting(c.ID)
	}
	return c, err
}

func (v *visit) checkPermissions() {
	send := discord.PermissionSendMessages
	if _, ok := v.Channel().MessageChannel.(discord.GuildThread); ok {
		send = discord.PermissionSendMessagesInThreads
	}
	if has := v.AppPermissions(); has != nil && !has.Has(discord.PermissionAdministrator) && !has.Has(needed|send) {
		v.warning = fmt.Sprintf("Snarl cannot post the game here until its role has %s, in this channel's permissions. Nothing is lost meanwhile.",
			words.And(permissionNames((needed|send)&^*has)))
	}
}

func (v *visit) sit(ctx context.Context) error {
	c, err := v.channel(ctx)
	if err != nil {
		return err
	}
	return v.sitAt(ctx, c.Table)
}

// sitAt goes by who Discord says it is, and never by which button it was.
func (v *visit) sitAt(ctx context.Context, table int64) error {
	passes, err := v.hall.Store.PassesOf(ctx, holderOf(v.User()))
	for _, pass := range passes {
		if pass.Table == table {
			v.seat = pass.Seat
			v.table, err = v.hall.Table(ctx, table)
			return err
		}
	}
	if err != nil {
		return err
	}
	return errors.New("you have no seat at this table; its GM gives one with /table seat")
}

// A key is what a button holds: what it does, at which table, and to what.
type key struct {
	does        string
	table       int64
	about, more string
}

// What a button can do. Buttons stay in channels for good, so these letters are a promise.
const (
	showEntry    = "e"
	showTable    = "t"
	showQuestion = "q"
	giveAnswer   = "a"
)

func (k key) String() string { return fmt.Sprint(k.does, ":", k.table, ":", k.about, ":", k.more) }

func parseKey(id string) key {
	parts := append(strings.SplitN(id, ":", 4), "", "", "")
	table, _ := strconv.ParseInt(parts[1], 10, 64) // nobody has a seat at table 0
	return key{parts[0], table, parts[2], parts[3]}
}
