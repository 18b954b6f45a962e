package w20

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Modifier changes some of a character's rolls.
type Modifier struct {
	// On is a trait, a use such as soak, or all.
	On         string `data:"on" json:"on"`
	Dice       int    `data:"dice" range:"-10..10" json:"dice,omitempty"`
	Difficulty int    `data:"difficulty" range:"-8..8" json:"difficulty,omitempty"`
}

const onAll = "all"

// Check completes a modifier from a data file.
func (m *Modifier) Check(d *data) error {
	if m.Dice == 0 && m.Difficulty == 0 {
		return errors.New("a modifier needs dice or difficulty")
	}
	known := append(d.traitNames(), onAll)
	for _, u := range uses {
		known = append(known, string(u))
	}
	i, err := words.Find("trait or kind of roll", known, m.On)
	m.On = known[i]
	return err
}

func (m Modifier) applies(traits Pool, u use) bool {
	return use(m.On) == u || traits.has(Trait(m.On)) || m.On == onAll && !u.involuntary() && u != forInitiative
}

func (m Modifier) String() string {
	text := m.On
	if m.Dice != 0 {
		text += fmt.Sprintf(" %+d dice", m.Dice)
	}
	if m.Difficulty != 0 {
		text += fmt.Sprintf(" %+d difficulty", m.Difficulty)
	}
	return text
}

// An Effect is a power at work on a character. It ends with the scene, unless Turns or Until is set.
type Effect struct {
	Power     string      `json:"power"`
	Modifiers []Modifier  `json:"modifiers,omitempty"`
	Turns     int         `json:"turns,omitempty"`
	Until     rules.Clock `json:"until,omitempty"`
}

func (g *Game) describeEffect(e Effect) string {
	var parts []string
	for _, m := range e.Modifiers {
		parts = append(parts, m.String())
	}
	left := "for the scene"
	if e.Turns > 0 {
		left = "for " + words.Count(e.Turns, "turn", "turns")
	} else if e.Until > 0 {
		left = "for " + e.Until.Since(g.Clock).String()
	}
	return strings.Join(append(parts, left), ", ")
}

// affect starts a power's effect. Using it again renews it, and does not stack.
func (g *Game) affect(t *rules.Table, c *Character, p *power, successes int) {
	e := Effect{Power: p.Name, Modifiers: p.Modifiers, Turns: p.Lasts.turns}
	if p.Lasts.successes {
		e.Turns = successes
	} else if p.Lasts.span > 0 {
		e.Until = g.Clock.Add(p.Lasts.span)
	}
	c.Effects = slices.DeleteFunc(slices.Clone(c.Effects), func(old Effect) bool { return old.Power == p.Name })
	c.Effects = append(c.Effects, e)
	t.Whisper(c, rulePower, "%s has %s: %s.", c, p, g.describeEffect(e))
}

// wearOff counts down c's effects by some turns, and ends those whose time is up.
func (g *Game) wearOff(t *rules.Table, c *Character, turns int, sceneOver bool) {
	changes := func(e Effect) bool { return e.Turns > 0 && turns > 0 || g.ends(e, turns, sceneOver) }
	if !slices.ContainsFunc(c.Effects, changes) {
		return
	}
	var left []Effect
	for _, e := range c.Effects {
		if g.ends(e, turns, sceneOver) {
			t.Whisper(c, rulePower, "%s's %s wears off.", c, e.Power)
			continue
		}
		if e.Turns > 0 {
			e.Turns -= turns
		}
		left = append(left, e)
	}
	c.Effects = left
}

// ends reports whether an effect is over once some turns have passed.
func (g *Game) ends(e Effect, turns int, sceneOver bool) bool {
	switch {
	case e.Turns > 0:
		return sceneOver || e.Turns <= turns
	case e.Until > 0:
		return g.Clock >= e.Until
	}
	return sceneOver
}

// modifiers visits all that change one of c's rolls: effects, and powers that always work.
func (g *Game) modifiers(c *Character, traits Pool, u use, visit func(source string, m Modifier)) {
	each := func(source string, list []Modifier) {
		for _, m := range list {
			if m.applies(traits, u) {
				visit(source, m)
			}
		}
	}
	for _, e := range c.Effects {
		each(e.Power, e.Modifiers)
	}
	if len(c.Gifts)+len(c.KnownRites)+len(c.Fetishes)+len(c.Merits) == 0 {
		return
	}
	var room [16]int // This keeps the usual list off the heap.
	for _, i := range g.data.appendPowersOf(room[:0], c, g.data.powers.passiveKinds) {
		if p := &g.data.Powers[i]; p.Lasts.always {
			each(p.Name, p.Modifiers)
		}
	}
}
