package kaiju

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// mend takes up to n points from the wounds that fit, lightest first, and returns how many it took.
func (g *Game) mend(c *Character, n int, fits func(Wound) bool) (healed int) {
	wounds := g.scratch.wounds.Clone(c.Wounds)
	for by := success; by <= exceptional; by++ {
		for i, w := range wounds {
			if w.Grade == by && fits(w) {
				some := min(n-healed, w.Points)
				wounds[i].Points -= some
				healed += some
			}
		}
	}
	if healed > 0 {
		c.Wounds = slices.DeleteFunc(wounds, func(w Wound) bool { return w.Points == 0 })
	}
	return healed
}

func anyWound(Wound) bool { return true }

var askCare = &rules.Prompt{
	Key: "care", Rule: ruleHealing, Choices: rules.YesNo,
	Unanswered: rules.Yes,
	Help:       "For the GM, when time would heal a wound: whether it had proper care.",
	Meanings: []rules.Meaning{
		{Word: "yes", Label: "They had care", Help: "The wounds heal with the time that has passed."},
		{Word: "no", Label: "No care", Help: "Nothing heals for this stretch of time."},
	},
}

// healWithTime lets time heal c's wounds. The GM is asked about care once in a wait, when that would heal a point.
// Without care the point is missed, and the time to the next one starts.
func (g *Game) healWithTime(t *rules.Table, c *Character, span rules.Span, caredFor map[rules.ID]bool) {
	if len(c.Wounds) == 0 || span == 0 || g.fightOf(c) != nil {
		return
	}
	due := slices.ContainsFunc(c.Wounds, func(w Wound) bool { return w.Tended+span >= w.pace() })
	if _, asked := caredFor[c.ID]; due && !asked {
		caredFor[c.ID] = t.Confirm(askCare, nil, "Have %s's wounds had proper care?", c)
	}
	heals := due && caredFor[c.ID]
	before := c.woundPoints()
	var left []Wound
	for _, w := range c.Wounds {
		w.Tended += span
		if heals {
			w.Points -= int(w.Tended / w.pace())
		}
		w.Tended %= w.pace()
		if w.Points > 0 {
			left = append(left, w)
		}
	}
	c.Wounds = left
	if heals {
		t.Whisper(c, ruleHealing, "%s heals %s, leaving %d.", c, woundCount(before-c.woundPoints()), c.woundPoints())
	}
}

type healArgs struct {
	Who    *Character `arg:"NAME" several:"yes" help:"Who is healed."`
	Points int        `arg:"[POINTS]" label:"Wound points" range:"1..200" help:"How many wound points, lightest wounds first. All of them if not given."`
}

func (g *Game) heal(t *rules.Table, a *healArgs) {
	healed := g.mend(a.Who, cmp.Or(a.Points, a.Who.woundPoints()), anyWound)
	if healed == 0 {
		t.RefuseAsNeedless(ruleHealing, "%s has no wounds", a.Who)
		return
	}
	t.Tell(ruleHealing, "%s heals %s.", a.Who, woundCount(healed))
}
