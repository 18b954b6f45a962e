package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/playtest"
)

const troupe = "add Ash player=Ann\nadd Birch\nadd Cole"

func TestManySeatsAreInvitedAtOnceAndEarlierLinksHold(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	gm := server.NewTable("Moot", "larp", troupe)
	ann := gm.Seat("Ann")
	cards := apitest.Must[[]api.SeatCard](gm, "POST", gm.Table+"/invitations", api.NewSeats{Seats: []api.NewSeat{
		{Name: "Ann"},
		{Name: "Birch", Characters: []string{"Birch"}},
		{Name: " Cy  Doe", Characters: []string{"Cole", "cole"}},
		{Name: "Sam", GM: true},
	}})
	var got []string
	for _, card := range cards {
		holder := gm
		holder.Token = card.Token
		seat := apitest.Must[api.Session](holder, "GET", "/session", nil).Seat
		got = append(got, fmt.Sprint(seat.Name, " ", seat.GM, card.Characters))
		if strings.Contains(server.Log.String(), card.Token) {
			t.Error("a token is in the server's log")
		}
	}
	want := []string{"Ann false [Ash]", "Birch false [Birch]", "Cy Doe false [Cole]", "Sam true []"}
	if !slices.Equal(got, want) {
		t.Errorf("the cards are %q", got)
	}
	ann.Do("show Ash")
	gm.Do("undo")
	seats := playtest.JSON(apitest.Must[[]api.SeatStatus](gm, "GET", gm.Table+"/seats", nil))
	if strings.Contains(seats, `["Birch"]`) || strings.Contains(seats, `["Cole"]`) {
		t.Errorf("one undo leaves %s", seats)
	}
}

func TestOneBadSeatInvitesNobody(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("Moot", "larp", troupe)
	ann := gm.Seat("Ann")
	_, before := gm.Call("GET", gm.Table+"/seats", nil)
	good := api.NewSeat{Name: "Bo", Characters: []string{"Birch"}}
	var crowd []api.NewSeat
	for i := range 101 {
		crowd = append(crowd, api.NewSeat{Name: fmt.Sprint("Player", i)})
	}
	for name, seats := range map[string][]api.NewSeat{
		"an unknown character": {good, {Name: "Cy", Characters: []string{"Nobody"}}},
		"a bad name":           {good, {Name: "9 lives"}},
		"a name twice":         {good, {Name: "bo"}},
		"too many":             crowd,
		"none":                 {},
	} {
		status, text := gm.Call("POST", gm.Table+"/invitations", api.NewSeats{Seats: seats})
		_, after := gm.Call("GET", gm.Table+"/seats", nil)
		if status != http.StatusBadRequest || after != before {
			t.Errorf("%s: %d %s, leaving %s", name, status, text, after)
		}
	}
	status, _ := ann.Call("POST", gm.Table+"/invitations", api.NewSeats{Seats: []api.NewSeat{good}})
	if status != http.StatusForbidden {
		t.Errorf("a player's request gets %d", status)
	}
}

func TestAGMAndAPlayerOfOneNameAreRevokedApartOrTogether(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	for query, wantLeft := range map[string]string{"?role=gm": "player", "?role=player": "gm", "": ""} {
		host := server.NewTable("Moot"+wantLeft, "larp", troupe)
		holders := map[string]apitest.Client{"gm": host, "player": host}
		for role, holder := range holders {
			seat := api.NewSeat{Name: "Ann", GM: role == "gm"}
			holder.Token = apitest.Must[api.Invitation](host, "POST", host.Table+"/seats", seat).Token
			holders[role] = holder
		}
		host.Call("DELETE", host.Table+"/seats/ann"+query, nil)
		for role, holder := range holders {
			status, _ := holder.Call("GET", holder.Table, nil)
			if isLeft := status == http.StatusOK; isLeft != (role == wantLeft) {
				t.Errorf("after revoking ann%s, the %s gets %d", query, role, status)
			}
		}
	}
}
