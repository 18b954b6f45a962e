package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/words"
)

func (v *visit) giveSeat(ctx context.Context, p *page, data discord.SlashCommandInteractionData) error {
	user := data.User("user")
	characters := words.Split(data.String("characters"))
	own := user.EffectiveName()
	if member, ok := data.OptMember("user"); ok && member.Nick != nil {
		own = *member.Nick
	}
	old, taken, err := v.seats(ctx, user)
	if err != nil {
		return err
	}
	seat := rules.Seat{Name: words.Tidy(cmp.Or(data.String("name"), old.Name, own)), GM: old.GM}
	if gm, given := data.OptBool("gm"); given {
		seat.GM = gm
	}
	if old.Name+data.String("name") == "" && words.Index(taken, own) >= 0 {
		// Anyone can choose a nickname, so it must not be enough to take a seat that is in use.
		return fmt.Errorf("there is a seat called %s already; "+
			"in the name option, give that name if the seat is theirs, or else a new one", own)
	}
	if !seat.Is(rules.GM) || len(characters) > 0 {
		if err := rules.CheckName(seat.Name); err != nil {
			return fmt.Errorf("%w; give the seat another name", err)
		}
		if err := v.table.Give(ctx, v.seat, seat.Name, characters); err != nil {
			return err
		}
	}
	ending := "."
	if seat.GM {
		ending = ", as a GM."
	}
	p.add(plain(own+" has the seat "), bold(seat.Name), plain(ending))
	if isNew := old.Name == "" && !seat.GM; isNew && len(characters) == 0 && v.table.System().Command("build") != nil {
		p.add(small, plain("They can make a character with /snarl build. /snarl help build lists the choices."))
	}
	if old.Name != "" && !old.Is(seat) {
		p.add(plain("The seat that they had is taken back, with all its links."))
		if _, err := v.hall.Unseat(ctx, v.table.ID(), old); err != nil {
			return err
		}
	}
	return v.store.Grant(ctx, seating.Pass{Holder: holderOf(user), Table: v.table.ID(), Seat: seat})
}

// seats gives a user's seat, if they have one, and the names of all who have a pass or a character.
func (v *visit) seats(ctx context.Context, user discord.User) (own rules.Seat, names []string, err error) {
	passes, err := v.store.PassesAt(ctx, v.table.ID())
	for _, pass := range passes {
		names = append(names, pass.Seat.Name)
		if pass.Holder == holderOf(user) {
			own = pass.Seat
		}
	}
	players, playersErr := v.table.Players(ctx)
	for _, player := range players {
		names = append(names, player.Name)
	}
	return own, names, cmp.Or(err, playersErr)
}

func (v *visit) unseat(ctx context.Context, p *page, user discord.User) error {
	seat, _, err := v.seats(ctx, user)
	switch {
	case seat.Name == "":
		return cmp.Or(err, errors.New("they have no seat at this table"))
	case user.ID == v.User().ID:
		return errors.New("that is your own seat; another GM can take it away")
	}
	p.add(plain("The seat "), bold(seat.Name), plain(" is taken back, with all its links. Its characters stay."))
	_, err = v.hall.Unseat(ctx, v.table.ID(), seat)
	if err == nil && seat.Is(v.seat) {
		// The two shared the seat, so the GM's own pass went too, and is given back.
		return v.store.Grant(ctx, seating.Pass{Holder: holderOf(v.User()), Table: v.table.ID(), Seat: v.seat})
	}
	return err
}

func (v *visit) link(ctx context.Context, p *page) error {
	token, err := v.hall.Invite(ctx, v.table.ID(), v.seat)
	p.add(plain("Keep this to yourself: whoever has it can play as "), bold(v.seat.Name), plain("."))
	if v.Link != nil {
		p.add(markup("<" + v.Link(token) + ">"))
	} else {
		p.add(plain("Type it on the first page of snarl serve: "), markup("`"+token+"`"))
	}
	return err
}
