package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Wound heals at the pace of its grade.
type Wound struct {
	Grade  grade `json:"grade"`
	Points int   `json:"points"`
	// Erupted is set if the Kaiju took it, in an eruption or on a walk that is not over.
	Erupted bool       `json:"erupted,omitempty"`
	Tended  rules.Span `json:"tended,omitempty"`
}

func (g grade) points() int { return 2*int(g) - 1 }

func (w Wound) pace() rules.Span {
	return [...]rules.Span{8 * rules.Hour, 2 * rules.Day, rules.Week}[w.Grade-1]
}

func (c *Character) woundPoints() (n int) {
	for _, w := range c.Wounds {
		n += w.Points
	}
	return n
}

// A woundCount words itself with its noun: "1 wound point".
type woundCount int

func (n woundCount) String() string { return words.Count(int(n), "wound point", "wound points") }

func (c *Character) setWounds(points int) {
	c.Wounds = nil
	if points > 0 {
		c.Wounds = []Wound{c.woundOf(points)}
	}
}

// woundOf returns the wound that so many points would give c now.
func (c *Character) woundOf(points int) Wound {
	return Wound{Grade: min(grade(points/2+1), exceptional), Points: points, Erupted: c.inForm()}
}

func (g *Game) wound(t *rules.Table, c *Character, by grade) { g.hurt(t, &hurtArgs{c, by.points()}) }

type hurtArgs struct {
	Who    *Character `arg:"NAME" several:"yes" help:"Who is hurt."`
	Points int        `arg:"POINTS" label:"Wound points" range:"1..200" help:"The wound's points: 1 for a normal one, 3 for a special and 5 for an exceptional."`
}

func (g *Game) hurt(t *rules.Table, a *hurtArgs) {
	a.Who.Wounds = g.scratch.wounds.Append(slices.Clip(a.Who.Wounds), a.Who.woundOf(a.Points))
	t.Count(a.Who, isWounded, a.Points)
	t.Tell(ruleWound, "%s takes %s.", a.Who, woundCount(a.Points))
}
