package seen

import (
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Delivery is an entry that some seats should be handed, where they would not otherwise see it.
type Delivery struct {
	// ID is the code that players know the entry by.
	ID    string
	Seats []rules.Seat
}

// Delivery lists the seats to which an entry's notes are addressed, apart from its author's.
// What is for a character with no players goes to the GM.
func (m *Moment) Delivery(e *journal.Entry) Delivery {
	var seats []rules.Seat
	for _, note := range e.Notes {
		for _, id := range note.To {
			seats = append(seats, seatsOf(m.Game.Character(id))...)
		}
		seats = append(seats, m.seatsAwaiting(note)...)
	}
	if m.endsUnannounced(e) {
		seats = append(seats, e.Owner)
	}
	seats = slices.DeleteFunc(seats, e.Author.Is)
	if len(seats) == 0 {
		return Delivery{}
	}
	return Delivery{ID: m.Codes.OfEntry(e.Seq), Seats: seats}
}

// endsUnannounced reports whether another's answer has ended a player's action, with nothing said of it in public.
func (m *Moment) endsUnannounced(e *journal.Entry) bool {
	if e.Status != journal.Done || e.Owner.GM || e.Owner.Is(e.Author) {
		return false
	}
	return m.For(rules.Seat{}).Notes(e.Notes) == nil && m.For(e.Owner).Notes(e.Notes) != nil
}

// isAnnounced reports whether a rule's notes are about a request, an award or the like.
func (m *Moment) isAnnounced(id string) bool {
	hasID := func(rule *rules.Rule) bool { return rule.ID == id }
	return hasID(rules.RuleApproval) || hasID(rules.RuleLedger) || slices.ContainsFunc(m.System.Announced, hasID)
}

// seatsAwaiting lists the seats that should be sent a note about a request or an award. No question would call
// them to it.
func (m *Moment) seatsAwaiting(note rules.Note) []rules.Seat {
	c := m.Game.Character(note.For.Character)
	switch {
	case !m.isAnnounced(note.Rule) || note.For.Everyone:
		return nil
	case note.Suggests != "":
		return []rules.Seat{rules.GM}
	case c != nil && len(c.Who().Players) > 0:
		return seatsOf(c)
	case note.For.Seat != "" && !words.Same(note.For.Seat, rules.GM.Name):
		return []rules.Seat{{Name: note.For.Seat}}
	}
	return nil
}

func seatsOf(c rules.Character) (seats []rules.Seat) {
	if c == nil || len(c.Who().Players) == 0 {
		return []rules.Seat{rules.GM}
	}
	for _, name := range c.Who().Players {
		seats = append(seats, rules.Seat{Name: name})
	}
	return seats
}

// IsFor reports whether a seat should be handed the entry. What is for the GM is for every GM.
func (d Delivery) IsFor(seat rules.Seat) bool {
	return slices.ContainsFunc(d.Seats, func(to rules.Seat) bool { return to.Is(seat) || to.GM && seat.GM })
}
