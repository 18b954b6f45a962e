package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/grip"
)

// heldBy lists those whom c holds.
func (g *Game) heldBy(c *Character) (held []*Character) {
	for _, other := range g.Characters {
		if other.HeldBy == c.ID {
			held = append(held, other)
		}
	}
	return held
}

// grapplesAcrossGauntlet reports whether c holds, or is held by, someone on the other side of the Gauntlet.
func (g *Game) grapplesAcrossGauntlet(c *Character) bool {
	return slices.ContainsFunc(g.Characters, func(other *Character) bool {
		return other.InUmbra != c.InUmbra && (other.HeldBy == c.ID || c.HeldBy == other.ID)
	})
}

// struggle is a Physical challenge between a holder and the one held. It reports whether c won.
func (g *Game) struggle(t *rules.Table, c, other *Character, ch challenge) bool {
	ch.in = physical
	ch.manner = tagStruggle
	ch.onlyPassive = true
	ch.attacker = side{who: c, ability: brawl}
	ch.defender = side{who: other, ability: brawl}
	return g.resolveContest(t, &ch)
}

func (g *Game) drag(t *rules.Table, c, held *Character, how Throwing) {
	ch := challenge{purpose: "dragging", aim: "drag them along", rule: ruleGrappleMove, throwing: how}
	won := g.struggle(t, c, held, ch)
	if won {
		t.Tell(ruleGrappleMove, "%s drags %s along.", c, held)
		return
	}
	held.HeldBy = 0
	t.Tell(ruleGrappleMove, "%s loses hold of %s.", c, held)
}

type escapeArgs struct {
	Who *Character `arg:"NAME" help:"Who is held."`
	Contest
}

func (g *Game) escape(t *rules.Table, a *escapeArgs) {
	c := a.Who
	holder := g.character(c.HeldBy)
	if holder == nil {
		t.Refuse(ruleEscape, "nobody holds %s", c)
		return
	}
	g.requireJoined(t, c, holder)
	g.requireAllowed(t, c, holder, toChallenge[physical])
	g.takeAction(t, c, anyTurn)
	g.prepareBid(t, c, physical)
	ch := challenge{purpose: "escaping", aim: "break free", rule: ruleEscape, throwing: a.Throwing}
	won := g.struggle(t, c, holder, ch)
	if won {
		c.HeldBy = 0
		t.Tell(ruleEscape, "%s breaks free.", c)
	}
}

func (g *Game) release(t *rules.Table, a *whoArgs) { grip.Release(t, ruleGrapple, g.Characters, a.Who) }

func (g *Game) letGo(t *rules.Table, c *Character) { grip.Break(t, ruleGrapple, g.Characters, c) }

// addGrapple lists those whom c holds, and who holds c. It names nobody who is hidden.
func (g *Game) addGrapple(sheet *display.Sheet, c *Character) {
	var held []string
	for _, other := range g.heldBy(c) {
		held = append(held, rules.NameFor(rules.Seat{}, other))
	}
	sheet.AddList("Grappling", held...)
	if holder := g.character(c.HeldBy); holder != nil {
		sheet.AddList("Held by", rules.NameFor(rules.Seat{}, holder))
	}
}
