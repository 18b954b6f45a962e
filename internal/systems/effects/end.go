package effects

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// An End says when an effect is over. With nothing set, that is at the end of the scene.
// One that counts turns, rounds or actions, or lasts the fight, ends with the scene at the latest.
type End struct {
	Turns   int         `json:"turns,omitempty"`
	Until   rules.Clock `json:"until,omitempty"`
	Rounds  int         `json:"rounds,omitempty"`
	Actions int         `json:"actions,omitempty"`
	// Scenes counts those that it lasts after this one.
	Scenes int  `json:"scenes,omitempty"`
	Fight  bool `json:"fight,omitempty"`
	// Open is set if only someone's word ends it.
	Open bool `json:"open,omitempty"`
	// Latest is a time at which it ends, if nothing else has ended it by then.
	Latest rules.Clock `json:"latest,omitempty"`
}

// endOf works out when something that starts at a time will end. It reports false if it lasts no time at all.
func (s *situation) endOf(d *Duration, from rules.Clock) (end End, lasts bool) {
	n := min(s.amount(&d.count), maxCount)
	if d.most > 0 {
		end.Latest = from.Add(d.most)
	}
	switch d.unit {
	case Turns:
		end.Turns = n
	case Rounds:
		end.Rounds = n
	case Actions:
		end.Actions = n
	case Scenes:
		end.Scenes = n - 1
	case Fight:
		end.Fight = true
	case Seconds:
		end.Until = from.Add(rules.Span(n) * d.each)
	case noUnit, UntilEnded, Always:
		end.Open = true
		return end, true
	}
	return end, n > 0
}

// Elapsed is what has gone by, besides the clock.
type Elapsed struct {
	Turns, Rounds, Actions int
	Scene, Fight           bool
}

// after returns what is left of an end, and whether it has come.
func (e End) after(gone Elapsed, now rules.Clock) (left End, over bool) {
	switch {
	case e.Latest > 0 && now >= e.Latest:
		over = true
	case e.Open:
	case e.Until > 0:
		over = now >= e.Until
	case gone.Scene:
		over = e.Scenes == 0
		e.Scenes--
	case e.Fight:
		over = gone.Fight
	case e.Turns > 0:
		e.Turns -= gone.Turns
		over = e.Turns <= 0
	case e.Rounds > 0:
		e.Rounds -= gone.Rounds
		over = e.Rounds <= 0
	case e.Actions > 0:
		e.Actions -= gone.Actions
		over = e.Actions <= 0
	}
	return e, over
}

// Describe words the time left, as in "for 3 turns".
func (e End) Describe(now rules.Clock) string {
	if e.Latest > 0 {
		return e.describeLength(now) + ", at most " + words.Time(e.Latest.Since(now))
	}
	return e.describeLength(now)
}

func (e End) describeLength(now rules.Clock) string {
	switch {
	case e.Open:
		return "until it is ended"
	case e.Until > 0:
		return "for " + words.Time(e.Until.Since(now))
	case e.Fight:
		return "for the fight"
	case e.Turns > 0:
		return "for " + words.Count(e.Turns, "turn", "turns")
	case e.Rounds > 0:
		return "for " + words.Count(e.Rounds, "round", "rounds")
	case e.Actions > 0:
		return "for " + words.Count(e.Actions, "action", "actions")
	case e.Scenes > 0:
		return fmt.Sprintf("for this scene and %d more", e.Scenes)
	}
	return "for the scene"
}

// BringForward makes all that lasts by the clock end a span sooner. Nothing of the bearer's may be due in that span.
func (b *Bearer) BringForward(span rules.Span) {
	if slices.ContainsFunc(b.Effects, func(e Effect) bool { return e.isTimed() }) {
		b.Effects = slices.Clone(b.Effects)
		for i := range b.Effects {
			b.Effects[i].bringForward(span)
		}
	}
	if slices.ContainsFunc(b.Uses, func(u Tally) bool { return u.isTimed() }) {
		b.Uses = slices.Clone(b.Uses)
		for i := range b.Uses {
			b.Uses[i].bringForward(span)
		}
	}
}

func (e *End) isTimed() bool { return e.Until > 0 || e.Latest > 0 }

func (e *End) bringForward(span rules.Span) {
	for _, at := range []*rules.Clock{&e.Until, &e.Latest} {
		if *at > 0 {
			*at = at.Add(-span)
		}
	}
}
