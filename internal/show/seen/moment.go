// Package seen is the secrecy filter. Whatever leaves a table for a seat is made here, by a [Filter],
// from a [Moment] that holds every secret.
package seen

import (
	"encoding/json"
	"reflect"
	"slices"
	"sync"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Moment is a table as it stood after one entry. It never changes, so readers need no lock.
// What is the same for every seat is worked out once, when it is first wanted.
type Moment struct {
	stored.State
	Name   string
	System *ruleset.System
	Codes  Codes
	// Head is the number of that entry.
	Head int64

	facts    func() []display.Item
	fights   func() []display.Fight
	setting  func() string
	glances  sync.Map // It maps a rules.ID to a display.Glance.
	followed sync.Map // It maps a rules.Seat to the ids of its scenes.
}

// NewMoment describes a table's state after an entry.
func NewMoment(table journal.Table, system *ruleset.System, state stored.State, head int64) *Moment {
	return &Moment{
		State: state, Name: table.Name, System: system, Codes: Codes{table.Salt}, Head: head,
		facts:   sync.OnceValue(state.Game.Facts),
		fights:  sync.OnceValue(state.Game.Fights),
		setting: sync.OnceValue(func() string { return settingOf(state.Game) }),
	}
}

// Fights lists the fights, with their hidden fighters.
func (m *Moment) Fights() []display.Fight { return m.fights() }

// FightOf returns the fight that a character is in, or nil.
func (m *Moment) FightOf(id rules.ID) *display.Fight {
	fights := m.Fights()
	for i := range fights {
		if fights[i].Has(id) {
			return &fights[i]
		}
	}
	return nil
}

// glance holds all that the GM sees of a character.
func (m *Moment) glance(c rules.Character) display.Glance {
	p := c.Who()
	if known, ok := m.glances.Load(p.ID); ok {
		return known.(display.Glance)
	}
	glance := m.Game.Glance(c)
	glance.ID, glance.Code = p.ID, m.Codes.OfCharacter(p.ID)
	glance.Name, glance.Side = p.Name, p.Side
	glance.Pack, glance.Crowd = rules.PackOf(c), p.Crowd()
	glance.Scene, glance.SignedIn = m.Game.Shared().SideScene(p.In).Title, rules.HasSignedIn(c)
	glance.Players, glance.RealDice = p.Players, p.RealDice
	glance.AddWhen(p.Hidden, "hidden", "hidden")
	m.glances.Store(p.ID, glance)
	return glance
}

// settingOf writes the system's own keys and options of the table as a whole, to compare them.
func settingOf(g ruleset.Game) string {
	bare := g.Excerpt(ruleset.Part{})
	*bare.Shared() = ruleset.Common{}
	text, _ := json.Marshal(bare) // The journal has stored these values, so they can be written.
	return string(text)
}

// Affected returns the characters and fights that may look different than at an earlier moment:
// those that were touched, and all who are in a fight that was. If a file, a setting or the scenes
// have changed, it is all.
func (m *Moment) Affected(before *Moment) ruleset.Part {
	if m.Game == before.Game {
		return ruleset.Part{}
	}
	touched := m.Game.Touched(before.Game)
	if touched.Files || m.setting() != before.setting() || m.scenesDiffer(before, touched) {
		return ruleset.Whole
	}
	var fighters []rules.ID
	for _, fight := range slices.Concat(before.Fights(), m.Fights()) {
		if touched.Has(fight.ID) {
			fighters = append(fighters, fight.IDs()...)
		}
	}
	return touched.With(fighters...)
}

// HasSameGame reports whether nothing but the waiting actions can differ from an earlier moment.
// Affected is the result of [Moment.Affected].
func (m *Moment) HasSameGame(before *Moment, affected ruleset.Part) bool {
	return !affected.All && len(affected.IDs) == 0 && reflect.DeepEqual(m.Game.Shared(), before.Game.Shared())
}

// Touches reports whether a character, or the table as a whole, was written to since an earlier moment.
func (m *Moment) Touches(before *Moment, id rules.ID) bool {
	if m.Game == before.Game {
		return false
	}
	touched := m.Game.Touched(before.Game)
	isCommonSame := reflect.DeepEqual(m.commonFor(id), before.commonFor(id))
	return touched.Has(id) || touched.Files || m.setting() != before.setting() || !isCommonSame
}

// commonFor returns the clock and the other values that every system has, with only one character's requests.
// The count of ids is left out, since it is nothing that anyone is shown.
func (m *Moment) commonFor(id rules.ID) ruleset.Common {
	common := *m.Game.Shared()
	common.LastID, common.Requests = 0, nil
	for _, r := range m.Game.Shared().Requests {
		if r.Who == id {
			common.Requests = append(common.Requests, r)
		}
	}
	return common
}

// castIn lists the characters of a part.
func (m *Moment) castIn(part ruleset.Part) []rules.Character {
	if part.All {
		return m.Game.Cast()
	}
	cast := make([]rules.Character, 0, len(part.IDs))
	for _, id := range part.IDs {
		if c := m.Game.Character(id); c != nil {
			cast = append(cast, c)
		}
	}
	return cast
}
