package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// The verbs that a request's buttons give. A button holds the word itself.
const (
	approveVerb  = "approve"
	sendBackVerb = "send-back"
	submitVerb   = "submit"
	requestsVerb = "requests"
)

// isAboutRequests reports whether the reply to a verb should have the buttons of the seat's requests.
func isAboutRequests(verb string) bool {
	return words.Index([]string{"build", submitVerb, approveVerb, sendBackVerb, requestsVerb, "pending"}, verb) >= 0
}

// requestStamp stands for a request as it is now, so that an old button cannot approve what has changed since.
func requestStamp(r ruleset.Request) string { return digest(fmt.Sprintf("%#v", r)) }

// requestButtons adds a row for each request that the seat can do something about, while there is room.
func (p *page) requestButtons(table int64, view seen.Filter, requests []ruleset.Request) {
	for _, r := range requests {
		row := buttonsOf(table, view, r)
		if row != nil && len(p.rows) == maxRows {
			p.add(small, plain("More are waiting. Their buttons come as these are settled."))
			return
		}
		p.buttons(row...)
	}
}

func buttonsOf(table int64, view seen.Filter, r ruleset.Request) (row []discord.InteractiveComponent) {
	add := func(style discord.ButtonStyle, verb, label string) {
		k := key{does: settleRequest, table: table, about: requestStamp(r), more: verb}
		row = append(row, discord.ButtonComponent{Style: style, Label: shorten(label, maxLabel), CustomID: k.String()})
	}
	switch waits := r.Stage == ruleset.Waiting; {
	case view.Seat.GM && waits:
		add(discord.ButtonStyleSuccess, approveVerb, "Approve "+r.Key(view.Game))
		add(discord.ButtonStyleSecondary, sendBackVerb, "Send back")
	case view.Seat.GM:
		return nil
	case !waits:
		add(discord.ButtonStylePrimary, submitVerb, "Send to the GM")
	}
	if r.IsDraft() {
		add(discord.ButtonStyleSecondary, requestsVerb, "See the draft")
	}
	return row
}

// offerRequests puts the buttons of the seat's requests under a reply.
func (v *visit) offerRequests(ctx context.Context, p *page) error {
	view, err := v.table.SeenBy(ctx, v.seat)
	if err == nil {
		p.requestButtons(v.table.ID(), view, ruleset.RequestsOf(view.Game, v.seat))
	}
	return err
}

// settle gives the line that a request's button stands for.
func (v *visit) settle(ctx context.Context, p *page, k key) error {
	view, err := v.table.SeenBy(ctx, v.seat)
	if err != nil {
		return err
	}
	requests := ruleset.RequestsOf(view.Game, v.seat)
	i := slices.IndexFunc(requests, func(r ruleset.Request) bool { return requestStamp(r) == k.about })
	switch {
	case i < 0:
		return errors.New("that request is settled, or has changed since; /snarl requests shows what waits now")
	case k.more == submitVerb:
		return v.do(ctx, p, submitVerb)
	case k.more == approveVerb, k.more == sendBackVerb, k.more == requestsVerb:
		return v.do(ctx, p, k.more+" "+syntax.Quote(requests[i].Key(view.Game)))
	}
	return errors.New("that button does nothing here")
}

// isProposal reports whether a note asks the GM to approve something.
func isProposal(note seen.Note) bool {
	return note.Suggestion != nil && note.Suggestion.Verb == approveVerb
}

// proposals shows the GM the requests that an entry has made, if they still wait, with their buttons.
func (p *page) proposals(table int64, view seen.Filter, entry seen.Entry) {
	for _, note := range entry.Notes {
		if !isProposal(note) {
			continue
		}
		r, err := ruleset.FindRequest(view.Game, view.Seat, fmt.Sprint(note.Suggestion.Values["request"]))
		if err != nil || r.Stage != ruleset.Waiting {
			continue
		}
		if r.IsDraft() {
			p.sheet(view.DraftSheet(r))
		}
		p.colour = gold
		p.add(small, plain("To give a reason, with /snarl: send-back "+syntax.Typed(r.Key(view.Game))+` reason="…"`))
		p.requestButtons(table, view, []ruleset.Request{r})
	}
}
