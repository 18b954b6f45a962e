package w20

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/words"
)

// slumber is the condition of a spirit that has no Essence.
const slumber = "slumber"

const mostEssence = 100

// essence is what a spirit has left, out of what it has when whole.
func (c *Character) essence() rules.Points {
	whole := c.EssenceRating
	if whole == 0 && c.isSpirit() {
		whole = c.sumOfPoints()
	}
	return rules.Points{Current: max(0, whole-c.EssenceLost), Permanent: whole}
}

func (c *Character) sumOfPoints() int {
	return c.Willpower.Permanent + c.Rage.Permanent + c.Gnosis.Permanent
}

// isBodiless reports whether damage to c comes off Essence. A spirit in the material world has a health track.
func (c *Character) isBodiless() bool { return c.isSpirit() && c.Realm != material }

func (c *Character) slumbers() bool {
	return c.EssenceLost > 0 && c.isSpirit() && c.essence().Current == 0
}

func essenceKey(c *Character) keyset.Key {
	points := c.essence()
	const help = "A spirit's health, and the fuel of its Charms. If not given, its Willpower, Rage and Gnosis together."
	key := keyset.Points("essence", help, &points, mostEssence, false)
	set := key.Set
	key.Get = func() string { return c.essence().String() }
	key.Is = func(want string) bool { return want == strconv.Itoa(c.essence().Current) }
	key.Set = func(op syntax.Op, value string, fresh bool) error {
		points = c.essence()
		if err := set(op, value, fresh); err != nil {
			return err
		}
		// The rest of the line may yet change the sum, so it is settleSpirit that drops a rating which equals it.
		if fresh || strings.Contains(value, "/") {
			c.EssenceRating = points.Permanent
		}
		c.EssenceLost = points.Permanent - points.Current
		if points.Permanent == 0 {
			c.EssenceLost = mostEssence
		}
		return nil
	}
	key.Lenient = true
	return key
}

// pointsKey is the key for Rage, Gnosis or Willpower. A spirit never spends them, so whichever of the two numbers
// is changed is its rating.
func pointsKey(c *Character, trait Trait, help string) keyset.Key {
	points := c.points(trait)
	key := keyset.Points(string(trait), help, points, maxRating, trait == rage)
	set := key.Set
	key.Set = func(op syntax.Op, value string, fresh bool) error {
		before := points.Permanent
		err := set(op, value, fresh || c.isSpirit())
		switch {
		case !c.isSpirit():
		case points.Permanent == before:
			points.Permanent = points.Current
		default:
			points.Current = points.Permanent
		}
		return err
	}
	return key
}

// settleSpirit brings an edited sheet in line with what a spirit is, or is not.
func (g *Game) settleSpirit(t *rules.Table, c *Character, edit common.Edit) {
	if !c.isSpirit() {
		g.dropEssence(t, c, edit)
		return
	}
	if edit.Blank && !edit.Gave("realm") {
		c.Realm = umbra
	}
	g.settleRatings(t, c, edit)
	if edit.Gave("essence") && c.EssenceRating == c.sumOfPoints() {
		c.EssenceRating = 0
	}
	if c.isBodiless() {
		c.loseBody()
	}
	c.EssenceLost = min(c.EssenceLost, c.essence().Permanent)
	if c.slumbers() || edit.Gave("essence") || slices.ContainsFunc(pointPools, edit.Gave) {
		g.settleSlumber(t, c)
	}
}

// settleRatings gives a spirit at least a dot of Rage, Gnosis and Willpower, and all their points.
func (g *Game) settleRatings(t *rules.Table, c *Character, edit common.Edit) {
	n := g.natureOf(c)
	for i, usual := range [...]int{n.Rage, n.Gnosis, n.Willpower} {
		trait := innateTraits[i]
		points := c.points(trait)
		if points.Permanent == 0 && edit.Gave(string(trait)) {
			t.Stop(words.InKey(string(trait), fmt.Errorf("a spirit's %s is from 1 to %d", trait.title(), maxRating)))
		}
		*points = rules.Full(cmp.Or(points.Permanent, usual, 1))
	}
}

// dropEssence takes from one who is no spirit what only a spirit has.
func (g *Game) dropEssence(t *rules.Table, c *Character, edit common.Edit) {
	if edit.Gave("essence") && c.EssenceRating > 0 {
		t.Advise(ruleSpirit, "Essence counts only for a spirit, and %s is not one.", c)
	}
	if c.EssenceLost > 0 && !edit.Gave("essence") {
		g.Referee().Dispel(t, c, slumber)
	}
	c.EssenceLost = 0
}

// loseBody turns a spirit's wounds into lost Essence, so that leaving the world and coming back heals nothing.
func (c *Character) loseBody() {
	c.EssenceLost += min(c.Damage.Total(), c.essence().Current)
	c.Damage, c.Silver = damage.Levels{}, 0
}

