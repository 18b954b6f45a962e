// Package display holds the shapes in which a game describes itself: glances, sheets and fights.
// They hold secrets until package seen has filtered them for a seat.
package display

import (
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules"
)

// A Glance is a character in one line. Every front end draws the same facts.
type Glance struct {
	ID rules.ID `json:"-"`
	// Code is the character's id on screens. It stays the same through any change of name.
	Code string `json:"id"`
	Name string `json:"name"`
	Side string `json:"side,omitempty"`
	// Pack and Crowd are the other groups that the character can be named with.
	Pack  string `json:"pack,omitempty"`
	Crowd string `json:"crowd,omitempty"`
	// Scene is the title of the side scene that the character is in.
	Scene string `json:"scene,omitempty"`
	// SignedIn is set for one who has come to this game night.
	SignedIn bool `json:"signed_in,omitempty"`
	// Players are the seats that play the character, besides the GM.
	Players []string `json:"players,omitempty"`
	// RealDice is set for one who is asked for the faces of each roll.
	RealDice bool `json:"real_dice,omitempty"`
	// Shape is what anyone can see: a form, say.
	Shape  string  `json:"shape,omitempty"`
	Track  []Box   `json:"track,omitempty"`
	Meters []Meter `json:"meters,omitempty"`
	// Conditions are the labels of the Statuses, less any that only repeat the Shape.
	Conditions []string `json:"conditions,omitempty"`
	Statuses   []Status `json:"statuses,omitempty"`
	// ShapeKey is the shape as a command names it.
	ShapeKey string `json:"shape_key,omitempty"`
	// Down is set for one who is dead, senseless or otherwise fallen. A status in sight says which.
	Down bool `json:"down,omitempty"`
}

// A Status is something that holds for a character just now.
type Status struct {
	// Kind is a fixed word for screens to go by, such as stunned, wounds or effect.
	Kind  string `json:"kind"`
	Label string `json:"label"`
	// Of says which one, for a kind such as effect or frenzy.
	Of     string `json:"of,omitempty"`
	Amount int    `json:"amount,omitempty"`
	// InSight is set for what other players can see too.
	InSight bool `json:"-"`
}

// Add adds a status.
func (g *Glance) Add(status Status) {
	g.Statuses = append(g.Statuses, status)
	g.Conditions = append(g.Conditions, status.Label)
}

// AddWhen adds a status that has only a kind and a label, if it holds.
func (g *Glance) AddWhen(holds bool, kind, label string) {
	if holds {
		g.Add(Status{Kind: kind, Label: label})
	}
}

// AddFall says that the character is down, which anyone can see, and how.
func (g *Glance) AddFall(status Status) {
	g.Down = true
	status.InSight = true
	g.Add(status)
}

// AddMeter adds points, if the character has a rating in them.
func (g *Glance) AddMeter(name string, p rules.Points) {
	if p.Permanent > 0 {
		g.Meters = append(g.Meters, Meter{Key: keyOf(name), Name: name, Current: p.Current, Max: p.Permanent})
	}
}

// Outward keeps only what other players may know.
func (g Glance) Outward() Glance {
	outward := Glance{ID: g.ID, Code: g.Code, Name: g.Name, Shape: g.Shape, ShapeKey: g.ShapeKey, Down: g.Down}
	outward.Scene = g.Scene
	for _, status := range g.Statuses {
		switch {
		case !status.InSight:
		case slices.Contains(g.Conditions, status.Label):
			outward.Add(status)
		default: // It only repeats the shape.
			outward.Statuses = append(outward.Statuses, status)
		}
	}
	return outward
}

// A Meter is points to draw as pips. Current may pass Max.
type Meter struct {
	// Key is a fixed word for screens to go by. For a pool, it is also what its costs are of.
	Key     string `json:"key"`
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
	held = strings.Repeat("●", min(m.Current, m.Max)) + strings.Repeat("◆", max(0, m.Current-m.Max))
	return held, strings.Repeat("○", max(0, m.Max-m.Current))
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
