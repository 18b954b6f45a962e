package api

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/qr"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

func (s *server) seatRoutes() {
	invite := operation(http.MethodPost, "/tables/{id}/seats", "invite",
		"Give a seat a new token, and characters. It is the GM's to do.")
	invite.DefaultStatus = http.StatusCreated
	route(s, tokenHolder, invite, s.invite)
	inviteAll := operation(http.MethodPost, "/tables/{id}/invitations", "invite-all",
		"Give each of several seats a new token, and characters: all of them, or none. It is the GM's to do.")
	inviteAll.DefaultStatus = http.StatusCreated
	route(s, tokenHolder, inviteAll, s.inviteAll)
	route(s, tokenHolder, operation(http.MethodGet, "/tables/{id}/seats", "list-seats",
		"List the seats, for the GM."), s.listSeats)
	route(s, tokenHolder, operation(http.MethodPut, "/tables/{id}/seats/{name}", "set-seat",
		"Set exactly which characters a seat plays, without making a token. It is the GM's to do."), s.setSeat)
	register(s, tokenHolder, operation(http.MethodDelete, "/tables/{id}/seats/{name}", "revoke-seat",
		"Take back all of a seat's tokens."), s.unseat)
	route(s, tokenHolder, operation(http.MethodGet, "/session", "show-session",
		"Say whose the token is."), s.session)
	register(s, tokenHolder, operation(http.MethodDelete, "/session", "revoke-token",
		"Take back the token itself."), s.revokeToken)
}

// A NewSeat is whom to invite.
type NewSeat struct {
	Name       string   `json:"name" example:"Ann"`
	Characters []string `json:"characters,omitempty" maxItems:"500"`
	GM         bool     `json:"gm,omitempty" doc:"Make it a GM's seat, at this table only."`
}

// An Invitation is shown once: only its token's hash is kept.
type Invitation struct {
	Token string   `json:"token" doc:"It is also the code to type."`
	Link  string   `json:"link"`
	QR    []string `json:"qr" doc:"The link as a QR code: a row of 0s and 1s each."`
}

type invitationRequest struct {
	At
	Body NewSeat
	host string
}

// Resolve notes how the caller reached the server.
func (r *invitationRequest) Resolve(ctx huma.Context) []error {
	r.host = hostOf(ctx)
	return nil
}

func hostOf(ctx huma.Context) string { return cmp.Or(ctx.Header("Origin"), "http://"+ctx.Host()) }

func (s *server) invite(ctx context.Context, in *invitationRequest) (out Invitation, err error) {
	table, gm, err := s.sitAsGM(ctx, in.At)
	seat := rules.Seat{Name: words.Tidy(in.Body.Name), GM: in.Body.GM}
	if err == nil && (!seat.Is(rules.GM) || len(in.Body.Characters) > 0) {
		err = table.Give(ctx, gm, seat.Name, in.Body.Characters)
	}
	if err == nil {
		out.Token, err = s.hall.Invite(ctx, table.ID(), seat)
	}
	if err != nil {
		return out, err
	}
	return s.invitation(in.host, out.Token)
}

func (s *server) invitation(host, token string) (Invitation, error) {
	link := Link(cmp.Or(s.URL, host), token)
	rows, err := qr.Rows(link)
	return Invitation{Token: token, Link: link, QR: rows}, err
}

// Link makes a token's link. Browsers never send what follows "#", so it stays out of logs and referrers.
func Link(url, token string) string { return strings.TrimSuffix(url, "/") + "/#join/" + token }

// A SeatStatus is someone who has characters or tokens.
type SeatStatus struct {
	rules.Seat
	Characters []string `json:"characters"`
	Passes     int      `json:"passes" doc:"How many tokens and Discord users can take the seat."`
}

func (s *server) listSeats(ctx context.Context, in *At) ([]SeatStatus, error) {
	table, _, err := s.sitAsGM(ctx, *in)
	if err != nil {
		return nil, err
	}
	return s.seatsAt(ctx, table)
}

func (s *server) seatsAt(ctx context.Context, table *play.Table) ([]SeatStatus, error) {
	players, err := table.Players(ctx)
	passes, passesErr := s.hall.Store.PassesAt(ctx, table.ID())
	seats := []SeatStatus{}
	for _, p := range players {
		seats = append(seats, SeatStatus{Seat: rules.Seat{Name: p.Name}, Characters: p.Characters})
	}
	for _, pass := range passes {
		i := slices.IndexFunc(seats, func(s SeatStatus) bool { return s.Is(pass.Seat) })
		if i < 0 {
			i = len(seats)
			seats = append(seats, SeatStatus{Seat: pass.Seat, Characters: []string{}})
		}
		seats[i].Passes++
	}
	return seats, cmp.Or(err, passesErr)
}

// An Assignment is all the characters that a seat is to play.
type Assignment struct {
	Characters []string `json:"characters" maxItems:"500" nullable:"false" doc:"Their names or ids."`
}

func (s *server) setSeat(ctx context.Context, in *struct {
	At
	Name string `path:"name"`
	Body Assignment
}) (SeatStatus, error) {
	table, gm, err := s.sitAsGM(ctx, in.At)
	if err != nil {
		return SeatStatus{}, err
	}
	name := words.Tidy(in.Name)
	if err := table.Assign(ctx, gm, name, in.Body.Characters); err != nil {
		return SeatStatus{}, err
	}
	seats, err := s.seatsAt(ctx, table)
	if i := slices.IndexFunc(seats, func(s SeatStatus) bool { return words.Same(s.Name, name) }); i >= 0 {
		return seats[i], err
	}
	return SeatStatus{Seat: rules.Seat{Name: name}, Characters: []string{}}, err
}

type revocation struct {
	At
	Name string `path:"name"`
	Role string `query:"role" enum:"gm,player" doc:"Which seat, if a GM and a player share the name. By default, both."`
}

// seats lists those that the request means.
func (r *revocation) seats() []rules.Seat {
	if r.Role == "" {
		return []rules.Seat{{Name: r.Name}, {Name: r.Name, GM: true}}
	}
	return []rules.Seat{{Name: r.Name, GM: r.Role == "gm"}}
}

func (s *server) unseat(ctx context.Context, in *revocation) (*struct{}, error) {
	table, _, err := s.sitAsGM(ctx, in.At)
	if err != nil {
		return nil, err
	}
	revokedAny := false
	for _, seat := range in.seats() {
		hadPasses, err := s.hall.Unseat(ctx, table.ID(), seat)
		if err != nil {
			return nil, err
		}
		revokedAny = revokedAny || hadPasses
	}
	if !revokedAny {
		return nil, newProblem(http.StatusNotFound, "the seat "+words.Quote(in.Name)+" has no token")
	}
	return nil, nil
}

// A Session says whose a token is.
type Session struct {
	Seat rules.Seat `json:"seat"`
	Host bool       `json:"host"`
}

func (s *server) session(ctx context.Context, _ *struct{}) (Session, error) {
	guest := guestOf(ctx)
	if guest.IsHost() {
		return Session{guest.Seat, true}, nil
	}
	_, err := s.hall.Store.ByID(ctx, guest.Table) // A seat at a deleted table is none.
	return Session{Seat: guest.Seat}, err
}

func (s *server) revokeToken(ctx context.Context, _ *struct{}) (*struct{}, error) {
	return nil, s.hall.Dismiss(ctx, guestOf(ctx))
}
