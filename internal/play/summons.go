package play

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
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
}

// Summonses lists the waiting questions. One that is asked in passing goes with the one before it.
func (t *Table) Summonses(ctx context.Context) (list []Summons, err error) {
	err = t.look(ctx, rules.GM, func(*turn) error {
		for _, a := range t.Open {
			for i, q := range a.Waiting {
				if !q.Optional || i == 0 || a.Waiting[i-1].Who != q.Who {
					list = append(list, t.summons(a, q))
				}
			}
		}
		return nil
	})
	return list, err
}

func (t *Table) summons(a *action, q question) Summons {
	s, c := Summons{ID: q.Code}, t.character(q.Who)
	if c != nil {
		s.Players = c.Who().Players
	}
	if len(s.Players) == 0 {
		s.Own, s.Secret = a.Owner.GM, a.Secret || c != nil && c.Who().Hidden || len(notesFor(t.Game, rules.Seat{}, a.Told)) == 0
		return s
	}
	if s.Secret = a.Secret || c.Who().Hidden; s.Secret {
		return s
	}
	// The question's own words may quote the sheet, so it is put in the words of its kind.
	s.For = nameOf(c)
	if i := slices.IndexFunc(t.system.Prompts, func(p *rules.Prompt) bool { return p.Key == q.Key && p.Rule.ID == q.Rule }); i >= 0 {
		prompt := t.system.Prompts[i]
		s.Text, _, _ = strings.Cut(prompt.Help, ". ")
		if !q.Sealed && !slices.ContainsFunc(q.Options, func(option string) bool { return !slices.Contains(prompt.Choices, option) }) {
			s.Options = q.Options
		}
	}
	return s
}

// Entry returns an entry as a seat may read it, by the id that players know it by.
func (t *Table) Entry(ctx context.Context, seat rules.Seat, id string) (entry Entry, err error) {
	err = t.look(ctx, seat, func(turn *turn) error {
		if seq, seen := t.seqOf(rules.Seat{}, id), false; seq >= 1 && seq <= t.head {
			e, err := turn.entryAt(seq)
			if entry, seen = t.entryFor(seat, e); seen || err != nil {
				return err
			}
		}
		return fmt.Errorf("the log has no entry %s", words.Quote(id))
	})
	return entry, err
}
