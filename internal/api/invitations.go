package api

import (
	"context"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// NewSeats are those to invite at once.
type NewSeats struct {
	Seats []NewSeat `json:"seats" minItems:"1" maxItems:"100" nullable:"false"`
}

// A SeatCard is an invitation with whose it is.
type SeatCard struct {
	rules.Seat
	Invitation
	Characters []string `json:"characters" nullable:"false" doc:"All that the seat plays. A GM's card names none."`
}

type invitationsRequest struct {
	At
	Body NewSeats
	host string
}

// Resolve notes how the caller reached the server.
func (r *invitationsRequest) Resolve(ctx huma.Context) []error {
	r.host = hostOf(ctx)
	return nil
}

func (s *server) inviteAll(ctx context.Context, in *invitationsRequest) ([]SeatCard, error) {
	table, gm, err := s.sitAsGM(ctx, in.At)
	if err != nil {
		return nil, err
	}
	seats, gains, err := in.Body.read()
	if err != nil {
		return nil, err
	}
	tokens, err := s.hall.InviteAll(ctx, table.ID(), seats, func() error { return table.GiveAll(ctx, gm, gains) })
	if err != nil {
		return nil, err
	}
	players, err := table.Players(ctx)
	if err != nil {
		return nil, err
	}
	cards := make([]SeatCard, len(seats))
	for i, seat := range seats {
		invitation, err := s.invitation(in.host, tokens[i])
		if err != nil {
			return nil, err
		}
		cards[i] = SeatCard{seat, invitation, charactersOf(seat, players)}
	}
	return cards, nil
}

// read checks the names, and gives the seats and the characters that each is to gain.
func (n NewSeats) read() (seats []rules.Seat, gains []play.Player, err error) {
	for _, wanted := range n.Seats {
		seat := rules.Seat{Name: words.Tidy(wanted.Name), GM: wanted.GM}
		err := rules.CheckName(seat.Name)
		if err != nil && (!seat.Is(rules.GM) || len(wanted.Characters) > 0) {
			return nil, nil, err
		}
		if slices.ContainsFunc(seats, seat.Is) {
			return nil, nil, newProblem(http.StatusBadRequest, words.Quote(seat.Name)+" is in the list twice")
		}
		seats = append(seats, seat)
		gains = append(gains, play.Player{Name: seat.Name, Characters: wanted.Characters})
	}
	return seats, gains, nil
}

func charactersOf(seat rules.Seat, players []play.Player) []string {
	for _, player := range players {
		if seat.Is(rules.Seat{Name: player.Name}) {
			return player.Characters
		}
	}
	return []string{}
}
