package discord

import (
	"context"
	"errors"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/seating"
)

const (
	// firstAnswer is how long Discord waits for an acknowledgement. workWait bounds the work that follows it.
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
	// Work that has begun is finished, even if the bot is stopping.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), workWait)
	defer cancel()
	v := &visit{session: s, Interaction: i}
	var err error
	switch i := i.(type) {
	case discord.AutocompleteInteraction:
		err = v.respond(ctx, discord.InteractionResponseTypeAutocompleteResult, v.complete(ctx, i.Data))
	case discord.ApplicationCommandInteraction:
		err = v.answerCommand(ctx, i.SlashCommandInteractionData())
	case discord.ComponentInteraction:
		err = v.answerPress(ctx, i)
	case discord.ModalSubmitInteraction:
		err = v.inPrivate(ctx, i.Message, func(p *page) error { return v.submit(ctx, p, i) })
	}
	if err != nil {
		s.hall.Log.Warn("an interaction was not answered", "interaction", i.ID(), "error", explain(err))
	}
}

func (v *visit) answerCommand(ctx context.Context, data discord.SlashCommandInteractionData) error {
	if _, hasFile := data.OptAttachment("file"); data.CommandName() == "import" && !hasFile {
		return v.showModal(ctx, key{does: typeSheet}, nil)
	}
	command := func(p *page) error { return v.command(ctx, p, data) }
	if v.isPublic(ctx, data) {
		return v.deferred(ctx, discord.InteractionResponseTypeDeferredCreateMessage, discord.MessageCreate{}, command)
	}
	return v.inPrivate(ctx, nil, command)
}

func (v *visit) answerPress(ctx context.Context, i discord.ComponentInteraction) error {
	if k, opensModal := modalKey(i.Data); opensModal {
		return v.showModal(ctx, k, &i.Message)
	}
	return v.inPrivate(ctx, &i.Message, func(p *page) error { return v.press(ctx, p, i) })
}

// inPrivate replaces the message that was pressed if that is private, and else sends a new private one.
func (v *visit) inPrivate(ctx context.Context, pressed *discord.Message, work func(*page) error) error {
	if pressed != nil && pressed.Flags.Has(discord.MessageFlagEphemeral) {
		return v.deferred(ctx, discord.InteractionResponseTypeDeferredUpdateMessage, nil, work)
	}
	private := discord.MessageCreate{Flags: discord.MessageFlagEphemeral}
	return v.deferred(ctx, discord.InteractionResponseTypeDeferredCreateMessage, private, work)
}

// isPublic must be known before the work, since a reply cannot become private later.
// At a table every reply is private, and the channel is told what all may know from the log.
func (v *visit) isPublic(ctx context.Context, data discord.SlashCommandInteractionData) bool {
	return !data.Bool("secret") && v.isDice(ctx, data.String("dice")+data.String("of"))
}

func (v *visit) respond(
	ctx context.Context, kind discord.InteractionResponseType, data discord.InteractionResponseData,
) error {
	ctx, cancel := context.WithTimeout(ctx, firstAnswer)
	defer cancel()
	response := discord.InteractionResponse{Type: kind, Data: data}
	return v.rest.CreateInteractionResponse(v.ID(), v.Token(), response, rest.WithCtx(ctx))
}

// deferred does the work only once Discord has accepted the acknowledgement. Discord accepts only one, so a
// redelivered interaction does nothing. It refuses a late one and shows a failure, so the user will try again.
func (v *visit) deferred(
	ctx context.Context, kind discord.InteractionResponseType, data discord.InteractionResponseData,
	work func(*page) error,
) error {
	if err := v.respond(ctx, kind, data); err != nil {
		return err
	}
	p := &page{}
	if err := catchPanic(func() error { return work(p) }); err != nil {
		p = &page{colour: red, lines: v.problem(err)}
	}
	if v.warning != "" {
		p.add(plain("⚠ "), plain(v.warning))
	}
	if err := v.sendReply(ctx, p); err != nil {
		return err
	}
	v.passNotices(ctx)
	return nil
}

// requestID keeps the table from carrying out one interaction's command twice.
func (v *visit) requestID() string { return holderPrefix + v.ID().String() }

func (v *visit) reader() reader { return reader{v.table.ID(), v.User().ID} }

func holderOf(user discord.User) string { return holderPrefix + user.ID.String() }

// holderPrefix marks the passes of Discord's users.
const holderPrefix = "discord:"

var errNoTable = errors.New("this channel has no table; someone who can manage it makes one with /table create")

// findChannel finds the table of the thread or, if it has none, of its parent.
func (v *visit) findChannel(ctx context.Context) (seating.Channel, error) {
	c, err := v.store.Channel(ctx, v.Channel().ID().String())
	thread, isThread := v.Channel().MessageChannel.(discord.GuildThread)
	if isThread && err == nil && c.Table == 0 {
		return v.store.Channel(ctx, thread.ParentID().String())
	}
	return c, err
}

// channel is [visit.findChannel] for a command that needs a table. It also warns if the bot cannot post there.
func (v *visit) channel(ctx context.Context) (seating.Channel, error) {
	c, err := v.findChannel(ctx)
	if c.Table != 0 && c.ID == v.Channel().ID().String() {
		v.checkPermissions()
	}
	if c.Table == 0 && err == nil {
		err = errNoTable
	} else if v.warning == "" {
		v.warning = v.retryPosting(c.ID, v.showsChannelIsOpen())
	}
	return c, err
}

// showsChannelIsOpen reports whether the interaction is a reason to try posting again. Completion is none, since it
// comes with every letter, and nor is anything in a thread that is still locked.
func (v *visit) showsChannelIsOpen() bool {
	thread, isThread := v.Channel().MessageChannel.(discord.GuildThread)
	isLocked := isThread && thread.ThreadMetadata.Locked
	return !isLocked && v.Type() != discord.InteractionTypeAutocomplete
}

func (v *visit) sit(ctx context.Context) error {
	c, err := v.channel(ctx)
	if err != nil {
		return err
	}
	return v.sitAt(ctx, c.Table)
}

// sitAt finds the seat of the user whom Discord names. A button never decides the seat, since anyone can press it.
func (v *visit) sitAt(ctx context.Context, table int64) error {
	passes, err := v.store.PassesOf(ctx, holderOf(v.User()))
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