// woundEssence is [Game.wound] for a spirit in the Umbra.
func (g *Game) woundEssence(t *rules.Table, c *Character, levels int) {
	lost := min(levels, c.essence().Current)
	c.EssenceLost += lost
	c.Rested = 0
	if t.Worded {
		t.Tell(ruleSpirit, "%s loses %d Essence.", c, lost)
	}
	g.settleSlumber(t, c)
}

func (g *Game) requireEssence(t *rules.Table, c *Character, points int, rule *rules.Rule) {
	if points > 0 {
		t.Require(c.isSpirit(), ruleSpirit, "only a spirit has Essence to spend, and %s is not one", c)
		t.Require(c.essence().Current >= points, rule, "%s needs %d Essence and has %d", c, points, c.essence().Current)
	}
}

func (g *Game) payEssence(t *rules.Table, c *Character, points int, on string) {
	if points == 0 || !c.isSpirit() {
		return
	}
	t.Charge(c, essencePool, points)
	c.EssenceLost += min(points, c.essence().Current)
	if t.Worded {
		t.Whisper(c, ruleSpirit, "%s spends %d Essence on %s, leaving %d.", c, points, on, c.essence().Current)
	}
	if !t.Quoting() {
		g.raiseMoment(t, onSpent, c, &setting{}, points)
		g.settleSlumber(t, c)
	}
}

// requireHasRage refuses one who has no Rage to roll, spend or gain.
func requireHasRage(t *rules.Table, c *Character, rule *rules.Rule) {
	switch {
	case c.isSpirit():
		t.Refuse(ruleSpirit, "%s is a spirit, whose Rage never rises and brings no frenzy", c)
	case !c.hasRage():
		t.Refuse(rule, "%s has no Rage rating", c)
	}
}

// isGone reports whether c has left the scene, as a spirit does by Re-form.
func (g *Game) isGone(c *Character) bool { return g.forbiddenBy(c, nil, toStay) != "" }

// regainEssence returns how much came back.
func (g *Game) regainEssence(t *rules.Table, c *Character, most int) int {
	regained := min(most, c.EssenceLost)
	if regained <= 0 {
		return 0
	}
	c.EssenceLost -= regained
	if t.Worded {
		t.Whisper(c, ruleSlumber, "%s regains %d Essence, making %d.", c, regained, c.essence().Current)
	}
	g.settleSlumber(t, c)
	return regained
}

// restSpirit is a spirit's part of [Game.rest].
func (g *Game) restSpirit(t *rules.Table, c *Character, span rules.Span) {
	c.Rested += span
	g.regainEssence(t, c, int(c.Rested/rules.Hour)*g.data.Fighting.EssenceAnHour)
	c.Rested %= rules.Hour
	if c.EssenceLost == 0 {
		c.Rested = 0
	}
}

// settleSlumber follows any change to a spirit's Essence.
func (g *Game) settleSlumber(t *rules.Table, c *Character) {
	switch {
	case c.slumbers() == c.Has(slumber):
	case c.slumbers():
		t.Tell(ruleSlumber, "%s has no Essence left, and fades into Slumber.", c)
		c.Realm = umbra
		c.loseBody()
		g.Referee().Give(t, c, slumber)
		g.fall(t, c, false)
	default:
		g.Referee().Dispel(t, c, slumber)
	}
}

// dissolve destroys a spirit's body and puts it in Slumber, since a spirit does not die.
func (g *Game) dissolve(t *rules.Table, c *Character) {
	t.Tell(ruleMaterialise, "%s's body is destroyed.", c)
	c.EssenceLost = c.essence().Permanent
	c.Realm = umbra
	c.loseBody()
	g.settleSlumber(t, c)
}

// materialise takes a spirit into the material world, or back out of it.
func (g *Game) materialise(t *rules.Table, c *Character) {
	if !c.isSpirit() || g.isDown(c) {
		return
	}
	g.letGo(t, c)
	if c.isBodiless() {
		c.Realm = material
		t.Tell(ruleMaterialise, "%s takes a body in the material world.", c)
		return
	}
	c.Realm = umbra
	t.Tell(ruleMaterialise, "%s gives up its body, and returns to the Umbra.", c)
	c.loseBody()
	g.settleSlumber(t, c)
}

// healSpirit is the verb heal for a spirit in the Umbra. Each level is a point of Essence.
func (g *Game) healSpirit(t *rules.Table, a *damage.Healing[*Character]) {
	most := a.Who.EssenceLost
	if a.Damage != nil {
		most = a.Damage.Total()
	}
	regained := g.regainEssence(t, a.Who, most)
	if regained == 0 {
		t.RefuseAsNeedless(ruleSpirit, "%s has lost no Essence", a.Who)
	}
}
