package seen

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
)

// A Summons calls someone to a question, in a place where everyone can hear.
type Summons struct {
	// ID is the question's.
	ID string
	// Players may answer it. With none, it is for the GM.
	Players []string
	// Secret is set if others may not even know that it waits.
	Secret bool
	// Own is set for the GM's question in a GM's own action.
	Own bool
	// For, Text and Options are empty where they would give away a sheet or a sealed choice.
	For, Text string
	Options   []string
	// Concerns reports whether it is in a seat's own scene or action.
	Concerns func(rules.Seat) bool
}

// Summonses lists the waiting questions. One that is asked in passing goes with the one before it.
func (m *Moment) Summonses() (list []Summons) {
	for _, a := range m.Open {
		for i, q := range a.Waiting {
			if !q.Optional || i == 0 || a.Waiting[i-1].Who != q.Who {
				list = append(list, m.summons(a, q))
			}
		}
	}
	return list
}

func (m *Moment) summons(a *stored.Action, q stored.Question) Summons {
	c := m.Game.Character(q.Who)
	s := Summons{ID: q.Code, Secret: a.Secret || c != nil && c.Who().Hidden}
	s.Concerns = func(seat rules.Seat) bool { return m.Concerns(seat, a) }
	if c != nil && !q.ForGM {
		s.Players = c.Who().Players
	}
	if len(s.Players) == 0 {
		s.Own = a.Owner.GM
		s.Secret = s.Secret || len(m.For(rules.Seat{}).Notes(a.Told)) == 0
		return s
	}
	if s.Secret {
		return s
	}
	// The question's own words may quote the sheet, so it is put in the words of its kind.
	s.For = c.Who().Name
	prompt := m.System.Prompt(q.Key, q.Rule)
	if prompt == nil {
		return s
	}
	s.Text, _, _ = strings.Cut(prompt.Help, ". ")
	fromTheSheet := func(option string) bool { return !slices.Contains(prompt.Choices, option) }
	if !q.Sealed && !slices.ContainsFunc(q.Options, fromTheSheet) {
		s.Options = q.Options
	}
	return s
}
