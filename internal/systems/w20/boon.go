package w20

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// This file has what a member can take from the pack's totem: points from its pool, and its boons.

// A pointPool is some points of Rage, Gnosis and Willpower.
type pointPool struct {
	Rage      int `json:"rage,omitempty" data:"rage" range:"0..30"`
	Gnosis    int `json:"gnosis,omitempty" data:"gnosis" range:"0..30"`
	Willpower int `json:"willpower,omitempty" data:"willpower" range:"0..30"`
}

func (p *pointPool) of(trait Trait) *int {
	return [...]*int{&p.Rage, &p.Gnosis, &p.Willpower}[slices.Index(innateTraits, trait)]
}

// poolLeft is what c's pack has not drawn in this story.
func (g *Game) poolLeft(c *Character) (left pointPool) {
	p, pack := g.totemOf(c), g.packCalled(c.Pack)
	if p == nil {
		return left
	}
	for _, trait := range innateTraits {
		*left.of(trait) = max(0, *p.Totem.Pool.of(trait)-*pack.Drawn.of(trait))
	}
	return left
}

// requireActiveTotem returns c's totem, or refuses one who has none to call on.
func (g *Game) requireActiveTotem(t *rules.Table, c *Character) *power {
	p := g.totemOf(c)
	if p == nil {
		t.Refuse(ruleTotem, "%s is of no pack that has a totem", c)
		return nil
	}
	g.RequireConscious(t, c)
	t.Require(g.activeTotem(c) != nil, ruleTotem, "%s's pack has broken %s's ban, and must atone first", c, p)
	return p
}

type drawArgs struct {
	Who    *Character `arg:"NAME" help:"Who draws."`
	Points int        `arg:"[POINTS]" range:"1..10" help:"How many. 1 if not given."`
	Of     string     `key:"of" label:"Pool" words:"pack-pool" help:"Which pool, if the totem gives several."`
}

// draw makes the pack's points a member's own, which are then spent as any others are.
func (g *Game) draw(t *rules.Table, a *drawArgs) {
	c, n := a.Who, max(a.Points, 1)
	p := g.requireActiveTotem(t, c)
	if p == nil {
		return
	}
	pools := display.Words(g.poolMeanings(c))
	if len(pools) == 0 {
		t.Refuse(ruleTotem, "%s has no pool of points to draw on", p)
		return
	}
	i, err := words.Find("pool", pools, cmp.Or(a.Of, pools[0]))
	t.Stop(words.InKey("of", err))
	trait := Trait(pools[i])
	pack, left, own := g.packCalled(c.Pack), g.poolLeft(c), c.points(trait)
	switch room := own.Permanent - own.Current; {
	case room <= 0:
		t.Refuse(ruleTotem, "%s's %s is full, and the pool only gives back what has been spent", c, trait.title())
	case n > room:
		t.Refuse(ruleTotem, "%s has room for only %d more %s", c, room, trait.title())
	}
	t.Require(n <= *left.of(trait), ruleTotem, "the pack's pool has %d %s left", *left.of(trait), trait.title())
	*pack.Drawn.of(trait) += min(n, *left.of(trait))
	g.putPack(pack)
	t.Whisper(c, ruleTotem, "%s draws on the pack's pool, leaving %d.", c, max(0, *left.of(trait)-n))
	g.restore(t, c, trait, n, ruleTotem)
}

// poolMeanings lists the pools of c's totem.
func (g *Game) poolMeanings(c *Character) (list []display.Meaning) {
	if c == nil || g.totemOf(c) == nil {
		return nil
	}
	left := g.poolLeft(c)
	for _, trait := range innateTraits {
		if size := *g.totemOf(c).Totem.Pool.of(trait); size > 0 {
			help := fmt.Sprintf("It has %d of %d left.", *left.of(trait), size)
			list = append(list, display.Meaning{Word: string(trait), Help: help})
		}
	}
	return list
}

func (g *Game) refillPool(t *rules.Table, c *Character) {
	pack := g.packCalled(c.Pack)
	if pack.Drawn == (pointPool{}) {
		return
	}
	pack.Drawn = pointPool{}
	g.putPack(pack)
	g.tellPack(t, pack, "%s's pool is full again.", pack.Name)
}

func (g *Game) holdsBoon(c *Character) bool { return c.ID != 0 && g.packCalled(c.Pack).Boon == c.ID }

func (g *Game) claimBoon(t *rules.Table, a *whoArgs) {
	c := a.Who
	p := g.requireActiveTotem(t, c)
	if p == nil {
		return
	}
	pack := g.packCalled(c.Pack)
	switch holder := g.character(pack.Boon); {
	case !p.Reads(factPackBoon):
		t.Refuse(ruleTotem, "%s gives no pack boon", p)
	case holder == c:
		t.Refuse(ruleTotem, "%s already has the pack boon", c)
	case holder != nil && !holder.Dead && holder.isPackmateOf(c):
		t.Require(false, ruleTotem, "%s has the pack boon for this scene, or until giving it up", holder)
	}
	settle := g.watchHealthLevels(t)
	pack.Boon = c.ID
	g.putPack(pack)
	t.Tell(ruleTotem, "%s claims the pack boon.", c)
	settle()
}

func (g *Game) giveUpBoon(t *rules.Table, a *whoArgs) {
	if !g.holdsBoon(a.Who) {
		t.Refuse(ruleTotem, "%s does not have the pack boon", a.Who)
		return
	}
	t.Tell(ruleTotem, "%s gives up the pack boon.", a.Who)
	g.freeBoon(t, g.packCalled(a.Who.Pack))
}

func (g *Game) freeBoon(t *rules.Table, pack Pack) {
	if pack.Boon != 0 {
		settle := g.watchHealthLevels(t)
		pack.Boon = 0
		g.putPack(pack)
		settle()
	}
}

type chooseBoonArgs struct {
	Who    *Character `arg:"NAME" help:"Who chooses."`
	Choice string     `arg:"BOON" words:"boon" help:"One of those that the totem offers."`
}

func (g *Game) chooseBoon(t *rules.Table, a *chooseBoonArgs) {
	c := a.Who
	p := g.requireActiveTotem(t, c)
	if p == nil {
		return
	}
	if p.Choices.Words == nil {
		t.Refuse(ruleTotem, "%s offers no choice of boons", p)
		return
	}
	i, err := words.Find("boon", p.Choices.Words, a.Choice)
	t.Stop(words.InKey("boon", err))
	t.Require(c.Bond.Choice == "", ruleTotem, "%s has already chosen “%s”", c, words.Label(c.Bond.Choice))
	settle := g.watchHealthLevels(t)
	c.Bond.Choice = p.Choices.Words[i]
	t.Whisper(c, ruleTotem, "%s chooses %s's boon “%s”.", c, p, words.Label(c.Bond.Choice))
	settle()
}

func (g *Game) boonMeanings(c *Character) (list []display.Meaning) {
	if c == nil || g.totemOf(c) == nil {
		return nil
	}
	p := g.totemOf(c)
	for _, choice := range p.Choices.Words {
		list = append(list, display.Meaning{Word: choice, Help: p.Text})
	}
	return list
}
