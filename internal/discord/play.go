package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/fair"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

func (v *visit) command(ctx context.Context, p *page, data discord.SlashCommandInteractionData) error {
	line := data.String("line")
	switch name := data.CommandName(); {
	case name == "roll":
		return v.roll(ctx, p, data.String("dice"))
	case name == "table":
		return v.manage(ctx, p, data)
	case name == "odds" && syntax.LooksLikeDice(data.String("of")):
		return v.compute(ctx, func() error {
			dialect, err := v.dialect(ctx)
			if err != nil {
				return err
			}
			roll, err := odds.OfRoll(dialect, data.String("of"))
			if err == nil {
				p.rollOdds(roll)
			}
			return err
		})
	case name == "odds":
		line = "odds " + data.String("of")
	case name == "whisper":
		line = "whisper " + syntax.Quote(data.String("to")) + " " + syntax.Quote(data.String("text"))
	case name == "pending":
		line = name
	}
	if err := v.sit(ctx); err != nil {
		return err
	}
	switch data.CommandName() {
	case "sheet":
		return v.sheet(ctx, p, data.String("name"))
	case "act":
		return v.act(ctx, p, data.String("name"))
	case "import":
		return v.importFile(ctx, p, data.Attachment("file"))
	case "load":
		return v.load(ctx, p, data.Attachment("file"))
	}
	return v.do(ctx, p, line)
}

func (v *visit) roll(ctx context.Context, p *page, typed string) error {
	dialect, err := v.dialect(ctx)
	if err != nil {
		return err
	}
	expr, err := dialect.Parse(typed)
	if err != nil {
		return err
	}
	roll := rules.FreeRoll(expr)
	source := cmp.Or(v.hall.Dice, play.RandomDice())
	card := roll.Card()
	if _, err := roll.Chance.Throw(source, card); err != nil {
		return err
	}
	p.card(card, "")
	return nil
}

// compute keeps long calculations from crowding out play,
// and one user's or one table's from crowding out the rest.
func (v *visit) compute(ctx context.Context, do func() error) error {
	const wait = workWait / 3
	gates := []fair.Gate{
		{Name: "user " + v.User().ID.String(), Places: 1, Wait: wait},
		{Name: "no table", Places: 1, Wait: wait},
		{Name: "bot", Places: 4, Wait: wait},
	}
	if v.table != nil {
		gates[1] = fair.Gate{Name: fmt.Sprint("table ", v.table.ID()), Places: 2, Wait: wait}
	}
	return v.computing.Run(ctx, gates, do)
}

func (v *visit) do(ctx context.Context, p *page, line string) error {
	if !scene.IsCommand(line) {
		return errors.New("the line is empty; try help")
	}
	var isLogged bool
	do := func() error {
		request := play.Request{Seat: v.seat, Line: line, ID: v.requestID(), Odds: true}
		result, err := v.table.Do(ctx, request)
		if err == nil {
			p.result(v.table.ID(), result)
			isLogged = result.ID != ""
		}
		return err
	}
	parsed, _ := syntax.ParseLine(line) // The table reports a line that cannot be read.
	if words.Same(parsed.Verb, "odds") {
		return v.compute(ctx, do)
	}
	err := do()
	switch {
	case err != nil:
		return err
	case isAboutRequests(parsed.Verb):
		return v.offerRequests(ctx, p)
	case isLogged:
		return v.offerGo(ctx, p)
	}
	return nil
}

func (v *visit) sheet(ctx context.Context, p *page, name string) error {
	if name == "" {
		view, err := v.table.SeenBy(ctx, v.seat)
		if err != nil {
			return err
		}
		played := view.Played()
		if draft := view.Game.Shared().DraftOf(v.seat.Name); len(played) == 0 && draft.ID != 0 {
			return v.do(ctx, p, requestsVerb+" "+syntax.Quote(draft.Key(view.Game)))
		}
		if len(played) != 1 {
			return v.do(ctx, p, "show")
		}
		name = played[0].Who().Name
	}
	sheet, err := v.table.Sheet(ctx, v.seat, name)
	if err == nil {
		p.sheet(sheet)
	}
	return err
}

func (v *visit) press(ctx context.Context, p *page, i discord.ComponentInteraction) error {
	k, chosen := parseKey(i.Data.CustomID()), chosenIn(i.Data)
	if err := v.sitAt(ctx, k.table); err != nil {
		return err
	}
	v.warning = v.retryPosting(v.Channel().ID().String(), v.showsChannelIsOpen())
	switch k.does {
	case takeGo:
		return v.takeGo(ctx, p, k)
	case changeForm:
		return v.fillIn(ctx, p, &i.Message, func(f filling) error { return f.press(ctx, p, k, chosen) })
	case confirmImport:
		return v.confirmImport(ctx, p, k)
	case showTable:
		return v.do(ctx, p, "show")
	case settleRequest:
		return v.settle(ctx, p, k)
	case showEntry:
		entry, err := v.table.Entry(ctx, v.seat, k.about)
		if err != nil { // The channel tells of every scene, and a player's own log only of theirs.
			entry, err = v.table.Entry(ctx, rules.Seat{}, k.about)
		}
		p.entries([]seen.Entry{entry})
		return err
	}
	if len(chosen) == 1 {
		k.more = chosen[0]
	}
	return v.pressQuestion(ctx, p, k)
}
