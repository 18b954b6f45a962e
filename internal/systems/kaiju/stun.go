package kaiju

import (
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
	case c.isDown() || stun == unstunned:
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
	if c.isDown() {
		return
	}
	c.Groggy = c.erupted()
	c.OutAsHuman = !c.monstrous()
	c.Eruption = Eruption{Fallen: c.inForm()}
	c.State = out
	c.Stun = knockedOut
	c.Battle.Holding = false
	t.Mark(c, rules.Falls)
	t.Tell(rule, "%s is knocked out.", c)
	g.breakHolds(t, c)
	if c.Groggy && !c.Eruption.Fallen {
		g.endEruption(t, c) // The Kaiju was on its way, and now never comes.
	}
	if g.fightOf(c) == nil {
		g.dismissFallenKaiju(t, c)
	} else {
		c.Battle.Reward.Felled = true
	}
	g.raiseMoment(t, onFalls, c, &setting{}, 0)
}

func (g *Game) die(t *rules.Table, c *Character) {
	c.State = dead
	c.Eruption = Eruption{}
	c.Battle.Holding = false
	t.Mark(c, rules.Dies)
	g.breakHolds(t, c)
	for _, other := range g.Characters {
		if other.Touchstone == c.ID && other.State != dead {
			t.Tell(ruleTouchstone, "%s dies too, since %s was their touchstone.", other, c)
			g.die(t, other)
		}
	}
}

// rollToGetUp is the roll of one who is knocked down, on their own initiative.
func (g *Game) rollToGetUp(t *rules.Table, c *Character) bool {
	k := check{
		who: c, purpose: "getting up", rule: ruleStun, boost: boostAsked,
		mine:   g.resistingSide(t, c, setting{use: forGettingUp, trait: wil}),
		theirs: fixedSide(t, "the stun", c.StunRating),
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
