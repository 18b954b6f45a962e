// Package display holds the shapes in which a game describes itself: glances, sheets and fights.
// They hold secrets until package secrecy has filtered them for a seat.
package display

import (
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules"
)

// A Glance is a character in one line. Every front end draws the same facts.
type Glance struct {
	ID   rules.ID `json:"-"`
	Name string   `json:"name"`
	Side string   `json:"side,omitempty"`
	// Shape is what anyone can see: a form, say.
	Shape      string   `json:"shape,omitempty"`
	Track      []Box    `json:"track,omitempty"`
	Meters     []Meter  `json:"meters,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
}

// AddIf adds a condition, if it holds.
func (g *Glance) AddIf(holds bool, format string, args ...any) {
	if holds {
		g.Conditions = append(g.Conditions, fmt.Sprintf(format, args...))
	}
}

// AddMeter adds points, if the character has a rating in them.
func (g *Glance) AddMeter(name string, p rules.Points) {
	if p.Permanent > 0 {
		g.Meters = append(g.Meters, Meter{Name: name, Current: p.Current, Max: p.Permanent})
	}
}

// Outward keeps only what other players may know.
func (g Glance) Outward() Glance { return Glance{ID: g.ID, Name: g.Name, Shape: g.Shape} }

// A Meter is points to draw as pips. Current may pass Max.
type Meter struct {
	Name    string `json:"name"`
	Current int    `json:"current"`
	Max     int    `json:"max"`
	// Plain asks for numbers in place of pips. With it, a Max of 0 is no limit.
	Plain bool `json:"plain,omitempty"`
	// Pick is as for an [Item].
	Pick string `json:"pick,omitempty"`
}

// maxPips is as many as can be counted at a glance.
const maxPips = 10

// Pips draws the meter in text: what is held, and then what is not.
func (m Meter) Pips() (held, rest string) {
	switch {
	case m.Plain && m.Max == 0:
		return strconv.Itoa(m.Current), ""
	case m.Plain || max(m.Current, m.Max) > maxPips:
		return strconv.Itoa(m.Current), "/" + strconv.Itoa(m.Max)
	}
	return strings.Repeat("●", min(m.Current, m.Max)) + strings.Repeat("◆", max(0, m.Current-m.Max)), strings.Repeat("○", max(0, m.Max-m.Current))
}

// A Box is one level of a health track.
type Box struct {
	Name    string `json:"name"`
	Penalty int    `json:"penalty,omitempty"`
	// Damage is empty, bashing, lethal or aggravated.
	Damage string `json:"damage,omitempty"`
}

// Mark draws the box as a paper sheet does.
func (b Box) Mark() string {
	return map[string]string{"": "·", "bashing": "/", "lethal": "X", "aggravated": "*"}[b.Damage]
}

// A Sheet is a whole character.
type Sheet struct {
	Glance
	Summary string  `json:"summary,omitempty"`
	Groups  []Group `json:"groups,omitempty"`
	Check   *Check  `json:"check,omitempty"`
}

// A Check says how items picked from a sheet make a roll: VERB NAME, the picks joined, and difficulty=.
type Check struct {
	Verb  string `json:"verb"`
	Join  string `json:"join"`
	Picks int    `json:"picks"`
	// Difficulty is the usual one, between Easiest and Hardest.
	Difficulty int      `json:"difficulty"`
	Easiest    int      `json:"easiest"`
	Hardest    int      `json:"hardest"`
	Flags      []string `json:"flags,omitempty"`
	// Dice is set if real dice can be entered for it.
	Dice bool `json:"dice,omitempty"`
}

// A Group is a titled part of a sheet.
type Group struct {
	Title string `json:"title"`
	Items []Item `json:"items"`
}

// An Item is a name, with a value if it has one.
type Item struct {
	Name  string `json:"name"`
	Value string `json:"value,omitempty"`
	// Pick is what the item adds to a [Check], if it can be part of one.
	Pick string `json:"pick,omitempty"`
}

// Add appends a group, unless it is empty.
func (s *Sheet) Add(title string, items ...Item) {
	if len(items) > 0 {
		s.Groups = append(s.Groups, Group{title, items})
	}
}

// AddList appends a group of plain names, unless it is empty.
func (s *Sheet) AddList(title string, names ...string) {
	items := make([]Item, len(names))
	for i, name := range names {
		items[i].Name = name
	}
	s.Add(title, items...)
}

// A Fight is a fight as the tracker shows it.
type Fight struct {
	ID    rules.ID
	Round int
	// Stage is where it stands: "Turn 2, declarations".
	Stage string
	Order []Place
	// Go is whose go it is, if anyone's.
	Go rules.ID
}

// A Place is one fighter's place in the order.
type Place struct {
	ID         rules.ID
	Initiative int
}
