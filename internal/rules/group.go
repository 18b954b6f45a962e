package rules

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// The groups that every table has.
const (
	everyoneGroup = "everyone"
	playersGroup  = "players"
	signedInGroup = "signed-in"
)

// A packmate is a character in a game that has packs.
type packmate interface{ PackName() string }

// PackOf names c's pack, or gives "".
func PackOf(c Character) string {
	if mate, hasPacks := c.(packmate); hasPacks {
		return mate.PackName()
	}
	return ""
}

// An attendee is a character of a game whose players sign in for the night.
type attendee interface{ HasSignedIn() bool }

// HasSignedIn reports whether c has come to this game night.
func HasSignedIn(c Character) bool {
	attendee, signsIn := c.(attendee)
	return signsIn && attendee.HasSignedIn()
}

// Crowd returns the stem of a numbered name, such as the Fomor of Fomor2, or "".
func (p *Persona) Crowd() string {
	stem := strings.TrimRight(p.Name, "0123456789")
	if stem == p.Name {
		return ""
	}
	return strings.TrimSpace(stem)
}

// Groups lists the words that the seat can use for several characters. A player knows only their own sides and packs.
func (s Seat) Groups(cast []Character) []string {
	groups := []string{everyoneGroup}
	if s.GM {
		groups = append(groups, playersGroup)
	}
	if s.GM && slices.ContainsFunc(cast, HasSignedIn) {
		groups = append(groups, signedInGroup)
	}
	listed := map[string]bool{"": true}
	add := func(word string) {
		if folded := words.Fold(word); !listed[folded] {
			listed[folded] = true
			groups = append(groups, word)
		}
	}
	for _, c := range cast {
		if s.Plays(c) {
			add(c.Who().Side)
			add(PackOf(c))
		}
		if s.Sees(c) {
			add(c.Who().Crowd())
		}
	}
	return groups
}

// Members lists those in the seat's sight whom a word stands for, if it is one of [Seat.Groups].
func (s Seat) Members(cast []Character, typed string) (members []Character) {
	isTyped := func(word string) bool { return word != "" && words.Same(word, typed) }
	if !slices.ContainsFunc(s.Groups(cast), isTyped) {
		return nil
	}
	isOwn := slices.ContainsFunc(cast, func(c Character) bool {
		return s.Plays(c) && (isTyped(c.Who().Side) || isTyped(PackOf(c)))
	})
	for _, c := range cast {
		p := c.Who()
		isMember := isTyped(p.Crowd())
		switch {
		case isOwn:
			isMember = isMember || isTyped(p.Side) || isTyped(PackOf(c))
		case isTyped(everyoneGroup):
			isMember = !p.Hidden
		case isTyped(playersGroup):
			isMember = len(p.Players) > 0
		case isTyped(signedInGroup):
			isMember = HasSignedIn(c)
		}
		if isMember && s.Sees(c) {
			members = append(members, c)
		}
	}
	return members
}

// Distinct returns a new list that has each character once, since a line may name one twice.
func Distinct[C comparable](cast []C) (list []C) {
	for _, c := range cast {
		if !slices.Contains(list, c) {
			list = append(list, c)
		}
	}
	return list
}
