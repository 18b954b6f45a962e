package rules

import (
	"slices"

	"snarl.example/snarl/internal/words"
)

// A Seat is someone at the table: the GM, or a player by name.
type Seat struct {
	Name string `json:"name"`
	GM   bool   `json:"gm,omitempty"`
}

// GM is the game master's seat.
var GM = Seat{Name: "GM", GM: true}

// SeatOf returns a player's seat, or for the name GM the GM's.
func SeatOf(name string) (Seat, error) {
	if words.Same(name, GM.Name) {
		return GM, nil
	}
	return Seat{Name: name}, CheckName(name)
}

// Is reports whether two seats are the same person's.
func (s Seat) Is(other Seat) bool { return s.GM == other.GM && words.Same(s.Name, other.Name) }

// Plays reports whether the seat may act for c and read its sheet.
// A nil c stands for the GM.
func (s Seat) Plays(c Character) bool {
	isThisSeat := func(player string) bool { return words.Same(player, s.Name) }
	return s.GM || c != nil && slices.ContainsFunc(c.Who().Players, isThisSeat)
}

// Sees reports whether the seat may know that c exists.
func (s Seat) Sees(c Character) bool { return !c.Who().Hidden || s.Plays(c) }

// NameFor names a character as a seat may know it. Nil is the GM.
func NameFor(seat Seat, c Character) string {
	switch {
	case c == nil:
		return "the GM"
	case !seat.Sees(c):
		return unseen
	}
	return c.Who().Name
}
