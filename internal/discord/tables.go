package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/store/sqlstore"
)

// manage carries out /table.
func (v *visit) manage(ctx context.Context, p *page, data discord.SlashCommandInteractionData) error {
	sub := strings.TrimPrefix(data.CommandPath(), "/table/")
	switch sub {
	case "create":
		return v.create(ctx, p, data.String("name"), data.String("system"))
	case "bind":
		return v.bind(ctx, p, data.String("name"), data.String("code"))
	case "unbind":
		return v.unbind(ctx, p)
	}
	err := v.sit(ctx)
	switch {
	case err != nil:
		return err
	case sub == "link":
		return v.link(ctx, p)
	case !v.seat.GM:
		return errNotGM
	case sub == "seat":
		return v.giveSeat(ctx, p, data)
	}
	return v.unseat(ctx, p, data.User("user"))
}

func (v *visit) mayManageChannel() bool {
	const enough = discord.PermissionAdministrator | discord.PermissionManageGuild | discord.PermissionManageChannels
	return v.Member() != nil && v.Member().Permissions&enough != 0
}

var errNotManager = errors.New("you need the Manage Channel permission for that; " +
	"whoever has it can then make you the GM, with /table seat")

func (v *visit) create(ctx context.Context, p *page, name, system string) error {
	return v.attachTable(ctx, p, func(host play.Host) (*play.Table, error) { return host.Create(ctx, name, system) })
}

func (v *visit) bind(ctx context.Context, p *page, name, code string) error {
	// One message serves for every failure, so that a stranger learns nothing of the tables.
	notYours := errors.New("no table of that name is yours to bind; " +
		"check the name, and in the code option paste a GM's link, or the one that snarl serve prints")
	record, err := journal.Find(ctx, v.store, name)
	if journal.Failed(err) {
		return err
	}
	guest, _ := v.hall.Admit(ctx, code[strings.LastIndex(code, "/")+1:]) // A bad code gives a guest with no seat.
	if err != nil {
		return notYours
	}
	seatErr := v.sitAt(ctx, record.ID)
	switch {
	case seatErr == nil && v.seat.GM:
	case guest.Sits(record.ID) && guest.Seat.GM:
		v.seat = guest.Seat
	default:
		return notYours
	}
	return v.attachTable(ctx, p, func(host play.Host) (*play.Table, error) { return host.OpenRecord(ctx, record) })
}

// attachTable gives the channel a table and makes the user its GM, or does neither.
func (v *visit) attachTable(ctx context.Context, p *page, open func(play.Host) (*play.Table, error)) error {
	if !v.mayManageChannel() {
		return errNotManager
	}
	host := v.hall.Host
	err := v.store.Transact(ctx, func(tx *sqlstore.Store) error {
		host.Store = tx
		table, err := open(host)
		if err != nil {
			return err
		}
		latest, err := table.Log(ctx, rules.Seat{}, play.LogQuery{Count: 1})
		if err != nil {
			return err
		}
		// The channel is told only what happens from now on.
		after := "0"
		if len(latest.Entries) > 0 {
			after = latest.Entries[0].ID
		}
		state, _ := json.Marshal(posted{After: after}) // Plain data always marshals.
		free, err := tx.Bind(ctx, seating.Channel{ID: v.Channel().ID().String(), Table: table.ID(), Posted: state})
		if !free {
			return cmp.Or(err, errors.New("this channel has a table already; use /table unbind first, or a thread"))
		}
		p.add(bold(table.Name()), plain(" ("+table.System().Title+") is played here now, and you are its GM."))
		p.add(plain("Add characters with /import or /snarl add NAME, seat players with /table seat, " +
			"and get your screen with /table link."))
		pass := seating.Pass{Holder: holderOf(v.User()), Table: table.ID(), Seat: cmp.Or(v.seat, rules.GM)}
		return tx.Grant(ctx, pass)
	})
	if err == nil {
		v.checkPermissions()
		signal(v.rebound)
	}
	return err
}

func (v *visit) unbind(ctx context.Context, p *page) error {
	c, err := v.store.Channel(ctx, v.Channel().ID().String())
	if err != nil || c.Table == 0 {
		return cmp.Or(err, errNoTable)
	}
	if !v.mayManageChannel() {
		seatErr := v.sitAt(ctx, c.Table)
		if seatErr != nil || !v.seat.GM {
			return errors.New("only the table's GM, or someone who can manage the channel, can do that")
		}
	}
	defer signal(v.rebound)
	p.add(plain("The table is no longer played here. It is kept, with its seats, and /table bind brings it back."))
	return v.store.Unbind(ctx, c.ID)
}
