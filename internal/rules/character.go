package rules

import (
	"cmp"
	"slices"
)

// An ID identifies a character or a fight, and stays the same if its name changes. 0 is nobody.
type ID int

// A Persona is the part of a character that is the same in every system.
type Persona struct {
	ID      ID       `json:"id"`
	Name    string   `json:"name"`
	Side    string   `json:"side,omitempty"`
	Hidden  bool     `json:"hidden,omitempty"`
	Players []string `json:"players,omitempty"`
	// In is the side scene that the character is in, or 0 for the main one.
	In ID `json:"in_scene,omitempty"`
	// RealDice makes each of the character's rolls a question.
	RealDice bool       `json:"real_dice,omitempty"`
	Always   []Standing `json:"always,omitempty"`
	// Tactics is empty for the usual ones.
	Tactics []string `json:"tactics,omitempty"`
	Notes   string   `json:"notes,omitempty"`
	Ledger  Ledger   `json:"ledger,omitempty"`
}

// A Standing answer is given whenever its question comes up and offers it.
type Standing struct {
	Key    string `json:"key"`
	Answer string `json:"answer"`
}

// StandingAnswer returns what the character always answers to a prompt, or "".
func (p *Persona) StandingAnswer(prompt *Prompt) string {
	for _, standing := range p.Always {
		if standing.Key == prompt.Key {
			return standing.Answer
		}
	}
	return ""
}

// A Character is any system's character. Each embeds a [Persona].
type Character interface {
	Who() *Persona
}

// Who makes whatever embeds a Persona a [Character].
func (p *Persona) Who() *Persona { return p }

// Identity returns the id, by which the journal tells one character from another.
func (p *Persona) Identity() ID { return p.ID }

func (p *Persona) String() string { return p.Name }

// IDOf returns a character's id, or 0 for nil, which stands for the GM.
func IDOf(c Character) ID {
	if c == nil {
		return 0
	}
	return c.Who().ID
}

// ByID finds a character in a list that is in the order of its ids, or returns the zero C.
func ByID[C Character](cast []C, id ID) (none C) {
	low, high := 0, len(cast)
	for low < high {
		middle := (low + high) / 2
		switch found := cast[middle].Who().ID; {
		case found == id:
			return cast[middle]
		case found < id:
			low = middle + 1
		default:
			high = middle
		}
	}
	return none
}

// NameOf names a character for a key, or gives "none". The list is in the order of its ids.
func NameOf[C Character](cast []C, id ID) string {
	i, found := slices.BinarySearchFunc(cast, id, func(c C, id ID) int { return cmp.Compare(c.Who().ID, id) })
	if !found {
		return "none"
	}
	return cast[i].Who().Name
}
