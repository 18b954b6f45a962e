package seen

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

// KeepSecret narrows notes to one player: the last of the seats who would have read them.
func KeepSecret(notes []rules.Note, g ruleset.Game, seats ...rules.Seat) []rules.Note {
	narrow := func(audience rules.Audience) rules.Audience {
		for _, seat := range slices.Backward(seats) {
			if !seat.GM && isIn(g, seat, audience) {
				return rules.Audience{Seat: seat.Name}
			}
		}
		return rules.Audience{}
	}
	secret := slices.Clone(notes)
	for i, note := range secret {
		secret[i].For, secret[i].GistFor = narrow(note.For), narrow(note.GistFor)
	}
	return secret
}

// Consequences tells players what a secret action has done to their characters, and nothing of how.
// The notes hold only what the characters' own glances show anyway. The seats in inOnIt are told nothing,
// since they know already.
func (m *Moment) Consequences(after ruleset.Game, inOnIt ...rules.Seat) (notes []rules.Note) {
	for _, id := range after.Touched(m.Game).IDs {
		was, is := m.Game.Character(id), after.Character(id)
		notes = append(notes, handovers(was, is, inOnIt)...)
		if was == nil || is == nil || !hasOtherPlayers(is, inOnIt) {
			continue
		}
		changes := display.Differences(m.Game.Glance(was), after.Glance(is))
		if len(changes) == 0 {
			continue
		}
		text := fmt.Sprintf("Something happens to %s: %s.", is, strings.Join(changes, ", "))
		notes = append(notes, rules.Note{Rule: rules.RuleNote.ID, Text: text, To: []rules.ID{id}, PlayersOnly: true})
	}
	return notes
}

// handovers tells each player who has lost or gained a character. Either of was and is may be nil.
// The notes go to seats, since a note for a character is read by whoever plays it now.
func handovers(was, is rules.Character, inOnIt []rules.Seat) (notes []rules.Note) {
	tell := func(theirs, notTheirs rules.Character, news string) {
		if theirs == nil {
			return
		}
		for _, name := range theirs.Who().Players {
			if seat := (rules.Seat{Name: name}); seat.Plays(notTheirs) || slices.ContainsFunc(inOnIt, seat.Is) {
				continue
			}
			notes = append(notes, rules.Note{
				Rule: rules.RuleNote.ID, Text: theirs.Who().Name + news,
				For: rules.Audience{Seat: name}, PlayersOnly: true,
			})
		}
	}
	if is == nil {
		tell(was, nil, " leaves the table.")
		return notes
	}
	tell(was, is, " is no longer yours to play.")
	tell(is, was, " is now yours to play.")
	return notes
}

func hasOtherPlayers(c rules.Character, seats []rules.Seat) bool {
	isOther := func(name string) bool { return !slices.ContainsFunc(seats, rules.Seat{Name: name}.Is) }
	return slices.ContainsFunc(c.Who().Players, isOther)
}
