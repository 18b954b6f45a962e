package larp

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/words"
)

// moonNow is the moon that the storyteller has set, or else the real one, since the game is played under it.
func (g *Game) moonNow(t *rules.Table) moon.Phase {
	if g.Moon != nil {
		return *g.Moon
	}
	return moon.At(t.Now)
}

// A scar is what Rage-healing leaves.
type scar uint8

const (
	superficialScar scar = iota
	minorScar
	majorScar
)

var scars = words.NewEnum[scar]("scar", "superficial", "minor", "major")

func (s scar) String() string                   { return scars.Name(s) }
func (s *scar) UnmarshalText(text []byte) error { return scars.Parse(s, text) }
func (scar) Choices() []string                  { return scars.Names() }

var scarsByThrow = [...]scar{win: superficialScar, tie: minorScar, lose: majorScar}

type rageHealArgs struct {
	Who *Character `arg:"NAME" help:"Who is down."`
	Contest
	Scar *scar `key:"scar" for:"gm" label:"Scar, if thrown for by hand" odds:"no" detail:"yes" help:"For the storyteller: superficial for a win, minor for a tie, major for a loss. Without it, Snarl throws."`
}

func (g *Game) requireCanRageHeal(t *rules.Table, c *Character) {
	t.Require(!c.Dead, ruleHealth, "%s is dead", c)
	if !g.healthLevel(c).Down {
		t.Refuse(ruleRageHeal, "only one who is Incapacitated or worse can heal by Rage")
	}
	t.Require(c.Kind == kindGarou, ruleRageHeal, "%s is not Garou", c)
	g.requirePoints(t, c, Cost{Rage: 1}, true, ruleRageHeal)
}

func (g *Game) rageHeal(t *rules.Table, a *rageHealArgs) {
	c := a.Who
	g.requireCanRageHeal(t, c)
	t.Require(a.Scar == nil || t.Author.GM, ruleFloor, "only a storyteller records how a throw came out")
	g.pay(t, c, Cost{Rage: 1}, true, ruleRageHeal)
	ch := challenge{in: rage, purpose: "Rage-healing", aim: "get up again", throwing: a.Throwing}
	ch.attacker.who = c
	won := g.resolveStatic(t, &ch, g.data.Moons[g.moonNow(t)].Difficulty)
	if !won {
		return
	}
	healed := c.Damage.Take(c.Damage.Total()-g.boxesBeforeWounded(c), damage.LeastFirst[:]...)
	c.Dead = false // Only force gets the dead this far.
	t.Tell(ruleRageHeal, "%s heals %s by Rage, and is %s.", c, damageText(healed), g.healthAfterDamage(c))
	switch {
	case !t.Allows(func() { g.requireCanFrenzy(t, c) }):
	case a.Result != nil: // The frenzy test is settled by hand too, and has its own result.
		t.Suggest(c, ruleRageHeal, "Healing by Rage calls for a frenzy test", "frenzy "+syntax.Typed(c.Name))
	default:
		g.testFrenzy(t, c, a.Throwing)
	}
	g.leaveScar(t, a)
}

func (g *Game) leaveScar(t *rules.Table, a *rageHealArgs) {
	c, left := a.Who, a.Scar
	if left == nil {
		left = &scarsByThrow[g.makeThrow(t, c, nil, "scar", ruleRageHeal, a.Throwing)]
	}
	c.Scars = append(slices.Clip(c.Scars), left.String())
	t.Tell(ruleRageHeal, "%s bears a %s scar.", c, *left)
}

// boxesBeforeWounded counts the boxes above the first level that loses ties, or puts c down.
func (g *Game) boxesBeforeWounded(c *Character) (n int) {
	for n < g.boxes(c) && !g.box(c, n+1).LosesTies && !g.box(c, n+1).Down {
		n++
	}
	return n
}
