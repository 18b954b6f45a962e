package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/grip"
)

var askGrapple = &rules.Prompt{
	Key: "grapple", Rule: ruleAttack, Choices: []string{"damage", "hold"},
	Unanswered: []string{"hold"},
	Help:       "Whether a grapple that lands crushes or holds.",
	Meanings: []rules.Meaning{
		{Word: "damage", Label: "Do damage", Help: "Rolls damage, and does not hold on."},
		{Word: "hold", Label: "Hold on", Help: "Does no damage. The target is held, and cannot dodge."},
	},
}

// offerHold asks whether a grapple that has landed holds its target, and reports whether it now does.
func (g *Game) offerHold(t *rules.Table, b *blow) (held bool) {
	if !g.canHold(b.attacker, b.target) { // The GM can force the attack, but not a hold that cannot be.
		t.Tell(ruleAttack, "%s cannot keep hold of %s.", b.attacker, b.target)
		return false
	}
	q := t.Question(askGrapple, b.attacker, "%s has %s. Do damage, or hold on?", b.attacker, b.target)
	q.Offer("damage")
	q.OfferIf("hold", func() {
		free := b.target.HeldBy == 0 || b.target.HeldBy == b.attacker.ID
		t.Require(free, ruleAttack, "someone else already holds %s", b.target)
	})
	answer := askGrapple.Choices[q.Ask()]
	if answer == "damage" {
		return false
	}
	b.target.HeldBy = b.attacker.ID
	t.Tell(ruleAttack, "%s holds %s fast.", b.attacker, b.target)
	return true
}

// canHold reports whether a hold between the two is possible at all.
func (g *Game) canHold(holder, held *Character) bool {
	return g.canFightOn(holder) && holder.Realm == held.Realm
}

var escapePool = Pool{strength, brawl}

type escapeArgs struct {
	Who *Character `arg:"NAME" help:"Who is held."`
	Effort
}

func (g *Game) escape(t *rules.Table, a *escapeArgs) {
	c := a.Who
	holder := g.character(c.HeldBy)
	if holder == nil {
		t.Refuse(ruleAttack, "nobody holds %s", c)
		return
	}
	g.requireAllowed(t, c, holder, toMove)
	share := g.takeAction(t, c, escapePool)
	k := g.checkIn(t, c, escapePool, &setting{other: holder, about: tagEscaping}, g.difficulty(t, 0))
	k.Purpose, k.Rule, k.Effort = "escaping", ruleResisted, a.Effort
	k.limitToShare(t, share)
	successes := g.Roll(t, &k).Value
	margin := g.resistAs(t, c, successes, resistance{by: holder, traits: escapePool, about: tagEscaping})
	if margin == 0 {
		g.raiseMoment(t, onDeadlocked, c, &setting{other: holder}, successes)
	}
	switch {
	case margin > 0:
		c.HeldBy = 0
		t.Tell(ruleAttack, "%s breaks free.", c)
	case c.HeldBy != 0:
		t.Tell(ruleAttack, "%s is still held.", c)
	}
	g.endLapsedEffects(t, c)
	g.afterAction(t, c)
}

func (g *Game) release(t *rules.Table, a *whoArgs) {
	grip.Release(t, ruleAttack, g.Characters, a.Who)
	g.endAllLapsedEffects(t)
}

func (g *Game) letGo(t *rules.Table, c *Character) {
	grip.Break(t, ruleAttack, g.Characters, c)
	g.endAllLapsedEffects(t)
}

// dropCaptives frees whomever c holds, and leaves any hold on c.
func (g *Game) dropCaptives(t *rules.Table, c *Character) {
	holder := c.HeldBy
	grip.Break(t, ruleAttack, g.Characters, c)
	c.HeldBy = holder
	g.endAllLapsedEffects(t)
}

// loosenHolds ends those of c's holds that an edit of the sheet has made impossible.
func (g *Game) loosenHolds(t *rules.Table, c *Character) {
	for _, held := range g.Characters {
		if held.HeldBy == 0 || held != c && held.HeldBy != c.ID {
			continue
		}
		if holder := g.character(held.HeldBy); !g.canHold(holder, held) {
			held.HeldBy = 0
			t.Tell(ruleAttack, "%s lets go of %s.", holder, held)
			g.endLapsedEffects(t, held)
		}
	}
}
