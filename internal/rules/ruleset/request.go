package ruleset

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Request is something that a player wants the GM to approve: a new character, or a command for one of theirs.
// Unlike a question it holds nobody up, so it can wait for weeks. Its JSON names are the file format.
type Request struct {
	ID     rules.ID `json:"id"`
	Player string   `json:"player"`
	Stage  Stage    `json:"stage"`
	// Reason is why the GM sent it back.
	Reason string `json:"reason,omitempty"`

	// Settings are a draft's keys, in the order in which they were first given.
	Settings []Setting `json:"settings,omitempty"`
	Wish
}

// A Wish is a command for one character, which the GM gives by approving it.
type Wish struct {
	Who  rules.ID `json:"who,omitempty"`
	Verb string   `json:"verb,omitempty"`
	// Words follow the character's name on the line.
	Words string `json:"words,omitempty"`
	// Topic is a word that tells it from the character's other wishes.
	Topic string `json:"topic,omitempty"`
	// Text follows "asks to".
	Text string `json:"text,omitempty"`
}

// A Stage is how far a request has come. Only a draft is ever in any but [Waiting].
type Stage string

// The stages.
const (
	Drafting Stage = "drafting"
	Waiting  Stage = "waiting"
	SentBack Stage = "sent-back"
)

// IsDraft reports whether the request is for a new character.
func (r Request) IsDraft() bool { return r.Who == 0 }

// isOf reports whether a seat may read the request, and take it back.
func (r Request) isOf(g Game, seat rules.Seat) bool {
	if r.IsDraft() {
		return seat.GM || words.Same(r.Player, seat.Name)
	}
	return seat.Plays(g.Character(r.Who))
}

// Name is that of the character whom the request is about. A draft may have none yet.
func (r Request) Name(g Game) string {
	if !r.IsDraft() {
		return nameOf(g, r.Who)
	}
	for _, setting := range r.Settings {
		if setting.Key == nameKey {
			return setting.Value
		}
	}
	return ""
}

// Key is what a line calls the request. No two have the same.
func (r Request) Key(g Game) string {
	if r.IsDraft() {
		return r.Player + "'s draft"
	}
	return r.Name(g) + " " + r.Topic
}

// Title words the request for a list.
func (r Request) Title(g Game) string {
	if !r.IsDraft() {
		return r.Name(g) + " asks to " + r.Text
	}
	return fmt.Sprintf("%s, by %s", cmp.Or(r.Name(g), "A new character"), r.Player)
}

// RequestsOf lists the requests that a seat may read, oldest first.
func RequestsOf(g Game, seat rules.Seat) []Request {
	isOthers := func(r Request) bool { return !r.isOf(g, seat) }
	return slices.DeleteFunc(slices.Clone(g.Shared().Requests), isOthers)
}

// FindRequest finds one of a seat's requests by its key, or by a character's or a player's name that fits only one.
// With no words, it finds the only one.
func FindRequest(g Game, seat rules.Seat, typed string) (Request, error) {
	var all, fitting []string
	var found Request
	for _, r := range RequestsOf(g, seat) {
		key := r.Key(g)
		all = append(all, key)
		switch {
		case words.Bare(key) == words.Bare(typed):
			return r, nil
		case typed == "" || words.Same(r.Name(g), typed) || words.Same(r.Player, typed):
			found = r
			fitting = append(fitting, key)
		}
	}
	switch {
	case len(fitting) == 0:
		return found, words.Unknown("request", all, typed)
	case len(fitting) > 1:
		return found, fmt.Errorf("say which request: %s", words.Or(fitting))
	}
	return found, nil
}

// DraftOf returns a player's draft, or an empty one. Each player has at most one.
func (c *Common) DraftOf(player string) Request {
	for _, r := range c.Requests {
		if r.IsDraft() && words.Same(r.Player, player) {
			return r
		}
	}
	return Request{Player: player, Stage: Drafting}
}

// PutRequest stores a request, in place of any earlier state of it.
func (c *Common) PutRequest(r Request) {
	c.Requests = slices.Clone(c.Requests)
	if i := slices.IndexFunc(c.Requests, r.is); i >= 0 {
		c.Requests[i] = r
		return
	}
	r.ID = c.NewID()
	c.Requests = append(c.Requests, r)
}

func (r Request) is(other Request) bool { return r.ID == other.ID }

// DropRequest forgets a request.
func (c *Common) DropRequest(r Request) { c.dropRequests(r.is) }

// DropWishesOf forgets the requests of a character who is leaving the table.
func (c *Common) DropWishesOf(id rules.ID) {
	c.dropRequests(func(r Request) bool { return r.Who == id })
}

func (c *Common) dropRequests(goes func(Request) bool) {
	c.Requests = slices.DeleteFunc(slices.Clone(c.Requests), goes)
	if len(c.Requests) == 0 {
		c.Requests = nil
	}
}

// checkRequests says what is impossible about the requests, if anything.
func checkRequests(g Game) error {
	var keys []string
	for _, r := range g.Shared().Requests {
		key := r.Key(g)
		switch {
		case !r.IsDraft() && g.Character(r.Who) == nil:
			return fmt.Errorf("a request of %s's would be about nobody", r.Player)
		case slices.Contains(keys, key):
			return fmt.Errorf("%s would be there twice", key)
		}
		keys = append(keys, key)
	}
	return nil
}
