package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Boon is what a power gives while it lasts. Traits count on Physical ties, and may be negative.
type Boon struct {
	Traits       int    `data:"traits" range:"-20..20" json:"traits,omitempty"`
	Damage       int    `data:"damage" range:"0..20" json:"damage,omitempty"`
	Doublings    int    `data:"doublings" range:"0..10" json:"doublings,omitempty"`
	ExtraActions int    `data:"extra-actions" range:"0..3" json:"extra_actions,omitempty"`
	Retest       string `data:"retest" json:"retest,omitempty"`
}

func (b Boon) retests(in category) bool {
	return words.Same(b.Retest, "any") || words.Same(b.Retest, in.String())
}

// retestWord is "any", or the category that the boon retests, however the data file spelt it.
func (b Boon) retestWord() string { return words.Fold(b.Retest) }

// An Effect is a power at work on a character. It ends with the scene, or sooner if Turns or Rounds is set.
type Effect struct {
	Power string `json:"power"`
	Boon
	Turns  int `json:"turns,omitempty"`
	Rounds int `json:"rounds,omitempty"`
}

func (e Effect) timeLeft() string {
	switch {
	case e.Turns > 0:
		return "for " + words.Count(e.Turns, "turn", "turns")
	case e.Rounds > 0:
		return "for " + words.Count(e.Rounds, "round", "rounds")
	}
	return "for the scene"
}

// wearOff counts down c's effects, and ends those whose time is up.
func (g *Game) wearOff(t *rules.Table, c *Character, turns, rounds int) {
	if len(c.Effects) == 0 {
		return
	}
	var left []Effect
	for _, e := range c.Effects {
		if e.Turns > 0 && e.Turns <= turns || e.Rounds > 0 && e.Rounds <= rounds {
			t.Whisper(c, ruleRound, "%s's %s wears off.", c, e.Power)
			continue
		}
		e.Turns = max(0, e.Turns-turns)
		e.Rounds = max(0, e.Rounds-rounds)
		left = append(left, e)
	}
	replaceList(&c.Effects, left)
}
