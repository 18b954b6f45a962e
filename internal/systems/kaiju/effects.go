package kaiju

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// An Effect is a modifier that ends by itself: at a time, after some ends of a round, or else with the fight.
type Effect struct {
	Source   string `json:"source"`
	Modifier int    `json:"modifier"`
	// Trait limits it to one trait. Except spares what concerns one character.
	Trait  Trait       `json:"trait,omitempty"`
	Except rules.ID    `json:"except,omitempty"`
	Until  rules.Clock `json:"until,omitempty"`
	Rounds int         `json:"rounds,omitempty"`
}

func (e Effect) endsWithFight() bool { return e.Until == 0 }

func (g *Game) describeEffect(e Effect) string {
	text := fmt.Sprintf("%+d", e.Modifier)
	if e.Trait != "" {
		text += " " + e.Trait.title()
	}
	switch {
	case e.Until > 0:
		return text + " for " + e.Until.Since(g.Clock).String()
	case e.Rounds == 1:
		return text + " until this round ends"
	case e.Rounds > 0:
		return text + " for this round and " + words.Count(e.Rounds-1, "more", "more")
	}
	return text + " for this fight"
}

// affect starts an effect. It replaces a like one from the same source, unless that one lasts the whole fight.
func (g *Game) affect(t *rules.Table, c *Character, e Effect, rule *rules.Rule) {
	replaced := func(old Effect) bool {
		timed := old.Until > 0 || old.Rounds > 0
		return timed && old.Source == e.Source && old.Except == e.Except && old.Trait == e.Trait
	}
	c.Effects = append(slices.DeleteFunc(slices.Clone(c.Effects), replaced), e)
	if t.Worded {
		t.Whisper(c, rule, "%s is at %s (%s).", c, g.describeEffect(e), e.Source)
	}
}

// wearOff ends the effects that are over.
func (g *Game) wearOff(t *rules.Table, c *Character, over func(Effect) bool) {
	if !slices.ContainsFunc(c.Effects, over) {
		return
	}
	var left []Effect
	for _, e := range c.Effects {
		if over(e) {
			t.Whisper(c, rules.RuleClock, "%s is over it (%s).", c, e.Source)
		} else {
			left = append(left, e)
		}
	}
	c.Effects = left
}

// expireEffects ends the effects whose time the clock has reached.
func (g *Game) expireEffects(t *rules.Table, c *Character) {
	g.wearOff(t, c, func(e Effect) bool { return e.Until > 0 && e.Until <= g.Clock })
}

// countDownEffects takes a round off each effect that lasts some rounds.
func (g *Game) countDownEffects(t *rules.Table, c *Character) {
	g.wearOff(t, c, func(e Effect) bool { return e.Rounds == 1 })
	if !slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Rounds > 0 }) {
		return
	}
	effects := slices.Clone(c.Effects)
	for i := range effects {
		effects[i].Rounds = max(0, effects[i].Rounds-1)
	}
	c.Effects = effects
}
