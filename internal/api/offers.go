package api

import (
	"context"
	"net/http"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

func (s *server) offerRoutes() {
	const offersPath = "/tables/{id}/offers"
	route(s, tokenHolder, operation(http.MethodGet, offersPath, "list-offers",
		"List what the caller may do now for a character or, with no name, every verb."), s.listOffers)
	route(s, tokenHolder, operation(http.MethodPost, offersPath, "open-offer",
		"Work out an offer's choices, given the values chosen so far. It changes nothing."), s.openOffer)
	route(s, tokenHolder, operation(http.MethodGet, "/tables/{id}/sheet", "show-sheet",
		"Show a character's sheet."), s.sheet)
}

func (s *server) listOffers(ctx context.Context, in *struct {
	At
	Name     string `query:"name" maxLength:"240" doc:"A character's name or id."`
	Unjudged bool   `query:"unjudged" doc:"List every verb that the caller could ever give, with no cost or bar."`
}) ([]offers.Offer, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return nil, err
	}
	if in.Unjudged {
		return table.Outlines(ctx, seat)
	}
	var list []offers.Offer
	err = table.Aside(ctx, func() (err error) {
		list, err = table.Offers(ctx, seat, in.Name)
		return err
	})
	return list, err
}

// An Opening is an offer to open.
type Opening struct {
	seen.Selection
	Odds bool `json:"odds,omitempty" doc:"Add the odds of the offer and of its first few choices."`
	// OwnOdds suits a button that shows one chance.
	OwnOdds bool `json:"own_odds,omitempty" doc:"Add the odds of the offer alone, which is much quicker."`
}

func (o Opening) oddsWanted() offers.OddsWanted {
	switch {
	case o.Odds:
		return offers.AllOdds
	case o.OwnOdds:
		return offers.OwnOdds
	}
	return offers.NoOdds
}

func (s *server) openOffer(ctx context.Context, in *struct {
	At
	Body Opening
}) (offer offers.Offer, err error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return offer, err
	}
	err = decodeFile(in.Body.Values)
	if err != nil {
		return offer, err
	}
	wanted := in.Body.oddsWanted()
	open := func() (err error) {
		offer, err = table.OpenOffer(ctx, seat, in.Body.Selection, wanted)
		return err
	}
	if wanted != offers.NoOdds {
		err = s.compute(ctx, table.ID(), heavy/4, open)
	} else {
		err = open()
	}
	return offer, err
}

func (s *server) sheet(ctx context.Context, in *named) (*display.Sheet, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return nil, err
	}
	return table.Sheet(ctx, seat, in.Name)
}
