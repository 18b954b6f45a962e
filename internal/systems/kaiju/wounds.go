package kaiju

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// Stun is the grade of the stun that a character is under.
type Stun uint8

const (
	unstunned Stun = iota
	dazed
	knockedDown
	knockedOut
)

var stuns = words.NewEnum[Stun]("stun", "none", "normal", "special", "exceptional")

func (s Stun) String() string                   { return stuns.Name(s) }
func (s Stun) MarshalText() ([]byte, error)     { return stuns.Text(s) }
func (s *Stun) UnmarshalText(text []byte) error { return stuns.Parse(s, text) }

// stun stuns by a grade. The rating is what one who is knocked down must beat to get up.
func (g *Game) stun(t *rules.Table, c *Character, by grade, rating int) {
	switch stun := Stun(max(by, 0)); {
	case c.down() || stun == unstunned:
	case stun == knockedOut:
		g.knockOut(t, c, ruleStun)
	case stun == knockedDown:
		c.setStun(stun, rating)
		t.Mark(c, isFloored)
		t.Tell(ruleStun, "%s is knocked down.", c)
	case c.Stun == knockedDown:
		t.Tell(ruleStun, "%s is down already, and has no action to lose.", c)
	default:
		c.Stun = stun
		t.Mark(c, rules.IsStunned)
		t.Tell(ruleStun, "%s is stunned, and loses the next action.", c)
	}
}

// setStun also starts the count of tries to get up afresh.
func (c *Character) setStun(stun Stun, rating int) {
	c.Stun = stun
	c.StunRating = rating
	c.Tries = 0
}

func (g *Game) knockOut(t *rules.Table, c *Character, rule *rules.Rule) {
	if c.down() {
		return
	}
	c.Groggy = c.erupted()
	c.Eruption = Eruption{Fallen: c.erupted() || c.State == abroad}
	c.State = out
	c.Stun = knockedOut
	c.Battle.Holding = false
	t.Mark(c, rules.Falls)
	t.Tell(rule, "%s is knocked out.", c)
	g.breakHolds(t, c)
	if g.fightOf(c) == nil {
		g.sendAway(t, c)
	}
}

func (g *Game) die(t *rules.Table, c *Character) {
	c.State = dead
	c.Eruption = Eruption{}
	c.Battle.Holding = false
	t.Mark(c, rules.Dies)
	g.breakHolds(t, c)
	for _, other := range g.Characters {
		if other.Touchstone == c.ID && other.State != dead {
			t.Tell(ruleTouchstone, "With %s dies %s.", c, other)
			g.die(t, other)
		}
	}
}

// rollToGetUp is the roll of one who is knocked down, on their own initiative.
func (g *Game) rollToGetUp(t *rules.Table, c *Character) bool {
	k := check{
		who: c, purpose: "getting up", rule: ruleStun, boost: boostAsked,
		mine:   g.rating(t, c, wil, c.monstrous()),
		theirs: t.BaseDifficulty("the stun", c.StunRating),
	}
	k.mine.Modify("rounds down", 3*c.Tries)
	c.Tries++
	result := g.roll(t, &k)
	if result < success {
		t.Tell(ruleStun, "%s stays down.", c)
		return false
	}
	c.setStun(unstunned, 0)
	t.Tell(ruleStun, "%s gets up.", c)
	return true
}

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

func (c *Character) inForm() bool {
	return c.erupted() && c.Eruption.Arrives == 0 || c.State == abroad || c.Eruption.Fallen
}

func (c *Character) setWounds(points int) {
	c.Wounds = nil
	if points > 0 {
		c.addWound(points)
	}
}

func (c *Character) addWound(points int) {
	wound := Wound{Grade: min(grade(points/2+1), exceptional), Points: points, Erupted: c.inForm()}
	c.Wounds = append(slices.Clip(c.Wounds), wound)
}

func (g *Game) wound(t *rules.Table, c *Character, by grade) { g.hurt(t, &hurtArgs{c, by.points()}) }

type hurtArgs struct {
	Who    *Character `arg:"NAME" help:"Who is hurt."`
	Points int        `arg:"POINTS" label:"Wound points" range:"1..200" help:"The wound's points: 1 for a normal one, 3 for a special and 5 for an exceptional."`
}

func (g *Game) hurt(t *rules.Table, a *hurtArgs) {
	a.Who.addWound(a.Points)
	t.Count(a.Who, isWounded, a.Points)
	t.Tell(ruleWound, "%s takes a wound of %d.", a.Who, a.Points)
}

// mend takes up to n points from the wounds that fit, lightest first, and returns how many it took.
func (c *Character) mend(n int, fits func(Wound) bool) (healed int) {
	wounds := slices.Clone(c.Wounds)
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
	Help: "For the GM, when time would heal a wound: whether it had proper care.",
}

// convalesce lets time heal c's wounds. The GM is asked about care only when that would heal a point.
func (g *Game) convalesce(t *rules.Table, c *Character, span rules.Span) {
	if len(c.Wounds) == 0 || g.fightOf(c) != nil {
		return
	}
	heals := slices.ContainsFunc(c.Wounds, func(w Wound) bool { return w.Tended+span >= w.pace() })
	if heals {
		caredFor := t.Confirm(askCare, nil, "Have %s's wounds had proper care?", c)
		if !caredFor {
			return
		}
	}
	before := c.woundPoints()
	var left []Wound
	for _, w := range c.Wounds {
		w.Tended += span
		w.Points -= int(w.Tended / w.pace())
		w.Tended %= w.pace()
		if w.Points > 0 {
			left = append(left, w)
		}
	}
	c.Wounds = left
	if heals {
		t.Whisper(c, ruleHealing, "%s heals %d, leaving %d wound points.", c, before-c.woundPoints(), c.woundPoints())
	}
}

type healArgs struct {
	Who    *Character `arg:"NAME" help:"Who is healed."`
	Points int        `arg:"[POINTS]" label:"Wound points" range:"1..200" help:"How many wound points, lightest wounds first. All of them if not given."`
}

func (g *Game) heal(t *rules.Table, a *healArgs) {
	healed := a.Who.mend(cmp.Or(a.Points, a.Who.woundPoints()), anyWound)
	if healed == 0 {
		t.Refuse(ruleHealing, "%s has no wounds", a.Who)
	}
	t.Tell(ruleHealing, "%s heals %d.", a.Who, healed)
}
